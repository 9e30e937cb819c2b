"""What Epsilon's pages show: the board, the menu and the help."""

from typing import Final

from snake_game.arcade.epsilon import art, constants
from snake_game.arcade.epsilon.rules import Placement
from snake_game.constants import MUTED_COLOR, WALL_COLOR
from snake_game.core.grid import Cell
from snake_game.ui import fonts
from snake_game.ui.board import EDGE, Board
from snake_game.ui.events import LETTER_KEYS
from snake_game.ui.geometry import Box
from snake_game.ui.help_page import Rule
from snake_game.ui.keyboard import with_labels
from snake_game.ui.menu import MENU_KEYS
from snake_game.ui.message import MESSAGE_BOX
from snake_game.ui.page import CONTENT, go_by_place, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

BOARD: Final = Board(constants.GRID, cell_size=54, middle=(0, -35))
MENU_BOARD: Final = Board(constants.GRID, cell_size=48, middle=(-102, -14))
FIRST_BUTTON: Final = Box(182, 96, 176, 36)
## Of a picture beside its rule.
PICTURE_SIZE: Final = 84
## Where the moves are counted, or the controls named.
NOTE_POINT: Final = (0, MESSAGE_BOX.y)

RULES: Final = (
    Rule(
        (art.CAT,),
        "Epsilon",
        "The arrows or {w} {a} {s} {d} move her one cell. The edge stops her, and costs no move.",
    ),
    Rule(
        (art.FISH,),
        "Her food",
        "Reach it to win; there is always a way. Can you find the shortest?",
    ),
    Rule(
        (art.NEEDLE,),
        "The Needle, on Hard",
        f"{constants.NEEDLE_RULE} If they meet before she eats, she loses, even at the plate.",
    ),
    Rule(
        art.FURNITURE[:1],
        "A run",
        "Board after board, until she is caught. Furniture stops her and the Needle alike, "
        f"and on board {constants.FIRST_BOARD_WITH_TWO_NEEDLES} a second Needle joins in.",
    ),
)


def draw_board(window: Window, start: Placement, title: str) -> None:
    """Begin the page of a round: the story, the board with its furniture, and the controls."""
    keys = {with_labels("Arrows or {w} {a} {s} {d}"): "Move", "Esc": "Back"}
    pen = start_page(window, title, keys)
    go_by_place(window, LETTER_KEYS)
    if start.furniture:
        rule = f"{constants.NEEDLE_RULE} {constants.BLOCKED_RULE}"
        pen.paragraph(rule, (0, 213), CONTENT.width, fonts.SMALL, MUTED_COLOR)
    elif start.needles:
        pen.text(constants.HARD_STORY, (0, 215))
        pen.paragraph(constants.NEEDLE_RULE, (0, 194), CONTENT.width, fonts.SMALL, MUTED_COLOR)
    else:
        _draw_story(pen)
    _draw_floor(pen, BOARD)
    for place, cell in enumerate(sorted(start.furniture)):
        pen.picture(art.FURNITURE[place % len(art.FURNITURE)], BOARD.point(cell), BOARD.cell_size)


def draw_front(window: Window) -> None:
    """Begin the menu's page, which shows the game at a glance."""
    pen = start_page(window, "Epsilon", MENU_KEYS)
    _draw_story(pen)
    _draw_floor(pen, MENU_BOARD)
    places = ((art.CAT, Cell(1, 4)), (art.FISH, Cell(5, 2)), (art.NEEDLE, Cell(3, 1)))
    for picture, cell in places:
        pen.picture(picture, MENU_BOARD.point(cell), MENU_BOARD.cell_size)
    pen.text(with_labels(constants.CONTROLS_NOTE), (0, -220), color=MUTED_COLOR)


def _draw_story(pen: Pen) -> None:
    pen.paragraph(constants.STORY, (0, 208), 420)


def _draw_floor(pen: Pen, board: Board) -> None:
    pen.box(board.box.grown(EDGE), WALL_COLOR)
    pen.box(board.box, constants.DARK_TILE_COLOR)
    # The board's width is odd, so every second cell makes a chessboard.
    for cell in board.grid.floor[::2]:
        tile = Box(*board.point(cell), board.cell_size, board.cell_size)
        pen.box(tile, constants.LIGHT_TILE_COLOR)
