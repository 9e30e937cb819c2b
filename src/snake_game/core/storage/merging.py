"""Merging several databases into one. Each row has a timestamp, and the latest version wins.

A table's first column is its key. `clock` holds the time of the store's last change, and `gone`
that of each deletion, under a key such as "players 7". Triggers keep all of these.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any, Final, NamedTuple

Row = dict[str, Any]
## By the table's name, and then by the row's key.
Tables = dict[str, dict[Any, Row]]

## SQL that advances the clock, in microseconds since 1970, even if the system's clock goes back.
TICK: Final = """UPDATE clock SET changed =
    max(changed + 1, CAST((julianday('now') - 2440587.5) * 86400000000 AS INTEGER))"""


class FileRows(NamedTuple):
    """The rows that could be read from one file, and whether the file was undamaged."""

    tables: Tables
    is_whole: bool


def stamping(keys: Mapping[str, str], is_noted: Mapping[str, str]) -> list[str]:
    """Return a migration that adds timestamps to those tables. Existing rows get the time 0.

    `is_noted` gives, by table, a SQL condition for the deletions to record. By default all are.
    """
    step = [
        "CREATE TABLE clock (id INTEGER PRIMARY KEY, changed INTEGER NOT NULL)",
        "INSERT INTO clock VALUES (1, 0)",
        "CREATE TABLE gone (key TEXT PRIMARY KEY, changed INTEGER NOT NULL)",
    ]
    for table, key in keys.items():
        stamp = f"""BEGIN {TICK};
            UPDATE {table} SET changed = (SELECT changed FROM clock) WHERE rowid = new.rowid; END"""
        step += [
            f"ALTER TABLE {table} ADD COLUMN changed INTEGER",
            f"UPDATE {table} SET changed = 0",
            f"CREATE TRIGGER {table}_add AFTER INSERT ON {table} WHEN new.changed IS NULL {stamp}",
            f"""CREATE TRIGGER {table}_change AFTER UPDATE ON {table}
            WHEN new.changed = old.changed {stamp}""",
            f"""CREATE TRIGGER {table}_delete BEFORE DELETE ON {table} BEGIN {TICK};
            REPLACE INTO gone SELECT '{table} ' || {key}, (SELECT changed FROM clock) FROM {table}
            WHERE rowid = old.rowid AND ({is_noted.get(table, 1)}); END""",
        ]
    return step


def clock_of(store: sqlite3.Connection, file: str = "main") -> int:
    """Return the time of the database's last change, or 0 if it was only just migrated."""
    return int(store.execute(f"SELECT coalesce(max(changed), 0) FROM {file}.clock").fetchone()[0])


def keys_of(store: sqlite3.Connection) -> dict[str, str]:
    """Return each table's key column. `gone` comes last, as deleting from others adds to it."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name = 'gone'"
    names = [name for (name,) in store.execute(query).fetchall()]
    return {name: store.execute(f"PRAGMA table_info({name})").fetchall()[0][1] for name in names}


def read_tables(store: sqlite3.Connection, names: Iterable[str] = ()) -> Tables:
    """Return the rows of the named tables, or of all tables, of an undamaged database."""
    tables = {}
    for name in names or keys_of(store):
        # After an error, a cursor that is left open would keep Windows from replacing the file.
        with closing(store.execute(f"SELECT * FROM {name}")) as rows:
            columns = [column[0] for column in rows.description]
            tables[name] = {row[0]: dict(zip(columns, row, strict=True)) for row in rows}
    return tables


def lacks(store: sqlite3.Connection, tables: Tables) -> bool:
    """Tell whether any of those rows is newer than the database's version or deletion of it."""
    for table, key in keys_of(store).items():
        for value, row in tables.get(table, {}).items():
            query = f"SELECT 1 FROM (SELECT ? AS {key}, ? AS changed) AS other WHERE "
            if store.execute(query + _is_later(table, key), (value, row["changed"])).fetchall():
                return True
    return False


def lacks_attached(store: sqlite3.Connection, file: str, counts: Mapping[str, str]) -> bool:
    """Tell whether the attached file has a newer row. `counts` filters rows by table, in SQL."""
    queries = (
        f"""SELECT 1 FROM {file}.{table} AS other
        WHERE {_is_later(table, key)} AND ({counts.get(table, 1)}) LIMIT 1"""
        for table, key in keys_of(store).items()
    )
    return any(store.execute(query).fetchall() for query in queries)


def latest_rows(sources: Sequence[FileRows]) -> Tables:
    """Return the newest version of each row not deleted since. The first source wins a tie."""
    merged: Tables = {}
    for source in sources:
        for table, rows in source.tables.items():
            known = merged.setdefault(table, {})
            # Damage to its key would make a second row of one that is known.
            twins = set() if source.is_whole else set(map(_values, known.values()))
            for key, row in rows.items():
                if key in known and row["changed"] <= known[key]["changed"]:
                    continue
                if key in known or not (twins and _values(row) in twins):
                    # The time -1 marks an old row whose neighbours may be lost.
                    is_stray = not (source.is_whole or row["changed"])
                    known[key] = row | {"changed": -1} if is_stray else row
    for name, deletion in merged["gone"].items():
        table, _, text = name.partition(" ")
        rows = merged.get(table, {})
        key = int(text) if text not in rows and text.removeprefix("-").isdecimal() else text
        if key in rows and rows[key]["changed"] <= deletion["changed"]:
            del rows[key]
    return merged


def write_tables(store: sqlite3.Connection, tables: Tables) -> None:
    """Replace the database's rows with those. A row with no timestamp gets a new one."""
    times = (row.get("changed", 0) for rows in tables.values() for row in rows.values())
    tables = tables | {"clock": {1: {"id": 1, "changed": max([1, *times])}}}
    changes = store.total_changes
    for table, key in sorted(keys_of(store).items(), key=lambda each: each[0] != "clock"):
        before, rows = read_tables(store, [table])[table], tables.get(table, {})
        if table != "gone":
            dropped = ([each] for each in before if each not in rows)
            store.executemany(f"DELETE FROM {table} WHERE {key} = ?", dropped)
        for row in (row for each, row in rows.items() if row != before.get(each)):
            columns, marks = ", ".join(row), ", ".join("?" * len(row))
            store.execute(f"REPLACE INTO {table} ({columns}) VALUES ({marks})", [*row.values()])
    if store.total_changes != changes:
        store.execute(TICK)


def _is_later(table: str, key: str) -> str:
    return f"""NOT EXISTS (SELECT 1 FROM main.{table} AS own
        WHERE own.{key} = other.{key} AND own.changed >= other.changed)
        AND NOT EXISTS (SELECT 1 FROM main.gone
        WHERE gone.key = '{table} ' || other.{key} AND gone.changed >= other.changed)"""


def _values(row: Row) -> tuple[object, ...]:
    return tuple(row.values())[1:]
