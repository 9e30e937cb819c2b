"""The lobby, the choice of a rival, and the profile."""

from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.match_loop import play_match
from snake_game.arcade.moles.pages.result import draw_figures, progress, show_result
from snake_game.arcade.moles.pages.shop import inventory, shop
from snake_game.arcade.moles.pages.welcome import FIRST_CHOICE, start_front_page
from snake_game.arcade.moles.rules.messages import Cancel, Challenge, LogOut, Play, Rematch, Request
from snake_game.arcade.moles.rules.rulebook import HOW_TO_PLAY
from snake_game.arcade.moles.rules.strengths import Strength
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import MENU_KEYS, Menu
from snake_game.ui.page import start_page


def lobby(connection: Connection) -> None:
    """Offer each page, until the player logs out."""
    pages = {"Play": _play, "Profile": _profile, "Shop": shop, "Inventory": inventory}
    labels, choice = [*pages, "Log out"], "Play"
    while True:
        account = connection.account
        line = f"{account.name}, level {account.level}, {account.gold} gold"
        start_front_page(connection.window, line, {**MENU_KEYS, "Esc": "Log out"})
        menu = Menu(labels, FIRST_CHOICE, labels.index(choice))
        choice = menu.choose(connection.next_event) or "Log out"
        if choice == "Log out":
            connection.ask(LogOut())
            return
        pages[choice](connection)


def _play(connection: Connection) -> None:
    request = _choose_rival(connection)
    while request and (end := play_match(connection, request)):
        choice = show_result(connection, *end)
        if choice == "Rematch":
            request = Rematch()
        else:
            connection.ask(Cancel())
            request = _choose_rival(connection) if choice == "Another rival" else None


def _choose_rival(connection: Connection) -> Request | None:
    rivals: dict[str, Request] = {"Random match": Play()} if connection.link.has_people else {}
    suffix = " computer" if rivals else ""
    rivals |= {f"{strength}{suffix}": Challenge(strength) for strength in Strength}
    pen = start_page(connection.window, "Choose a rival", MENU_KEYS)
    pen.panel(Box(0, -140, 500, 170))
    for place, rule in enumerate(("Click a mole, or press the digit beside it.", *HOW_TO_PLAY)):
        pen.text(rule, (0, -80 - 30 * place))
    choice = Menu(list(rivals)).choose(connection.next_event)
    return rivals[choice] if choice else None


def _profile(connection: Connection) -> None:
    account = connection.account
    pen = start_page(connection.window, "Profile", {"Esc": "Back"})
    rows = {
        "Name": account.name,
        "Level": f"{account.level}",
        "Experience": progress(account),
        "Gold": f"{account.gold}",
        "Wins": f"{account.wins}",
        "Losses": f"{account.losses}",
    }
    draw_figures(pen, 180, rows)
    while pressed(connection.next_event()) not in ("esc", "enter", "space"):
        pass
