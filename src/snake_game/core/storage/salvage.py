"""Salvaging the rows from the bytes of a database file, which may be damaged."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from snake_game.core.storage import database
from snake_game.core.storage.merging import FileRows, keys_of, read_tables

## Where SQLite's header has the number of the file's format.
FORMAT: Final = slice(60, 64)
## Every size of page divides it.
LARGEST_PAGE_BYTES: Final = 65536
LARGEST_ID: Final = 2**63 - 1
## A later timestamp is taken for damage, as the clock could overflow from there.
LAST_TIME: Final = 2**60
## Zeros, and bytes that are no UTF-8.
_SPOILT_TEXT: Final = re.compile("[\0\udc80-\udcff]")

## A row's id, and its values.
Found = tuple[int, tuple[object, ...]]


def format_of(data: bytes) -> int:
    """Return the format number in the file's header, which is SQLite's user_version."""
    return int.from_bytes(data[FORMAT])


def read_source(data: bytes, schema: database.Schema, *, is_whole: bool) -> FileRows:
    """Return, in the latest format, all the rows that can still be read and have sound values."""
    if 0 < (number := format_of(data)) <= len(schema):
        # SQLite reads no page that is cut short.
        with database.on_bytes(data + bytes(-len(data) % LARGEST_PAGE_BYTES)) as file:
            if is_whole:
                # Its checksum may have been taken after a text was spoilt.
                with suppress(sqlite3.OperationalError):
                    database.migrate(file, schema)
                    return FileRows(read_tables(file), is_whole=True)
                file.rollback()
            with database.in_memory(schema[:number]) as store:
                _copy_readable_rows(file, store)
                # An older format's values may be too spoilt to be brought up to date.
                with suppress(sqlite3.IntegrityError):
                    database.migrate(store, schema)
                    return FileRows(read_tables(store), is_whole=False)
    return FileRows({}, is_whole=False)


def _copy_readable_rows(file: sqlite3.Connection, store: sqlite3.Connection) -> None:
    file.text_factory = lambda text: text.decode(errors="surrogateescape")
    # With this on, SQLite reads a file that is shorter than its header says.
    with suppress(sqlite3.DatabaseError, UnicodeError):
        file.execute("PRAGMA writable_schema = ON")
    for table in keys_of(store):
        store.execute(f"DELETE FROM {table}")
        columns = {each[1]: each[2] for each in store.execute(f"PRAGMA table_info({table})")}
        select = f"SELECT rowid, {', '.join(columns)} FROM {table} NOT INDEXED"
        # Most ids are times. What a leap passes over, a walk the other way may come to.
        rows = dict(_walk(file, select, time.time_ns(), -1))
        for start in {-LARGEST_ID, min(rows, default=0)}:
            rows.update(_walk(file, select, start, 1))
        for row in rows.values():
            if all(map(_is_sound, columns, columns.values(), row)):
                with suppress(sqlite3.IntegrityError):
                    store.execute(f"INSERT INTO {table} VALUES (?{', ?' * (len(row) - 1)})", row)


def _walk(file: sqlite3.Connection, select: str, start: int, way: int) -> Iterator[Found]:
    """Yield the readable rows by rowid, up or down. At damage, skip ahead in growing leaps."""
    after = ">= ? ORDER BY rowid" if way > 0 else "<= ? ORDER BY rowid DESC"
    place, leap = start * way, 1
    while place <= LARGEST_ID:
        with suppress(sqlite3.DatabaseError, UnicodeError):
            row = file.execute(f"{select} WHERE rowid {after} LIMIT 1", [place * way]).fetchone()
            if not row:
                return
            if row[0] * way >= place:
                yield row[0], row[1:]
                place, leap = row[0] * way + 1, 1
                continue
        place, leap = place + leap, leap + leap // 4 + 1


def _is_sound(column: str, kind: str, value: object) -> bool:
    if column == "changed":
        return isinstance(value, int) and value < LAST_TIME
    if isinstance(value, str):
        return kind != "INTEGER" and not _SPOILT_TEXT.search(value)
    return value is None or (kind != "TEXT" and not isinstance(value, bytes))
