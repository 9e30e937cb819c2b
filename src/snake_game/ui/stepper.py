"""A value between a minus and a plus button."""

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.pen import CORNER_RADIUS, Pen


def draw_stepper(pen: Pen, value: str, box: Box, less_key: str, more_key: str) -> None:
    """Draw the value in the box. A click on the button at either end presses that end's key."""
    pen.text(value, (box.x, box.y), fonts.STRONG)
    reach = (box.width - box.height) / 2
    for sign, x, key in (("\N{MINUS SIGN}", -reach, less_key), ("+", reach, more_key)):
        button = Box(box.x + x, box.y, box.height, box.height)
        pen.box(button, constants.BUTTON_COLOR, CORNER_RADIUS)
        pen.text(sign, (button.x, button.y), fonts.STRONG)
        pen.buttons[button] = key
