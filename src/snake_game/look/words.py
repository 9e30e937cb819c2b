"""What a piece or a snake has written with turtle's `write`, shown just above it."""

from turtle import Turtle
from typing import Final

from snake_game.core.color import contrast
from snake_game.look import art
from snake_game.look.surface import Surface
from snake_game.ui import fonts
from snake_game.ui.shapes import hex_of
from snake_game.ui.sprites import Label

## In steps: from the edge of the writer's cell to the middle of the text.
GAP: Final = 8
## The writer's pen colours the text only if it has this much contrast with the floor.
LEAST_CONTRAST: Final = 4.5


class WrittenText:
    """The text of one turtle. It goes with the turtle, and stays on the board."""

    def __init__(self, surface: Surface, writer: Turtle) -> None:
        """Start with no text."""
        self._surface, self._writer = surface, writer
        self._label: Label | None = None
        self._text, self._width = "", 0.0

    def show(self, point: complex) -> None:
        """Show the turtle's latest text above that point; in the top row, below it."""
        if (text := getattr(self._writer, "words", "")) != self._text:
            self._write(text)
        if self._label:
            box, rise = self._surface.board.box, self._surface.size / 2 + GAP
            fits_above = point.imag + rise < box.y + box.height / 2
            reach = (box.width - self._width) / 2
            x = max(box.x - reach, min(point.real, box.x + reach))
            self._label.show(complex(x, point.imag + (rise if fits_above else -rise)))

    def erase(self) -> None:
        """Erase the text, until the next `show`."""
        if self._label:
            self._label.erase()
        self._label, self._text = None, ""

    def _write(self, text: str) -> None:
        self.erase()
        self._text, theme = text, self._surface.theme
        if text := fonts.shorten(text, fonts.STRONG, self._surface.board.box.width):
            color = hex_of(str(self._writer.pen()["pencolor"]) or theme.floor[0])
            if contrast(color, theme.floor[0]) < LEAST_CONTRAST:
                color = art.WHITE if theme.is_dark else art.INK
            self._label = Label(self._surface.effects, text, fonts.STRONG, color)
            self._width = fonts.measure(text, fonts.STRONG)
