"""Who sits in each seat of a duel: a player, a guest, or somebody with no name."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import DEFAULT_NAME, MAX_NAME_LENGTH, MUTED_COLOR
from snake_game.core.fault import logging_faults
from snake_game.core.storage.players import Player, current_player, namesake, player_names
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain
from snake_game.look.skins import SKINS
from snake_game.screens.players import COLUMNS, player_row
from snake_game.ui.card import ask_text
from snake_game.ui.listing import Listing, Row
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

NAMELESS: Final = Player("")
OTHER_ROWS: Final = (
    Row(("A guest", "", "", ""), {"Enter": "Type a name"}, MUTED_COLOR),
    Row(("No name", "", "", ""), {"Enter": "Choose"}, MUTED_COLOR),
)


def stored_people(stored: object) -> list[Player]:
    """Return each seat's person from the stored list, under the name that they have now."""
    people = [NAMELESS] * len(SKINS)
    for seat, entry in zip(range(len(SKINS)), stored if type(stored) is list else (), strict=False):
        match entry:
            case [str(name), int(number)] if name and number.bit_length() < 64:
                people = seated(people, seat, _now(Player(plain(name)[:MAX_NAME_LENGTH], number)))
    return people


def seated(people: Sequence[Player], seat: int, person: Player) -> list[Player]:
    """Give the person that seat. If they had another, whoever sat here moves there."""
    others = [people[seat] if each.name == person.name != "" else each for each in people]
    return [*others[:seat], person, *others[seat + 1 :]]


def shown_name(person: Player) -> str:
    """Return the person's name, or "" if they still have the default name."""
    return "" if person.name == DEFAULT_NAME else person.name


def ask_who(window: Window, snake: str, now: Player) -> Player:
    """Ask who steers that snake: another player, a guest or no name. Esc returns `now`."""
    playing, rows = current_player().name, []
    with logging_faults():
        others = (name for name in player_names() if name not in (playing, DEFAULT_NAME))
        rows = [player_row(name)._replace(keys={"Enter": "Choose"}) for name in others]
    names = [row.texts[0] for row in rows]
    listing = Listing(window, "Duel", f"Who steers {snake}?", COLUMNS)
    listing.selected = names.index(now.name) if now.name in names else 0
    if listing.choose([*rows, *OTHER_ROWS], {}) == "esc":
        return now
    if listing.selected != len(names):
        return _now(Player(names[listing.selected])) if listing.selected < len(names) else NAMELESS

    def validate(text: str) -> str:
        if namesake(text.strip(), [playing]):
            return f"{playing} has the first seat."
        return "" if text.strip() else "Type a name."

    typed = (ask_text(window, "A guest", TextField(MAX_NAME_LENGTH), validate) or "").strip()
    return _now(Player(namesake(typed, names) or typed)) if typed else now


def _now(person: Player) -> Player:
    with logging_faults(), open_scores() as store:
        return person.now(store)
    return person
