"""The page on which a player is chosen, added or renamed."""

from typing import Final

from snake_game.constants import ACCENT_COLOR, MAX_NAME_LENGTH, MUTED_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.storage import players
from snake_game.core.storage.kept_rounds import update_names
from snake_game.screens.listing import Column, Listing, Row
from snake_game.ui.card import ask_text
from snake_game.ui.scores import tell_of_fault
from snake_game.ui.text_field import TextField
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
        try:
            if key == "r" and (name := ask_name(window, f"Rename {selected}", selected)):
                players.rename_player(selected, name)
                update_names(selected := name)
            elif key == "delete":
                players.remove_player(selected)
            elif key in ("enter", "n"):
                if (
                    name := selected
                    if key == "enter" and selected
                    else ask_name(window, "New player")
                ):
                    players.switch_to(name)
                    return
            elif key == "esc":
                return
        except Fault as fault:
            tell_of_fault(window, f"Nothing was changed: {fault}.")


def ask_name(window: Window, title: str, offer: str = "") -> str:
    """Let a name be typed. Return "" for Esc."""
    field = TextField(MAX_NAME_LENGTH, offer)
    name = ask_text(window, title, field, lambda text: "" if text.strip() else "Type a name.")
    return (name or "").strip()


def _row_of(name: str, *, is_playing: bool) -> Row:
    if is_playing:
        return Row((name, "playing"), {"Enter": "Choose", "R": "Rename"}, ACCENT_COLOR)
    return Row((name, ""), PLAYER_KEYS, TEXT_COLOR)
