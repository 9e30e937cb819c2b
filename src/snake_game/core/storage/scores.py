"""The high scores of every game. No score is ever deleted."""

import datetime
import hashlib
import sqlite3
import sys
from collections import defaultdict
from contextlib import ExitStack
from typing import Final, NamedTuple, Self

from snake_game.constants import DEFAULT_NAME, TABLE_LENGTH
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.storage.autosave import autosave
from snake_game.core.storage.score_file import open_scores, take_repair_notice
from snake_game.core.text import plain

## Between two writes of a rising score. It is also another game's chance to take the lock.
STORE_PAUSE_SECONDS: Final = 0.1

_IN_TABLE: Final = "game = ? AND level IS ? AND speed IS ? AND map IS ?"


class Table(NamedTuple):
    """Scores compete only when all of these are the same."""

    game: str
    level: str | None = None
    ## In moves a second, in a game that has speeds.
    speed: float | None = None
    ## A fingerprint of the level's map and counts, so that changing them starts a new table.
    map: str | None = None


class Record(NamedTuple):
    """A row of a table."""

    name: str
    ## Always above 0.
    score: int
    ## The local day, such as 2026-01-31.
    date: str


class TitledTable(NamedTuple):
    """A table as it is shown."""

    ## Tells it from the others, such as "Classic, speed 10".
    title: str
    table: Table
    ## The best first.
    records: list[Record]


def table_of(level: Level) -> Table:
    """Return the table for a round of Snake on that level, at its speed."""
    layout = "\n".join((*level.rows, f"{level.fruit} {level.moving_fruit} {level.monsters}"))
    # Added only if the level has any, so that the tables of a level without them stay in use.
    if any(later := (level.hunters, level.golden_fruit, level.wraps)):
        layout += f" {later}"
    fingerprint = hashlib.sha256(layout.encode()).hexdigest()[:16]
    return Table("snake", plain(level.name), level.speed, fingerprint)


def top(table: Table) -> list[Record]:
    """Return the table's best scores; of equal ones, the earlier first."""
    query = f"SELECT name, score, date FROM scores WHERE {_IN_TABLE} ORDER BY score DESC, id"
    with open_scores() as store:
        return [Record(*row) for row in store.execute(f"{query} LIMIT {TABLE_LENGTH}", table)]


def table_titles() -> dict[Table, str]:
    """Return the title of every table that has a score, the one played last first."""
    with open_scores() as store:
        return _titles(store)


def titled_tables() -> list[TitledTable]:
    """Return every table with its best scores. To show just one, `top` is much quicker."""
    query = "SELECT game, level, speed, map, name, score, date FROM scores ORDER BY score DESC, id"
    records: dict[tuple[object, ...], list[Record]] = defaultdict(list)
    with open_scores() as store:
        for row in store.execute(query):
            if len(best := records[row[:4]]) < TABLE_LENGTH:
                best.append(Record(*row[4:]))
        return [TitledTable(title, each, records[each]) for each, title in _titles(store).items()]


def _titles(store: sqlite3.Connection) -> dict[Table, str]:
    # DISTINCT keeps the first that it meets. GROUP BY would sort every score, which is slower.
    query = "SELECT DISTINCT game, level, speed, map FROM scores ORDER BY id DESC"
    titles = {}
    latest_maps: dict[tuple[str, str], str | None] = {}
    for table in map(Table._make, store.execute(query)):
        if table.level is None:
            titles[table] = table.game.capitalize()
        else:
            is_latest = table.map == latest_maps.setdefault((table.game, table.level), table.map)
            mark = "" if is_latest else ", other map"
            titles[table] = f"{table.level}, speed {table.speed}{mark}"
    return titles


class Entry:
    """One round's row in a table. It raises nothing: a store at fault must not stop play.

    Play the round inside `with entry:`, and call `update` as the score rises.
    """

    def __init__(self, table: Table) -> None:
        """Look up the score to beat, and find out whether a new one could be stored."""
        self._table = table
        self._id: int | None = None
        self._score = self._stored_score = 0
        self._autosave = ExitStack()
        ## The best score before this round.
        self.best = 0
        self.name = DEFAULT_NAME
        ## The score's place in its table, from 1; or 0 while it is not stored.
        self.place = 0
        try:
            self.best = max((record.score for record in top(table)), default=0)
            with open_scores(write=True) as store:
                # This changes nothing, but a read-only store refuses it.
                store.execute("UPDATE player SET id = 1 WHERE FALSE")
            ## What the player should know about the store, before the round and again after it.
            self.fault = take_repair_notice()
        except Fault as fault:
            self.fault = f"Scores are not being kept: {fault}."

    def __enter__(self) -> Self:
        """Begin to store each new score in the background."""
        self._autosave.enter_context(autosave(self._write, STORE_PAUSE_SECONDS))
        return self

    def __exit__(self, *_: object) -> None:
        """Store the last score, however the round has ended."""
        self._autosave.close()
        self.store(self._score)

    def update(self, score: int) -> None:
        """Take note of the round's score. This never waits for the disk."""
        self._score = score

    def store(self, score: int) -> None:
        """Store a finished round's score, if it is above 0, and wait until that is done."""
        self.update(score)
        try:
            self._write()
            self.fault = take_repair_notice()
        except Fault as fault:
            kept = f", only {self._stored_score} of it" if self._stored_score else ""
            self.place, self.fault = 0, f"The score of {score} was not kept{kept}: {fault}."
            # The window may be closing, and then the terminal is the only place to say so.
            print(plain(self.fault), file=sys.stderr)

    def rename(self, name: str) -> None:
        """Put another name to the stored score, and to those that follow."""
        try:
            with open_scores(write=True) as store:
                store.execute("UPDATE scores SET name = ? WHERE id = ?", (name, self._id))
                store.execute("REPLACE INTO player VALUES (1, ?)", (name,))
            self.name, self.fault = name, ""
        except Fault as fault:
            self.fault = f"The name was not changed: {fault}."

    def _write(self) -> None:
        score, row_id = self._score, self._id
        if score <= self._stored_score:
            return
        with open_scores(write=True) as store:
            # A repair may have lost the row, and another game may then have taken its id.
            rise = f"UPDATE scores SET score = ? WHERE id = ? AND score = ? AND {_IN_TABLE}"
            if not store.execute(rise, (score, row_id, self._stored_score, *self._table)).rowcount:
                row_id = self._insert(store, score)
            count = f"SELECT count(*) FROM scores WHERE {_IN_TABLE} AND (-score, id) <= (?, ?)"
            (place,) = store.execute(count, (*self._table, -score, row_id)).fetchone()
        self._id, self._stored_score, self.place = row_id, score, place

    def _insert(self, store: sqlite3.Connection, score: int) -> int | None:
        """Add the round's row, under the name that was typed last, and return its id."""
        (self.name,) = store.execute("SELECT name FROM player").fetchone() or (self.name,)
        row = (*self._table, self.name, score, datetime.date.today().isoformat())
        return store.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
