"""A map grows and shrinks at its right and lower edges. A wall along that edge moves with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, Tile, snake_on


def with_width(rows: Sequence[str], width: int) -> list[str]:
    """Return the map at that width."""
    return _turned(with_height(_turned(rows), width))


def with_height(rows: Sequence[str], height: int) -> list[str]:
    """Return the map at that height."""
    border = rows[len(rows) - min(_border_thickness(rows), height - 1) :]
    inside = rows[: len(rows) - len(border)]
    # Each wall that reaches the border is lengthened, so that no room springs open.
    new_row = "".join(tile if border and tile == Tile.WALL else Tile.FLOOR for tile in inside[-1])
    return [*[*inside, *[new_row] * height][: height - len(border)], *border]


def with_its_snake(rows: Sequence[str], before: Level) -> Sequence[str]:
    """Return the resized rows. A snake that the resize has cut is moved to where most of it fits.

    Return no rows if there is no room for it.
    """
    after = replace(before, rows=tuple(rows))
    left = after.cells_of(Tile.HEAD) + after.cells_of(Tile.BODY)
    if not before.cells_of(Tile.HEAD) or len(left) >= len(before.snake):
        return rows
    floor, (x, y) = {*after.cells_of(Tile.FLOOR), *left}, before.snake[0]
    heads = sorted(floor, key=lambda cell: (abs(cell.column - x) + abs(cell.row - y), cell))

    def snake_at(head: Cell) -> list[Cell]:
        cells = (Cell(column - x + head.column, row - y + head.row) for column, row in before.snake)
        return list(takewhile(floor.__contains__, cells))

    if len(snake := max(map(snake_at, heads), key=len, default=[])) < min(2, len(before.snake)):
        return ()
    tiles = dict.fromkeys(left, Tile.FLOOR) | snake_on(snake)
    return with_tiles(rows, tiles)


def with_tiles(rows: Sequence[str], tiles: Mapping[Cell, str]) -> list[str]:
    """Return the map with those tiles on it."""
    cells = list(map(list, rows))
    for (column, row), tile in tiles.items():
        cells[row][column] = tile
    return list(map("".join, cells))


def _border_thickness(rows: Sequence[str]) -> int:
    """Count the rows of wall along the lower edge. The outermost row may have gaps."""
    edge = rows[-1]
    if not set(edge) <= {Tile.WALL, Tile.FLOOR} or 2 * edge.count(Tile.WALL) <= len(edge):
        return 0
    thickness = 1
    while thickness < len(rows) - 1 and set(rows[-1 - thickness]) == {Tile.WALL}:
        thickness += 1
    return thickness


def _turned(rows: Sequence[str]) -> list[str]:
    return list(map("".join, zip(*rows, strict=True)))
