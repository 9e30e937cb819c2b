"""Storing rounds without playing them, looking at what is stored, and spoiling a store."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import snake_game
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import database, players
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import rounds_of, waiting_rounds
from snake_game.core.storage.players import current_player, player_names, switch_to
from snake_game.core.storage.progress import daily_bests, progress_of
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import table_of, titled_tables, top
from snake_game.screens.play.controls import Restart
from tests.boards import level_from

TABLE = table_of(CLASSIC)
LEVEL = level_from("ssXoo# ......")
LEFT = Ending.UNFINISHED
PAGE_BYTES = 4096


def keep_score(*scores, table=TABLE):
    """Store each as a smaller game does, with no replay. Return the last one's keeper."""
    for score in scores:
        keeper = Keeper(table)
        with keeper.keeping():
            keeper.update(score)
    return keeper


def replay_of(score, ending=Ending.WALL, moves=5, level=LEVEL, seed=1, **facts):
    result = Result(score, moves, ending)
    return Replay(level, seed, {}, result, current_player().name, "2026-01-31", **facts)


def keep_replay(replay, *, ghost=None, stars=0, rules=None, is_wanted=True):
    """Store the round as the game does at its end, and return its keeper."""
    keeper = Keeper(table_of(replay.level), rules)
    keeper.follow(lambda: replay, ghost)
    with suppress(Restart), keeper.keeping(Restart):
        keeper.note_clear(stars, replay.result.moves if stars else 0)
        if not is_wanted:
            raise Restart
    return keeper


def keep_round(*arguments, is_wanted=True, **facts):
    keeper = keep_replay(replay_of(*arguments, **facts), is_wanted=is_wanted)
    assert keeper.fault == ""
    return keeper.round


def keep_clear(stage, stars, moves, level=None):
    """Store a clear in the campaign. Its replay would not play to that end."""
    level = level or replace(bundled_level(stage.name), goal=1)
    facts = {"ends_at_goal": True, "belongs_to": f"campaign {stage.name}"}
    keep_replay(replay_of(1, Ending.GOAL, moves, level, 0, **facts), stars=stars)


def add_players(*names):
    """Add them beside the unnamed player, whom a first name that is typed would rename."""
    for name in names:
        with open_scores(write=True) as store:
            players.Player(name).stored(store)
        switch_to(name)


def scores(table=TABLE):
    return [row.score for row in top(table)]


def all_scores():
    return [(row.name, row.score) for _, rows in titled_tables() for row in rows]


def clears(name="Player"):
    return {level: (row.stars, row.clear_moves) for level, row in progress_of(name).clears.items()}


def all_that_is_seen():
    """Everything that the pages and the commands show of the store."""

    def facts(row):
        return row.name, row.level, row.speed, row.score, row.date

    return {
        "scores": [(title, list(map(facts, rows))) for title, rows in titled_tables()],
        **{
            name: {
                "clears": clears(name),
                "days": {day: row.score for day, row in daily_bests(name).items()},
                "replays": [(row.file, *facts(row), row.moves) for row in rounds_of(name)],
                "waiting": [row.file for row in waiting_rounds(name)],
            }
            for name in player_names()
        },
    }


def in_another_game(monkeypatch, action, *arguments):
    with monkeypatch.context() as other:
        other.setattr(players, "_playing", {})
        return action(*arguments)


def python(code, *arguments, **options):
    source = Path(snake_game.__file__).parents[1]
    return subprocess.Popen([sys.executable, "-c", code, *arguments], cwd=source, **options)


def sql(home, statement):
    with closing(sqlite3.connect(home / "scores.db")) as connection, connection:
        return connection.execute(statement).fetchall()


@contextmanager
def newer(home, monkeypatch):
    sql(home, f"PRAGMA user_version = {len(SCHEMA) + 1}")
    yield


@contextmanager
def foreign(home, monkeypatch):
    sql(home, "PRAGMA user_version = 0")
    yield


@contextmanager
def locked(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(home / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def read_only(home, monkeypatch):
    # A file's permissions do not bind root, so SQLite is told what it would have found out.
    def connect(path, *arguments, connect=sqlite3.connect, **options):
        is_store = path == home / "scores.db"
        address = f"{path.as_uri()}?mode=ro" if is_store else path
        return connect(address, *arguments, uri=is_store, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield
