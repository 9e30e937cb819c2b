"""The one careful way to open a SQLite file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault

## How long to wait for another game's write, which takes a few hundredths of a second.
LOCK_WAIT_SECONDS: Final = 1.0
## A larger file is checked again only once something other than this process has changed it.
ALWAYS_CHECKED_BYTES: Final = 256 * 1024

## Each of SQLite's errors that a player can mend, in the player's words.
CAUSES: Final = {
    sqlite3.SQLITE_BUSY: "is locked; close the other program that is using it",
    sqlite3.SQLITE_READONLY: "is read-only; allow writing to it and to its folder",
}

## The statements of each step. Step N turns format N - 1 into format N, and is never changed.
Schema = Sequence[Sequence[str]]

_sound_files: dict[Path, tuple[int, int]] = {}


class Damaged(Fault):
    """Part of a store's file is missing or overwritten."""

    def __init__(self, path: Path) -> None:
        """Name the file."""
        super().__init__(f"{path} is damaged; put back a copy, or move it away to start afresh")


@contextmanager
def transaction(path: Path, schema: Schema, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Run the block as one transaction: all of it is stored, or none.

    A missing, empty or older file first takes the schema's steps that it lacks. A file that is
    damaged, locked, read-only or newer is left as it is, and raises a Fault.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(store), ExitStack() as stack:
            if _checked_format(store, path, schema) < len(schema):
                try:
                    migrate(store, schema)
                except sqlite3.OperationalError:
                    if write:
                        raise
                    # An older file that cannot be changed can still be read, through a copy.
                    store.rollback()
                    data = store.serialize()
                    store = sqlite3.connect(":memory:", isolation_level=None)
                    stack.enter_context(closing(store)).deserialize(data)
                    migrate(store, schema)
            store.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield store
            store.execute("COMMIT")
        _sound_files[path] = _size_and_time(path)
    except sqlite3.Error as error:
        # The low byte is the kind of error; the rest only refines it.
        kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            _sound_files.pop(path, None)
            raise Damaged(path) from error
        raise Fault(f"{path} {CAUSES.get(kind, f'cannot be used: {error}')}") from error
    except OSError as error:
        raise Fault(f"{path} cannot be used: {error.strerror}") from error


def migrate(store: sqlite3.Connection, schema: Schema) -> None:
    """Take all the steps that the store lacks, in one transaction."""
    store.execute("BEGIN IMMEDIATE")
    # Another game may have taken them while this one waited for the lock.
    done = _pragma(store, "user_version")
    for number, step in enumerate(schema[done:], start=done + 1):
        for statement in step:
            store.execute(statement)
        store.execute(f"PRAGMA user_version = {number:d}")
    store.execute("COMMIT")


def _checked_format(store: sqlite3.Connection, path: Path, schema: Schema) -> int:
    """Return how many steps the file has taken, if it is ours and whole."""
    store.execute("BEGIN")
    found = _pragma(store, "user_version")
    if found > len(schema):
        raise Fault(f"{path} is from a newer version of the game; upgrade to use it")
    tables = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    if found < 0 or (tables and not found):
        raise Fault(f"{path} belongs to another program; move it away to start afresh")
    size, time = _size_and_time(path)
    if size <= ALWAYS_CHECKED_BYTES or _sound_files.get(path) != (size, time):
        # SQLite reads the missing end of a page as zeros, and its own check looks into no text.
        is_whole = (
            size % _pragma(store, "page_size") == 0
            and store.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            and not any(_has_zeroed_text(store, table) for (table,) in tables)
        )
        if not is_whole:
            raise Damaged(path)
    store.execute("COMMIT")
    return found


def _has_zeroed_text(store: sqlite3.Connection, table: str) -> bool:
    texts = store.execute("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'", [table])
    tests = " OR ".join(f"instr({_quoted(column)}, char(0))" for (column,) in texts) or "FALSE"
    return bool(store.execute(f"SELECT 1 FROM {_quoted(table)} WHERE {tests} LIMIT 1").fetchall())


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _pragma(store: sqlite3.Connection, name: str) -> int:
    return int(store.execute(f"PRAGMA {name}").fetchone()[0])


def _size_and_time(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
