"""The page on which a player is chosen, added or renamed."""

from typing import Final

from snake_game.constants import ACCENT_COLOR, MUTED_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.storage import players
from snake_game.core.storage.kept_rounds import update_names
from snake_game.screens.listing import Column, Listing, Row
from snake_game.ui.scores import ask_name, tell_of_fault
from snake_game.ui.window import Window

COLUMNS: Final = (Column("Name", -246, 380), Column("", 246, 100, "right"))
PLAYER_KEYS: Final = {"Enter": "Choose", "R": "Rename", "Delete": "Remove"}
ADD_ROW: Final = Row(("Add a player", ""), {"Enter": "Add"}, MUTED_COLOR)


def show_players(window: Window) -> None:
    """Return once a player has been chosen or added, or on Esc."""
    selected = players.current_player().name
    while True:
        playing = players.current_player().name
        listing = Listing(window, "Players", "Who is playing?", COLUMNS)
        try:
            names = players.player_names()
        except Fault as fault:
            listing.say(f"The players cannot be shown: {fault}.", is_fault=True)
            listing.choose([], {})
            return
        listing.selected = names.index(selected) if selected in names else 0
        rows = [_row_of(name, is_playing=name == playing) for name in names]
        key = listing.choose([*rows, ADD_ROW], {"N": "New"})
        selected = [*names, ""][listing.selected]
        if key == "esc":
            return
        try:
            if key == "r":
                selected = _rename(window, selected)
            elif key == "delete":
                players.remove_player(selected)
            else:
                is_new = key == "n" or not selected
                if name := ask_name(window, "New player") if is_new else selected:
                    players.switch_to(name)
                    return
        except Fault as fault:
            tell_of_fault(window, f"Nothing was changed: {fault}.")


def _rename(window: Window, old: str) -> str:
    """Return the name that the player has afterwards."""
    if new := ask_name(window, f"Rename {old}", old):
        players.rename_player(old, new)
        update_names(new)
    return new or old


def _row_of(name: str, *, is_playing: bool) -> Row:
    if is_playing:
        return Row((name, "playing"), {"Enter": "Choose", "R": "Rename"}, ACCENT_COLOR)
    return Row((name, ""), PLAYER_KEYS, TEXT_COLOR)
