"""Who plays. A player has no password, and an id that outlasts any change of name."""

import secrets
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import Fault, logging_faults
from snake_game.core.storage.score_file import SCORE_FILE, open_scores
from snake_game.core.text import folded

Fact = TypeVar("Fact")


class Player(NamedTuple):
    """A player's id, and the name that they had when they were last looked up."""

    name: str
    ## 0 for one who is not stored.
    id: int = 0

    def now(self, store: sqlite3.Connection) -> "Player":
        """Look the player up again: another open game may have renamed, merged or removed them."""
        query = """SELECT name, id FROM players, (SELECT coalesce(
            (SELECT new FROM merges WHERE old = ?1), ?1) AS own)
            WHERE id = own OR name = ?2 ORDER BY id != own"""
        row = store.execute(query, (self.id, self.name)).fetchone()
        return Player(*row) if row else Player(self.name)

    def stored(self, store: sqlite3.Connection) -> "Player":
        """Look the player up again, and add them if they are gone."""
        if not (player := self.now(store)).id:
            # Ids are random, so that none can come to mean someone else after a recovery.
            player = Player(self.name, self.id or secrets.randbits(62))
            store.execute("INSERT INTO players (name, id) VALUES (?, ?)", player)
        return player


# Each open game keeps to its own player, whoever is chosen in another.
_playing: dict[Path, Player] = {}


def current_player() -> Player:
    """Return this window's player, who at the start is the one chosen last. It never raises."""
    file = SCORE_FILE.path
    with logging_faults(), open_scores() as store:
        last = store.execute("SELECT name, id FROM players JOIN chosen ON id = player").fetchone()
        _playing[file] = _playing.get(file, Player(*last)).now(store)
    return _playing.get(file, Player(DEFAULT_NAME))


def playing() -> Player:
    """Return the current player as last looked up, without reading the database again."""
    return _playing.get(SCORE_FILE.path) or current_player()


def known(read: Callable[[str], Fact], otherwise: Fact) -> Fact:
    """Return `read` of the current player's name, or `otherwise` if that raises a Fault."""
    with logging_faults():
        return read(current_player().name)
    return otherwise


def player_named(name: str) -> Player:
    """Return the player of that name. The id is 0 if there is none or the read fails."""
    with logging_faults(), open_scores() as store:
        return Player(name).now(store)
    return Player(name)


def player_names() -> list[str]:
    """Return every player's name, in alphabetical order."""
    own = current_player().name
    with open_scores() as store:
        return sorted({own, *_names(store)}, key=lambda name: (folded(name), name))


def namesake(name: str, names: list[str]) -> str | None:
    """Return the entry of `names` that matches the name: exactly, or else ignoring case."""
    alike = (each for each in names if folded(each) == folded(name))
    return name if name in names else next(alike, None)


def enrol(store: sqlite3.Connection, name: str) -> Player:
    """Return the player of that name, ignoring case, and add one if there is none."""
    return Player(namesake(name, _names(store)) or name).stored(store)


def switch_to(name: str) -> None:
    """Make that player the current one. The first name ever given renames the default player."""
    with open_scores(write=True) as store:
        if _names(store) == [DEFAULT_NAME]:
            store.execute("UPDATE players SET name = ?", [name])
        player = enrol(store, name)
        store.execute("UPDATE chosen SET player = ?", [player.id])
    _playing[SCORE_FILE.path] = player


def rename_player(old: str, new: str) -> None:
    """Give a player another name. Refuse one that is taken."""
    with open_scores(write=True) as store:
        if other := namesake(new, [name for name in _names(store) if name != old]):
            raise Fault(f"there is a player called {other} already; choose another name")
        store.execute("UPDATE players SET name = ? WHERE id = ?", (new, _id_of(store, old)))


def merge_players(gone: str, heir: str) -> None:
    """Give all that the first player owns to the second, and forget the first."""
    with open_scores(write=True) as store:
        new, old = _id_of(store, heir), _id_of(store, gone)
        for table in ("rounds", "gifts", "chosen", "merges"):
            column = "new" if table == "merges" else "player"
            store.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))
        store.execute("REPLACE INTO merges (old, new) VALUES (?, ?)", (old, new))
        store.execute("DELETE FROM players WHERE id = ?", [old])


def remove_player(name: str) -> None:
    """Delete a player who has no rounds, such as a mistyped name. Refuse any other."""
    if name == (own := current_player()).name:
        raise Fault(f"{name} is playing; switch to someone else first")
    with open_scores(write=True) as store:
        old, new = _id_of(store, name), own.stored(store).id
        if store.execute("SELECT 1 FROM rounds WHERE player = ?", [old]).fetchone():
            raise Fault(f"{name} has rounds, which would be lost; rename or merge the player")
        store.execute("UPDATE chosen SET player = ? WHERE player = ?", (new, old))
        store.execute("DELETE FROM merges WHERE new = ?", [old])
        store.execute("DELETE FROM players WHERE id = ?", [old])


def _id_of(store: sqlite3.Connection, name: str) -> int:
    if player := Player(name).now(store).id:
        return player
    raise Fault(f"another window has renamed or removed {name}")


def _names(store: sqlite3.Connection) -> list[str]:
    return [name for (name,) in store.execute("SELECT name FROM players")]
