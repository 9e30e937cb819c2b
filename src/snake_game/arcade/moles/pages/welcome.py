"""The first page, and the heading that the other menus share with it."""

from collections.abc import Callable
from typing import Final

from snake_game.arcade.moles.constants import TITLE
from snake_game.arcade.moles.pages import art
from snake_game.arcade.moles.pages.account_form import AccountForm
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.rules.match import Kind
from snake_game.arcade.moles.rules.messages import BeGuest
from snake_game.constants import MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import Keys, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.window import Window

CHOICES: Final = ("Play as a guest", "Register", "Log in")
FIRST_CHOICE: Final = FIRST_BUTTON._replace(y=20)


def start_front_page(window: Window, line: str, keys: Keys) -> Pen:
    """Begin a page with the game's title, its moles and a line of text."""
    pen = start_page(window, TITLE, keys)
    for x, kind in ((-130, Kind.PLAIN), (0, Kind.GOLDEN), (130, Kind.BOMB)):
        pen.picture(art.HOLE, (x, 165), 105)
        pen.picture(art.rising(art.RISE_STEPS, kind), (x, 165), 105)
    pen.text(line, (0, 75), color=MUTED_COLOR)
    return pen


def welcome(connection: Connection, with_friends: Callable[[], None] | None) -> bool:
    """Let the player in, or return False for one who goes back."""
    choices = [*CHOICES, "Play with friends"] if with_friends else CHOICES
    choice: str | None = choices[0]
    while choice:
        line = "Hit more moles than your rival, and leave the bombs alone."
        pen = start_front_page(connection.window, line, MENU_KEYS)
        pen.text(
            "A guest who registers later keeps all gold and items.",
            (0, -165),
            fonts.SMALL,
            MUTED_COLOR,
        )
        choice = Menu(choices, FIRST_CHOICE, choices.index(choice)).choose(connection.next_event)
        if choice == "Play as a guest":
            return not connection.ask(BeGuest())
        if choice in ("Register", "Log in"):
            if AccountForm(connection, is_new=choice == "Register").fill_in():
                return True
        elif choice and with_friends:
            with_friends()
    return False
