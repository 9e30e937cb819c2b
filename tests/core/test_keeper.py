"""A round's one writer, and the tables of high scores that it fills."""

import datetime
import os
import sqlite3
import subprocess
import threading
from dataclasses import replace

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage import keeper as keeper_module
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import switch_to
from snake_game.core.storage.rounds import Table
from snake_game.core.storage.scores import summaries, table_of, titled_tables, top
from tests.keeping import (
    LEFT,
    TABLE,
    add_players,
    foreign,
    keep_replay,
    keep_round,
    keep_score,
    locked,
    newer,
    python,
    read_only,
    replay_of,
    scores,
    sql,
)
from tests.waiting import soon

WRITER = """
import sys
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import database
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.scores import table_of
database.LOCK_WAIT_SECONDS = 30
for score in range(int(sys.argv[1]), int(sys.argv[2])):
    keeper = Keeper(table_of(CLASSIC))
    with keeper.keeping():
        keeper.update(score)
"""
IN_A_ROUND = """
import time
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.scores import table_of
keeper = Keeper(table_of(CLASSIC))
with keeper.keeping():
    keeper.update(7)
    print(flush=True)
    time.sleep(60)
"""
STUCK_IN_A_WRITE = """
import time
from snake_game.core.storage.score_file import open_scores
with open_scores(write=True) as store:
    store.execute("PRAGMA cache_size = 1")
    store.execute("UPDATE rounds SET score = 0, date = zeroblob(500000)")
    print("written, not committed", flush=True)
    time.sleep(60)
"""


def test_a_table_shows_the_ten_best_and_nothing_is_deleted(home):
    keep_score(*range(1, 13))
    assert scores() == list(range(12, 2, -1))
    assert sql(home, "SELECT count(*) FROM rounds") == [(12,)]
    assert Keeper(TABLE).best == 12


def test_a_record_has_a_name_and_todays_date():
    before = datetime.date.today().isoformat()
    keep_score(1)
    (row,) = top(TABLE)
    assert row.name == "Player"
    assert row.score == 1
    assert before <= row.date <= datetime.date.today().isoformat()


def test_zero_is_no_score():
    assert keep_score(0).place == 0
    assert scores() == []


def test_of_equal_scores_the_earlier_is_ahead():
    switch_to("Cy")
    keep_score(9, 5).rename("Ada")
    assert keep_score(5).place == 3
    keep_score(5).rename("Bo")
    assert [record.name for record in top(TABLE)] == ["Cy", "Ada", "Ada", "Bo"]


def test_a_name_is_only_text():
    name = "'); DROP TABLE"
    keep_score(1).rename(name)
    assert keep_score(2).name == top(TABLE)[1].name == name


def test_each_level_speed_and_map_has_a_table_of_its_own():
    changed = replace(HARD, rows=(*HARD.rows[:-1], "." * 29))
    levels = [CLASSIC, replace(CLASSIC, speed=5), HARD, HARD.changed(monsters=1), changed]
    for score, level in enumerate(levels, start=1):
        keep_score(score, table=table_of(level))
    assert [(title, rows[0].score) for title, rows in titled_tables()] == [
        ("Hard, speed 10", 5),
        ("Hard, speed 10, other map", 4),
        ("Hard, speed 10, other map", 3),
        ("Classic, speed 5", 2),
        ("Classic, speed 10", 1),
    ]
    assert scores(table_of(replace(HARD, notes=("A new note.",)))) == [3]


def test_the_scores_do_not_depend_on_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("SNAKE_GAME_HOME")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    keep_score(4)
    monkeypatch.chdir(tmp_path)
    assert scores() == [4]
    assert (tmp_path / ".snake_game" / "scores.db").exists()


def test_two_games_at_once_both_keep_their_scores(home):
    writers = [python(WRITER, "1", "11"), python(WRITER, "11", "21")]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert sql(home, "SELECT count(DISTINCT score) FROM rounds") == [(20,)]


def test_a_kill_in_the_middle_of_a_write_loses_no_earlier_score(home):
    keep_score(5, 8)
    before = (home / "scores.db").stat().st_size
    with python(STUCK_IN_A_WRITE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline()
        size_in_the_write = (home / "scores.db").stat().st_size
        writer.kill()
        # The pipe ends once the process is gone, even one that a launcher started.
        writer.stdout.read()
    assert size_in_the_write > before
    assert scores() == [8, 5]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer version"),
        (foreign, "another program"),
        (locked, "is locked"),
        (read_only, "is read-only"),
    ],
)
def test_a_store_at_fault_never_stops_play_and_is_never_overwritten(
    play, home, monkeypatch, capsys, spoil, cause
):
    keep_score(1)
    with spoil(home, monkeypatch):
        before = (home / "scores.db").read_bytes()
        game = play("ssXo# .....")
        assert cause in game.text
        game.press("Right")
        game.tick()
        assert "GAME OVER" in game.texts
        assert "The score of 1 was not kept" in game.text
        assert cause in capsys.readouterr().err
        assert (home / "scores.db").read_bytes() == before


def test_a_name_that_cannot_be_stored_says_so(home, monkeypatch):
    keeper = keep_score(1)
    with locked(home, monkeypatch):
        keeper.rename("Ada")
    assert keeper.name == "Player"
    assert keeper.fault.startswith(f"The name was not changed: {home / 'scores.db'} is locked")
    keeper.rename("Ada")
    assert keeper.fault == ""
    assert keeper.name == "Ada"


def test_a_data_folder_that_is_a_file_is_named(home):
    home.touch()
    with pytest.raises(Fault, match="is a file where a folder should be"):
        top(TABLE)


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(keeper_module, "SAVE_PAUSE_SECONDS", 0.002)


def test_a_rising_score_is_one_row_that_is_in_the_table_during_the_round(short_pauses):
    keep_score(2)
    keeper = Keeper(TABLE)
    with keeper.keeping():
        for score, table in ((1, [2, 1]), (3, [3, 2])):
            keeper.update(score)
            assert soon(lambda table=table: scores() == table)
        keeper.update(4)
    assert keeper.place == 1
    assert keeper.fault == ""
    assert scores() == [4, 2]


def test_a_game_that_is_killed_in_a_round_leaves_its_score():
    with python(IN_A_ROUND, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        was_stored = soon(lambda: scores() == [7])
        game.kill()
        game.stdout.read()
    assert was_stored
    assert scores() == [7]


def test_snake_goes_on_while_the_disk_is_stuck_in_a_write(play, monkeypatch, short_pauses):
    is_stuck, is_free = threading.Event(), threading.Event()

    def stuck_connect(*arguments, connect=sqlite3.connect, **options):
        is_stuck.set()
        is_free.wait()
        return connect(*arguments, **options)

    game = play("ssXooo.# ........")
    monkeypatch.setattr(sqlite3, "connect", stuck_connect)
    try:
        game.press("Right")
        assert is_stuck.wait(10)
        game.tick(2)
        assert "Score: 3" in game.texts
    finally:
        is_free.set()
    assert soon(lambda: scores(table_of(game.level)) == [3])
    assert "GAME OVER" not in game.texts


def test_a_write_that_finds_the_store_locked_is_made_again_unasked(monkeypatch, short_pauses):
    refused = threading.Event()

    def connect(*arguments, connect=sqlite3.connect, **options):
        if not refused.is_set():
            refused.set()
            raise sqlite3.OperationalError("database is locked")
        return connect(*arguments, **options)

    keeper = Keeper(TABLE)
    with keeper.keeping():
        monkeypatch.setattr(sqlite3, "connect", connect)
        keeper.update(5)
        assert refused.wait(10)
        assert soon(lambda: scores() == [5])
    assert keeper.fault == ""


def test_two_rounds_at_once_have_a_row_each(short_pauses):
    first, second = Keeper(TABLE), Keeper(TABLE)
    with first.keeping(), second.keeping():
        first.update(1), second.update(1)
        assert soon(lambda: scores() == [1, 1])
        second.update(5)
        assert soon(lambda: scores() == [5, 1])
        first.update(2)
    assert scores() == [5, 2]
    assert first.place == 2
    assert second.place == 1


def test_a_round_that_has_ended_leaves_no_thread_to_save_it():
    before = set(threading.enumerate())
    keeper = Keeper(TABLE)
    with keeper.keeping():
        keeper.update(1)
    assert set(threading.enumerate()) - before == set()
    assert keeper.place == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "is from a newer version of the game; upgrade to use it"),
        (foreign, "belongs to another program; move it away"),
        (locked, "is locked; close the other program that is using it"),
        (read_only, "is read-only; allow writing to it and to its folder"),
    ],
)
def test_each_fault_of_the_store_names_the_file_and_what_was_not_kept(
    home, monkeypatch, capsys, spoil, cause
):
    switch_to("Ann")
    keep_round(1, LEFT)
    (left,), fault = rounds_of("Ann"), f"{home / 'scores.db'} {cause}."
    with spoil(home, monkeypatch):
        assert Keeper(TABLE).fault == f"Scores are not being kept: {fault}"
        assert Keeper(TABLE).name == "Ann"
        assert keep_score(2).fault == f"The score of 2 was not kept: {fault}"
        assert keep_replay(replay_of(0)).fault == f"The round was not kept: {fault}"
        continued = Keeper(left.table, left=left)
        continued.follow(lambda: replay_of(3), None)
        with continued.keeping():
            pass
        assert continued.fault == f"The score of 3 was not kept, only 1 of it: {fault}"
    assert continued.fault in capsys.readouterr().err
    assert list(home.glob("replays/*")) == [left.path]


def test_with_the_store_at_fault_from_the_start_the_first_player_plays(home):
    home.touch()
    keeper = keep_replay(replay_of(1))
    assert keeper.name == "Player"
    assert keeper.fault.startswith("The score of 1 was not kept: ")


def test_a_bug_in_a_background_save_is_raised_when_the_round_ends(short_pauses):
    keeper, looks = Keeper(TABLE), []

    def so_far():
        looks.append(1)
        return replay_of(1 // (len(looks) != 2))

    keeper.follow(so_far, None)
    with pytest.raises(ZeroDivisionError), keeper.keeping():
        assert soon(lambda: len(looks) > 1)
    assert [row.score for row in rounds_of("Player")] == [1]


def test_a_continued_round_keeps_its_row_and_is_not_its_own_score_to_beat():
    keep_round(5, LEFT), keep_round(3)
    left = rounds_of("Player")[1]
    keeper = Keeper(left.table, left=left)
    keeper.follow(lambda: replay_of(6, moves=9), None)
    with keeper.keeping():
        assert keeper.best == 3
    assert keeper.place == 1
    assert scores(left.table) == [6, 3]


def test_a_later_round_stays_behind_its_equal_when_the_clock_has_gone_back(monkeypatch):
    switch_to("Ann"), keep_score(5), switch_to("Bo")
    monkeypatch.setattr("time.time_ns", lambda: 1)
    assert keep_score(5).place == 2


def test_a_time_is_shown_in_minutes_seconds_and_hundredths_and_points_as_they_are():
    times = [Table("blocks sprint").score_text(each) for each in (59_999, 60_000, 754_100)]
    assert times == ["0:59.99", "1:00.00", "12:34.10"]
    assert Table("blocks").score_text(60_000) == "60000"


def test_in_a_timed_game_the_least_is_the_best():
    sprint = Table("blocks sprint")
    assert keep_score(70_000, 65_329, 90_000, table=sprint).place == 3
    assert Keeper(sprint).best == 65_329
    assert summaries("Player")[0].own == 65_329


def test_a_levels_table_is_the_same_in_every_release():
    assert table_of(HARD) == ("snake", "Hard", 10, "8e3dd355bb00b82d")
    assert table_of(HARD.changed(hunters=1)).map == "b348d5586167f39f"


def test_the_overview_has_each_tables_ten_best_its_title_and_the_players_own():
    keep_score(*range(1, 12)), add_players("Ann"), keep_score(11, 2)
    keep_score(4, table=Table("blocks"))
    assert titled_tables() == [("Blocks", top(Table("blocks"))), ("Classic, speed 10", top(TABLE))]
    assert [(title, best.name, best.score, own) for title, best, own in summaries("Player")] == [
        ("Blocks", "Ann", 4, 0),
        ("Classic, speed 10", "Player", 11, 11),
    ]


@pytest.mark.skipif(os.name == "nt", reason="only on Unix does SQLite refuse to follow a link")
def test_a_folder_that_takes_no_new_file_is_named_before_the_round(home, monkeypatch):
    """A read-only folder does not bind root, but this too keeps SQLite from making its journal."""
    monkeypatch.setattr(sqlite3, "connect", sqlite3.dbapi2.connect)
    keep_score(1)
    (home / "scores.db-journal").symlink_to(home / "nowhere" / "journal")
    assert Keeper(TABLE).fault.startswith("Scores are not being kept")
