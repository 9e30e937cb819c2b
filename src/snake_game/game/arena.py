"""The pieces of one round on their level: who stands where, and who is still alive."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from turtle import Turtle

from snake_game import constants
from snake_game.core.dice import Dice, new_seed
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, Tile
from snake_game.food import Food
from snake_game.game.events import Cause, Died, Listener, RoundEvent, Teleported, Ticked, Won
from snake_game.game.teleporting import jumps_of, teleporters_of
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.playfield import FAR_AWAY, Playfield, Position
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.wanderer import Wanderer
from snake_game.wrapping_edges import WrappingEdges


class Arena(Playfield):
    """Knows every piece, so that no piece has to know another. It draws nothing."""

    is_drawn = False

    def __init__(
        self, level: Level, seed: int | None = None, starts: Sequence[Sequence[Cell]] = ()
    ) -> None:
        """Set the level up, for its own snake or for one on each of the starts, head first."""
        self.level = level
        ## With the level and the turns, it names the round for good.
        self.seed = new_seed() if seed is None else seed
        self.listeners: list[Listener] = []
        self.ticks = 0
        self.deaths: dict[Snake, Cause] = {}
        ## A listener sets this to end a round that would go on for ever.
        self.is_stopped = False
        self.winner: Snake | None = None
        ## Whether the winner has filled the board.
        self.is_filled = False
        self._monster_dice = Dice(self.seed, "monsters")
        self._placed = Counter[str]()

        self.teleporters = teleporters_of(level, self)
        ## The level's grid, which has learnt from the teleporters where each step ends.
        self.grid = level.grid.with_jumps(jumps_of(level.grid, self.teleporters))
        starts = starts or [level.snake]
        self.snakes = [Snake(self, list(map(self.grid.position, cells))) for cells in starts]
        self.living = list(self.snakes)
        self.scoreboards = {snake: Scoreboard(playfield=self) for snake in self.snakes}
        self._steps = [self.grid.steps_from(cells[0]) for cells in starts]
        self._reach = [cell for cell in self.grid.floor if cell in self._steps[0]]
        self._taken: set[Cell] = set()
        self.monsters: list[Monster] = []
        self.foods: list[Food] = []
        self._place_pieces()

    # ---- What the pieces ask of their playfield ----

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is in a wall or off the map."""
        return self.grid.is_wall(self.grid.cell_at[position])

    def free_place(self, kind: str = "fruit") -> Position:
        """Return an empty cell within reach: the first in an order that is this fruit's own.

        So two players of one seed meet the same fruit, whatever their routes.
        """
        self._survey()
        heads = self.cells_of(self.living)
        order = Dice(self.seed, f"{kind} {self._placed[kind]}").in_random_order(self._reach)
        self._placed[kind] += 1
        free = (cell for cell in order if cell not in self._taken and cell not in heads)
        return next(map(self.grid.position, free), FAR_AWAY)

    def open_ways(self, piece: Turtle) -> list[int]:
        """Return the ways that end on no wall, body, fruit or monster. A head is no obstacle."""
        ways = self.grid.ways.get(self.cell_of(piece), {})
        return [heading for heading, cell in ways.items() if cell not in self._taken]

    def pick(self, ways: list[int]) -> int:
        """Let the seed choose."""
        return self._monster_dice.pick(ways)

    # ---- What the loop asks ----

    @property
    def is_over(self) -> bool:
        """Whether a snake has won, none is left, or the round was stopped."""
        return self.winner is not None or not self.living or self.is_stopped

    def carry(self, snake: Snake) -> None:
        """Let the teleporters do their work on a head that has just moved."""
        for teleporter in self.teleporters:
            if teleporter.carry(snake) and not isinstance(teleporter, WrappingEdges):
                self.tell(Teleported(snake))

    def move_wanderers(self) -> None:
        """Move the monsters, then the moving fruit, one at a time."""
        if wanderers := self.wanderers():
            self._survey()
        for wanderer in wanderers:
            self._taken.discard(self.cell_of(wanderer))
            wanderer.move(self.teleporters)
            self._taken.add(self.cell_of(wanderer))

    def kill(self, crashes: Mapping[Snake, Cause | None]) -> None:
        """Take the snakes that have crashed out of the round. The last of several wins it."""
        for snake, cause in crashes.items():
            if cause:
                self.living.remove(snake)
                self.deaths[snake] = cause
                self.tell(Died(snake, cause))
        if len(self.living) == 1 < len(self.snakes):
            self.declare_winner(self.living[0])

    def check_win(self, snake: Snake) -> None:
        """Let a snake win that is as long as the cells it can reach, less those of monsters."""
        monsters = sum(cell in self._steps[0] for cell in self.cells_of(self.monsters))
        if len(snake.segments) >= len(self._reach) - monsters and not self.is_over:
            self.is_filled = True
            self.declare_winner(snake)

    def declare_winner(self, snake: Snake) -> None:
        """End the round."""
        self.winner = snake
        self.tell(Won(snake))

    def tell(self, event: RoundEvent) -> None:
        """Pass the event to each listener, in the order in which they came."""
        for listener in self.listeners:
            listener(event)

    # ---- What anyone may look up ----

    def cell_of(self, piece: Turtle) -> Cell:
        """Return the cell that the piece stands on."""
        return self.grid.cell_at[piece.position()]

    def cells_of(self, pieces: Iterable[Turtle]) -> list[Cell]:
        """Return the cell of each piece."""
        cell_at = self.grid.cell_at
        return [cell_at[piece.position()] for piece in pieces]

    def wanderers(self) -> list[Wanderer]:
        """Return the monsters and the moving fruit, in the order in which they move."""
        return [piece for piece in (*self.monsters, *self.foods) if isinstance(piece, Wanderer)]

    def _survey(self) -> None:
        """Note which cells are taken, once for the many questions that follow."""
        self._taken = set(self.cells_of([*self.monsters, *self.foods]))
        for snake in self.living:
            self._taken.update(self.cells_of(snake.segments[1:]))

    def _place_pieces(self) -> None:
        """Put down the pieces that the map places, and then the rest at random."""
        level, position = self.level, self.grid.position
        fruit, moving_fruit = level.cells_of(Tile.FRUIT), level.cells_of(Tile.MOVING_FRUIT)
        self.monsters += [Monster(self, position(cell)) for cell in level.cells_of(Tile.MONSTER)]
        hunters = [Hunter(self.living, self, position(c)) for c in level.cells_of(Tile.HUNTER)]
        self.monsters += hunters
        self.foods += [Food(self, position(cell)) for cell in fruit]
        self.foods += [MovingFruit(self, position(cell)) for cell in moving_fruit]
        while len(self.monsters) < level.monsters + len(hunters):
            self.monsters.append(Monster(self, position(self._cell_far_from_heads())))
        for _ in range(level.hunters - len(hunters)):
            self.monsters.append(Hunter(self.living, self, position(self._cell_far_from_heads())))
        for _ in range(level.fruit - len(fruit)):
            self.foods.append(Food(self))
        for _ in range(level.moving_fruit - len(moving_fruit)):
            self.foods.append(MovingFruit(self))
        if level.golden_fruit:
            self.foods.append(golden := GoldenFruit(self))
            self.listeners.append(lambda event: golden.age() if event == Ticked() else None)
        # Only now can each see what stands in its way.
        self._survey()
        for wanderer in self.wanderers():
            wanderer.face()

    def _cell_far_from_heads(self) -> Cell:
        self._survey()
        free = [cell for cell in self._reach if cell not in self._taken]
        steps = {cell: min(each[cell] for each in self._steps) for cell in free}
        enough = min(constants.MONSTER_SAFE_STEPS + 1, max(steps.values()))
        return self._monster_dice.pick([cell for cell in free if steps[cell] >= enough])
