"""A turtle that draws the parts of a page: boxes, pictures and text."""

from collections.abc import Iterator
from contextlib import contextmanager
from turtle import Turtle
from typing import Final, Literal

from snake_game.constants import PANEL_COLOR, RIGHT, TEXT_COLOR, WALL_COLOR
from snake_game.core.text import plain
from snake_game.ui import fonts
from snake_game.ui.geometry import Box, Outline, Point
from snake_game.ui.shapes import ART_SIZE, Art, canvas_command, make_stamp_only, stamp

CORNER_RADIUS: Final = 6
## From a line's lower edge to its middle, as a share of the font's size.
HALF_LINE: Final = 0.58
## The font size of a label that is too long for one line.
LABEL_SIZE: Final = 12

## Which end of a text lies on its point.
Align = Literal["left", "center", "right"]
## Tk's name for each.
ANCHORS: Final = {"left": "sw", "center": "s", "right": "se"}


class Pen(Turtle):
    """What one pen has drawn is erased together, so give a pen to each part that changes."""

    ## Turtle's list of the canvas items that `clear` deletes.
    items: list[int]

    def __init__(self) -> None:
        """Start hidden. A pen lasts until the next page."""
        super().__init__(undobuffersize=1)
        make_stamp_only(self)
        self._call = canvas_command()
        ## The boxes in which a click presses a key, each with that key's name.
        self.buttons: dict[Box, str] = {}

    def clear(self) -> None:
        """Erase all that this pen has drawn, its buttons included."""
        with self.replacing():
            pass

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """Erase all that is drawn so far, but only after the block has drawn what replaces it.

        Tk gives a colour back when its last use goes, and getting it again is slow.
        """
        items, stamps = self.items, len(self.stampItems)  # type: ignore[attr-defined]
        self.items, self.buttons = [], {}
        yield
        self._call("delete", *items)
        self.clearstamps(stamps)

    def polygon(self, outline: Outline, color: str) -> None:
        """Fill the outline."""
        self._add("polygon", outline, "-fill", color, "-outline", "")

    def box(self, box: Box, color: str, radius: float = 0) -> None:
        """Fill the box."""
        self.polygon(box.outline(radius), color)

    def tile(self, box: Box, color: str) -> None:
        """Fill the box as Tk's own rectangle, which repaints far quicker under moving pictures."""
        x, y, dx, dy = box.x, box.y, box.width / 2, box.height / 2
        self._add("rectangle", ((x - dx, y + dy), (x + dx, y - dy)), "-fill", color, "-outline", "")

    def panel(self, box: Box, edge: str = WALL_COLOR, inside: str = PANEL_COLOR) -> None:
        """Draw a rounded frame."""
        self.box(box, edge, CORNER_RADIUS)
        self.box(box.grown(-2), inside, CORNER_RADIUS - 2)

    def picture(
        self, art: Art, point: Point, size: float = ART_SIZE, heading: float = RIGHT
    ) -> int:
        """Stamp the picture, and return the number by which `clearstamp` erases it."""
        self.setheading(heading)
        return stamp(self, art, point, size)

    def text(
        self,
        text: str,
        point: Point,
        font: fonts.Font = fonts.BODY,
        color: str = TEXT_COLOR,
        align: Align = "center",
        width: float | None = None,
    ) -> None:
        """Write one line, with its middle at the point's height. It is cut to any given width."""
        text = plain(text) if width is None else fonts.shorten(text, font, width)
        # Turtle's `write` puts a text one pixel to the left, too.
        foot = (point[0] - 1 / self.getscreen().xscale, point[1] - font[1] * HALF_LINE)
        style = ("-font", fonts.scaled(font), "-fill", color, "-anchor", ANCHORS[align])
        self._add("text", (foot,), "-text", text, *style)

    def label(
        self, text: str, room: Box, font: fonts.Font, color: str, align: Align = "center"
    ) -> None:
        """Write the text at the room's x and y, in two smaller lines if it is too wide for one."""
        lines = [text := plain(text)]
        if fonts.measure(text, font) > room.width:
            font = (font[0], min(font[1], LABEL_SIZE), font[2])
            first = fonts.wrap(text, font, room.width)[0]
            # A list is best broken after a comma.
            end = first.rfind(",", len(first) * 2 // 3) + 1 if first != text else 0
            rest = text[end or len(first) :].strip()
            lines = [first[: end or None], fonts.shorten(rest, font, room.width)][: 1 + bool(rest)]
        for place, line in enumerate(lines):
            y = room.y + room.height / 2 * ((len(lines) - 1) / 2 - place)
            self.text(line, (room.x, y), font, color, align)

    def paragraph(
        self,
        text: str,
        point: Point,
        width: float,
        font: fonts.Font = fonts.BODY,
        color: str = TEXT_COLOR,
        align: Align = "center",
    ) -> float:
        """Write lines of at most that width from the point down; return the next line's y."""
        x, y = point
        for line in fonts.wrap(text, font, width):
            self.text(line, (x, y), font, color, align)
            y -= font[1] * fonts.LINE_SPACING
        return y

    def _add(self, kind: str, points: Outline, *options: object) -> None:
        """Make an item of the canvas. Turtle's own ways to fill and to write take far longer."""
        scale = self.getscreen().xscale
        pixels = [each for x, y in points for each in (x * scale, y * -scale)]
        self.items.append(self._call("create", kind, pixels, *options))
