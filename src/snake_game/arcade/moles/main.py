"""The two ways into Holey Moley, which lead to the same pages."""

from collections.abc import Callable
from contextlib import closing, suppress

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.invitation import Invitation
from snake_game.arcade.moles.net.link import LocalLink, Lost
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.friends import play_with_friends
from snake_game.arcade.moles.pages.lobby import lobby
from snake_game.arcade.moles.pages.welcome import welcome
from snake_game.arcade.moles.rules.store import Store
from snake_game.constants import ARCADE_CLOSE_KEY
from snake_game.core.dice import Dice
from snake_game.core.fault import logging_faults
from snake_game.core.files import data_folder
from snake_game.ui.card import Line, ask
from snake_game.ui.clock import Stopwatch
from snake_game.ui.events import Leave
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.window import Window


def play(window: Window, dice: Dice) -> None:
    """Play against the computer, host or join, until the player goes back."""
    stopwatch, store = Stopwatch(), Store()
    window.new_page()
    # Damage is found now, where a card can tell of it. A guest leaves no file behind.
    if any(data_folder().glob("moles*.sqlite3")):
        with logging_faults():
            store.check()
    with window.closing_on(ARCADE_CLOSE_KEY):
        tell_of_repair(window)
    link = LocalLink(store, dice, lambda: stopwatch.time)
    _show_pages(Connection(window, link, stopwatch), lambda: play_with_friends(window, join))


def join(window: Window, invitation: Invitation) -> None:
    """Play on the server that read_invitation has found, until the player goes back."""
    from snake_game.arcade.moles.net.client import RemoteLink

    while True:
        try:
            _show_pages(Connection(window, RemoteLink(invitation)))
        except Lost as lost:
            window.new_page()
            keys = {"Enter": "Connect again", "Esc": "Back"}
            with window.closing_on(ARCADE_CLOSE_KEY):
                if ask(window, "No connection", [Line(str(lost))], keys) == "enter":
                    continue
        return


def _show_pages(connection: Connection, with_friends: Callable[[], None] | None = None) -> None:
    window = connection.window
    with (
        closing(connection.link),
        window.closing_on(ARCADE_CLOSE_KEY),
        window.double_taps.dropped_for(constants.DOUBLE_TAP_SECONDS),
        suppress(Leave),
    ):
        window.new_page()
        connection.next_reply()
        while welcome(connection, with_friends):
            lobby(connection)
