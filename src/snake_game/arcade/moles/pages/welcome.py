"""The first page, and the forms to register and to log in."""

from collections.abc import Callable
from typing import Final

from snake_game.arcade.moles.constants import NAME_LENGTHS, PASSWORD_LENGTHS, TITLE
from snake_game.arcade.moles.pages import art
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.rules.match import Kind
from snake_game.arcade.moles.rules.messages import BeGuest, LogIn, Register
from snake_game.arcade.moles.rules.rulebook import NAME_RULE, PASSWORD_RULE
from snake_game.constants import DANGER_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

CHOICES: Final = ("Play as a guest", "Register", "Log in")
FIRST_CHOICE: Final = FIRST_BUTTON._replace(y=20)
NEW_LABELS: Final = (f"Name: {NAME_RULE}", f"Password: {PASSWORD_RULE}", "The password again")
FIELD_STEPS: Final = {"tab": 1, "down": 1, "enter": 1, "shift+tab": -1, "up": -1}


def start_front_page(window: Window, line: str, keys: dict[str, str]) -> Pen:
    """Begin a page with the game's title, its moles and a line of text."""
    pen = start_page(window, TITLE, keys)
    for x, kind in ((-130, Kind.PLAIN), (0, Kind.GOLDEN), (130, Kind.BOMB)):
        pen.picture(art.HOLE, (x, 165), 105)
        pen.picture(art.rising(art.RISE_STEPS, kind), (x, 165), 105)
    pen.text(line, (0, 75), color=MUTED_COLOR)
    return pen


def welcome(connection: Connection, with_friends: Callable[[], None] | None) -> bool:
    """Let the player in, or return False for one who goes back."""
    choices = (*CHOICES, "Play with friends") if with_friends else CHOICES
    place: int | None = 0
    while True:
        line = "Hit more moles than your rival, and leave the bombs alone."
        pen = start_front_page(connection.window, line, MENU_KEYS)
        pen.text("A guest's gold and items are not kept.", (0, -165), fonts.SMALL, MUTED_COLOR)
        place = connection.choose(Menu(choices, FIRST_CHOICE, place or 0))
        if place is None:
            return False
        if place == 0:
            return not connection.ask(BeGuest())
        if with_friends and place == len(CHOICES):
            with_friends()
            continue
        with connection.window.closing_on(None):
            if _fill_in(connection, is_new=CHOICES[place] == "Register"):
                return True


def _fill_in(connection: Connection, *, is_new: bool) -> bool:
    title, labels = ("Register", NEW_LABELS) if is_new else ("Log in", ("Name", "Password"))
    page = start_page(
        connection.window, title, {"Tab": "Next field", "Enter": title, "Esc": "Back"}
    )
    boxes = {f"field {place}": Box(0, 135 - 80 * place, 340, 38) for place in range(len(labels))}
    for label, (key, box) in zip(labels, boxes.items(), strict=True):
        page.text(label, (-box.width / 2, box.y + 33), fonts.SMALL, MUTED_COLOR, "left")
        page.buttons[box] = key
    fields = [TextField(NAME_LENGTHS[-1])]
    fields += [TextField(PASSWORD_LENGTHS[-1], is_secret=True) for _ in labels[1:]]
    pen, focus, reason = Pen(), 0, ""
    while True:
        pen.clear()
        for place, (field, box) in enumerate(zip(fields, boxes.values(), strict=True)):
            field.draw(pen, box, has_focus=place == focus)
        pen.paragraph(reason, (0, 155 - 80 * len(fields)), CONTENT.width, color=DANGER_COLOR)
        event = connection.next_event()
        while not fields[focus].take(event) and not pressed(event):
            event = connection.next_event()
        key, texts = pressed(event), [field.text for field in fields]
        if key == "esc":
            return False
        if key in boxes:
            focus = list(boxes).index(key)
        elif key != "enter" or not (all(texts) or focus == len(fields) - 1):
            focus = (focus + FIELD_STEPS.get(key, 0)) % len(fields)
        elif texts[1] != texts[-1]:
            reason = "The two passwords differ."
        elif not (reason := connection.ask((Register if is_new else LogIn)(*texts[:2]))):
            return True
