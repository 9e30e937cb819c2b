"""The page on which a level is played, and still pictures of levels and snakes."""

from collections.abc import Callable, Sequence
from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.level import CLASSIC, Level, Tile
from snake_game.look import art
from snake_game.ui.board import Board, board_in
from snake_game.ui.geometry import Box
from snake_game.ui.page import Keys, draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

## What a board may cover: between the score and the footer, and no wider than a small display.
PLAY_AREA: Final = Box(0, 0, 1160, 520)
## Beside a board, on both sides together.
SIDE_MARGINS: Final = constants.SCREEN_WIDTH - CLASSIC.grid.width * constants.MOVE_DISTANCE
## The footer of a round.
PLAY_KEYS: Final = {"Arrows": "Steer", "Space": "Pause", "Esc": "Back"}

## Decides where a grid's cells lie.
Layout = Callable[[Grid], Board]

## The picture of each piece that a map can place, the snake aside.
PIECE_ART: Final = {
    Tile.TELEPORTER: art.TELEPORTER,
    Tile.FRUIT: art.FOOD,
    Tile.MOVING_FRUIT: art.MOVING_FRUIT,
    Tile.MONSTER: art.MONSTER,
}


def board_for(grid: Grid) -> Board:
    """Return the lecture's board for Classic, which lies under the score; else a fitted one."""
    return Board(grid) if grid == CLASSIC.grid else fitted_board(grid)


def fitted_board(grid: Grid) -> Board:
    """Size the cells so that the grid fills the page between the score and the footer."""
    in_a_square_page = (constants.SCREEN_WIDTH - SIDE_MARGINS) // grid.width
    largest = min(max(in_a_square_page, constants.MOVE_DISTANCE), 2 * constants.MOVE_DISTANCE)
    return board_in(PLAY_AREA, grid, largest)


def show_board(
    window: Window, grid: Grid, keys: Keys = PLAY_KEYS, layout: Layout = board_for
) -> Board:
    """Begin a page with the grid's floor and walls on it, and return where its cells lie."""
    board = layout(grid)
    width = max(constants.SCREEN_WIDTH, int(board.box.width) + SIDE_MARGINS)
    window.new_page(width, board.cell_size)
    board.draw_floor(window.pen)
    board.draw_walls(window.pen)
    draw_footer(window, keys)
    return board


def draw_pieces(pen: Pen, level: Level, board: Board) -> None:
    """Draw the teleporters, fruit and monsters that the map places."""
    for tile, picture in PIECE_ART.items():
        for cell in level.cells_of(tile):
            pen.picture(picture, board.point(cell), board.cell_size)


def draw_snake(pen: Pen, board: Board, cells: Sequence[Cell], skin: art.Skin = art.GREEN) -> None:
    """Draw a snake that lies on those cells, head first."""
    for place in reversed(range(len(cells))):
        neck = max(place, 1)
        heading = board.grid.heading_between(cells[neck], cells[neck - 1])
        picture = skin.segment if place else skin.head
        pen.picture(picture, board.point(cells[place]), board.cell_size, heading)
