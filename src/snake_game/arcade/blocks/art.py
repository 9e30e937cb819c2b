"""What a block looks like."""

from typing import Final

from snake_game.arcade.blocks.piece import new_piece
from snake_game.constants import TEXT_COLOR
from snake_game.ui.geometry import Box, Point, joined, scaled
from snake_game.ui.shapes import Art

## The colours that players know, in seven steps of brightness so that they differ in grey too.
COLORS: Final = {
    "J": "#3f6bf2",
    "Z": "#ff6a6a",
    "T": "#d08bff",
    "L": "#ffb040",
    "S": "#7cf08a",
    "I": "#9cf6ff",
    "O": "#fffa9a",
}
## Of the held piece, while it cannot be swapped.
SPENT_COLOR: Final = "#717d8f"

_SQUARE: Final = Box(0, 0, 18.5, 18.5)
_GLINT: Final = ((-7, 7), (3, 7), (3, 5), (-5, 5), (-5, -1), (-7, -1))


def _block(name: str, color: str) -> Art:
    return Art(f"block {name}", ((_SQUARE.outline(), color), (_GLINT, TEXT_COLOR)))


## One cell of each piece, by its letter.
BLOCKS: Final = {kind: _block(kind, color) for kind, color in COLORS.items()}
## One cell of the held piece, while it cannot be swapped.
SPENT: Final = _block("spent", SPENT_COLOR)

_FRAME: Final = joined(_SQUARE.outline(), _SQUARE.grown(-1.6).outline())

## One cell of each piece's ghost: hollow, so that it is never taken for a block.
GHOSTS: Final = {kind: Art(f"ghost {kind}", ((_FRAME, color),)) for kind, color in COLORS.items()}


def points_around(middle: Point, kind: str, size: float) -> list[Point]:
    """Return the middles of a piece's four blocks, to show it by itself around that point."""
    columns, rows = zip(*new_piece(kind).cells, strict=True)
    left = middle[0] - size * (min(columns) + max(columns)) / 2
    top = middle[1] + size * (min(rows) + max(rows)) / 2
    return [(left + x * size, top - y * size) for x, y in zip(columns, rows, strict=True)]


def _whole(kind: str) -> Art:
    places, parts = points_around((0, 0), kind, 20), BLOCKS[kind].parts
    blocks = (
        ([(x + dx, y + dy) for x, y in part], color) for dx, dy in places for part, color in parts
    )
    return Art(f"whole {kind}", tuple((scaled(tuple(part), 0.4), color) for part, color in blocks))


## For the menu.
EMBLEMS: Final = tuple(map(_whole, "STL"))
