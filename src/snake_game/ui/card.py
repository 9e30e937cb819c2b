"""Cards that lie over a page: a notice, a question, a text to type."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.ui import fonts
from snake_game.ui.clock import now
from snake_game.ui.events import Interrupted, Leave, Quit, pressed
from snake_game.ui.geometry import Box
from snake_game.ui.page import FOOTER_Y, Keys, draw_footer, draw_keys, keys_width
from snake_game.ui.pen import Pen
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

## A card is wider only if its keys need it.
CARD_WIDTH: Final = 400
CARD_MARGIN: Final = 16
## The height of a card's title, of its text field and of its row of keys.
ROW_HEIGHT: Final = 36
LINE_HEIGHT: Final = 21


class Line(NamedTuple):
    """A sentence on a card."""

    ## It is wrapped to the card's width; an empty one takes no room.
    text: str
    color: str = constants.MUTED_COLOR


def wrapped(lines: Sequence[Line], font: fonts.Font, width: float) -> list[Line]:
    """Return the rows that the sentences take at that width."""
    written = (line for line in lines if line.text)
    return [Line(row, color) for text, color in written for row in fonts.wrap(text, font, width)]


def show_card(
    window: Window,
    title: str,
    lines: Sequence[Line],
    keys: Keys,
    field: TextField | None = None,
    title_color: str = constants.TEXT_COLOR,
) -> None:
    """Draw a card in the middle, in place of any other. `window.overlay.clear()` ends it."""
    width = max(CARD_WIDTH - 2 * CARD_MARGIN, keys_width(keys))
    rows = wrapped(lines, fonts.BODY, width)
    height = (
        ROW_HEIGHT * (1 + bool(field) + bool(keys)) + LINE_HEIGHT * len(rows) + CARD_MARGIN * 1.5
    )
    card = Box(0, 0, width + 2 * CARD_MARGIN, height)
    top, bottom = (height - CARD_MARGIN) / 2, (CARD_MARGIN - height) / 2

    pen = window.overlay
    pen.clear()
    pen.panel(card, constants.MUTED_COLOR)
    pen.text(title, (0, top - ROW_HEIGHT / 2), fonts.HEADING, title_color, width=width)
    top -= ROW_HEIGHT
    if field:
        field.draw(pen, Box(0, top - ROW_HEIGHT / 2, width, ROW_HEIGHT - 4))
        top -= ROW_HEIGHT
    for place, (text, color) in enumerate(rows):
        pen.text(text, (0, top - LINE_HEIGHT * (place + 0.5)), color=color)
    draw_keys(pen, keys, (0, bottom + ROW_HEIGHT / 2), as_buttons=True)


@contextmanager
def while_asking(window: Window, *, is_typing: bool = False) -> Iterator[None]:
    """Hide the footer's keys while the block shows a card. Then erase it and restore them."""
    window.forget_click()
    window.footer.clear()
    if is_typing:
        draw_keys(window.footer, {"Ctrl+V": "Paste"}, (0, FOOTER_Y))
    with window.closing_on(None if is_typing else window.close_key):
        yield
    window.forget_click()
    window.overlay.clear()
    window.footer.clear()
    if window.footer_keys is not None:
        draw_footer(window, window.footer_keys)


def wait_for_key(window: Window, *names: str) -> str:
    """Wait until one of those keys is pressed afresh, and return its name."""
    while (name := pressed(window.next_event())) not in names:
        pass
    return name


def leave_on_esc(window: Window) -> None:
    """Update the window during a long job, and raise Leave on Esc. Other keys are dropped."""
    window.update()
    while event := window.next_event(now()):
        if pressed(event) == "esc":
            raise Leave


def wait_to_go_back(window: Window) -> None:
    """Wait until the player presses Esc, Enter or Space."""
    wait_for_key(window, "esc", "enter", "space")


def ask(window: Window, title: str, lines: Sequence[Line], keys: Keys, *others: str) -> str:
    """Show a card until one of its keys, or of the others, is pressed. Return that key's name."""
    with while_asking(window):
        show_card(window, title, lines, keys)
        return wait_for_key(window, *map(str.lower, keys), *others)


def tell(window: Window, title: str, *lines: Line) -> None:
    """Show a card until the player has read it."""
    ask(window, title, lines, {"Enter": "OK", "Esc": "Back"})


def ask_before_closing(window: Window, warning: str) -> None:
    """Until the next page, make the close key ask for confirmation, with that warning."""

    def confirm() -> None:
        # A pen of its own leaves any other card as it is.
        covered, window.overlay = window.overlay, Pen()
        window.on_close_key = lambda: None
        show_card(window, "Close the game?", [Line(warning)], {"Y": "Close", "Space": "Stay"})
        if wait_for_key(window, "y", "space", "esc") == "y":
            raise Quit
        window.overlay.clear()
        window.overlay, window.on_close_key = covered, confirm
        # The card may have hidden the pieces, so play does not go on at once.
        window.put_back(Interrupted())

    window.on_close_key = confirm


@contextmanager
def always_asking_before_closing(window: Window, warning: str) -> Iterator[None]:
    """Let the close key ask first on every page that the block shows."""
    ask_before_closing(window, warning)
    window.usual_on_close_key = window.on_close_key
    try:
        yield
    finally:
        window.usual_on_close_key = None


def ask_text(
    window: Window, title: str, field: TextField, validate: Callable[[str], str]
) -> str | None:
    """Let the player type until `validate` returns no error. Return None for Esc."""
    keys, key = {"Enter": "Done", "Esc": "Cancel"}, ""
    reason = validate(field.text) if field.text else ""
    with while_asking(window, is_typing=True):
        while key != "esc":
            show_card(window, title, [Line(reason, constants.DANGER_COLOR)], keys, field)
            event = window.next_event()
            while not field.take(event) and pressed(event) not in ("enter", "esc"):
                event = window.next_event()
            key = pressed(event)
            reason = validate(field.text) if key == "enter" else ""
            if key == "enter" and not reason:
                break
    return None if key == "esc" else field.text
