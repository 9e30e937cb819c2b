"""A map grows and shrinks at its right and lower edges. A wall along that edge moves with it."""

from collections.abc import Sequence

from snake_game.core.levels.level import Tile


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


def _border_thickness(rows: Sequence[str]) -> int:
    """Count the rows of wall along the lower edge. The outermost may have doors."""
    edge = rows[-1]
    if not set(edge) <= {Tile.WALL, Tile.FLOOR} or 2 * edge.count(Tile.WALL) <= len(edge):
        return 0
    thickness = 1
    while thickness < len(rows) - 1 and set(rows[-1 - thickness]) == {Tile.WALL}:
        thickness += 1
    return thickness


def _turned(rows: Sequence[str]) -> list[str]:
    return list(map("".join, zip(*rows, strict=True)))
