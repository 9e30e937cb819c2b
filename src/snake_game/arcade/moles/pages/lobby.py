"""The lobby, the choice of a rival, and the profile."""

from snake_game.arcade.moles.pages.account_form import AccountForm
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.match_loop import play_match
from snake_game.arcade.moles.pages.result import draw_figures, progress, show_result
from snake_game.arcade.moles.pages.shop import inventory, shop
from snake_game.arcade.moles.pages.welcome import FIRST_CHOICE, start_front_page
from snake_game.arcade.moles.rules.messages import Cancel, Challenge, LogOut, Play, Rematch, Request
from snake_game.arcade.moles.rules.rulebook import HOW_TO_PLAY
from snake_game.arcade.moles.rules.strengths import Strength
from snake_game.ui.card import Line, ask
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import MENU_KEYS, Menu
from snake_game.ui.page import start_page


def lobby(connection: Connection) -> None:
    """Offer each page, until the player logs out."""
    choice = "Play"
    while True:
        account = connection.account
        pages = {"Play": _play, "Profile": _profile, "Shop": shop, "Inventory": inventory}
        pages |= {"Register": _register} if account.is_guest else {}
        labels = [*pages, "Log out"]
        line = f"{account.name}, level {account.level}, {account.gold} gold"
        start_front_page(connection.window, line, {**MENU_KEYS, "Esc": "Log out"})
        selected = labels.index(choice) if choice in labels else 0
        menu, event = Menu(labels, FIRST_CHOICE, selected), connection.next_event()
        while event and not menu.take(event) and pressed(event) != "esc":
            event = connection.next_event()
        choice = "Log out" if pressed(event) == "esc" else labels[menu.selected]
        if event and choice in pages:
            pages[choice](connection)
        elif event and _wants_to_log_out(connection):
            connection.ask(LogOut())
            return


def _wants_to_log_out(connection: Connection) -> bool:
    """Ask a guest who has anything to lose, and offer to keep it."""
    if not (connection.account.is_guest and connection.account.has_earnings):
        return True
    warning = Line("A guest's gold, level and items are lost, unless you register.")
    keys = {"R": "Register", "Y": "Log out", "Esc": "Stay"}
    connection.window.new_page()
    key = ask(connection.window, "Log out?", [warning], keys)
    if key == "r":
        _register(connection)
    return key == "y"


def _register(connection: Connection) -> None:
    AccountForm(connection, is_new=True).fill_in()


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
    pen.panel(Box(0, -150, 500, 190))
    for place, rule in enumerate(("Click a mole, or press the digit beside it.", *HOW_TO_PLAY)):
        pen.text(rule, (0, -80 - 28 * place))
    choice = Menu(list(rivals)).choose(connection.next_event)
    return rivals[choice] if choice else None


def _profile(connection: Connection) -> None:
    key = ""
    while key not in ("esc", "enter", "space"):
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
        key = connection.next_key()
