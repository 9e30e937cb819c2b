"""A menu's page: its buttons, and the selected button's picture and description."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.core.levels import daily
from snake_game.core.storage.players import current_player
from snake_game.core.text import plain
from snake_game.look.wardrobe import own_skin
from snake_game.screens.daily_button import DAILY_KEY, draw_daily_button
from snake_game.screens.showcase import Picture
from snake_game.screens.title import draw_name
from snake_game.ui import fonts
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import BUTTON_GAP, Menu, Page
from snake_game.ui.page import start_page
from snake_game.ui.pen import Pen
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.window import Window

NAME_BOX: Final = Box(0, 232, 440, 90)
## The buttons share this room.
BUTTONS_BOX: Final = Box(-150, -23, 240, 370)
PLAYER_BOX: Final = Box(-183, -234, 174, 32)
LOOK_BOX: Final = Box(-60, -234, 60, 32)
ABOUT_BOX: Final = Box(130, -110, 280, 92)
## The main menu's last three buttons lie side by side under the description.
LAST_BUTTONS: Final = (Box(47, -180, 114, 30), Box(157, -180, 90, 30), Box(240, -180, 60, 30))
DAILY_BOX: Final = Box(130, -227, 280, 46)
LOOK_KEY: Final = "l"
## The keys that lead away from any menu, whatever is selected.
OTHER_KEYS: Final = ("tab", DAILY_KEY, LOOK_KEY)


class Choice(NamedTuple):
    """A menu entry: its description, its picture, and the page that it opens."""

    about: str
    picture: Picture
    ## None for Back and Exit.
    page: Page | None = None


def choose(
    window: Window, title: str, choices: Mapping[str, Choice], label: str
) -> tuple[str, str]:
    """Show the menu until the player chooses. Return the selected label and the key pressed."""
    labels, day = list(choices), None
    place = labels.index(label) if label in labels else 0
    last = () if title else LAST_BUTTONS
    first = _first_button(len(labels) - len(last))
    while True:
        # After midnight, the daily's button has another level to name.
        if day != (day := daily.today()):
            _start_page(window, title)
            erase = window.mark()
        erase()
        label, menu = labels[place], Menu(labels, first, place, last)
        _draw_about(Pen(), label, choices[label].about)
        showcase = choices[label].picture(window)
        tell_of_repair(window)
        while menu.selected == place and not (showcase and showcase.is_over):
            if menu.take(event := (showcase or window).next_event()):
                return labels[menu.selected], "enter"
            if pressed(event) in OTHER_KEYS or (title and pressed(event) == "esc"):
                return label, pressed(event)
        place = menu.selected


def _start_page(window: Window, title: str) -> None:
    """Draw a menu's fixed parts. The main menu shows the game's name in place of a title."""
    keys = {"Arrows": "Move", "Enter": "Choose", "Tab": "Player"}
    keys |= {"Esc": "Back"} if title else {"M": "Mute", "F11": "Full screen"}
    pen = start_page(window, title, keys)
    _draw_player(pen)
    if not title:
        draw_name(pen, NAME_BOX)
    pen.panel(ABOUT_BOX)
    pen.buttons[ABOUT_BOX] = "enter"
    draw_daily_button(pen, DAILY_BOX)


def _first_button(count: int) -> Box:
    height = min((BUTTONS_BOX.height + BUTTON_GAP) / count - BUTTON_GAP, 52)
    return BUTTONS_BOX._replace(y=BUTTONS_BOX.y + (BUTTONS_BOX.height - height) / 2, height=height)


def _draw_player(pen: Pen) -> None:
    text, width = plain(f"Playing: {current_player().name}"), PLAYER_BOX.width - 16
    font = fonts.BODY if fonts.measure(text, fonts.BODY) <= width else fonts.SMALL
    pen.panel(PLAYER_BOX)
    pen.text(text, PLAYER_BOX[:2], font, GOLD_COLOR, width=width)
    pen.panel(LOOK_BOX)
    pen.picture(own_skin().face, (LOOK_BOX.x - 9, LOOK_BOX.y), 19)
    pen.text(LOOK_KEY.upper(), (LOOK_BOX.x + 16, LOOK_BOX.y), fonts.SMALL_STRONG)
    pen.buttons |= {PLAYER_BOX: "tab", LOOK_BOX: LOOK_KEY}


def _draw_about(pen: Pen, label: str, about: str) -> None:
    x, top = ABOUT_BOX.x, ABOUT_BOX.y + ABOUT_BOX.height / 2
    pen.text(label, (x, top - 18), fonts.STRONG)
    pen.paragraph(about, (x, top - 41), ABOUT_BOX.width - 20, fonts.SMALL, MUTED_COLOR)
