"""The page of the game's menu, with the starting level."""

from typing import Final

from snake_game.arcade.blocks import art
from snake_game.constants import BLOCKS_LEVELS
from snake_game.core.storage import settings
from snake_game.ui.events import SIDE_STEPS, Event, KeyPress
from snake_game.ui.geometry import Box
from snake_game.ui.page import start_page
from snake_game.ui.pen import Pen
from snake_game.ui.stepper import draw_stepper
from snake_game.ui.window import Window

FRONT_KEYS: Final = {"Up, Down": "Move", "Left, Right": "Level", "Enter": "Choose", "Esc": "Back"}
LEVEL_BOX: Final = Box(85, 74, 110, 30)
FIRST_BUTTON: Final = Box(0, 20, 280, 36)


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
        if isinstance(event, KeyPress) and (step := SIDE_STEPS.get(event.name)):
            settings.change(blocks_level=chosen_level(step))
            self._draw_level()
        return event

    def _draw_level(self) -> None:
        self._level_pen.clear()
        draw_stepper(self._level_pen, str(chosen_level()), LEVEL_BOX, "left", "right")
