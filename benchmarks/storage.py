"""Does much data keep a page from opening, and does a slow disk or a copy make a tick late?

Needs a display. A page's time runs until it waits for a key and the display has drawn everything.
"""

import math
import os
import sqlite3
import statistics
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from turtle import Screen
from unittest import mock

from benchmarks.maze import maze
from benchmarks.report import Report
from snake_game.core.files import data_folder
from snake_game.core.levels.file_format import format_level
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import levels_folder
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import database
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.players import current_player, switch_to
from snake_game.core.storage.rounds import Round, new_file_name, store_round
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import table_of
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.level_picker import pick_levels
from snake_game.ui.events import KeyPress
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

LEVELS, SCORES, TABLES = 1000, 100_000, 400
LIMIT_SECONDS = 0.3
REPLAYS, CHECK_SECONDS = 2000, 0.2
TURNS = 7
VISITS = {
    "open the picker": [pick_levels],
    "jump to a page of mazes": [pick_levels, "up"],
    "open the scores": [show_high_scores],
}
TICK_SECONDS, TICKS = 0.05, 60
KEY_SECONDS, LATE_MS = 0.03, 10
SYNC_SECONDS = 0.1
# SQLite syncs up to four times in a commit.
SLOW_COMMIT_SECONDS = 4 * SYNC_SECONDS


class SlowDisk(sqlite3.Connection):
    """Waits in each commit of a change as a disk would that takes 100 ms to sync."""

    def execute(self, statement: str, *values: object) -> sqlite3.Cursor:
        """Run the statement."""
        if statement == "COMMIT" and self.total_changes:
            time.sleep(SLOW_COMMIT_SECONDS)
        return super().execute(statement, *values)


def fill_data_folder() -> None:
    """Store the largest kind of level many times, and scores that take turns among the tables."""
    level = maze()
    levels_folder().mkdir()
    for number in range(LEVELS):
        (levels_folder() / f"Maze {number}.txt").write_text(format_level(level))
    tables = [table_of(replace(level, name=f"Maze {number}")) for number in range(TABLES)]
    player = current_player().id
    rows = [(player, *tables[number % TABLES], number % 997 + 1) for number in range(SCORES)]
    with open_scores(write=True) as store:
        insert = """INSERT INTO rounds (player, game, level_key, speed, map, score, date, moves,
            ending) VALUES (?, ?, ?, ?, ?, ?, '2026-01-31', 500, 'wall')"""
        store.executemany(insert, rows)
    wait_for_the_copy()


def wait_for_the_copy() -> None:
    """Return once no copy of the store is being made."""
    for thread in threading.enumerate():
        if thread.name == "copy":
            thread.join()


def seconds_to_show(window: Window, page: Callable[[Window], None], *keys: str) -> float:
    """Time the last key; or with none the opening, when the score file has yet to be checked."""
    canvas, ends, to_press = Screen().getcanvas(), [], iter(keys)

    def press_the_next_key(until: float = math.inf) -> KeyPress:
        canvas.update_idletasks()
        # The display answers a question only after it has drawn all that came before.
        canvas.winfo_pointerxy()
        ends.append(time.perf_counter())
        return KeyPress(next(to_press, "esc"))

    os.utime(data_folder() / "scores.db")
    with mock.patch.object(window, "next_event", press_the_next_key):
        start = time.perf_counter()
        page(window)
    return ends[-1] - [start, *ends][-2]


def worst_lateness(at_tick: Callable[[int], None]) -> float:
    """Return how many milliseconds late the latest tick was."""
    start, lateness = time.perf_counter(), []
    for tick in range(1, TICKS + 1):
        time.sleep(max(0, start + tick * TICK_SECONDS - time.perf_counter()))
        at_tick(tick)
        lateness.append(1000 * (time.perf_counter() - start - tick * TICK_SECONDS))
    return max(lateness)


def lateness_while_storing() -> float:
    """Keep a round whose score rises with every tick, on a disk that is slow to sync."""
    so_far = Replay(CLASSIC, 1)
    keeper = Keeper(table_of(CLASSIC))
    keeper.follow(lambda: so_far, None)

    def move(tick: int) -> None:
        nonlocal so_far
        so_far = replace(so_far, result=Result(tick, tick))

    with (
        mock.patch("sqlite3.connect", partial(sqlite3.connect, factory=SlowDisk)),
        mock.patch("os.fsync", side_effect=lambda _: time.sleep(SYNC_SECONDS)),
        keeper.keeping(),
    ):
        return worst_lateness(move)


def delay_by_the_copy() -> float:
    """Return how many milliseconds longer it takes to begin a round just after one has ended."""

    def seconds_to_begin(*, is_copying: bool) -> float:
        switch_to(current_player().name)
        if not is_copying:
            wait_for_the_copy()
        # Nobody presses Enter sooner, and the copy is under way by then.
        time.sleep(KEY_SECONDS)
        start = time.perf_counter()
        Keeper(table_of(CLASSIC))
        seconds = time.perf_counter() - start
        wait_for_the_copy()
        return seconds

    turns = range(TURNS)
    delays = (seconds_to_begin(is_copying=True) - seconds_to_begin(is_copying=False) for _ in turns)
    return 1000 * statistics.median(delays)


def add_replays() -> None:
    """Store rounds that have a replay. Half are unfinished, as the check looks into those."""
    player = current_player()
    with open_scores(write=True) as store:
        for number in range(REPLAYS):
            ending = Ending.WALL if number % 2 else Ending.UNFINISHED
            replay = Replay(CLASSIC, number, {}, Result(5, 500, ending), player.name, "2026-01-31")
            row = Round(time.time_ns() + number, player.id, replay.date, *table_of(CLASSIC))
            row = row.updated_from(replay)._replace(file=new_file_name(replay, row))
            row.path.parent.mkdir(exist_ok=True)
            row.path.write_bytes(format_replay(replay).encode())
            store_round(store, row)
    wait_for_the_copy()


def seconds_added_at_the_start(*, was_killed: bool) -> float:
    """Time a game's first look at the store, less that of SQLite's own check of the file."""

    def seconds_to_open(*, is_first: bool) -> float:
        with open_scores(write=was_killed, copy=False) as store:
            store.executemany("UPDATE chosen SET player = player", [()] * was_killed)
        database.undamaged.clear()
        with mock.patch.dict("snake_game.core.storage.recovery._clocks", clear=is_first):
            start = time.perf_counter()
            current_player()
            seconds = time.perf_counter() - start
            wait_for_the_copy()
        return seconds

    added = (seconds_to_open(is_first=True) - seconds_to_open(is_first=False) for _ in range(TURNS))
    return statistics.median(added)


def main() -> None:
    """Measure in a data folder of its own."""
    report = Report()
    with open_window() as window:
        fill_data_folder()
        for name, visit in VISITS.items():
            times = [seconds_to_show(window, *visit) for _ in range(TURNS)]
            what = f"{name}: median s (slowest {max(times):.2f})"
            report.at_most(what, statistics.median(times), LIMIT_SECONDS)
        bare = f"({worst_lateness(lambda _: None):.1f} storing nothing)"
        report.at_most(f"latest tick on a slow disk, ms {bare}", lateness_while_storing(), LATE_MS)
        wait_for_the_copy()
        report.at_most("delay of Enter by the copy, ms", delay_by_the_copy(), LATE_MS)
    add_replays()
    for when, was_killed in (("at the start", False), ("after a kill", True)):
        added = seconds_added_at_the_start(was_killed=was_killed)
        report.at_most(f"check of the copy and the replays {when}, s", added, CHECK_SECONDS)
    report.finish()


if __name__ == "__main__":
    main()
