"""Which rounds keep their replay, and which of them wait to be continued."""

import re
from dataclasses import replace

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending, Result
from snake_game.core.storage import keeper as keeper_module
from snake_game.core.storage import kept_rounds
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import (
    best_run,
    bests,
    delete_round,
    give_round,
    rounds_of,
    stop_waiting,
    update_names,
    waiting_rounds,
)
from snake_game.core.storage.players import rename_player, switch_to
from snake_game.core.storage.progress import daily_bests
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.scores import table_of
from tests.faults import fault_of
from tests.keeping import (
    LEFT,
    LEVEL,
    all_scores,
    clears,
    keep_clear,
    keep_replay,
    keep_round,
    replay_of,
    sql,
)
from tests.waiting import soon


def kept(name="Player"):
    return [row.score for row in rounds_of(name)]


def waiting():
    return [row.score for row in waiting_rounds("Player")]


@pytest.fixture
def only_the_last(monkeypatch):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)


def test_a_round_is_one_row_and_a_file_that_reads_back(home):
    keep_replay(replay := replay_of(3, belongs_to="cup of May"), stars=2)
    (row,) = rounds_of("Player")
    assert row.mode == "cup"
    assert row.part == "of May"
    assert row.score == 3
    assert row.moves == 5
    assert row.stars == 2
    assert row.read() == replay
    assert sql(home, "SELECT count(*) FROM rounds") == [(1,)]
    assert list(home.glob("replays/*")) == [row.path]
    assert list(home.glob("locks/*")) == []


@pytest.mark.parametrize(
    ("level", "start"),
    [
        (CLASSIC, "classic"),
        (replace(LEVEL, name="../My 2nd Höhle: " + "x" * 40), "own_my-2nd-h-hle-x{13}"),
    ],
)
def test_a_files_name_has_the_start_of_the_levels_in_plain_letters(level, start):
    assert re.fullmatch(start + r"-2026-01-31-[0-9a-f]{22}\.txt", keep_round(1, level=level).file)
    assert rounds_of("Player")[0].read().level.is_bundled == level.is_bundled


def test_a_round_whose_file_is_deleted_is_no_longer_offered_and_keeps_its_score():
    keep_round(3, LEFT).path.unlink()
    assert kept() == []
    assert waiting() == []
    assert all_scores() == [("Player", 3)]


def test_the_best_is_the_first_of_equals_and_never_a_round_with_no_points():
    keep_round(0)
    assert best_run(lambda _: True) is None
    first, *_, cup = (
        keep_round(4, seed=7),
        keep_round(4),
        keep_round(2),
        keep_round(1, belongs_to="cup"),
    )
    assert {row.id for row in bests(rounds_of("Player"))} == {first.id, cup.id}
    assert best_run(lambda _: True).seed == 7
    assert best_run(lambda row: row.mode == "cup").result.score == 1


def test_the_best_of_rounds_that_end_at_the_goal_is_the_clear_in_the_fewest_moves():
    for moves, ending in ((9, Ending.GOAL), (7, Ending.GOAL), (8, Ending.GOAL), (3, Ending.WALL)):
        keep_round(2, ending, moves, ends_at_goal=True)
    assert best_run(lambda _: True).result.moves == 7
    assert all_scores() == []


def test_beyond_the_last_ten_only_the_best_and_the_best_that_waits_stay(home):
    keep_round(50), keep_round(40), keep_round(30, LEFT), keep_round(20, LEFT)
    for score in range(1, 12):
        keep_round(score)
    assert kept() == [*range(11, 1, -1), 30, 50]
    assert waiting() == [30]
    assert len(list(home.glob("replays/*"))) == 12


def test_a_round_that_loses_its_replay_keeps_its_row_only_for_a_score_or_stars(home, only_the_last):
    keep_round(0), keep_round(1), keep_round(2), keep_round(9, ends_at_goal=True)
    keep_clear(STAGES[0], 1, 900), keep_clear(STAGES[0], 3, 100), keep_round(3)
    rows = sql(home, "SELECT score, stars, file NOT NULL FROM rounds")
    assert rows == [(1, 0, False), (2, 0, False), (1, 1, False), (1, 3, True), (3, 0, True)]
    assert clears() == {STAGES[0].name: (3, 100)}


def test_of_earlier_days_only_the_best_keeps_its_file_and_each_its_result(only_the_last):
    keep_round(20)
    for day, score in enumerate((3, 9, 4, 2), start=1):
        keep_round(score, belongs_to=f"daily 2026-01-0{day}")
    keep_round(5)
    assert kept() == [5, 2, 9, 20]
    assert sorted(row.score for row in daily_bests("Player").values()) == [2, 3, 4, 9]


def test_a_round_waits_if_it_was_left_and_is_wanted_and_with_no_points_only_until_the_next():
    keep_round(1), keep_round(2, LEFT, is_wanted=False), keep_round(0, LEFT)
    assert waiting() == [0]
    left = keep_round(3, LEFT)
    assert waiting() == [3]
    keep_round(4, LEFT)
    assert waiting() == [4, 3]
    stop_waiting(left)
    assert waiting() == [4]
    assert kept() == [4, 3, 0, 2, 1]


def test_a_race_has_a_copy_of_its_ghost_until_it_ends_or_is_pruned(home, only_the_last):
    friend = replace(replay_of(9), name="Bob")
    keep_replay(replay_of(1), ghost=friend)
    left = keep_replay(replay_of(0, LEFT), ghost=friend, is_wanted=False).round
    assert list(home.glob("ghosts/*")) == [left.ghost_path]
    assert left.read_ghost() == friend
    keep_round(1)
    assert left.read_ghost() is None
    assert list(home.glob("ghosts/*")) == []


def test_a_round_in_play_is_on_disk_as_it_goes_and_is_left_alone(monkeypatch, only_the_last):
    monkeypatch.setattr(keeper_module, "SAVE_PAUSE_SECONDS", 0.002)
    replay, keeper = replay_of(0, LEFT), Keeper(table_of(LEVEL))
    keeper.follow(lambda: replay, None)
    with keeper.keeping():
        assert soon(lambda: kept() == [0])
        keep_round(1)
        replay = replace(replay, result=Result(7, 9))
        assert soon(lambda: kept() == [7, 1])
        assert waiting() == []
        assert fault_of(delete_round, keeper.round) == "another window is playing that round"
    assert waiting() == [7]


def test_a_round_that_stands_still_is_written_once(monkeypatch):
    monkeypatch.setattr(keeper_module, "SAVE_PAUSE_SECONDS", 0.002)
    replay, looks, writes = replay_of(3, LEFT), [], []

    def store_round(*arguments, plain=keeper_module.store_round):
        writes.append("row")
        return plain(*arguments)

    monkeypatch.setattr(keeper_module, "write_atomically", lambda *_: writes.append("file"))
    monkeypatch.setattr(keeper_module, "store_round", store_round)
    keeper = Keeper(table_of(LEVEL))
    keeper.follow(lambda: looks.append(1) or replay, None)
    with keeper.keeping():
        assert soon(lambda: len(looks) > 4)
        assert writes == ["file", "row"]


def test_a_lock_is_held_by_one_game_at_a_time_and_looking_at_it_takes_nothing(home):
    row = keep_round(1)
    ours, theirs = RoundLock(row), RoundLock(row)
    assert not theirs.is_held_elsewhere()
    assert ours.take()
    assert ours.take()
    assert not theirs.take()
    assert theirs.is_held_elsewhere()
    (file,) = home.glob("locks/*")
    ours.release()
    file.touch()
    assert not theirs.is_held_elsewhere()
    assert not file.exists()


def test_a_lock_that_cannot_be_made_is_named_and_stops_nothing(home, capsys):
    home.mkdir()
    (home / "locks").touch()
    keep_round(1)
    assert kept() == [1]
    assert "locks is a file where a folder should be" in capsys.readouterr().err


def test_new_names_reach_the_files_except_that_of_a_round_in_play(home):
    rows = [keep_round(score) for score in (1, 2)]
    rename_player("Player", "Ann")
    (lock := RoundLock(rows[1])).take()
    update_names("Ann")
    lock.release()
    assert [read_replay(row.path).name for row in rows] == ["Ann", "Player"]
    sql(home, "INSERT INTO levels (key, name) VALUES ('/Test', 'New')")
    update_names("Ann")
    assert {read_replay(row.path).level.name for row in rows} == {"New"}
    assert list(home.glob("locks/*")) == []


def test_a_round_that_has_been_given_away_is_not_deleted_from_an_old_list():
    switch_to("Bo")
    row = keep_round(3)
    give_round(row, "Ann")
    delete_round(row)
    assert kept("Ann") == [3]
    assert kept("Bo") == []


def test_a_round_whose_file_cannot_be_written_pushes_no_other_out(monkeypatch, only_the_last):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    keep_round(5), keep_round(2)
    monkeypatch.setattr("os.fsync", disk_full)
    assert keep_replay(replay_of(9)).fault.startswith("The replay was not kept: ")
    assert kept() == [2, 5]
    assert all_scores()[0] == ("Player", 9)
