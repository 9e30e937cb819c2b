"""The pages around the game: its menu, its instructions and its high scores."""

from typing import Final

from snake_game.arcade.blocks import art, constants, keys
from snake_game.constants import BLOCKS_LEVELS, GOLD_COLOR, MUTED_COLOR
from snake_game.core.storage import settings
from snake_game.ui import fonts
from snake_game.ui.card import wait_to_go_back
from snake_game.ui.events import Event, Key
from snake_game.ui.geometry import Box
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.score_tables import show_tables
from snake_game.ui.stepper import draw_stepper
from snake_game.ui.window import Window

ROW_HEIGHT: Final = 22
FRONT_KEYS: Final = {"Up, Down": "Move", "Left, Right": "Level", "Enter": "Choose", "Esc": "Back"}
LEVEL_BOX: Final = Box(85, 74, 110, 30)
FIRST_BUTTON: Final = Box(0, 20, 280, 36)
LEVEL_STEPS: Final = {"left": -1, "right": 1}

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


def chosen_level(step: int = 0) -> int:
    """Return the level on which a new game starts, or the one that many steps above it."""
    return max(1, min(settings.current().blocks_level + step, BLOCKS_LEVELS[-1]))


class FrontPage:
    """The menu's page, on which Left and Right set the starting level."""

    def __init__(self, window: Window) -> None:
        """Draw nothing yet."""
        self._window = window

    def draw(self, window: Window) -> None:
        """Begin the page, with the seven pieces and the level above the buttons."""
        pen = start_page(window, "Blocks", FRONT_KEYS)
        for place, kind in enumerate("ZLOISJT"):
            for point in art.points_around((78 * (place - 3), 160), kind, 18):
                pen.picture(art.BLOCKS[kind], point, 18)
        pen.text("Starting level", (-FIRST_BUTTON.width / 2, LEVEL_BOX.y), align="left")
        self._level_pen = Pen()
        self._draw_level()

    def next_event(self) -> Event | None:
        """Wait for an event, and change the level if it asks for that."""
        event = self._window.next_event()
        if isinstance(event, Key) and (step := LEVEL_STEPS.get(event.name)):
            settings.change(blocks_level=chosen_level(step))
            self._draw_level()
        return event

    def _draw_level(self) -> None:
        self._level_pen.clear()
        draw_stepper(self._level_pen, str(chosen_level()), LEVEL_BOX, "left", "right")


def show_instructions(window: Window) -> None:
    """Show the keys and the points until the player goes back."""
    pen = start_page(window, "Instructions", {"Esc": "Back"})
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


def show_high_scores(window: Window) -> None:
    """Show the two tables until the player goes back."""
    show_tables(window, [constants.TABLE, constants.SPRINT_TABLE])
