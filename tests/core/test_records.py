import contextlib
import datetime
import sqlite3
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

import snake_game
from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage import database, score_entry
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.score_file import SCHEMA
from snake_game.core.storage.scores import table_of, titled_tables, top
from tests.waiting import soon

TABLE = table_of(CLASSIC)
WRITER = """
import sys
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import database
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import table_of
database.LOCK_WAIT_SECONDS = 30
for score in range(int(sys.argv[1]), int(sys.argv[2])):
    Entry(table_of(CLASSIC)).store(score)
"""
IN_A_ROUND = """
import time
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import table_of
with Entry(table_of(CLASSIC)) as entry:
    entry.update(7)
    time.sleep(60)
"""
STUCK_IN_A_WRITE = """
import time
from snake_game.core.storage.score_file import open_scores
with open_scores(write=True) as store:
    store.execute("PRAGMA cache_size = 1")
    store.execute("UPDATE scores SET score = 0, name = zeroblob(500000)")
    print("written, not committed", flush=True)
    time.sleep(60)
"""


def python(code, *arguments, **options):
    source = Path(snake_game.__file__).parents[1]
    return subprocess.Popen([sys.executable, "-c", code, *arguments], cwd=source, **options)


def keep(*scores, table=TABLE):
    for score in scores:
        entry = Entry(table)
        entry.store(score)
    return entry


def scores(table=TABLE):
    return [record.score for record in top(table)]


def sql(home, statement):
    with contextlib.closing(sqlite3.connect(home / "scores.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_table_shows_the_ten_best_and_nothing_is_deleted(home):
    keep(*range(1, 13))
    assert scores() == list(range(12, 2, -1))
    assert sql(home, "SELECT count(*) FROM scores") == [(12,)]
    assert Entry(TABLE).best == 12


def test_a_record_has_a_name_and_todays_date():
    before = datetime.date.today().isoformat()
    keep(1)
    ((name, score, date),) = top(TABLE)
    assert (name, score) == ("Player", 1)
    assert before <= date <= datetime.date.today().isoformat()


def test_zero_is_no_score():
    assert (keep(0).place, scores()) == (0, [])


def test_of_equal_scores_the_earlier_is_ahead():
    keep(9, 5).rename("Ada")
    assert keep(5).place == 3
    keep(5).rename("Bo")
    assert [record.name for record in top(TABLE)] == ["Player", "Ada", "Ada", "Bo"]


def test_a_name_is_only_text():
    name = "'); DROP TABLE"
    keep(1).rename(name)
    assert keep(2).name == top(TABLE)[1].name == name


def test_each_level_speed_and_map_has_a_table_of_its_own():
    changed = replace(HARD, rows=(*HARD.rows[:-1], "." * 29))
    levels = [CLASSIC, replace(CLASSIC, speed=5), HARD, replace(HARD, monsters=1), changed]
    for score, level in enumerate(levels, start=1):
        keep(score, table=table_of(level))
    assert [(each.title, each.records[0].score) for each in titled_tables()] == [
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
    keep(4)
    monkeypatch.chdir(tmp_path)
    assert scores() == [4]
    assert (tmp_path / ".snake_game" / "scores.db").exists()


def test_an_empty_file_is_a_new_store(home):
    home.mkdir()
    (home / "scores.db").touch()
    assert (keep(3).fault, scores()) == ("", [3])


def test_two_games_at_once_both_keep_their_scores(home):
    writers = [python(WRITER, "1", "11"), python(WRITER, "11", "21")]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert sql(home, "SELECT count(DISTINCT score) FROM scores") == [(20,)]


def test_a_kill_in_the_middle_of_a_write_loses_no_earlier_score(home):
    keep(5, 8)
    before = (home / "scores.db").stat().st_size
    with python(STUCK_IN_A_WRITE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline()
        size_in_the_write = (home / "scores.db").stat().st_size
        writer.kill()
        # The pipe ends once the process is gone, even one that a launcher started.
        writer.stdout.read()
    assert size_in_the_write > before
    assert scores() == [8, 5]


@contextlib.contextmanager
def newer(home, monkeypatch):
    sql(home, f"PRAGMA user_version = {len(SCHEMA) + 1}")
    yield


@contextlib.contextmanager
def foreign(home, monkeypatch):
    sql(home, "PRAGMA user_version = 0")
    yield


@contextlib.contextmanager
def locked(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with contextlib.closing(sqlite3.connect(home / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def read_only(home, monkeypatch):
    # A file's permissions do not bind root, so SQLite is told what it would have found out.
    def connect(path, *arguments, connect=sqlite3.connect, **options):
        address = path if path == ":memory:" else f"{path.as_uri()}?mode=ro"
        return connect(address, *arguments, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", connect)
    yield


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
    keep(1)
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
    entry = keep(1)
    with locked(home, monkeypatch):
        entry.rename("Ada")
    assert entry.name == "Player"
    assert "is locked" in entry.fault


def test_a_data_folder_that_is_a_file_is_named(home):
    home.touch()
    with pytest.raises(Fault, match="cannot be used"):
        top(TABLE)


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(score_entry, "STORE_PAUSE_SECONDS", 0.002)


def test_a_rising_score_is_one_row_that_is_in_the_table_during_the_round(short_pauses):
    keep(2)
    with Entry(TABLE) as entry:
        for score, table in ((1, [2, 1]), (3, [3, 2])):
            entry.update(score)
            assert soon(lambda table=table: scores() == table)
        entry.update(4)
    assert (entry.place, entry.fault, scores()) == (1, "", [4, 2])


def test_a_game_that_is_killed_in_a_round_leaves_its_score():
    with python(IN_A_ROUND, stdout=subprocess.PIPE) as game:
        was_stored = soon(lambda: scores() == [7])
        game.kill()
        game.stdout.read()
    assert (was_stored, scores()) == (True, [7])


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

    with Entry(TABLE) as entry:
        monkeypatch.setattr(sqlite3, "connect", connect)
        entry.update(5)
        assert refused.wait(10)
        assert soon(lambda: scores() == [5])
    assert entry.fault == ""


def test_two_rounds_at_once_have_a_row_each(short_pauses):
    with Entry(TABLE) as first, Entry(TABLE) as second:
        first.update(1), second.update(1)
        assert soon(lambda: scores() == [1, 1])
        second.update(5)
        assert soon(lambda: scores() == [5, 1])
        first.update(2)
    assert (scores(), first.place, second.place) == ([5, 2], 2, 1)


def test_a_round_that_has_ended_leaves_no_thread_to_save_it():
    before = set(threading.enumerate())
    with Entry(TABLE) as entry:
        entry.update(1)
    assert (set(threading.enumerate()) - before, entry.place) == (set(), 1)


def test_a_score_that_was_never_stored_is_not_said_to_be_partly_kept(home, monkeypatch):
    entry = Entry(TABLE)
    with locked(home, monkeypatch):
        entry.store(3)
    assert entry.fault.startswith("The score of 3 was not kept: ")
