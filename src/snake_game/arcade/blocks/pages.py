"""The pages around the game: its menu, its instructions and its high scores."""

from typing import Final

from snake_game.arcade.blocks import art, constants
from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.core.fault import Fault
from snake_game.core.storage.scores import Table, top
from snake_game.ui import fonts
from snake_game.ui.card import wait_to_go_back
from snake_game.ui.keyboard import with_labels
from snake_game.ui.menu import MENU_KEYS
from snake_game.ui.page import CONTENT, SUBTITLE_Y, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import draw_table, tell_of_repair
from snake_game.ui.window import Window

## Every game of Blocks competes in this one table.
TABLE: Final = Table(constants.GAME_NAME)
ROW_HEIGHT: Final = 22

GOAL: Final = (
    "Fill a row to clear it, and keep the stack inside the well. The outline shows where "
    f"a piece will land. Every {constants.LINES_PER_LEVEL} lines, the level rises."
)
KEYS: Final = {
    "Left, Right": "Move; hold the key to keep moving",
    "Up, {z}": "Turn clockwise, or the other way",
    "Down": "Drop one row",
    "Space": "Drop all the way, and lock",
    "{c}": "Hold a piece for later, or swap it back",
    "P, Enter, Esc": "Pause",
}
## The rows of the score table, each from 0 lines up.
POINTS: Final = {
    "Plain": constants.PLAIN_POINTS,
    "T-spin": constants.T_SPIN_POINTS,
    "Mini T-spin": constants.MINI_T_SPIN_POINTS,
}
## What the score table leaves out.
BONUSES: Final = (
    "A T-spin turns a T into a place where three of its corners are filled. Four lines or a "
    f"T-spin clear, back to back, count {constants.BACK_TO_BACK_FACTOR} times. Clearing with "
    f"piece after piece adds {constants.COMBO_POINTS} more each time."
)


def draw_front(window: Window) -> None:
    """Begin the menu's page, with the seven pieces above the buttons."""
    pen = start_page(window, "Blocks", MENU_KEYS)
    for place, kind in enumerate("ZLOISJT"):
        for point in art.points_around((78 * (place - 3), 160), kind, 18):
            pen.picture(art.BLOCKS[kind], point, 18)


def show_instructions(window: Window) -> None:
    """Show the keys and the points until the player goes back."""
    pen = start_page(window, "Instructions", {"Esc": "Back"})
    pen.panel(CONTENT)
    width = CONTENT.grown(-22).width
    left = -width / 2
    pen.paragraph(GOAL, (left, 194), width, align="left")
    for place, (key, action) in enumerate(KEYS.items()):
        y = 126 - place * ROW_HEIGHT
        pen.text(with_labels(key), (left, y), fonts.STRONG, align="left")
        pen.text(action, (left + 130, y), color=MUTED_COLOR, align="left")
    _draw_points(pen, left, -34)
    pen.paragraph(BONUSES, (left, -156), width, fonts.SMALL, MUTED_COLOR, "left")
    wait_to_go_back(window)


def _draw_points(pen: Pen, left: float, y: float) -> None:
    pen.text("Points, times the level", (left, y), fonts.SMALL_STRONG, GOLD_COLOR, "left")
    for lines, heading in enumerate(("No line", "1 line", "2 lines", "3 lines", "4 lines")):
        pen.text(heading, (-16 + 66 * lines, y), fonts.SMALL_STRONG, GOLD_COLOR, "right")
    for name, row in POINTS.items():
        y -= ROW_HEIGHT
        pen.text(name, (left, y), fonts.STRONG, align="left")
        for lines, points in enumerate(row):
            pen.text(str(points), (-16 + 66 * lines, y), color=MUTED_COLOR, align="right")


def show_high_scores(window: Window) -> None:
    """Show the table, or what is wrong with the store, until the player goes back."""
    pen = start_page(window, "High scores", {"Esc": "Back"})
    pen.text("Blocks", (0, SUBTITLE_Y), fonts.STRONG)
    try:
        draw_table(pen, top(TABLE))
    except Fault as fault:
        draw_table(pen, [], f"The scores cannot be read: {fault}.")
    tell_of_repair(window)
    wait_to_go_back(window)
