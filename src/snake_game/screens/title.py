"""The pictures on the menus: the game's name, a scene from Hard, and a duel."""

from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, Tile, rows_of
from snake_game.look import art
from snake_game.look.scenery import draw_pieces, draw_snake
from snake_game.ui.board import Board, board_in
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen

_NAME: Final = Level(
    "Snake",
    (
        "......#...#..###..#..#.####",
        "......##..#.#...#.#.#..#...",
        "......#.#.#.#####.##...###.",
        "......#..##.#...#.#.#..#...",
        "......#...#.#...#.#..#.####",
    ),
)
_SCENE: Final = Level(
    "Scene",
    (
        "............",
        ".T.......o..",
        "............",
        "........F...",
        "............",
        "............",
        "..o.........",
        "........M...",
        "............",
        "..........T.",
        "............",
    ),
)
_DUEL: Final = Level("Duel", rows_of(17, 7, {Cell(8, 3): Tile.FRUIT}))

## The corners of the green snake in the picture of a duel.
DUEL_SNAKE: Final = ((6, 3), (4, 3), (4, 5), (1, 5), (1, 2))
## The corners of the snake that is the name's S, from its head.
LETTER_S: Final = ((4, 0), (0, 0), (0, 2), (4, 2), (4, 4), (0, 4))
## The corners of the snake in the scene.
SCENE_SNAKE: Final = ((6, 3), (4, 3), (4, 6), (5, 6), (5, 9), (1, 9))


def draw_name(pen: Pen, box: Box) -> None:
    """Write SNAKE in blocks, with a snake for its S."""
    board = board_in(box, _NAME.grid)
    board.draw_walls(pen, constants.SNAKE_COLOR)
    _draw_through(pen, board, LETTER_S)


def draw_scene(pen: Pen, box: Box) -> None:
    """Draw a snake among the pieces of Hard."""
    board = board_in(box, _SCENE.grid)
    board.draw_floor(pen)
    draw_pieces(pen, _SCENE, board)
    _draw_through(pen, board, SCENE_SNAKE)


def draw_duel(pen: Pen, box: Box) -> None:
    """Draw two snakes that race for one fruit."""
    board = board_in(box, _DUEL.grid)
    board.draw_floor(pen)
    draw_pieces(pen, _DUEL, board)
    _draw_through(pen, board, DUEL_SNAKE)
    last = Cell(board.grid.width - 1, board.grid.height - 1)
    opposite = tuple((last.column - column, last.row - row) for column, row in DUEL_SNAKE)
    _draw_through(pen, board, opposite, art.BLUE)


def _draw_through(
    pen: Pen, board: Board, corners: tuple[tuple[int, int], ...], skin: art.Skin = art.GREEN
) -> None:
    cells = [Cell(*corners[0])]
    for column, row in corners[1:]:
        while (last := cells[-1]) != (column, row):
            cells.append(Cell(_nearer(last.column, column), _nearer(last.row, row)))
    draw_snake(pen, board, cells, skin)


def _nearer(number: int, goal: int) -> int:
    return number + (goal > number) - (goal < number)
