"""The high scores of every game. No score is ever deleted."""

import datetime
import hashlib
import sqlite3
import sys
from collections import defaultdict
from contextlib import ExitStack
from typing import Final, NamedTuple, Self

from snake_game.constants import TABLE_LENGTH
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.storage.autosave import autosave
from snake_game.core.storage.players import current_player, enrol, switch_to
from snake_game.core.storage.score_file import open_scores, take_repair_notice
from snake_game.core.text import plain

## Between two writes of a rising score. It is also another game's chance to take the lock.
STORE_PAUSE_SECONDS: Final = 0.1
## The games whose score is a time in milliseconds, so that the least is the best.
TIMED_GAMES: Final = ("blocks sprint",)

_IN_TABLE: Final = "game = ? AND level IS ? AND speed IS ? AND map IS ?"
# Less is better, in every game.
_RANK: Final = f"iif(game IN ({', '.join(map(repr, TIMED_GAMES))}), score, -score)"


class Table(NamedTuple):
    """Scores compete only when all of these are the same."""

    game: str
    level: str | None = None
    ## In moves a second, in a game that has speeds.
    speed: float | None = None
    ## A fingerprint of the level's map and counts, so that changing them starts a new table.
    map: str | None = None

    def score_text(self, score: int) -> str:
        """Return a score of this table as it is shown: 120, or a time such as 1:05.32."""
        if self.game not in TIMED_GAMES:
            return str(score)
        return f"{score // 60_000}:{score // 1000 % 60:02}.{score // 10 % 100:02}"


class Record(NamedTuple):
    """A row of a table."""

    name: str
    ## Always above 0.
    score: int
    ## The local day, such as 2026-01-31.
    date: str


class StoredRecord(NamedTuple):
    """A record, with what it takes to give it away or to find its replay."""

    record: Record
    id: int
    replay: str | None


class Summary(NamedTuple):
    """A table in one line."""

    title: str
    table: Table
    best: Record
    ## The best score of the player who asked, or 0.
    own: int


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
    return [stored.record for stored in stored_top(table)]


def stored_top(table: Table) -> list[StoredRecord]:
    """Return the same as `top`, with each record's id and replay."""
    query = f"SELECT name, score, date, id, replay FROM scores WHERE {_IN_TABLE}"
    with open_scores() as store:
        rows = store.execute(f"{query} ORDER BY {_RANK}, id LIMIT {TABLE_LENGTH}", table)
        return [StoredRecord(Record(*row[:3]), *row[3:]) for row in rows]


def summaries(name: str) -> list[Summary]:
    """Sum up every table that has a score for that player, the one played last first."""
    # Beside min(), SQLite takes the other columns from the row that has the minimum.
    query = f"""SELECT game, level, speed, map, name, score, date, min({_RANK}) AS rank
        FROM scores GROUP BY map, speed, level, game, name ORDER BY rank, id"""
    best: dict[tuple[object, ...], Record] = {}
    own: dict[tuple[object, ...], int] = {}
    with open_scores() as store:
        for row in store.execute(query):
            table, record = row[:4], Record(*row[4:7])
            best.setdefault(table, record)
            if record.name == name:
                own[table] = record.score
        titles = _titles(store)
    return [Summary(title, each, best[each], own.get(each, 0)) for each, title in titles.items()]


def give_score(score_id: int | None, name: str) -> str:
    """Give a score and its replay to that player, who may be new. Return the player's name."""
    with open_scores(write=True) as store:
        name = enrol(store, name).name
        store.execute("UPDATE scores SET name = ? WHERE id = ?", (name, score_id))
        replay = "SELECT replay FROM scores WHERE id = ?"
        store.execute(f"UPDATE rounds SET name = ? WHERE file = ({replay})", (name, score_id))
    return name


def titled_tables() -> list[TitledTable]:
    """Return every table with its best scores. To show just one, `top` is much quicker."""
    query = f"SELECT game, level, speed, map, name, score, date FROM scores ORDER BY {_RANK}, id"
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

    Play the round inside `with entry:`, and call `update` as the score rises. A time is stored
    just once, with `store`.
    """

    def __init__(self, table: Table, replay: str | None = None) -> None:
        """Look up the score to beat, and find out whether a new one could be stored.

        If a row names that replay already, the round is being continued, and keeps the row.
        """
        self._table, self._replay = table, replay
        self._player = current_player()
        self._id: int | None = None
        self._score = self._stored_score = 0
        self._autosave = ExitStack()
        ## The best score before this round.
        self.best = 0
        self.name = self._player.name
        ## The score's place in its table, from 1; or 0 while it is not stored.
        self.place = 0
        try:
            others = (each for each in stored_top(table) if not replay or each.replay != replay)
            self.best = next((each.record.score for each in others), 0)
            with open_scores(write=True) as store:
                # This changes nothing, but a read-only store refuses it.
                store.execute("UPDATE player SET id = 1 WHERE FALSE")
                own = store.execute("SELECT id, score FROM scores WHERE replay = ?", [replay])
                self._id, self._stored_score = own.fetchone() or (None, 0)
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
        """Give the stored score to that player, who plays on from here."""
        try:
            self.name, self.fault = give_score(self._id, name), ""
            switch_to(self.name)
        except Fault as fault:
            self.fault = f"The name was not changed: {fault}."

    def _write(self) -> None:
        score, row_id = self._score, self._id
        if not score or (score <= self._stored_score and self.place):
            return
        with open_scores(write=True) as store:
            # A repair may have lost the row, and another game may then have taken its id.
            rise = f"UPDATE scores SET score = ? WHERE id = ? AND score = ? AND {_IN_TABLE}"
            if not store.execute(rise, (score, row_id, self._stored_score, *self._table)).rowcount:
                row_id = self._insert(store, score)
            ahead = f"({_RANK}, id) <= (SELECT {_RANK}, id FROM scores WHERE id = ?)"
            count = f"SELECT count(*) FROM scores WHERE {_IN_TABLE} AND {ahead}"
            (place,) = store.execute(count, (*self._table, row_id)).fetchone()
        self._id, self._stored_score, self.place = row_id, score, place

    def _insert(self, store: sqlite3.Connection, score: int) -> int | None:
        """Add the round's row, for the player who began it, and return its id."""
        self.name = enrol(store, self._player.now(store).name).name
        row = (None, *self._table, self.name, score, datetime.date.today().isoformat())
        insert = "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        return store.execute(insert, (*row, self._replay)).lastrowid
