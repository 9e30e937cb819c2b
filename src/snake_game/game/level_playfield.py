"""A level as the pieces' playfield: who stands where, and where there is room."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, product
from operator import attrgetter
from turtle import Turtle

from snake_game import constants
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.level import Level
from snake_game.game import undrawn
from snake_game.game.adoption import AdoptedFood, AdoptedMovingFruit, Wanderer, adopt
from snake_game.game.bundled import CLASSES
from snake_game.game.course_classes import check_course_classes
from snake_game.game.events import Cause
from snake_game.game.teleporting import jumps_of, teleporters_of
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY, Found, Playfield, Position
from snake_game.snake import Snake
from snake_game.ui.quick_turtle import gap_to_nearest, make_quick, positions_of


class WaysAt(dict[Position, dict[int, Cell]]):
    """A cache of the grid's `ways` by turtle position, as every monster asks at every step."""

    def __init__(self, grid: Grid) -> None:
        """Start with an empty cache."""
        self._grid = grid

    def __missing__(self, position: Position) -> dict[int, Cell]:
        """Look up and cache the position's ways. A wall, or a place off the board, has none."""
        return self.setdefault(position, self._grid.ways.get(self._grid.cell_at[position], {}))


class LevelPlayfield(Playfield):
    """Knows every piece, so that no piece has to know another. It draws nothing."""

    def __init__(self, level: Level, seed: int, starts: Sequence[Sequence[Cell]]) -> None:
        """Set the level up, with a snake on each of the starts, head first."""
        check_course_classes("the full game")
        self.level = level
        ## The same seed, level and turns always give the same round.
        self.seed = seed
        self._monster_dice = Dice(seed, "monsters")
        self._placed = Counter[str]()

        self.teleporters = teleporters_of(level)
        ## The level's grid, with the jumps of its teleporters and wrapping edges added.
        self.grid = replace(level.grid, jumps=jumps_of(level.grid, self.teleporters))
        self._ways_at = WaysAt(self.grid)
        self._snakes = [undrawn.new_snake(self, list(map(self.grid.position, it))) for it in starts]
        self.snakes = list[Snake](self._snakes)
        self.living = list(self.snakes)
        ## For each snake that a piece has killed, that piece.
        self.killers: dict[Snake, Piece] = {}
        self._crashes: dict[Snake, Cause] = {}
        steps = self.grid.steps_from(starts[0][0])
        ## The cells that a snake can come to, in reading order.
        self.reach = [cell for cell in self.grid.floor if cell in steps]
        ## The deadly pieces first, and otherwise in the order added. They move in this order.
        self.pieces: list[Piece] = []
        # A cache of the cells that pieces and bodies take, without the heads. None when stale.
        self._taken: set[Cell] | None = set()
        self._place_pieces()
        ## Those that the round began with, whether or not they have left since.
        self.first_pieces = tuple(self.pieces)
        self.restocks = not any(piece.is_exit for piece in self.pieces)

    # ---- What the pieces ask of their playfield ----

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is in a wall or off the map."""
        return self.grid.is_wall(self.grid.cell_at[position])

    def free_place(self, kind: str = "fruit") -> Position:
        """Return an empty cell that a snake can reach, from a shuffle seeded for this fruit.

        So two players of one seed meet the same fruit, whatever their routes.
        """
        taken, heads = self._update_taken(), self.cells_of(self.living)
        order = Dice(self.seed, f"{kind} {self._placed[kind]}").in_random_order(self.reach)
        self._placed[kind] += 1
        free = (cell for cell in order if cell not in taken and cell not in heads)
        return next(map(self.grid.position, free), FAR_AWAY)

    def far_place(self) -> Position:
        """Return an empty cell at a safe distance from every head, or as far off as can be."""
        taken, enough = self._update_taken(), constants.MONSTER_SAFE_STEPS + 1
        steps = {cell: enough for cell in self.reach if cell not in taken}
        for head in self.cells_of(self.living):
            from_head = self.grid.steps_from(head)
            steps = {cell: min(most, from_head.get(cell, most)) for cell, most in steps.items()}
        if not (most := max(steps.values(), default=0)):
            return FAR_AWAY
        return self.grid.position(self._monster_dice.pick([c for c in steps if steps[c] == most]))

    def are_free(self, positions: list[Position]) -> bool:
        """Tell whether no position holds a wall, a teleporter, a piece or a snake."""
        cells = {self.grid.cell_at[position] for position in positions}
        taken = chain(self._update_taken(), self.cells_of(self.living))
        return cells <= self.grid.ways.keys() and cells.isdisjoint(taken)

    def steps_to_a_head(self, position: Position) -> float:
        """Count the steps from the nearest head, around walls and through edges or teleporters."""
        cell, heads = self.grid.cell_at[position], self.cells_of(self.living)
        steps = (self.grid.steps_from(head).get(cell, math.inf) for head in heads)
        return min(steps, default=math.inf)

    def open_ways(self, piece: Turtle) -> list[int]:
        """Return the ways that end on no wall, body or piece. A head is no obstacle."""
        taken = self._update_taken() if self._taken is None else self._taken
        return [way for way, cell in self._ways_at[piece.position()].items() if cell not in taken]

    def free_place_ahead(self, piece: Turtle) -> Position | None:
        """Return where the piece's step ends, through any teleporter; None if that is not open."""
        taken = self._update_taken() if self._taken is None else self._taken
        ahead = self._ways_at[piece.position()].get(round(piece.heading()))
        return self.grid.position(ahead) if ahead and ahead not in taken else None

    def pick(self, ways: list[int]) -> int:
        """Return one of the headings at random, by the round's seeded dice."""
        return self._monster_dice.pick(ways)

    def find(self, kind: type[Found]) -> list[Found]:
        """Return every living snake, or every piece, of that class."""
        among = self.living if issubclass(kind, Snake) else self.pieces
        return [each for each in among if isinstance(each, kind)]

    def add(self, piece: Turtle, position: Position | None = None) -> None:
        """Put a piece into the round at the position, or where its own `refresh` puts it."""
        if isinstance(piece, type):
            raise TypeError(f"add takes a piece, not its class; write {piece.__name__}()")
        self._taken = None
        self._put(adopt(piece), position)
        self._taken = None

    def remove(self, piece: Turtle) -> None:
        """Take a piece out of the round."""
        self.pieces = [each for each in self.pieces if each is not piece]

    # ---- What the loop asks ----

    def meetings(self, pieces: list[Piece]) -> list[tuple[Piece, Snake]]:
        """Return each of the pieces that a head is on, with that snake."""
        self._taken = None
        reach = max(map(attrgetter("reach"), pieces), default=0)
        near = [snake for snake in self.living if gap_to_nearest(snake, pieces) < reach]
        pairs = product(pieces, near) if near else ()
        return [(piece, snake) for piece, snake in pairs if snake.distance(piece) < piece.reach]

    def move_pieces(self) -> list[Piece]:
        """Let the pieces move in turn, but none that has left. Return those moved or added."""
        pieces, moved = self.pieces, []
        movers = [piece for piece in pieces if type(piece).move is not Piece.move]
        if not movers:
            return []
        taken, cell_at = self._update_taken(), self.grid.cell_at
        for piece in movers:
            if self.pieces is not pieces and piece not in self.pieces:
                continue
            # It is not in its own way: a teleporter can lead back to its cell.
            taken.discard(cell_at[before := piece.position()])
            piece.move()
            if self.level.own_pieces:
                self.check_snakes_after(piece)
            taken = taken if self._taken is taken else self._update_taken()
            taken.add(cell_at[after := piece.position()])
            if after != before:
                moved.append(piece)
        return moved if self.pieces is pieces else moved + self._added_since(pieces)

    def age_pieces(self) -> list[Piece]:
        """Call `age` on the pieces, but on none that has left. Return those moved or added."""
        self._taken, pieces = None, self.pieces
        agers = [piece for piece in pieces if piece.lifetime or type(piece).age is not Piece.age]
        if not agers:
            return []
        before = list(positions_of(pieces))
        for piece in agers:
            if self.pieces is pieces or piece in self.pieces:
                piece.age()
                self.check_snakes_after(piece)
        if self.pieces is pieces and list(positions_of(pieces)) == before:
            return []
        moved = [it for it, place in zip(pieces, before, strict=True) if it.position() != place]
        return moved + self._added_since(pieces)

    def check_snakes_after(self, piece: Piece) -> None:
        """Blame the piece for any snake that just died, and put back any head that it moved."""
        for snake in self._snakes:
            snake.keep_head()
            if not snake.is_alive and snake in self.living and snake not in self._crashes:
                self.killers.setdefault(snake, piece)

    # ---- What anyone may look up ----

    @property
    def foods(self) -> list[AdoptedFood]:
        """Every fruit, on the board or not."""
        return self.find(AdoptedFood)

    @property
    def monsters(self) -> list[Piece]:
        """Every piece that is deadly."""
        return [piece for piece in self.pieces if piece.is_deadly]

    def cell_of(self, piece: Turtle) -> Cell:
        """Return the cell that the piece stands on."""
        return self.grid.cell_at[piece.position()]

    def cells_of(self, pieces: Iterable[Turtle]) -> list[Cell]:
        """Return the cell of each piece."""
        return list(map(self.grid.cell_at.__getitem__, positions_of(pieces)))

    def _update_taken(self) -> set[Cell]:
        self._taken = set(self.cells_of(self.pieces))
        for snake in self.living:
            self._taken.update(self.cells_of(snake.segments[1:]))
        return self._taken

    def _added_since(self, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in self.pieces if piece not in pieces]

    def _put(self, piece: Piece, position: Position | None = None) -> None:
        piece.playfield = self
        # Turtle never draws a round, so a player's own code is free to hide and show pieces.
        if not self.level.own_pieces:
            make_quick(piece)
        piece.goto(FAR_AWAY)
        place = sum(each.is_deadly for each in self.pieces) if piece.is_deadly else len(self.pieces)
        # A new list, so that a step that is going through the old one is not disturbed.
        self.pieces = [*self.pieces[:place], piece, *self.pieces[place:]]
        if position is None:
            piece.refresh()
        else:
            piece.goto(position)
        # A monster's `refresh` has done so already.
        if isinstance(piece, AdoptedMovingFruit if position is None else Wanderer):
            piece.face_next_step()

    def _place_pieces(self) -> None:
        """Put down the map's pieces, then the random ones. Another order would break replays."""
        level, kinds = self.level, sorted(CLASSES, key=lambda kind: not CLASSES[kind].is_deadly)
        for kind in kinds:
            for cell in level.placed(kind):
                self._put(CLASSES[kind](), self.grid.position(cell))
        for kind in kinds:
            for _ in range(level.count(kind) - len(level.placed(kind))):
                self._put(CLASSES[kind]())
        if level.own_pieces:
            level.own_pieces(self)
        # Only now can each see what stands in its way.
        self._taken = None
        for piece in self.pieces:
            if isinstance(piece, Wanderer):
                piece.face_next_step()
