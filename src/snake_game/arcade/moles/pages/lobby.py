"""The lobby, the choice of a rival, the profile, and the result of a match."""

from typing import Final

from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.match_loop import play_match
from snake_game.arcade.moles.pages.shop import inventory, shop
from snake_game.arcade.moles.pages.welcome import FIRST_CHOICE, start_front_page
from snake_game.arcade.moles.rules.account import Account, Verdict
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.messages import LogOut, Result
from snake_game.constants import GOLD_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.events import pressed
from snake_game.ui.geometry import Box
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import start_page
from snake_game.ui.pen import Pen

HEADLINES: Final = {Verdict.WIN: "You win", Verdict.LOSS: "You lose", Verdict.DRAW: "A draw"}
## Why a match ended, if it was not that time was up.
CAUSES: Final = {
    (Ending.KNOCKOUT, Verdict.WIN): "Your rival has no hearts left.",
    (Ending.KNOCKOUT, Verdict.LOSS): "You have no hearts left.",
    (Ending.FORFEIT, Verdict.WIN): "Your rival left the match.",
    (Ending.FORFEIT, Verdict.LOSS): "You left the match.",
}
HOW_TO_PLAY: Final = (
    "Click a mole, or press the digit beside its hole.",
    "A hit gives a point and energy. A miss blocks your mallet.",
    "Hitting a bomb costs a heart, and with none left you lose.",
    "A, S and D spend energy on the items that you carry.",
)


def lobby(connection: Connection) -> None:
    """Offer each page, until the player logs out."""
    pages = {"Play": _choose_rival, "Profile": _profile, "Shop": shop, "Inventory": inventory}
    place: int | None = 0
    while True:
        account = connection.account
        line = f"{account.name}, level {account.level}, {account.gold} gold"
        start_front_page(connection, line, {**MENU_KEYS, "Esc": "Log out"})
        place = connection.choose(Menu([*pages, "Log out"], FIRST_CHOICE, place or 0))
        if place is None or place == len(pages):
            connection.ask(LogOut())
            return
        list(pages.values())[place](connection)


def _choose_rival(connection: Connection) -> None:
    pen = start_page(connection.window, "Choose a rival", MENU_KEYS)
    pen.panel(Box(0, -115, 500, 150))
    for place, rule in enumerate(HOW_TO_PLAY):
        pen.text(rule, (0, -70 - 30 * place))
    choice = connection.choose(Menu(connection.link.rivals))
    while choice is not None and (end := play_match(connection, connection.link.rivals[choice])):
        if not _show_result(connection, *end):
            return


def _show_result(connection: Connection, state: MatchState, result: Result) -> bool:
    """Tell whether the player wants another match."""
    reward, level_before, connection.account = (
        result.reward,
        connection.account.level,
        result.account,
    )
    pen = start_page(connection.window, HEADLINES[reward.verdict], MENU_KEYS)
    cause = CAUSES.get((result.ending, reward.verdict), "Time is up.")
    pen.text(cause, (0, 210), color=MUTED_COLOR)
    rows = {side.name: f"{side.score}" for side in (state.you, state.rival)}
    _draw_table(pen, 180, rows)
    rows = {"Experience": f"+{reward.experience}", "Gold": f"+{reward.gold}"}
    _draw_table(pen, 72, rows)
    if (level := result.account.level) > level_before:
        pen.text(f"You are now level {level}!", (0, -60), fonts.HEADING, GOLD_COLOR)
    else:
        pen.text(f"{_progress(result.account)} experience for level {level + 1}", (0, -60))
    return connection.choose(Menu(["Play again", "Lobby"], FIRST_BUTTON._replace(y=-130))) == 0


def _profile(connection: Connection) -> None:
    account = connection.account
    pen = start_page(connection.window, "Profile", {"Esc": "Back"})
    rows = {
        "Name": account.name,
        "Level": f"{account.level}",
        "Experience": _progress(account),
        "Gold": f"{account.gold}",
        "Wins": f"{account.wins}",
        "Losses": f"{account.losses}",
    }
    _draw_table(pen, 180, rows)
    while pressed(connection.next_event()) not in ("esc", "enter"):
        pass


def _progress(account: Account) -> str:
    return f"{account.experience} of {account.next_level_at}"


def _draw_table(pen: Pen, top: float, rows: dict[str, str]) -> None:
    height = 38 * len(rows) + 20
    pen.panel(Box(0, top - height / 2, 440, height))
    for place, (label, value) in enumerate(rows.items()):
        y = top - 29 - 38 * place
        pen.text(label, (-196, y), align="left")
        value = fonts.shorten(value, fonts.HEADING, 320)
        pen.text(value, (196, y), fonts.HEADING, GOLD_COLOR, "right")
