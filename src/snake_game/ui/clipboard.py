"""The clipboard, with a note for the player if a copy fails or will end with the game."""

import turtle
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from snake_game.constants import GOLD_COLOR, PAGE_COLOR, PAGE_SIZE
from snake_game.core.text import plain
from snake_game.ui import fonts, system
from snake_game.ui.geometry import Box
from snake_game.ui.pen import CORNER_RADIUS, Pen

if TYPE_CHECKING:
    from tkinter import Misc

FLEETING: Final = "Paste it before you close the game, or take it from the terminal."
REFUSED: Final = "Another program is holding the clipboard. The text is in the terminal."
## Along the page's upper edge.
NOTE_BOX: Final = Box(0, PAGE_SIZE / 2 - 14, PAGE_SIZE - 20, 26)


class Clipboard:
    """Reads and writes the clipboard. Its warning note stays up even if the page is redrawn."""

    def __init__(self, widget: "Misc") -> None:
        """Use the clipboard of the display that shows the widget."""
        self._widget = widget
        self._note = ""
        self._pen: Pen | None = None

    def read(self) -> str:
        """Return the text on the clipboard, if any."""
        try:
            return self._widget.clipboard_get()
        except turtle.TK.TclError:  # type: ignore[attr-defined]
            # It is empty, or holds a picture.
            return ""

    def write(self, text: str) -> None:
        """Copy the text. If that fails or will end with the game, print it and set the note."""
        kind = system.kind_of(self._widget)
        if system.keep_on_clipboard(kind, text):
            return
        self._note = REFUSED if kind == "win32" else FLEETING
        if kind != "win32":
            self._widget.clipboard_clear()
            self._widget.clipboard_append(text)
        # The terminal may be gone.
        with suppress(OSError):
            print(*map(plain, text.splitlines()), sep="\n", flush=True)

    def show_note(self) -> None:
        """Lay the note over the page, if there is one that the page does not show yet."""
        if self._note and self._pen not in turtle.Screen().turtles():
            self._pen = Pen()
            self._pen.box(NOTE_BOX, GOLD_COLOR, CORNER_RADIUS)
            font = fonts.fitted(self._note, fonts.SMALL_STRONG, NOTE_BOX.width - 20)
            self._pen.text(self._note, NOTE_BOX[:2], font, PAGE_COLOR)

    def end_note(self) -> None:
        """Take the note away."""
        if self._pen in turtle.Screen().turtles():
            self._pen.clear()
        self._note, self._pen = "", None
