"""The file of the scores: its format, and how it is replaced when it is damaged."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault
from snake_game.core.files import data_folder, remove, write_whole
from snake_game.core.storage.database import Damaged, migrate, transaction
from snake_game.core.storage.salvage import readable_rows

_ENROL_ALL_NAMES: Final = """INSERT OR IGNORE INTO players
    SELECT random(), name FROM (SELECT name FROM scores UNION SELECT name FROM player)"""

## A new format is one more step here; `_carry_over` must then know its rows too.
SCHEMA: Final = (
    (
        """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, level TEXT, speed INTEGER, map TEXT,
        name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT NOT NULL)""",
        # One row, for the player who was chosen last.
        "CREATE TABLE player (id INTEGER PRIMARY KEY CHECK (id = 1), name TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
        _ENROL_ALL_NAMES,
        # The `file` of the score's round. That round may no longer be kept.
        "ALTER TABLE scores ADD COLUMN replay TEXT",
        # One row for each file in the folder of replays; see kept_rounds.py.
        """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, file TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        game TEXT NOT NULL, level TEXT NOT NULL, speed INTEGER NOT NULL, map TEXT NOT NULL,
        belongs_to TEXT NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL,
        merit INTEGER NOT NULL, ending TEXT NOT NULL, date TEXT NOT NULL,
        is_waiting INTEGER NOT NULL, ghost TEXT NOT NULL)""",
    ),
    (
        # One row for each level of the campaign that a player has cleared; see progress.py.
        """CREATE TABLE clears (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, level TEXT NOT NULL,
        stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
        moves INTEGER NOT NULL CHECK (moves > 0), UNIQUE (name, level))""",
    ),
)
## The columns of the widest table, without its id.
WIDEST_ROW: Final = 14
## Holds the news of a repair until the player has had it, which may be in a later game.
NOTICE_FILE: Final = "scores-notice.txt"

_KINDS: Final = {int: "i", float: "f", str: "t", type(None): "-"}


def score_file() -> Path:
    """Return the file of the scores and the players. It may not exist yet."""
    return data_folder() / "scores.db"


@contextmanager
def open_scores(*, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Run the block as one transaction, after repairing the file if it is damaged."""
    path = score_file()
    with ExitStack() as stack:
        try:
            store = stack.enter_context(transaction(path, SCHEMA, write=write))
        except Damaged:
            _repair_once(path)
            store = stack.enter_context(transaction(path, SCHEMA, write=write))
        yield store


def take_repair_notice() -> str:
    """Return the news that the file was repaired, the first time that it is asked for; else ""."""
    file = data_folder() / NOTICE_FILE
    with suppress(OSError, Fault):
        notice = file.read_text(encoding="utf-8", errors="replace")
        remove(file)
        return notice
    return ""


def _repair_once(path: Path) -> None:
    """Let two games that find the damage take turns: the second has nothing left to do."""
    with transaction(path.with_suffix(".lock"), (), write=True):
        try:
            with transaction(path, SCHEMA):
                pass
        except Damaged:
            _repair(path)


def _repair(path: Path) -> None:
    damaged = path.read_bytes()
    # Named by its contents, so that a repair which is cut short and done again keeps one copy.
    copy = path.with_stem(f"{path.stem}-damaged-{hashlib.sha256(damaged).hexdigest()[:8]}")
    write_whole(copy, damaged)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as store:
        migrate(store, SCHEMA)
        for row in readable_rows(damaged, WIDEST_ROW):
            _carry_over(row, store)
        store.execute(_ENROL_ALL_NAMES)
        store.execute("INSERT OR IGNORE INTO players SELECT random(), name FROM clears")
        (count,) = store.execute("SELECT count(*) FROM scores").fetchone()
        write_whole(path, store.serialize())
    notice = (
        f"The score file was damaged, and is kept as {copy.name} in your data folder. "
        f"A new one has the scores that could be read: {count}."
    )
    write_whole(path.with_name(NOTICE_FILE), notice.encode())


def _carry_over(row: tuple[object, ...], store: sqlite3.Connection) -> None:
    """Tell by its values which table a row is from, in any format, and put it there."""
    kinds = "".join(_KINDS.get(type(value), "?") for value in row).rstrip("-")
    values = row[: len(kinds)]
    marks = ", ".join("?" * len(values))
    if re.fullmatch("it[t-][if-][t-]titt?", kinds):
        if int(str(row[6])) > 0 and re.fullmatch(r"\d{4}-\d\d-\d\d", str(row[7])):
            store.execute(f"INSERT OR IGNORE INTO scores VALUES ({', '.join('?' * 9)})", row[:9])
    elif re.fullmatch("itttt[if]ttiiittit", kinds):
        store.execute(f"INSERT OR IGNORE INTO rounds VALUES ({marks})", values)
    elif kinds == "ittii":
        store.execute(f"INSERT OR IGNORE INTO clears VALUES ({marks})", values)
    elif kinds == "it":
        table = "player" if row[0] == 1 else "players"
        store.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", values)
