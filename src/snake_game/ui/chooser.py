"""A row of a set-up page: a value between two arrows."""

from typing import Final

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.events import Event, is_click
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen

## From each end of the value's box to the foot of its arrow.
ARROW_ROOM: Final = 14


def draw_frame(pen: Pen, box: Box, is_selected: bool) -> None:
    """Draw the row's panel."""
    pen.panel(box, constants.ACCENT_COLOR if is_selected else constants.BUTTON_COLOR)


def draw_value(pen: Pen, box: Box, value: str, is_selected: bool, detail: str = "") -> None:
    """Draw the value with an arrow at each end of the box, and any detail small under it."""
    width = box.width - 2 * ARROW_ROOM - 6
    pen.text(value, (box.x, box.y + 9 * bool(detail)), width=width)
    if detail:
        pen.text(detail, (box.x, box.y - 10), fonts.SMALL, constants.MUTED_COLOR, width=width)
    for side in (-1, 1):
        x = box.x + side * (box.width / 2 - ARROW_ROOM)
        arrow = ((x, box.y + 7), (x, box.y - 7), (x + side * 8, box.y))
        pen.polygon(arrow, constants.ACCENT_COLOR if is_selected else constants.MUTED_COLOR)


def step_of_click(box: Box, event: Event | None) -> int:
    """Return -1 for a click on the value's left arrow or beyond it, 1 for another, and else 0."""
    if not is_click(event):
        return 0
    return -1 if event.point[0] < box.x - box.width / 2 + 2 * ARROW_ROOM else 1
