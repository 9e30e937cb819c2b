"""The words of a round: the score above the board, and a message below it. None covers a cell."""

from collections.abc import Sequence
from typing import Final

from snake_game import constants
from snake_game.core.color import contrast
from snake_game.look.art import EARNED_STAR, MISSED_STAR
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box, Point
from snake_game.ui.message import GAP, MESSAGE_BOX, draw_message
from snake_game.ui.pen import CORNER_RADIUS, HALF_LINE, Align, Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.shapes import hex_of

## The middle of each corner's text.
CORNER_Y: Final = 283
## The least and most width of a corner. The least keeps a rising count from shifting the score.
CORNER_WIDTHS: Final = (112, 170)
CORNER_MARGIN: Final = 12
STAR_SIZE: Final = 22
LEAST_CONTRAST: Final = 4.5


class Captions:
    """Draws the score, its two corner texts and the message, each only when it changes."""

    def __init__(self, page_color: str, page_width: float) -> None:
        """Write on a page of that colour and width."""
        self._page_color, self._page_width = page_color, page_width
        self._color = hex_of(constants.SCOREBOARD_COLOR)
        self._score = Panel(self._draw_score)
        self._corners = {side: Panel(self._draw_corner) for side in (-1, 1)}
        self._message = Pen()
        self._corner_widths = {-1: 0.0, 1: 0.0}

    def show_score(self, text: str, *, is_record: bool = False) -> None:
        """Write the top line as the lecture's constants say; in gold once it is a record."""
        color = constants.GOLD_COLOR if is_record else self._color
        self._score.show(text, color, *self._corner_widths.values())

    def show_corner(self, side: int, line: Line) -> None:
        """Write the line left of the score for side -1, or right for 1. Empty text clears it."""
        self._corners[side].show(side, line)

    def say(
        self, title: Line, lines: Sequence[Line] = (), shift: Point = (0, 0), stars: int = 0
    ) -> None:
        """Write a title and some sentences under the board, with any stars between them."""
        x, y = shift
        box = Box(x, MESSAGE_BOX.y + y, self._page_width - 20, MESSAGE_BOX.height)
        self._message.clear()
        stars_width = (3 * STAR_SIZE + GAP) * bool(stars)
        joint = draw_message(self._message, title, lines, box, stars_width)
        if stars:
            draw_stars(self._message, stars, (joint - 1.5 * STAR_SIZE, box.y), STAR_SIZE)

    def clear_message(self) -> None:
        """Take the message away."""
        self._message.clear()

    def _draw_score(self, pen: Pen, text: str, color: str, on_left: float, on_right: float) -> None:
        font: fonts.Font = constants.SCOREBOARD_FONT
        align: Align = constants.SCOREBOARD_ALIGNMENT
        wanted_x, bottom = constants.SCOREBOARD_POSITION
        y = bottom + font[1] * HALF_LINE
        edge = self._page_width / 2 - CORNER_MARGIN
        left, right = on_left - edge, edge - on_right
        while font[1] > fonts.SMALL[1] and fonts.measure(text, font) > right - left:
            font = (font[0], font[1] - 2, font[2])
        half = fonts.measure(text, font) / 2
        to_middle = {"left": half, "right": -half}.get(align, 0)
        # Wherever the constants put the score, it makes way for the corners.
        x = max(left + half - to_middle, min(wanted_x, right - half - to_middle))
        if contrast(color, self._page_color) < LEAST_CONTRAST:
            plate = Box(x + to_middle, y, 2 * half + 16, font[1] + 4)
            pen.box(plate, constants.TEXT_COLOR, CORNER_RADIUS)
        pen.text(text, (x, y), font, color, align)

    def _draw_corner(self, pen: Pen, side: int, line: Line) -> None:
        least, most = CORNER_WIDTHS
        text = fonts.shorten(line.text, fonts.SMALL, most)
        width = max(least, fonts.measure(text, fonts.SMALL)) + GAP
        self._corner_widths[side] = width if text else 0
        point = (side * (self._page_width / 2 - CORNER_MARGIN), CORNER_Y)
        if text:
            pen.text(text, point, fonts.SMALL, line.color, "right" if side > 0 else "left")


def draw_stars(pen: Pen, stars: int, middle: Point, size: float) -> None:
    """Draw a row of three stars, of which that many are earned."""
    for place in range(3):
        picture = EARNED_STAR if place < stars else MISSED_STAR
        pen.picture(picture, (middle[0] + (place - 1) * size, middle[1]), size)
