"""The high scores of every game. No score is ever deleted."""

import hashlib
import sqlite3
from collections import defaultdict
from typing import Final, NamedTuple

from snake_game.constants import TABLE_LENGTH
from snake_game.core.levels.level import Level
from snake_game.core.storage.players import enrol
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain

## The games whose score is a time in milliseconds, so that the least is the best.
TIMED_GAMES: Final = ("blocks sprint",)

## SQL that picks the rows of a Table, given as its four values.
IN_TABLE: Final = "game = ? AND level IS ? AND speed IS ? AND map IS ?"
## SQL for a row's rank. Less is better, in every game.
RANK: Final = f"iif(game IN ({', '.join(map(repr, TIMED_GAMES))}), score, -score)"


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
    query = f"SELECT name, score, date, id, replay FROM scores WHERE {IN_TABLE}"
    with open_scores() as store:
        rows = store.execute(f"{query} ORDER BY {RANK}, id LIMIT {TABLE_LENGTH}", table)
        return [StoredRecord(Record(*row[:3]), *row[3:]) for row in rows]


def summaries(name: str) -> list[Summary]:
    """Sum up every table that has a score for that player, the one played last first."""
    # Beside min(), SQLite takes the other columns from the row that has the minimum.
    query = f"""SELECT game, level, speed, map, name, score, date, min({RANK}) AS rank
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
    query = f"SELECT game, level, speed, map, name, score, date FROM scores ORDER BY {RANK}, id"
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
