"""The layout that all pages share: the title, the subtitle and the footer of key hints."""

from collections.abc import Collection, Mapping
from typing import Final

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.geometry import Box, Point
from snake_game.ui.keyboard import labels
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.window import Window

TITLE_Y: Final = 254
SUBTITLE_Y: Final = 196
FOOTER_Y: Final = -279
## What a page's content keeps within, between the title and the footer.
CONTENT: Final = Box(0, -16, 540, 472)
## Between a key's name and what it does.
KEY_GAP: Final = 6
## Beside a key's hint, on each side.
KEY_PADDING: Final = 10
HINT_SIZE: Final = fonts.SMALL[1]
SMALLEST_HINT_SIZE: Final = 10

## Each key's name, such as "Enter" or "Ctrl+S", with what it does.
Keys = Mapping[str, str]


def start_page(window: Window, title: str, keys: Keys, width: int = constants.PAGE_SIZE) -> Pen:
    """Begin a new page with its title and its keys, and return its pen."""
    window.new_page(width)
    window.pen.text(title, (0, TITLE_Y), fonts.TITLE, constants.ACCENT_COLOR)
    draw_footer(window, keys)
    return window.pen


def draw_subtitle(pen: Pen, text: str) -> None:
    """Write a line under the page's title."""
    pen.label(text, Box(0, SUBTITLE_Y, CONTENT.width, 30), fonts.BODY, constants.MUTED_COLOR)


def draw_footer(window: Window, keys: Keys) -> None:
    """Name the page's keys along its lower edge, in place of those named before."""
    window.footer_keys = keys
    window.footer.clear()
    keys, size = with_close_key(window, keys), HINT_SIZE
    # The names of a player's own keys may be long.
    while size > SMALLEST_HINT_SIZE and keys_width(keys, size) > window.viewport.page_width:
        size -= 1
    draw_keys(window.footer, keys, (0, FOOTER_Y), size=size)


def go_by_place(window: Window, places: Collection[str]) -> None:
    """Until the next page, name the keys at those places as a US keyboard does, on any layout."""
    window.places = places
    if window.footer_keys is not None:
        draw_footer(window, window.footer_keys)


def with_close_key(window: Window, keys: Keys) -> Keys:
    """Return the keys, followed by the one that closes the game, unless that one steers here."""
    close = (window.close_key or "").upper()
    if not close or close in map(labels().get, window.places):
        return keys
    return {**keys, close: "Close"}


def keys_width(keys: Keys, size: int = HINT_SIZE) -> float:
    """Return the width of the row that `draw_keys` draws."""
    key_font, action_font = _hint_fonts(size)
    return sum(
        fonts.measure(key, key_font)
        + fonts.measure(action, action_font)
        + KEY_GAP
        + 2 * KEY_PADDING
        for key, action in keys.items()
    )


def draw_keys(
    pen: Pen, keys: Keys, middle: Point, *, as_buttons: bool = False, size: int = HINT_SIZE
) -> None:
    """Draw a row of key hints. A click on a hint presses its key."""
    x, y = middle
    key_font, action_font = _hint_fonts(size)
    left = x - keys_width(keys, size) / 2
    for key, action in keys.items():
        width = keys_width({key: action}, size)
        box = Box(left + width / 2, y, width - 4, 28 if as_buttons else 20)
        if as_buttons:
            pen.box(box, constants.BUTTON_COLOR, CORNER_RADIUS)
        pen.buttons[box] = key.lower()
        joint = left + KEY_PADDING + fonts.measure(key, key_font)
        pen.text(key, (joint, y), key_font, align="right")
        pen.text(action, (joint + KEY_GAP, y), action_font, constants.MUTED_COLOR, "left")
        left += width


def _hint_fonts(size: int) -> tuple[fonts.Font, fonts.Font]:
    return (constants.FONT_FAMILY, size, "bold"), (constants.FONT_FAMILY, size, "normal")
