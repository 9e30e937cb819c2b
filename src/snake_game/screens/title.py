"""The game's name, as the first page shows it."""

from typing import Final

from snake_game.core.grid import Cell, Grid
from snake_game.look.body import HALF_WIDTH
from snake_game.look.scenery import draw_snake
from snake_game.look.wardrobe import own_skin
from snake_game.screens.figures import cells_through
from snake_game.ui.board import board_in
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen

## Each letter of the name is a snake or two, given by its corners from the head.
LETTERS: Final = (
    ((3, 0), (0, 0), (0, 2), (3, 2), (3, 4), (0, 4)),
    ((9, 0), (9, 4), (7, 4), (7, 0), (5, 0), (5, 4)),
    ((14, 4), (14, 0), (11, 0), (11, 4)),
    ((19, 0), (19, 1), (18, 1), (18, 2), (16, 2)),
    ((19, 4), (19, 3), (18, 3), (18, 2), (16, 2)),
    ((16, 0), (16, 4)),
    ((24, 0), (21, 0), (21, 4), (24, 4)),
)
## The bars of the A and the E, which lie under their snakes: a middle and a length, in cells.
BARS: Final = (((12.5, 2), 2.4), ((22.2, 2), 1.8))
NAME_GRID: Final = Grid(25, 5)


def draw_name(pen: Pen, box: Box) -> None:
    """Draw the title SNAKE, with each letter made of snakes."""
    board = board_in(box, NAME_GRID)
    (left, top), size = board.point(Cell(0, 0)), board.cell_size
    for (column, row), length in BARS:
        for share, color in own_skin().stripes:
            height = 2 * HALF_WIDTH * share * size
            bar = Box(left + column * size, top - row * size, length * size + height, height)
            pen.box(bar, color, height / 2)
    for corners in LETTERS:
        draw_snake(pen, board, cells_through(*corners), own_skin())
