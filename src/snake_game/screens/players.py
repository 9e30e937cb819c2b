"""The page that lists the players, where one is chosen, added, renamed or merged."""

from typing import Final

from snake_game.constants import ACCENT_COLOR, DEFAULT_NAME, MUTED_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels import daily
from snake_game.core.storage import players
from snake_game.core.storage.kept_rounds import update_names
from snake_game.core.storage.progress import daily_bests, stars_of, streak
from snake_game.core.text import counted
from snake_game.look.wardrobe import LOOKS, look_of
from snake_game.ui.card import Line, ask
from snake_game.ui.listing import Column, Listing, Row
from snake_game.ui.scores import ask_name, tell_of_fault
from snake_game.ui.window import Window

COLUMNS: Final = (
    Column("Name", -218, 230),
    Column("Stars", 66, 50, "right"),
    Column("Streak", 166, 90, "right"),
    Column("", 250, 70, "right"),
)
OWN_KEYS: Final = {"Enter": "Choose", "R": "Rename"}
OTHERS_KEYS: Final = OWN_KEYS | {"J": "Merge", "Del": "Remove"}
ADD_ROW: Final = Row(("Add a player", "", "", ""), {"Enter": "Add"}, MUTED_COLOR)
## Shown while nobody has a name. Typing one renames the default player, who keeps their scores.
NAME_ROW: Final = Row(("Type your name", "", "", ""), {"Enter": "Type"}, MUTED_COLOR)


def show_players(window: Window) -> None:
    """Show the list of players until one is chosen or added, or until Esc."""
    selected = players.current_player().name
    while True:
        playing = players.current_player().name
        listing = Listing(window, "Players", "Who is playing?", COLUMNS)
        try:
            names = players.player_names()
            rows = [player_row(name, is_playing=name == playing) for name in names]
        except Fault as fault:
            listing.say(f"The players cannot be shown: {fault}.", is_fault=True)
            listing.choose([], {})
            return
        listing.selected = names.index(selected) if selected in names else 0
        is_unnamed = names == [DEFAULT_NAME]
        key = listing.choose([*rows, NAME_ROW if is_unnamed else ADD_ROW], {"N": "New"})
        selected = [*names, ""][listing.selected]
        if key == "esc":
            return
        try:
            if key == "r":
                selected = _rename(window, selected)
            elif key == "j":
                selected = _merge(window, selected, playing)
            elif key == "del":
                players.remove_player(selected)
            else:
                is_new = key == "n" or not selected
                title = "Your name" if is_unnamed else "New player"
                if name := ask_name(window, title) if is_new else selected:
                    players.switch_to(name)
                    update_names(players.current_player().name)
                    return
        except Fault as fault:
            tell_of_fault(window, f"Nothing was changed: {fault}.")


def _rename(window: Window, old: str) -> str:
    """Ask for a new name, and return the name afterward. If it is taken, offer a merge."""
    if not (new := ask_name(window, f"Rename {old}", old)) or new == old:
        return old
    if other := players.namesake(new, [name for name in players.player_names() if name != old]):
        return _merge(window, old, other)
    players.rename_player(old, new)
    update_names(new)
    return new


def _merge(window: Window, gone: str, heir: str) -> str:
    lines = [
        Line(f"All the scores, stars and replays of {gone} go to {heir}."),
        Line("This cannot be undone."),
    ]
    if ask(window, "Merge two players?", lines, {"Y": "Merge", "Esc": "Cancel"}) != "y":
        return gone
    players.merge_players(gone, heir)
    update_names(heir)
    return heir


def player_row(name: str, *, is_playing: bool = False) -> Row:
    """Return the list's row for that player, with their look, name, stars and streak."""
    look, days = look_of(players.player_named(name)), streak(daily_bests(name), daily.today())
    texts = (
        name,
        str(stars_of(name)),
        counted(days, "day") if days else "-",
        "playing" * is_playing,
    )
    keys, color = (OWN_KEYS, ACCENT_COLOR) if is_playing else (OTHERS_KEYS, TEXT_COLOR)
    return Row(texts, keys, color, picture=(look or LOOKS[0]).skin.face)
