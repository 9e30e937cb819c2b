"""The high scores of every game: the rounds that have a score, by their tables."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from snake_game.constants import TABLE_LENGTH
from snake_game.core.fault import logging_faults
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import BUILT_IN, BUNDLED
from snake_game.core.levels.quick import setup_named, shown_name
from snake_game.core.storage.rounds import (
    IN_TABLE,
    IS_SCORE,
    RANK,
    Round,
    Table,
    select_rounds,
    table_in,
)
from snake_game.core.storage.score_file import open_scores


class Summary(NamedTuple):
    """One high-score table's line in the overview."""

    ## The table's title, such as "Classic, speed 10".
    title: str
    best: Round
    ## The best score of the player who asked, or 0.
    own: int


def table_of(level: Level) -> Table:
    """Return the table for a round of Snake on that level, at its speed. This raises nothing."""
    if not (level.is_bundled or level.key):
        with logging_faults(), open_scores() as store:
            return table_in(store, level)
    return table_in(None, level)


def top(table: Table) -> list[Round]:
    """Return the table's best scores; of equal ones, the earlier first."""
    best = f"{IN_TABLE} AND {IS_SCORE} ORDER BY {RANK}, rounds.id LIMIT {TABLE_LENGTH}"
    with open_scores() as store:
        return select_rounds(store, best, *table)


def place_of(store: sqlite3.Connection, row: Round) -> int:
    """Return the round's place in its table, from 1; or 0 if it is in none."""
    own = store.execute(f"SELECT {RANK} FROM rounds WHERE id = ? AND {IS_SCORE}", [row.id])
    (rank,) = own.fetchone() or [None]
    ahead = f"({RANK} < ? OR {RANK} = ? AND id <= ?)"
    count = f"SELECT count(*) FROM rounds WHERE {IN_TABLE} AND {IS_SCORE} AND {ahead}"
    return int(store.execute(count, (*row.table, rank, rank, row.id)).fetchone()[0])


def titled_tables() -> list[tuple[str, list[Round]]]:
    """Return every table's title and best scores. To show just one, `top` is much quicker."""
    tables: dict[Table, list[Round]] = defaultdict(list)
    with open_scores() as store:
        for row in select_rounds(store, f"{IS_SCORE} ORDER BY {RANK}, rounds.id"):
            tables[row.table].append(row)
        titles = _titles(store, {table: rows[0] for table, rows in tables.items()})
    return [(title, tables[table][:TABLE_LENGTH]) for table, title in titles.items()]


def summaries(name: str) -> list[Summary]:
    """Summarise every table, with that player's best in it, the table played last first."""
    # Beside min(), SQLite takes the id from the first row that has the minimum.
    bests = f"""SELECT id FROM (SELECT id, min({RANK}) FROM rounds WHERE {IS_SCORE}
        GROUP BY level_key, map, speed, game, player)"""
    with open_scores() as store:
        rows = select_rounds(store, f"rounds.id IN ({bests}) ORDER BY {RANK}, rounds.id")
        best = {row.table: row for row in reversed(rows)}
        own = {row.table: row.score for row in rows if row.name == name}
        titles = _titles(store, best)
    return [Summary(title, best[table], own.get(table, 0)) for table, title in titles.items()]


def _titles(store: sqlite3.Connection, rows: dict[Table, Round]) -> dict[Table, str]:
    # DISTINCT keeps the first that it meets. GROUP BY would sort every score, which is slower.
    query = f"SELECT DISTINCT game, level_key, speed, map FROM rounds WHERE {IS_SCORE}"
    titles = {}
    latest_maps: dict[str, str | None] = {}
    for table in map(Table._make, store.execute(f"{query} ORDER BY id DESC")):
        if table.level_key is None:
            titles[table] = table.game.capitalize()
        else:
            name, is_bundled = rows[table].level, rows[table].is_bundled
            is_namesake = not is_bundled and (setup_named(name) or name in (*BUILT_IN, *BUNDLED))
            name = f"{name} (own)" if is_namesake else shown_name(name, is_bundled)
            mark = "" if table.map == latest_maps.setdefault(name, table.map) else ", other map"
            titles[table] = f"{name}, speed {table.speed}{mark}"
    return titles
