"""Cells, where they lie, and where a step from one of them leads."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Final, NamedTuple

from snake_game.constants import DOWN, LEFT, MOVE_DISTANCE, RIGHT, UP

## What a step in each heading adds to the column and to the row.
OFFSETS: Final = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
OPPOSITE: Final = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


class Cell(NamedTuple):
    """A square of a board, counted from 0 at the top left, like the letters of a text."""

    column: int
    row: int

    # A search asks this for every step, and looking a cell up is far quicker than making one.
    @cache  # noqa: B019 - a cell is two small numbers, and the largest board has only so many
    def beside(self, heading: int) -> "Cell":
        """Return the cell that touches this one in that heading."""
        columns, rows = OFFSETS[heading]
        return Cell(self.column + columns, self.row + rows)


class CellFinder(dict[tuple[float, float], Cell]):
    """A cache that maps a turtle's position to its cell, as a long snake asks very often."""

    def __init__(self, middle: Cell) -> None:
        """Start empty. `middle` is the cell at the position (0, 0)."""
        self._middle = middle

    def __missing__(self, position: tuple[float, float]) -> Cell:
        """Work out the cell nearest to a new position, and cache it."""
        x, y = (round(each / MOVE_DISTANCE) for each in position)
        return self.setdefault(position, Cell(self._middle.column + x, self._middle.row - y))


@dataclass(frozen=True)
class Grid:
    """The part of a board that never changes in a round."""

    width: int
    height: int
    ## All that lies outside the grid is wall too.
    walls: frozenset[Cell] = frozenset()
    ## The teleporters' cells, on which nothing can stand.
    teleporters: tuple[Cell, ...] = ()
    ## Maps a cell and the heading of a step onto it to where a teleporter or a wrap leads.
    jumps: Mapping[tuple[Cell, int], Cell] = field(default_factory=dict, hash=False)

    def contains(self, cell: Cell) -> bool:
        """Tell whether the cell lies inside the grid."""
        return 0 <= cell.column < self.width and 0 <= cell.row < self.height

    def is_wall(self, cell: Cell) -> bool:
        """Tell whether the cell is a wall or lies outside the grid."""
        return cell in self.walls or not self.contains(cell)

    def position(self, cell: Cell) -> tuple[int, int]:
        """Return the cell's turtle coordinates. Cells are MOVE_DISTANCE apart on every level."""
        columns, rows = cell.column - self.width // 2, self.height // 2 - cell.row
        return (columns * MOVE_DISTANCE, rows * MOVE_DISTANCE)

    @cached_property
    def cell_at(self) -> CellFinder:
        """A mapping from a turtle's position to its cell: the inverse of `position`."""
        return CellFinder(Cell(self.width // 2, self.height // 2))

    def step(self, cell: Cell, heading: int) -> Cell:
        """Return the cell where a step in that heading ends, after any teleporter or wrap."""
        ahead = cell.beside(heading)
        return self.jumps.get((ahead, heading), ahead)

    def steps_off_the_floor(self) -> Iterator[tuple[Cell, int]]:
        """Yield each cell and heading by which a step meets a teleporter or leaves the grid."""
        yield from product(self.teleporters, OFFSETS)
        for column in range(self.width):
            yield from ((Cell(column, -1), UP), (Cell(column, self.height), DOWN))
        for row in range(self.height):
            yield from ((Cell(-1, row), LEFT), (Cell(self.width, row), RIGHT))

    def heading_between(self, cell: Cell, ahead: Cell) -> int:
        """Return the heading of the step from one cell to another; RIGHT if there is none."""
        # Two neighbours may also be one jump apart; the plain way wins.
        for step in (Cell.beside, self.step):
            for heading in OFFSETS:
                if step(cell, heading) == ahead:
                    return heading
        return RIGHT

    @cached_property
    def floor(self) -> tuple[Cell, ...]:
        """Every cell that a piece can stand on, in reading order."""
        taken = self.walls.union(self.teleporters)
        return tuple(cell for cell in _all_cells(self.width, self.height) if cell not in taken)

    @cached_property
    def ways(self) -> dict[Cell, dict[int, Cell]]:
        """For each floor cell, the floor cell that a step in each open heading leads to."""
        floor = set(self.floor)
        return {
            cell: {way: ahead for way in OFFSETS if (ahead := self.step(cell, way)) in floor}
            for cell in self.floor
        }

    @cached_property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        """For each floor cell, the floor cells that are one step away."""
        return {cell: list(ways.values()) for cell, ways in self.ways.items()}

    # Each piece that is placed far from the heads asks for the same search.
    @lru_cache(maxsize=8)  # noqa: B019 - it holds on to only that many grids
    def steps_from(self, start: Cell) -> Mapping[Cell, int]:
        """Count the steps to every cell that can be reached from the start, nearest first."""
        steps = {start: 0}
        waiting = deque([start])
        while waiting:
            cell = waiting.popleft()
            for heading in OFFSETS:
                # Most steps meet a known cell, which needs no look at the jumps.
                if (ahead := cell.beside(heading)) in steps:
                    continue
                ahead = self.jumps.get((ahead, heading), ahead)
                if ahead not in steps and not self.is_wall(ahead):
                    steps[ahead] = steps[cell] + 1
                    waiting.append(ahead)
        return steps


# The editor asks for a new floor after every key.
@lru_cache(maxsize=8)
def _all_cells(width: int, height: int) -> tuple[Cell, ...]:
    return tuple(Cell(column, row) for row in range(height) for column in range(width))
