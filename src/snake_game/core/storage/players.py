"""Who plays. A player is a name, with no password, and rows that bear the name belong to it."""

import secrets
import sqlite3
import unicodedata
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import Fault
from snake_game.core.storage.score_file import open_scores, score_file

## The tables whose column `name` is a player's, each with the player's word for its rows.
OWNED_TABLES: Final = {"scores": "scores", "rounds": "replays", "clears": "stars"}


class Player(NamedTuple):
    """The name that a player had when last looked up, and the id that outlasts a new one."""

    name: str
    ## None until the player is stored.
    id: int | None = None

    def now(self, store: sqlite3.Connection) -> "Player":
        """Look the player up again: another open game may have changed the name."""
        query = "SELECT name, id FROM players WHERE id = ? OR name = ? ORDER BY id IS NOT ?"
        row = store.execute(query, (self.id, self.name, self.id)).fetchone()
        return Player(*row) if row else Player(self.name)


# Each open game keeps to its own player, whoever is chosen in another.
_playing: dict[Path, Player] = {}


def current_player() -> Player:
    """Return who is playing: at first, whoever was chosen last. This raises nothing."""
    file = score_file()
    try:
        with open_scores() as store:
            (last,) = store.execute("SELECT name FROM player").fetchone() or (DEFAULT_NAME,)
            _playing[file] = _playing.get(file, Player(last)).now(store)
    except Fault:
        return _playing.get(file, Player(DEFAULT_NAME))
    return _playing[file]


def player_names() -> list[str]:
    """Return every player's name, in alphabetical order."""
    playing = current_player().name
    with open_scores() as store:
        return sorted({playing, *_names(store)}, key=lambda name: (_folded(name), name))


def switch_to(name: str) -> None:
    """Let that player play from now on, who is added if the name is new."""
    with open_scores(write=True) as store:
        player = enrol(store, name)
        store.execute("REPLACE INTO player VALUES (1, ?)", [player.name])
    _playing[score_file()] = player


def enrol(store: sqlite3.Connection, name: str) -> Player:
    """Return the player of that name, in any case; a new one if there is none."""
    names = _names(store)
    if name not in names:
        name = next((each for each in names if _folded(each) == _folded(name)), name)
    # Ids are random, so that none can come to mean someone else after a repair.
    store.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", (secrets.randbits(62), name))
    return Player(name).now(store)


def rename_player(old: str, new: str) -> None:
    """Give a player another name, with all that the player owns. Refuse one that is taken."""
    is_playing = current_player().name == old
    with open_scores(write=True) as store:
        for other in _names(store):
            if other != old and _folded(other) == _folded(new):
                raise Fault(f"there is a player called {other} already; choose another name")
        old = enrol(store, old).name
        if is_playing:
            store.execute("REPLACE INTO player VALUES (1, ?)", [old])
        for table in ("player", "players", *OWNED_TABLES):
            store.execute(f"UPDATE {table} SET name = ? WHERE name = ?", (new, old))
    if is_playing:
        _playing[score_file()] = Player(new)


def remove_player(name: str) -> None:
    """Forget a name that owns nothing, such as a mistyped one. Refuse any other."""
    if name == current_player().name:
        raise Fault(f"{name} is playing; switch to someone else first")
    with open_scores(write=True) as store:
        for table, things in OWNED_TABLES.items():
            if store.execute(f"SELECT 1 FROM {table} WHERE name = ?", [name]).fetchone():
                raise Fault(f"{name} has {things}, which would be lost; R changes the name")
        store.execute("DELETE FROM players WHERE name = ?", [name])


def _names(store: sqlite3.Connection) -> list[str]:
    return [name for (name,) in store.execute("SELECT name FROM players")]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
