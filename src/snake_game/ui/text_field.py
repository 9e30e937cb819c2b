"""A line of text that the player types."""

from snake_game import constants
from snake_game.core.text import is_plain
from snake_game.ui import fonts, system
from snake_game.ui.events import Event, KeyPress
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen


class TextField:
    """A text box. Use it within `window.closing_on(None)`, or a letter will close the game."""

    def __init__(self, max_length: int, text: str = "", *, is_secret: bool = False) -> None:
        """Offer a text, which the first letter typed replaces. A secret shows as dots."""
        self.text = text
        self._max_length = max_length
        self._is_secret = is_secret
        self._is_offer = bool(text)
        self._before_accent: str | None = None

    def take(self, event: Event | None) -> bool:
        """Type or erase as the event says, and tell whether it was such a key."""
        if not isinstance(event, KeyPress):
            return False
        if event.name == system.BEGIN_ACCENT:
            self._before_accent = "" if self._is_offer else self.text
            return True
        if event.name == system.WITHDRAW_ACCENT:
            if self._before_accent is not None:
                self.text, self._before_accent = self._before_accent, None
        elif event.name == "backspace":
            self.text = self.text[:-1]
        elif typed := "".join(filter(is_plain, event.text)):
            kept = "" if self._is_offer else self.text
            self.text = (kept + typed)[: self._max_length]
        else:
            return False
        self._is_offer = False
        return True

    def draw(self, pen: Pen, box: Box, *, has_focus: bool = True) -> None:
        """Draw the field in the box. If the text is too long, show its end."""
        edge = constants.ACCENT_COLOR if has_focus else constants.WALL_COLOR
        pen.panel(box, edge, constants.PAGE_COLOR)
        shown = "\N{BULLET}" * len(self.text) if self._is_secret else self.text
        # No letter is narrower than two steps, and measuring a very long text is slow.
        shown = shown[-int(box.width / 2) :]
        while (width := fonts.measure(shown, fonts.BODY)) > box.width - 28:
            shown = shown[1:]
        left = box.x - box.width / 2 + 12
        if self._is_offer:
            pen.box(Box(left + width / 2, box.y, width + 4, 20), constants.WALL_COLOR)
        pen.text(shown, (left, box.y), align="left")
        if has_focus:
            pen.box(Box(left + width + 3, box.y, 2, 18), constants.ACCENT_COLOR)
