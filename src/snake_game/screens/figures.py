"""Figures made of cells: lines, rectangles and floods, and their images in a mirror."""

from collections.abc import Sequence
from enum import Enum
from itertools import chain, pairwise

from snake_game.core.grid import Cell, Grid


class Mirror(Enum):
    """How a stroke is mirrored across the map. The values are the labels on the button."""

    OFF = "off"
    ACROSS = "left, right"
    DOWN = "top, bottom"
    BOTH = "both ways"

    @property
    def following(self) -> "Mirror":
        """The next mirror setting, to which the mirror's key switches."""
        mirrors = list(Mirror)
        return mirrors[(mirrors.index(self) + 1) % len(mirrors)]

    def images(self, cell: Cell, grid: Grid) -> list[Cell]:
        """Return the cells that mirror this one, the furthest first."""
        column, row = grid.width - 1 - cell.column, grid.height - 1 - cell.row
        across, down = Cell(column, cell.row), Cell(cell.column, row)
        if self is Mirror.BOTH:
            return [Cell(column, row), across, down]
        return [] if self is Mirror.OFF else [across if self is Mirror.ACROSS else down]


def nearest_in(grid: Grid, cell: Cell) -> Cell:
    """Return the cell of the grid that is nearest to that cell, which may lie outside it."""
    column, row = min(cell.column, grid.width - 1), min(cell.row, grid.height - 1)
    return Cell(max(0, column), max(0, row))


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Return a line from one cell to another, in which each cell shares a side with the next."""
    columns, rows = end.column - start.column, end.row - start.row
    steps = abs(columns) + abs(rows)
    line = [start]
    for step in range(1, steps + 1):
        across = round(step * abs(columns) / steps)
        column = start.column + (across if columns > 0 else -across)
        line.append(Cell(column, start.row + (step - across) * (1 if rows > 0 else -1)))
    return line


def cells_through(*corners: tuple[int, int]) -> list[Cell]:
    """Return each cell, once, of the line that leads from corner to corner."""
    lines = (cells_between(Cell(*start), Cell(*end)) for start, end in pairwise(corners))
    return list(dict.fromkeys(chain(*lines)))


def rectangle(start: Cell, end: Cell) -> list[Cell]:
    """Return the four sides of the rectangle that has those two opposite corners."""
    return cells_through(start, (end.column, start.row), end, (start.column, end.row), start)


def flood(rows: Sequence[str], starts: Sequence[Cell]) -> list[Cell]:
    """Flood-fill from the starts: return the joined cells that have the first start's tile."""
    # In one string a neighbour is an addition away, and the line ends keep the flood on the map.
    pitch, like = len(rows[0]) + 1, rows[starts[0].row][starts[0].column]
    is_dry = [each == like for each in "\n".join([*rows, " " * pitch])]
    waiting, found = [row * pitch + column for column, row in starts], []
    for place in waiting:
        if is_dry[place]:
            is_dry[place] = False
            found.append(Cell(place % pitch, place // pitch))
            waiting += (place + 1, place - 1, place + pitch, place - pitch)
    return found
