"""One-way streets over an empty rectangle, and the rule that keeps a snake safe on them.

Rows run left and right in turn, and columns down and up, so a cell has two exits at most. The
streets circle squares of four cells: blocks one way round, and the crossings between the blocks
the other way. Every cell lies on one block and one crossing, and the whole rim is one crossing.

A snake that steps onto a cell whose two squares it already touches closes a ring, which cuts the
free cells in two. If it does so only when it has no other exit, there is always a way from its
head through every free cell to its tail. This is Fleury's rule; docs/autopilot.md has the proof.

A set of cells is a whole number here, with one bit for each cell, as that is quick to copy.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Final, NamedTuple

from snake_game.core.grid import Cell, Grid

## A narrower board has no room for the streets.
SHORTEST_SIDE: Final = 4

## A square's kind, and its place among those of that kind.
Square = tuple[str, int, int]


class Exit(NamedTuple):
    """A step that the streets allow."""

    cell: Cell
    bit: int
    ## The bits of the square that the step arrives on.
    square: int


class Streets:
    """The streets of one rectangle."""

    def __init__(self, rows: Sequence[Sequence[Cell]]) -> None:
        """Lay the streets over the cells. Mirrored rows give mirrored streets."""
        width, height = len(rows[0]), len(rows)
        places = {(x, y): rows[y][x] for y in range(height) for x in range(width)}
        self.bits = {cell: 1 << number for number, cell in enumerate(places.values())}
        ## With an odd number of cells the streets miss a corner, which can stand in for this cell.
        self.stands_in_for: dict[Cell, Cell] = {}
        if width % 2 and height % 2:
            corner, twin = rows[-1][-1], rows[-2][-2]
            self.stands_in_for[corner] = twin
            self.bits[corner] = self.bits[twin]
            del places[width - 1, height - 1]

        squares: defaultdict[Square, int] = defaultdict(int)
        for (x, y), cell in places.items():
            for square in _squares_of(x, y, width, height):
                squares[square] |= self.bits[cell]

        self._exits: dict[Cell, list[Exit]] = {cell: [] for cell in self.bits}
        for (x, y), cell in places.items():
            for place in _ways_from(x, y, width, height):
                if ahead := places.get(place):
                    block, crossing = (squares[each] for each in _squares_of(*place, width, height))
                    arrives_on = crossing if block & self.bits[cell] else block
                    self._exits[cell].append(Exit(ahead, self.bits[ahead], arrives_on))
        for corner, twin in self.stands_in_for.items():
            self._exits[corner] = self._exits[twin]

    def safe_exits(self, head: Cell, body: int) -> list[Exit]:
        """Return the steps that leave the free cells in one piece. `body` includes the head."""
        free = [way for way in self._exits[head] if not body & way.bit]
        return [way for way in free if not body & way.square] if len(free) > 1 else free

    def suit(self, snake: Sequence[Cell]) -> bool:
        """Tell whether a starting snake lies along the streets, as if it came by safe steps."""
        body = 0
        for cell, ahead in pairwise(reversed(snake)):
            if ahead not in (way.cell for way in self.safe_exits(cell, body)):
                return False
            # The last cell is never added: the tail leaves it on the first move.
            body |= self.bits[ahead]
        return True


def streets_for(grid: Grid, snake: Sequence[Cell]) -> Streets | None:
    """Return streets that suit the snake, or None if it is not in an empty rectangle."""
    cells = grid.steps_from(snake[0])
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*cells, strict=True))
    is_rectangle = len(cells) == len(columns) * len(rows)
    if grid.teleporters or not is_rectangle or min(len(columns), len(rows)) < SHORTEST_SIDE:
        return None
    for across, down in product((columns, columns[::-1]), (rows, rows[::-1])):
        table = [[Cell(column, row) for column in across] for row in down]
        for streets in (Streets(table), Streets(list(zip(*table, strict=True)))):
            if streets.suit(snake):
                return streets
    return None


def _ways_from(x: int, y: int, width: int, height: int) -> list[tuple[int, int]]:
    """Return the places that a cell's two streets lead to, which may be off the board.

    An odd side has a last line left over, and each block beside it stretches to take it in.
    """
    across, down = (1 if y % 2 else -1), (-1 if x % 2 else 1)
    if height % 2 and y >= height - 2:
        across = (x + y + 1) % 2
    if width % 2 and x >= width - 2:
        down = -((x + y) % 2)
    return [place for place in ((x + across, y), (x, y + down)) if place != (x, y)]


def _squares_of(x: int, y: int, width: int, height: int) -> tuple[Square, Square]:
    """Return the block and the crossing on which a cell lies."""
    last_x, last_y = width // 2 * 2 - 1, height // 2 * 2 - 1
    block = ("block", min(x, last_x) // 2, min(y, last_y) // 2)
    if 0 < x < last_x and 0 < y < last_y:
        return block, ("crossing", (x + 1) // 2, (y + 1) // 2)
    return block, ("rim", 0, 0)
