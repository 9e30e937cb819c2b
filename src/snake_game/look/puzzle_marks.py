"""What a puzzle draws over its board: a frame on what refused a move, and a hint's arrow."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import DANGER_COLOR, GOLD_COLOR
from snake_game.core.grid import Cell
from snake_game.look.art import INK, symmetric
from snake_game.ui.board import Board
from snake_game.ui.geometry import Box, joined, scaled, toward
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art

_ARROW: Final = symmetric(((-4, 0), (-4, 1.8), (0, 1.8), (0, 4.4), (5, 0)))
HINT_ARROW: Final = Art("hint arrow", ((scaled(_ARROW, 1.35), INK), (_ARROW, GOLD_COLOR)))
## In cells: how far from the head's middle the arrow lies.
ARROW_REACH: Final = 0.8
## How far a frame may reach past the board. One on a cell beyond the edge becomes a bar along it.
OVERHANG: Final = 8


def draw_frames(pen: Pen, board: Board, cells: Sequence[Cell]) -> None:
    """Frame each of the cells in red."""
    room, half = board.box.grown(OVERHANG), board.cell_size / 2
    for x, y in map(board.point, cells):
        left, right = max(x - half, room.x - room.width / 2), min(x + half, room.x + room.width / 2)
        low, top = max(y - half, room.y - room.height / 2), min(y + half, room.y + room.height / 2)
        box = Box((left + right) / 2, (low + top) / 2, right - left, top - low)
        for rim, color in ((1, INK), (0, DANGER_COLOR)):
            hole = box.grown(-min(5 + rim, box.width / 2, box.height / 2))
            pen.polygon(joined(box.grown(rim).outline(), hole.outline()), color)


def draw_hint_arrow(pen: Pen, board: Board, head: Cell, heading: int | None) -> None:
    """Point from the head in that heading, if there is one."""
    if heading is not None:
        point = toward(board.point(head), heading, ARROW_REACH * board.cell_size)
        pen.picture(HINT_ARROW, point, board.cell_size, heading)
