"""The form to register or to log in."""

from typing import Final

from snake_game.arcade.moles.constants import NAME_LENGTHS, PASSWORD_LENGTHS
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.rules.account import Field
from snake_game.arcade.moles.rules.messages import LogIn, Register
from snake_game.arcade.moles.rules.rulebook import NAME_RULE, PASSWORD_RULE
from snake_game.constants import DANGER_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.text_field import TextField

LOG_IN_LABELS: Final = ("Name", "Password")
REGISTER_LABELS: Final = (f"Name: {NAME_RULE}", f"Password: {PASSWORD_RULE}", "The password again")
## A click on a field presses its key.
FIELD_KEYS: Final = ("field 0", "field 1", "field 2")
FIELD_BOXES: Final = (Box(0, 135, 340, 38), Box(0, 55, 340, 38), Box(0, -25, 340, 38))
FOCUS_STEPS: Final = {"tab": 1, "down": 1, "enter": 1, "shift+tab": -1, "up": -1}


class AccountForm:
    """A name and a password, which is typed twice for a new account."""

    def __init__(self, connection: Connection, *, is_new: bool) -> None:
        """Start with empty fields."""
        self._connection = connection
        self._title = "Register" if is_new else "Log in"
        self._request = Register if is_new else LogIn
        self._labels = REGISTER_LABELS if is_new else LOG_IN_LABELS
        self._fields = [TextField(NAME_LENGTHS[-1])]
        self._fields += [TextField(PASSWORD_LENGTHS[-1], is_secret=True) for _ in self._labels[1:]]
        self._focus, self._error = 0, ""

    def fill_in(self) -> bool:
        """Return True once the player is logged in, or False for Esc."""
        window = self._connection.window
        with window.closing_on(None):
            start_page(
                window, self._title, {"Tab": "Next field", "Enter": self._title, "Esc": "Back"}
            )
            pen = Pen()
            while (key := self._next_key(pen)) != "esc":
                if key in FIELD_KEYS:
                    self._focus = FIELD_KEYS.index(key)
                elif key != "enter" or not self._is_finished():
                    self._focus = (self._focus + FOCUS_STEPS.get(key, 0)) % len(self._fields)
                elif self._submit():
                    return True
        return False

    def _next_key(self, pen: Pen) -> str:
        """Draw the form, and wait for a key. One that types goes into the field with the focus."""
        self._draw(pen)
        return self._connection.next_key(self._fields[self._focus])

    def _is_finished(self) -> bool:
        return self._focus == len(self._fields) - 1 or all(field.text for field in self._fields)

    def _submit(self) -> bool:
        """Tell whether the player is in. If not, put the focus on the field to type again."""
        name, *passwords = self._fields
        if passwords[0].text != passwords[-1].text:
            self._error, self._focus = "The two passwords differ.", len(self._fields) - 1
            return False
        refusal = self._connection.ask(self._request(name.text.strip(), passwords[0].text))
        if refusal is None:
            return True
        self._error = refusal.reason
        if refusal.field is Field.NAME:
            self._focus = 0
        elif refusal.field is Field.PASSWORD:
            # Nobody can correct a text that shows as dots.
            self._focus = 1
            for password in passwords:
                password.text = ""
        return False

    def _draw(self, pen: Pen) -> None:
        pen.clear()
        for place, (label, field) in enumerate(zip(self._labels, self._fields, strict=True)):
            box = FIELD_BOXES[place]
            pen.text(label, (-box.width / 2, box.y + 33), fonts.SMALL, MUTED_COLOR, "left")
            field.draw(pen, box, has_focus=place == self._focus)
            pen.buttons[box] = FIELD_KEYS[place]
        pen.paragraph(self._error, (0, box.y - 60), CONTENT.width, color=DANGER_COLOR)
