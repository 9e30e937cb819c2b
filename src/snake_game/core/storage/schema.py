"""The migrations of scores.db, one step for each format. A new format is one more step."""

import sqlite3
from functools import cache
from typing import Final

from snake_game.constants import DEFAULT_NAME
from snake_game.core.fault import logging_faults
from snake_game.core.files import data_folder
from snake_game.core.levels import library
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage.database import Schema
from snake_game.core.storage.merging import stamping
from snake_game.core.storage.rounds import OWN


def _learn_level_keys(store: sqlite3.Connection) -> None:
    """Define SQL's level_key(), which finds a format 3 level's key by name, map and speed."""
    sources = library.list_sources()

    @cache
    def known(name: str, is_bundled: bool) -> tuple[str | None, float | None]:
        named = (each for each in sources if (each.name, each.is_bundled) == (name, is_bundled))
        level = next((library.read_source(each).level for each in named), None)
        return (fingerprint(level), level.speed) if level else (None, None)

    def key(name: str | None, speed: float, layout: str) -> str | None:
        if name not in (*library.BUILT_IN, *library.BUNDLED):
            return name and OWN + name
        (our_map, our_speed), (own_map, own_speed) = known(name, True), known(name, False)
        if layout == our_map:
            return OWN + name if layout == own_map and speed == own_speed != our_speed else name
        # Another map of Classic or Hard comes from a change to the constants.
        return name if name in library.BUILT_IN and layout != own_map else OWN + name

    store.create_function("level_key", 3, key)


def _catch_up_with_files(store: sqlite3.Connection) -> None:
    """Update unfinished rounds from their replays, as format 3 wrote only those during play."""
    update = """UPDATE rounds SET score = max(score, ?1), moves = ?2, ending = ?3,
        is_waiting = is_waiting AND ?3 = 'unfinished' WHERE file = ?4 AND moves <= ?2"""
    for (file,) in store.execute("SELECT file FROM rounds WHERE ending = 'unfinished'").fetchall():
        with logging_faults():
            if (path := data_folder() / "replays" / file).is_file():
                store.execute(update, (*read_replay(path).result, file))


def _take_over_clears(store: sqlite3.Connection) -> None:
    """Move each row of format 3's `clears` into its round, or into a new one if that is gone."""
    clears = "SELECT players.id, level, moves, stars FROM clears JOIN players USING (name)"
    update = """UPDATE rounds SET stars = ?4, clear_moves = moves WHERE id = (SELECT min(id)
        FROM rounds WHERE file NOT NULL AND player = ?1 AND part = ?2 AND ending = 'goal'
        AND moves = ?3)"""
    insert = """INSERT INTO rounds (player, game, level_key, date, mode, part, ends_at_goal, moves,
        ending, stars, clear_moves) VALUES (?1, 'snake', ?2, '', 'campaign', ?2, 1, ?3, 'goal', ?4,
        ?3)"""
    for clear in store.execute(clears).fetchall():
        if not store.execute(update, clear).rowcount:
            store.execute(insert, clear)


SCHEMA: Final[Schema] = (
    (
        """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, level TEXT, speed INTEGER, map TEXT,
        name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT NOT NULL)""",
        "CREATE TABLE player (id INTEGER PRIMARY KEY CHECK (id = 1), name TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
        "ALTER TABLE scores ADD COLUMN replay TEXT",
        """CREATE TABLE rounds (id INTEGER PRIMARY KEY, file, name, game, level, speed, map,
        belongs_to, score, moves, merit, ending, date, is_waiting, ghost)""",
    ),
    ("CREATE TABLE clears (id INTEGER PRIMARY KEY, name, level, stars, moves)",),
    (
        "ALTER TABLE rounds RENAME TO old",
        # See Round in rounds.py. `played` orders the rounds that have a file. A text comes last,
        # as that is where the check finds a row whose end was zeroed.
        """CREATE TABLE rounds (id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players,
        score INTEGER NOT NULL DEFAULT 0, ends_at_goal INTEGER NOT NULL DEFAULT 0, rules TEXT,
        level_key TEXT, speed INTEGER, map TEXT, mode TEXT, part TEXT,
        moves INTEGER NOT NULL DEFAULT 0, ending TEXT, stars INTEGER NOT NULL DEFAULT 0,
        clear_moves INTEGER NOT NULL DEFAULT 0, file TEXT, played INTEGER,
        is_waiting INTEGER NOT NULL DEFAULT 0, date TEXT NOT NULL, game TEXT NOT NULL)""",
        "CREATE UNIQUE INDEX files ON rounds (file)"
        + " WHERE file NOT NULL" * (sqlite3.sqlite_version_info >= (3, 8)),
        # Today's name of each level that has been renamed.
        "CREATE TABLE levels (key TEXT PRIMARY KEY, name TEXT NOT NULL)",
        # Where another open game finds a player who has been merged.
        "CREATE TABLE merges (old INTEGER PRIMARY KEY, new INTEGER NOT NULL REFERENCES players)",
        # One row, for the player who was chosen last.
        "CREATE TABLE chosen (player INTEGER NOT NULL REFERENCES players)",
        lambda store: store.execute("INSERT OR IGNORE INTO player VALUES (1, ?)", [DEFAULT_NAME]),
        """INSERT OR IGNORE INTO players SELECT random(), name FROM (SELECT name FROM scores
        UNION SELECT name FROM player UNION SELECT name FROM old UNION SELECT name FROM clears)""",
        "INSERT INTO chosen SELECT players.id FROM players JOIN player USING (name)",
        _learn_level_keys,
        """INSERT INTO rounds (id, player, game, level_key, speed, map, score, date)
        SELECT scores.id, players.id, game, level_key(level, speed, map), speed, map, score, date
        FROM scores JOIN players USING (name)""",
        # A score that has a replay becomes one row with it.
        """CREATE TEMP TABLE links AS SELECT replay, rounds.* FROM rounds JOIN (
        SELECT max(id) AS id, replay FROM scores WHERE replay NOT NULL GROUP BY replay
        ) USING (id)""",
        """REPLACE INTO rounds (id, player, game, level_key, speed, map, score, date, mode, part,
        ends_at_goal, moves, ending, file, played, is_waiting)
        SELECT links.id, coalesce(player, players.id), old.game, coalesce(level_key,
        CASE WHEN belongs_to LIKE 'campaign %' THEN level ELSE level_key(level, old.speed, old.map)
        END), old.speed, old.map, max(old.score, coalesce(links.score, 0)),
        coalesce(links.date, old.date),
        nullif(rtrim(substr(belongs_to, 1, instr(belongs_to, ' '))), ''),
        nullif(substr(belongs_to, instr(belongs_to, ' ') + 1), ''),
        links.id IS NULL AND belongs_to != '' AND belongs_to NOT LIKE 'daily %',
        old.moves, old.ending, old.file, old.id, old.is_waiting
        FROM old JOIN players USING (name) LEFT JOIN links ON replay = old.file""",
        _catch_up_with_files,
        _take_over_clears,
        *(f"DROP TABLE {table}" for table in ("scores", "player", "old", "clears", "links")),
    ),
    (
        "ALTER TABLE rounds ADD COLUMN goal INTEGER NOT NULL DEFAULT 0",
        # Each round that has been given away, which its replay's name does not show.
        "CREATE TABLE gifts (round INTEGER PRIMARY KEY, player INTEGER NOT NULL)",
        # The round of each replay whose name does not have its id.
        "CREATE TABLE old_files (file TEXT PRIMARY KEY, round INTEGER NOT NULL)",
        "INSERT INTO old_files SELECT file, id FROM rounds WHERE file NOT NULL",
        "ALTER TABLE chosen RENAME TO old",
        """CREATE TABLE chosen (slot INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players)""",
        "INSERT INTO chosen SELECT 1, player FROM old LIMIT 1",
        "DROP TABLE old",
        *stamping(
            {"rounds": "id", "players": "id", "levels": "key", "merges": "old"}
            | {"gifts": "round", "old_files": "file", "chosen": "slot"},
            # Pruning takes the file first, and then deletes only a row that counts for nothing.
            {"rounds": "file NOT NULL OR rules IS NULL AND (stars OR score AND NOT ends_at_goal)"},
        ),
    ),
)
