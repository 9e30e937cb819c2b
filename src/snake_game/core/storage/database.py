"""Opening a SQLite file safely: transactions, locks, migrations and checks for damage."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from snake_game.core.fault import Fault

## How long to wait for another game's write, which takes a few hundredths of a second.
LOCK_WAIT_SECONDS: Final = 1.0
## A larger file is checked again only once something other than this process has changed it.
ALWAYS_CHECKED_BYTES: Final = 256 * 1024

## The migrations. Step N turns format N - 1 into N, by SQL or callables, and is never changed.
Schema = Sequence[Sequence[str | Callable[[sqlite3.Connection], object]]]

## The size and the time that each file had when it was last known to be whole.
undamaged: dict[Path, tuple[int, int]] = {}


class Damaged(Fault):
    """Raised when a database file is missing or corrupt."""


class Locked(Fault):
    """Raised when another program has the database file locked."""


@contextmanager
def transaction(path: Path, schema: Schema, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Run the block as one transaction: all of it is stored, or none.

    An older file is migrated first, by the schema's steps. A file that is missing, damaged,
    locked, read-only or newer is left as it is, and raises a Fault.
    """
    with as_faults(path), ExitStack() as stack:
        if not (path.exists() and path.stat().st_size):
            raise Damaged(f"{path} is damaged")
        store = stack.enter_context(_connect(path))
        if _checked_format(store, path, schema) < len(schema):
            try:
                migrate(store, schema)
            except sqlite3.OperationalError:
                if write:
                    raise
                # An older file that cannot be changed can still be read, through a copy.
                store.rollback()
                store = stack.enter_context(in_memory(schema, store))
        store.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield store
        if store.in_transaction:
            store.execute("COMMIT")
        undamaged[path] = _size_and_time(path)


@contextmanager
def file_lock(path: Path, *, wait: bool = True) -> Iterator[None]:
    """Hold an exclusive lock on the file during the block. A process that dies releases it."""
    with as_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _connect(path.with_suffix(".lock"), wait=wait) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            yield


@contextmanager
def in_memory(
    schema: Schema, source: sqlite3.Connection | None = None
) -> Iterator[sqlite3.Connection]:
    """Open an in-memory database in the latest format: a new one, or a copy of `source`."""
    with _connect(":memory:") as store:
        if source:
            source.backup(store)
        migrate(store, schema)
        yield store


@contextmanager
def on_bytes(data: bytes) -> Iterator[sqlite3.Connection]:
    """Open a database's bytes, unmigrated, through a private temporary file."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (file := Path(folder, "store")).write_bytes(data)
        with _connect(file) as store:
            yield store


def bytes_of(store: sqlite3.Connection) -> bytes:
    """Return the database as the bytes of a file, made by SQLite's backup."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with _connect(file := Path(folder, "store")) as backup:
            backup.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
            store.backup(backup)
        return file.read_bytes()


def attach(store: sqlite3.Connection, file: Path, name: str) -> None:
    """Attach another database file under that name, in a transaction that only reads."""
    store.execute("COMMIT")
    store.execute(f"ATTACH ? AS {name}", [str(file)])
    store.execute("BEGIN")


def migrate(store: sqlite3.Connection, schema: Schema) -> None:
    """Run the migrations that the database has not had yet, in one transaction."""
    store.execute("BEGIN IMMEDIATE")
    # Another game may have taken them while this one waited for the lock.
    done = _pragma(store, "user_version")
    for number, step in enumerate(schema[done:], start=done + 1):
        for part in step:
            store.execute(part) if isinstance(part, str) else part(store)
        store.execute(f"PRAGMA user_version = {number:d}")
    store.execute("COMMIT")


def is_whole(store: sqlite3.Connection) -> bool:
    """Tell whether the database passes SQLite's checks, and has no text with zero bytes."""
    if store.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    for table in _tables_in(store):
        columns = store.execute(f"PRAGMA table_info([{table}])").fetchall()
        zeros = [f"instr([{each[1]}], ?1)" for each in columns if each[2] == "TEXT"]
        look = f"SELECT 1 FROM [{table}] WHERE {' OR '.join(zeros)} LIMIT 1"
        if zeros and store.execute(look, ["\0"]).fetchall():
            return False
    return not store.execute("PRAGMA foreign_key_check").fetchall()


def has_its_shape(store: sqlite3.Connection, schema: Schema) -> bool:
    """Tell whether the database has every column and trigger that the schema creates."""

    def shape(each: sqlite3.Connection) -> set[object]:
        parts = set(each.execute("SELECT sql FROM sqlite_master WHERE type = 'trigger'"))
        for table in _tables_in(each):
            columns = each.execute(f"PRAGMA table_info([{table}])").fetchall()
            parts.update((table, *column) for column in columns)
        return parts

    with in_memory(schema) as new:
        return shape(new) <= shape(store)


def is_schema_error(error: BaseException | None) -> bool:
    """Tell whether the error is SQLITE_ERROR, which a missing table or column gives."""
    return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR


def _tables_in(store: sqlite3.Connection) -> list[str]:
    rows = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return [name for (name,) in rows]


def _connect(path: Path | str, *, wait: bool = True) -> closing[sqlite3.Connection]:
    seconds = LOCK_WAIT_SECONDS * wait
    store = sqlite3.connect(path, timeout=seconds, isolation_level=None, check_same_thread=False)
    return closing(store)


@contextmanager
def as_faults(path: Path) -> Iterator[None]:
    """Turn an error of SQLite or of the system into a Fault that names the file."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte is the kind of error; the rest only refines it.
        kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
        is_garbled = str(error).startswith("Could not decode to UTF-8")
        if is_garbled or kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            undamaged.pop(path, None)
            raise Damaged(f"{path} is damaged") from error
        if kind == sqlite3.SQLITE_BUSY:
            raise Locked(f"{path} is locked; close the other program that is using it") from error
        if kind == sqlite3.SQLITE_READONLY:
            raise Fault(f"{path} is read-only; allow writing to it and to its folder") from error
        raise Fault(f"{path} cannot be used: {error}") from error
    except UnicodeDecodeError as error:
        # SQLite's message quotes a damaged part of the file.
        raise Damaged(f"{path} is damaged") from error
    except OSError as error:
        # Unlike Path.is_file, this raises nothing for a folder that may not be entered.
        if file := next(filter(os.path.isfile, path.parents), None):
            raise Fault(f"{file} is a file where a folder should be; move it away") from error
        raise Fault(f"{path} cannot be used: {error.strerror}") from error


def _checked_format(store: sqlite3.Connection, path: Path, schema: Schema) -> int:
    """Return the file's format number. Raise a Fault if it is newer, foreign or damaged."""
    store.execute("BEGIN")
    found = _pragma(store, "user_version")
    if found > len(schema):
        raise Fault(f"{path} is from a newer version of the game; upgrade to use it")
    if found < 0 or (not found and store.execute("SELECT 1 FROM sqlite_master").fetchall()):
        raise Fault(f"{path} belongs to another program; move it away")
    size, time = _size_and_time(path)
    is_trusted = size > ALWAYS_CHECKED_BYTES and undamaged.get(path) == (size, time)
    # SQLite reads the missing end of a page as zeros.
    if not (is_trusted or (found and size % _pragma(store, "page_size") == 0 and is_whole(store))):
        raise Damaged(f"{path} is damaged")
    if found < len(schema):
        # A text that is no UTF-8 shows when it is read, and would stop a step.
        for table in _tables_in(store):
            store.execute(f"SELECT * FROM [{table}]").fetchall()
    store.execute("COMMIT")
    return found


def _pragma(store: sqlite3.Connection, name: str) -> int:
    return int(store.execute(f"PRAGMA {name}").fetchone()[0])


def _size_and_time(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
