"""The high scores of every game, in one SQLite file. No score is ever deleted."""

import datetime
import hashlib
import sqlite3
import sys
from contextlib import AbstractContextManager
from typing import Final, NamedTuple

from snake_game.constants import DEFAULT_NAME, TABLE_LENGTH
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.storage.database import data_folder, transaction
from snake_game.core.text import plain

## A change to SCHEMA needs the next number here, and a migration from this one.
SCHEMA_VERSION: Final = 1
## The scores, and one row for the name that was typed last.
SCHEMA: Final = (
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, level TEXT, speed INTEGER, map TEXT,
        name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT NOT NULL)""",
    "CREATE TABLE player (id INTEGER PRIMARY KEY CHECK (id = 1), name TEXT NOT NULL)",
)

_IN_TABLE: Final = "game = ? AND level IS ? AND speed IS ? AND map IS ?"


class Table(NamedTuple):
    """Scores compete only when all of these are the same."""

    ## Such as "snake".
    game: str
    ## The level's name, in a game that has levels.
    level: str | None = None
    ## In moves a second, in a game that has speeds.
    speed: int | None = None
    ## A fingerprint of the level's map and counts, so that changing them starts a new table.
    map: str | None = None


class Record(NamedTuple):
    """A row of a table."""

    ## Who played.
    name: str
    ## Always above 0.
    score: int
    ## The local day, such as 2026-01-31.
    date: str


class TitledTable(NamedTuple):
    """A table as it is shown."""

    ## Tells it from the others, such as "Classic, speed 10".
    title: str
    ## What it is for.
    table: Table
    ## The best first.
    records: list[Record]


def table_of(level: Level) -> Table:
    """Return the table for a round of Snake on that level, at its speed."""
    layout = "\n".join((*level.rows, f"{level.fruit} {level.moving_fruit} {level.monsters}"))
    fingerprint = hashlib.sha256(layout.encode()).hexdigest()[:16]
    return Table("snake", plain(level.name), level.speed, fingerprint)


def _open(*, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
    return transaction(data_folder() / "scores.db", SCHEMA, SCHEMA_VERSION, write=write)


def _top(store: sqlite3.Connection, table: Table) -> list[Record]:
    query = f"SELECT name, score, date FROM scores WHERE {_IN_TABLE} ORDER BY score DESC, id"
    return [Record(*row) for row in store.execute(query, table).fetchmany(TABLE_LENGTH)]


def top(table: Table) -> list[Record]:
    """Return the table's best scores; of equal ones, the earlier first."""
    with _open() as store:
        return _top(store, table)


def titled_tables() -> list[TitledTable]:
    """Return every table that has a score, the one played last first."""
    query = "SELECT game, level, speed, map FROM scores GROUP BY 1, 2, 3, 4 ORDER BY max(id) DESC"
    with _open() as store:
        tables = [Table(*row) for row in store.execute(query)]
        return [TitledTable(_title(table, tables), table, _top(store, table)) for table in tables]


def _title(table: Table, latest_first: list[Table]) -> str:
    if table.level is None:
        return table.game.capitalize()
    latest_map = next(other.map for other in latest_first if other[:2] == table[:2])
    return f"{table.level}, speed {table.speed}" + (
        "" if table.map == latest_map else ", other map"
    )


class Entry:
    """One round's way into a table. It raises nothing: a store at fault must not stop play."""

    def __init__(self, table: Table) -> None:
        """Look up the score to beat, and find out whether a new one could be stored."""
        self._table = table
        self._id: int | None = None
        ## The best score before this round.
        self.best = 0
        ## Whose score it is.
        self.name = DEFAULT_NAME
        ## The score's place in its table, from 1; or 0 while it is not stored.
        self.place = 0
        ## What is wrong with the store, if anything.
        self.fault = ""
        try:
            self.best = max((record.score for record in top(table)), default=0)
            with _open(write=True) as store:
                # This changes nothing, but a read-only store refuses it.
                store.execute("UPDATE player SET id = 1 WHERE FALSE")
        except Fault as fault:
            self.fault = f"Scores are not being kept: {fault}."

    def store(self, score: int) -> None:
        """Store a score above 0, under the name that was typed last."""
        if score <= 0:
            return
        try:
            with _open(write=True) as store:
                (self.name,) = store.execute("SELECT name FROM player").fetchone() or (self.name,)
                row = (*self._table, self.name, score, datetime.date.today().isoformat())
                added = store.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
                count = f"SELECT count(*) FROM scores WHERE {_IN_TABLE} AND score >= ?"
                (place,) = store.execute(count, (*self._table, score)).fetchone()
            self._id, self.place, self.fault = added.lastrowid, place, ""
        except Fault as fault:
            self.fault = f"The score of {score} was not kept: {fault}."
            # The window may be closing, and then the terminal is the only place to say so.
            print(plain(self.fault), file=sys.stderr)

    def rename(self, name: str) -> None:
        """Put another name to the stored score, and to those that follow."""
        try:
            with _open(write=True) as store:
                store.execute("UPDATE scores SET name = ? WHERE id = ?", (name, self._id))
                store.execute("REPLACE INTO player VALUES (1, ?)", (name,))
            self.name, self.fault = name, ""
        except Fault as fault:
            self.fault = f"The name was not changed: {fault}."
