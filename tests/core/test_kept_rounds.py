"""Which rounds are kept, whose they are, and which of them wait to be continued."""

import re
from dataclasses import replace
from datetime import date

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import kept_rounds, round_keeper
from snake_game.core.storage.daily_bests import daily_bests, daily_tag, day_in, streak
from snake_game.core.storage.kept_rounds import (
    best_round,
    find_round,
    replay_path,
    rounds_of,
    rows_of,
    stop_waiting,
    update_names,
    waiting_rounds,
    write_replay,
)
from snake_game.core.storage.players import player_names, remove_player, rename_player, switch_to
from snake_game.core.storage.progress import best_clear, campaign_tag, stage_in
from snake_game.core.storage.round_keeper import RoundKeeper, new_file_name
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import give_score, stored_top, table_of
from tests.boards import level_from
from tests.core.test_records import sql
from tests.faults import fault_of
from tests.waiting import soon

LEVEL = level_from("ssXoo# ......")
LEFT = Ending.UNFINISHED


def replay_of(score, ending=Ending.WALL, moves=5, level=LEVEL, seed=1, **facts):
    file, result = new_file_name(level.name, "2026-01-31"), Result(score, moves, ending)
    return Replay(level, seed, {}, result, "Player", "2026-01-31", kept_as=file, **facts)


def keep(*arguments, is_wanted=True, **facts):
    replay = replay_of(*arguments, **facts)
    keeper = RoundKeeper(lambda: replay, RoundLock(replay.kept_as))
    with keeper.keeping():
        keeper.is_wanted &= is_wanted
    assert keeper.fault == ""
    return replay


def scores(rounds):
    return [kept.score for kept in rounds]


def test_a_kept_round_has_a_row_and_a_file_that_reads_back(home):
    replay = keep(3, belongs_to="cup")
    (kept,) = rounds_of("Player")
    facts = (*table_of(LEVEL), "cup", 3, 5, 3, "wall", "2026-01-31", False, "")
    assert kept == (replay.kept_as, "Player", *facts) == find_round(replay.kept_as)
    assert (kept.path, kept.read()) == (home / "replays" / replay.kept_as, replay)
    assert list((home / "locks").iterdir()) == []


def test_a_files_name_has_the_start_of_the_levels_in_plain_letters():
    name = new_file_name("../My 2nd Höhle: " + "x" * 40, "2026-01-31")
    assert re.fullmatch(r"my-2nd-h-hle-x{13}-2026-01-31-[0-9a-f]{8}\.txt", name)


def test_a_round_whose_file_is_deleted_is_no_longer_offered():
    replay_path(file := keep(3).kept_as).unlink()
    assert (rounds_of("Player"), find_round(file), scores(rows_of("Player"))) == ([], None, [3])


def test_the_best_is_the_first_of_equals_and_never_a_round_with_no_points():
    keep(0)
    assert best_round("Player", table_of(LEVEL)) is None
    first, *_ = keep(4), keep(4), keep(2), keep(9, belongs_to="cup")
    assert best_round("Player", table_of(LEVEL)).file == first.kept_as


def test_beyond_the_last_ten_only_the_best_and_the_best_that_waits_stay(home):
    keep(50), keep(40), keep(30, LEFT), keep(20, LEFT)
    for score in range(1, 12):
        keep(score)
    assert scores(rows_of("Player")) == [*range(11, 1, -1), 30, 50]
    assert (scores(waiting_rounds("Player")), len(list(home.glob("replays/*")))) == ([30], 12)


def test_of_earlier_days_only_the_best_keeps_its_file_and_each_keeps_its_row(monkeypatch):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    keep(20), keep(10, belongs_to="cup")
    for day, score in enumerate((3, 9, 4, 2), start=1):
        keep(score, belongs_to=f"daily 2026-01-0{day}")
    replay_path(keep(1).kept_as).unlink()
    keep(5)
    assert scores(rounds_of("Player")) == [5, 2, 9, 10, 20]
    assert scores(rows_of("Player")) == [5, 2, 4, 9, 3, 10, 20]


def test_a_best_that_was_left_and_whose_file_is_gone_stops_waiting_like_any_other(monkeypatch):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    keep(0, LEFT, is_wanted=False)
    replay_path(keep(3, LEFT, belongs_to="daily 2026-01-01").kept_as).unlink()
    keep(9, LEFT, belongs_to="daily 2026-01-02"), keep(1, belongs_to="daily 2026-01-03")
    waits = [(kept.score, kept.is_waiting) for kept in rows_of("Player")]
    assert waits == [(1, False), (9, True), (3, False)]


def test_a_round_waits_if_it_was_left_and_is_wanted_and_with_no_points_only_until_the_next():
    keep(1), keep(2, LEFT, is_wanted=False), keep(0, LEFT)
    assert scores(waiting_rounds("Player")) == [0]
    left = keep(3, LEFT)
    assert scores(waiting_rounds("Player")) == [3]
    keep(4, LEFT)
    assert scores(waiting_rounds("Player")) == [4, 3]
    stop_waiting(left.kept_as)
    assert (scores(waiting_rounds("Player")), len(rounds_of("Player"))) == ([4], 5)


def test_a_race_has_a_copy_of_its_ghost_until_it_ends_or_is_pruned(home):
    friend = replace(replay_of(9), name="Bob", kept_as="")

    def race(replay):
        with RoundKeeper(lambda: replay, RoundLock(replay.kept_as), friend).keeping():
            return replay.kept_as

    ended, left = race(replay_of(1)), race(replay_of(0, LEFT))
    assert [kept_rounds.ghost_of(find_round(file)) for file in (ended, left)] == [None, friend]
    for _ in range(kept_rounds.LAST_ROUNDS_KEPT):
        keep(1)
    assert list((home / "ghosts").iterdir()) == []


def test_a_round_in_play_is_on_disk_as_it_goes_and_is_neither_offered_nor_pruned(monkeypatch):
    monkeypatch.setattr(round_keeper, "SAVE_PAUSE_SECONDS", 0.002)
    replay = replay_of(0, LEFT)
    ghost = replace(replay, kept_as="ghost.txt")
    with RoundKeeper(lambda: replay, RoundLock(replay.kept_as), ghost).keeping():
        assert soon(lambda: find_round(replay.kept_as), 5)
        keep(1)
        replay = replace(replay, result=Result(7, 9))
        assert soon(lambda: scores(rounds_of("Player")) == [1, 7], 5)
        assert (find_round(replay.kept_as).merit, waiting_rounds("Player")) == (7, [])
    assert [(kept.score, kept.ghost) for kept in waiting_rounds("Player")] == [(7, "ghost.txt")]
    assert scores(rounds_of("Player")) == [7, 1]


def test_a_round_that_ended_just_before_a_kill_does_not_wait():
    write_replay(replace(keep(1, LEFT), result=Result(2, 6, Ending.WALL)))
    assert (scores(rounds_of("Player")), waiting_rounds("Player")) == ([2], [])


def test_a_lock_is_held_by_one_game_at_a_time_and_looking_at_it_takes_nothing(home):
    ours, theirs = RoundLock("a.txt"), RoundLock("a.txt")
    assert (theirs.is_held_elsewhere(), home.exists()) == (False, False)
    assert (ours.take(), ours.take(), theirs.take(), theirs.take()) == (True, True, False, False)
    assert theirs.is_held_elsewhere()
    assert [file.name for file in (home / "locks").iterdir()] == ["a.txt.lock"]
    ours.release()
    (home / "locks" / "a.txt.lock").touch()
    assert (theirs.is_held_elsewhere(), ours.take(), theirs.take()) == (False, True, False)
    ours.release()


def test_a_data_folder_at_fault_is_named_and_stops_nothing(home, capsys):
    home.touch()
    replay = replay_of(1)
    keeper = RoundKeeper(lambda: replay, lock := RoundLock(replay.kept_as))
    with keeper.keeping():
        assert lock.take()
    assert keeper.fault == f"The replay was not kept: {fault_of(rounds_of, 'Player')}."
    assert capsys.readouterr().err == f"{keeper.fault}\n"


def test_new_names_reach_the_files_except_that_of_a_round_in_play(home):
    files = [keep(score).kept_as for score in (1, 2)]
    rename_player("Player", "Ann")
    (lock := RoundLock(files[1])).take()
    update_names("Ann")
    lock.release()
    assert [read_replay(replay_path(file)).name for file in files] == ["Ann", "Player"]
    sql(home, "UPDATE rounds SET level = 'New'")
    update_names("Ann")
    assert {read_replay(replay_path(file)).level.name for file in files} == {"New"}
    assert list((home / "locks").iterdir()) == []


def test_a_score_that_is_given_away_takes_its_round_along():
    Entry(table_of(LEVEL), keep(3).kept_as).store(3)
    give_score(stored_top(table_of(LEVEL))[0].id, "Ann")
    assert (scores(rounds_of("Ann")), rounds_of("Player")) == ([3], [])


def test_a_player_who_has_only_rounds_is_a_player_and_stays_one():
    keep(0), switch_to("Ann")
    assert player_names() == ["Ann", "Player"]
    refusal = "Player has replays, which would be lost; R changes the name"
    assert fault_of(remove_player, "Player") == refusal


def test_the_best_clear_is_the_quickest_at_any_speed_with_the_stages_own_map_and_seed():
    stage, other = STAGES[:2]
    facts = {"ends_at_goal": True, "belongs_to": campaign_tag(stage), "seed": stage.seed}
    assert (campaign_tag(stage), stage_in("cup")) == (f"campaign {stage.name}", None)
    assert stage_in(campaign_tag(other)) == other
    keep(1, Ending.WALL, 2, **facts)
    assert best_clear("Player", stage, LEVEL) is None
    quickest = keep(2, Ending.GOAL, 7, replace(LEVEL, speed=3), **facts)
    keep(2, Ending.GOAL, 8, **facts), keep(2, Ending.GOAL, 3, replace(LEVEL, fruit=3), **facts)
    assert best_clear("Player", stage, LEVEL) == quickest
    assert best_clear("Player", stage._replace(seed=stage.seed + 1), LEVEL) is None


def test_each_day_with_points_has_a_best():
    first, second = date(2026, 1, 30), date(2026, 1, 31)
    keep(0, belongs_to=daily_tag(first)), keep(9)
    for score in (2, 5, 3):
        keep(score, belongs_to="daily 2026-01-31")
    assert {day: kept.score for day, kept in daily_bests("Player").items()} == {second: 5}
    tags = (daily_tag(first), "daily news", "2026-01-30")
    assert list(map(day_in, tags)) == [first, None, None]


@pytest.mark.parametrize(
    ("days", "length"), [([], 0), ([9, 8, 7, 5], 3), ([8, 7], 2), ([7, 10], 0)]
)
def test_a_streak_runs_up_to_today_or_yesterday(days, length):
    assert streak([date(2026, 1, day) for day in days], today=date(2026, 1, 9)) == length


def test_a_past_days_row_without_a_file_shields_no_older_round_from_pruning(monkeypatch):
    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    keep(5)
    for day, score in enumerate((3, 9, 1), start=1):
        keep(score, belongs_to=f"daily 2026-01-0{day}")
    keep(6)
    assert scores(rows_of("Player")) == [6, 1, 9, 3]


def test_a_round_whose_file_cannot_be_written_pushes_no_other_out(monkeypatch, capsys):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(kept_rounds, "LAST_ROUNDS_KEPT", 1)
    keep(5), keep(2)
    monkeypatch.setattr("os.fsync", disk_full)
    replay = replay_of(9)
    with RoundKeeper(lambda: replay, RoundLock(replay.kept_as)).keeping():
        pass
    assert "No space left" in capsys.readouterr().err
    assert scores(rounds_of("Player")) == [2, 5]


def test_a_round_that_stands_still_is_written_once(monkeypatch):
    monkeypatch.setattr(round_keeper, "SAVE_PAUSE_SECONDS", 0.002)
    replay, looks, written = replay_of(3, LEFT), [], []
    monkeypatch.setattr(round_keeper, "write_replay", written.append)
    with RoundKeeper(lambda: looks.append(1) or replay, RoundLock(replay.kept_as)).keeping():
        assert soon(lambda: len(looks) > 2)
    assert written == [replay]
