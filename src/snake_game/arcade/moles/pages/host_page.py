"""What a host sees: the address with its QR code, the fingerprint, and who has come."""

from itertools import groupby
from typing import TYPE_CHECKING, Final

from snake_game.arcade.moles.net.host import WARNING
from snake_game.arcade.moles.pages.connection import PATIENCE_SECONDS
from snake_game.constants import ACCENT_COLOR, GOLD_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import Line, ask
from snake_game.ui.clock import now
from snake_game.ui.events import Event
from snake_game.ui.geometry import Box
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import CONTENT, start_page
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.window import Window

if TYPE_CHECKING:
    from snake_game.arcade.moles.net.server import Server

HOST_CHOICES: Final = ("Play", "Copy the invitation", "Stop hosting")
QR_CODE: Final = Box(-165, 113, 210, 210)
## Where the text beside the code begins.
TEXT_X: Final = -40
MOST_NAMES: Final = 6


def show_host_page(window: Window, server: "Server") -> bool:
    """Return True when the host wants to play, and False when they want to stop."""
    pen = start_page(window, "You are hosting", {**MENU_KEYS, "Esc": "Stop"})
    _draw_qr_code(pen, server.page_address)
    pen.text("Scan the code, or open in a browser:", (TEXT_X, 206), align="left")
    pen.text(server.page_address, (TEXT_X, 180), fonts.STRONG, GOLD_COLOR, "left")
    y = pen.paragraph(WARNING, (0, -14), CONTENT.width - 60, fonts.SMALL, MUTED_COLOR)
    for place, line in enumerate(server.fingerprint_lines):
        pen.text(line, (0, y - 4 - 19 * place), fonts.SMALL_STRONG)
    guests, menu = Panel(_draw_guests), Menu(HOST_CHOICES, FIRST_BUTTON._replace(y=-116))
    news = Panel(_draw_news)

    def next_event() -> Event | None:
        guests.show(server.logins.names())
        return window.next_event(now() + PATIENCE_SECONDS)

    while (choice := menu.choose(next_event)) != "Play":
        if choice == "Copy the invitation":
            window.copy(str(server.invitation))
            news.show("Copied. A friend who has this game pastes it under Join a game.")
        elif not server.logins.names() or _ask_to_stop(window):
            return False
    return True


def _ask_to_stop(window: Window) -> bool:
    warning = Line("Your friends will lose their connection, and their matches will be void.")
    return ask(window, "Stop hosting?", [warning], {"Y": "Stop", "Esc": "Go on"}) == "y"


def _draw_qr_code(pen: Pen, text: str) -> None:
    import segno

    rows = [list(row) for row in segno.make_qr(text).matrix_iter()]
    size = QR_CODE.width / len(rows)
    left, top = QR_CODE.x - QR_CODE.width / 2, QR_CODE.y + QR_CODE.height / 2
    pen.box(QR_CODE, "#ffffff")
    for number, row in enumerate(rows):
        x, y = left, top - size * (number + 0.5)
        for is_dark, run in groupby(row):
            width = size * len(list(run))
            if is_dark:
                pen.box(Box(x + width / 2, y, width, size), "#000000")
            x += width


def _draw_guests(pen: Pen, everyone: tuple[str, ...]) -> None:
    pen.panel(Box(TEXT_X + 155, 81, 310, 146))
    heading = f"Who has come: {len(everyone)}" if everyone else "Nobody has come yet."
    pen.text(heading, (TEXT_X + 14, 132), fonts.STRONG, ACCENT_COLOR, "left")
    names = [name or "(logging in)" for name in everyone]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 1 :] = [f"and {len(names) - MOST_NAMES + 1} more"]
    for place, name in enumerate(names):
        point = (TEXT_X + 14 + 146 * (place % 2), 98 - 28 * (place // 2))
        pen.text(fonts.shorten(name, fonts.BODY, 136), point, align="left")


def _draw_news(pen: Pen, text: str) -> None:
    pen.text(text, (0, -243), fonts.SMALL, ACCENT_COLOR)
