"""How to play: the keys and the points."""

from typing import Final

from snake_game.arcade.blocks import constants, keys
from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import wait_to_go_back
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

ROW_HEIGHT: Final = 22
GOAL: Final = (
    "Fill a row to clear it, and keep the stack inside the well. The outline shows where "
    f"a piece will land. Every {constants.LINES_PER_LEVEL} lines, the level rises."
)
KEYS: Final = {
    ("left", "right"): "Move; hold the key to keep moving",
    ("turn", "also turn"): "Turn clockwise",
    ("turn back",): "Turn the other way",
    ("lower",): "Drop one row",
    ("drop",): "Drop all the way, and lock",
    ("hold", "also hold"): "Hold a piece for later, or swap it back",
}
## The rows of the score table, each from 0 lines up.
POINTS: Final = {
    "Plain": constants.PLAIN_POINTS,
    "T-spin": constants.T_SPIN_POINTS,
    "Mini T-spin": constants.MINI_T_SPIN_POINTS,
}
## What the score table leaves out.
BONUSES: Final = (
    "A T-spin turns a T into a place where three of its corners are filled. A Tetris (four "
    f"lines) or a T-spin clear, back to back, counts {constants.BACK_TO_BACK_FACTOR} times. "
    f"Clearing with piece after piece adds {constants.COMBO_POINTS} more each time."
)


def show_help(window: Window) -> None:
    """Show the keys and the points until the player goes back."""
    pen = start_page(window, "How to play", {"Esc": "Back"})
    pen.panel(CONTENT)
    width = CONTENT.grown(-22).width
    left = -width / 2
    pen.paragraph(GOAL, (left, 194), width, align="left")
    rows = [(keys.named(*actions), job) for actions, job in KEYS.items()]
    for place, (hint, action) in enumerate([*rows, ("P, Enter, Esc", "Pause")]):
        y = 134 - place * ROW_HEIGHT
        pen.text(hint, (left, y), fonts.fitted(hint, fonts.STRONG, 124), align="left")
        pen.text(action, (left + 130, y), color=MUTED_COLOR, align="left")
    _draw_points(pen, left, -42)
    pen.paragraph(BONUSES, (left, -160), width, fonts.SMALL, MUTED_COLOR, "left")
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
