"""Where a player's data lives, and the one careful way to open a SQLite file there."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault

## How long to wait for another game's write, which takes a few hundredths of a second.
LOCK_WAIT_SECONDS: Final = 1.0

## Each of SQLite's errors that a player can mend, in the player's words.
CAUSES: Final = {
    sqlite3.SQLITE_BUSY: "is locked; close the other program that is using it",
    sqlite3.SQLITE_READONLY: "is read-only; allow writing to it and to its folder",
    **dict.fromkeys(
        (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), "is damaged; move it away to start afresh"
    ),
}


def data_folder() -> Path:
    """Return the folder of the player's scores, levels and accounts. It may not exist yet."""
    return Path(os.environ.get("SNAKE_GAME_HOME") or Path.home() / ".snake_game").expanduser()


@contextmanager
def transaction(
    path: Path, schema: Sequence[str], version: int, *, write: bool = False
) -> Iterator[sqlite3.Connection]:
    """Run the block as one transaction: all of it is stored, or none.

    A missing or empty file gets the schema's tables. A file that is damaged, locked, read-only
    or of another version is left as it is, and raises a Fault.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(store):
            if _is_empty(store):
                _create(store, schema, version)
            store.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            (found,) = store.execute("PRAGMA user_version").fetchone()
            if found > version:
                raise Fault(f"{path} is from a newer version of the game; upgrade to use it")
            if found != version:
                raise Fault(f"{path} belongs to another program; move it away to start afresh")
            yield store
            store.execute("COMMIT")
    except sqlite3.Error as error:
        # The low byte is the kind of error; the rest only refines it.
        cause = CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"cannot be used: {error}")
        raise Fault(f"{path} {cause}") from error
    except OSError as error:
        raise Fault(f"{path} cannot be used: {error.strerror}") from error


def _is_empty(store: sqlite3.Connection) -> bool:
    used = "SELECT 1 FROM sqlite_master UNION SELECT 1 FROM pragma_user_version WHERE user_version"
    return not store.execute(used).fetchall()


def _create(store: sqlite3.Connection, schema: Sequence[str], version: int) -> None:
    store.execute("BEGIN IMMEDIATE")
    # Another game may have made the tables while this one waited for the lock.
    if _is_empty(store):
        for statement in schema:
            store.execute(statement)
        store.execute(f"PRAGMA user_version = {version:d}")
    store.execute("COMMIT")
