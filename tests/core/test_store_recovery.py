"""When a store is checked and copied, and what a recovery makes of replays that are odd."""

import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from snake_game.arcade.moles.rules import store as accounts
from snake_game.core.fault import Fault
from snake_game.core.levels.library import bundled_level, find_level, own_source
from snake_game.core.levels.quick import Setup
from snake_game.core.renaming import rename_level
from snake_game.core.replays.file_format import format_replay, read_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage import database, recovery
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import delete_round, give_round, rounds_of, waiting_rounds
from snake_game.core.storage.merging import FileRows
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import current_player, player_names, switch_to
from snake_game.core.storage.progress import clears_of, stars_on
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import mark_of
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.score_merging import merge_scores
from snake_game.core.storage.scores import table_of, titled_tables
from tests.core.test_old_backups import COPY, LEDGER, STORE, backup, harm, restart  # noqa: F401
from tests.keeping import (
    LEFT,
    LEVEL,
    TABLE,
    all_scores,
    keep_replay,
    keep_round,
    keep_score,
    replay_of,
    scores,
    sql,
)
from tests.screens.editor_player import write_level
from tests.test_stored_data import STORED

# ruff: noqa: F811 - `backup` and `restart` are fixtures.


def lose(home, *names):
    for name in names:
        harm(home, None, name, "gone")


def put_replay(home, ending_of_name, replay):
    (home / "replays").mkdir(parents=True, exist_ok=True)
    (file := home / "replays" / f"a-2026-01-31-{ending_of_name}.txt").write_text(replay)
    return file


@pytest.fixture
def copies(monkeypatch):
    """The copies that have been asked for and not yet made, in a store that has a copy."""
    keep_score(1)
    monkeypatch.setattr(recovery, "in_background", (jobs := []).append)
    return jobs


def test_a_round_is_copied_once_at_its_end_and_two_quick_ones_share_a_copy(copies):
    keeper = Keeper(TABLE)
    keeper.update(2), keeper._save(), scores()
    assert (copies, keeper.place) == ([], 0)
    assert keep_score(3, 4).place == 1
    assert len(copies) == 1


def test_what_another_game_has_stored_is_left_for_that_game_to_copy(copies, home, restart):
    sql(home, "UPDATE rounds SET score = 2")
    assert (scores(), copies) == ([2], [])
    restart()
    assert (scores(), len(copies)) == ([2], 1)


def test_a_start_asks_for_no_copy_if_that_is_up_to_date_until_it_writes(copies, restart):
    restart()
    assert (scores(), copies) == ([1], [])
    restart(), switch_to("Ann")
    assert len(copies) == 1


def test_a_store_that_is_as_this_game_left_it_is_not_compared_again(copies, monkeypatch):
    monkeypatch.setattr(recovery, "read_ledger", lambda _: pytest.fail("it was compared"))
    switch_to("Ann"), keep_score(2)
    with pytest.raises(ZeroDivisionError), open_scores():
        _ = 1 / 0
    assert scores() == [2, 1]


@pytest.mark.parametrize("is_first", [False, True])
def test_only_a_writer_keeps_another_game_from_writing(home, restart, is_first):
    keep_score(1)
    with closing(sqlite3.connect(home / STORE, timeout=0, isolation_level=None)) as other:
        is_first and restart()
        with open_scores():
            other.execute("BEGIN IMMEDIATE"), other.execute("ROLLBACK")
        is_first and restart()
        with open_scores(write=True), pytest.raises(sqlite3.OperationalError):
            other.execute("BEGIN IMMEDIATE")


def test_new_accounts_give_no_notice_and_a_start_leaves_their_copy_alone(
    home, restart, monkeypatch
):
    accounts.Store().check()
    assert take_notice() == ""
    assert not (home / "moles-ledger").exists()
    monkeypatch.setattr(recovery, "write_atomically", lambda *_, **__: pytest.fail("written"))
    restart(), accounts.Store().check()


def test_the_data_folder_is_made_with_the_folders_above_it(home, monkeypatch):
    monkeypatch.setenv("SNAKE_GAME_HOME", str(home / "far" / "down"))
    assert keep_score(1).fault == ""


@pytest.mark.parametrize("below", ["", "far/down"])
def test_a_file_in_the_place_of_the_data_folder_is_named(home, monkeypatch, below):
    home.write_text("Mine.")
    monkeypatch.setenv("SNAKE_GAME_HOME", str(home / below))
    assert f"{home} is a file where a folder should be; move it away" in Keeper(TABLE).fault
    assert home.read_text() == "Mine."


@pytest.mark.parametrize("copy", ["whole", "empty"])
def test_a_table_that_is_gone_is_damage(home, restart, copy):
    keep_score(1), sql(home, "DROP TABLE clock"), harm(home, None, COPY, copy), restart()
    assert scores() == [1]
    assert "scores.db was damaged" in take_notice()


def test_a_newer_store_beside_a_good_copy_is_no_damage(home, restart):
    keep_score(1), sql(home, "PRAGMA user_version = 99"), restart()
    with pytest.raises(Fault, match="newer version"):
        scores()


@pytest.mark.parametrize(
    ("changes", "copys_changes", "gold"), [(1, 0, 11), (0, 1, 21), (1, 1, 21), (2, 1, 12)]
)
def test_of_unstamped_accounts_those_that_were_changed_more_often_count(
    home, changes, copys_changes, gold
):
    home.mkdir()
    file, copy = home / "moles.sqlite3", home / "moles-copy.sqlite3"
    for path, count, start in ((file, changes, 10), (copy, copys_changes, 20)):
        with closing(sqlite3.connect(path, isolation_level=None)) as store:
            database.migrate(store, accounts.SCHEMA[:1])
            row = "('ann', '', 'Ann', 1, 0, ?, 0, 0, '', '')"
            store.execute(f"INSERT INTO accounts VALUES {row}", [start])
            for _ in range(count):
                store.execute("UPDATE accounts SET gold = gold + 1")
    data = bytearray(copy.read_bytes())
    data[recovery.CHECKSUM] = recovery._checksum(data)
    copy.write_bytes(data)
    assert accounts.Store().load("Ann").gold == gold


def test_replays_alone_show_that_a_store_is_missing_and_give_their_rounds_back_in_order(
    home, restart
):
    rows = [keep_round(score) for score in range(1, 5)]
    lose(home, STORE, COPY, LEDGER), restart()
    assert [row.id for row in rounds_of("Player")] == [row.id for row in reversed(rows)]
    assert take_notice() == (
        "scores.db was missing. It had no copy."
        " These are back: 1 player, 4 scores, 4 replays. Anything else is lost."
    )


def test_files_that_are_damaged_deleted_or_a_friends_hide_none_of_the_players_own(
    home, backup, restart
):
    current_player()
    old, own = backup(), mark_of(current_player().id)
    rows, text = [keep_round(score) for score in (1, 2, 3)], format_replay(replay_of(9))
    for number in range(8):
        put_replay(home, f"note{number}", text), put_replay(home, f"abcdef{number + 1:016x}", text)
        put_replay(home, f"{own}{number + 1:016x}", "Nothing is left of it.")
    put_replay(home, "0123abcd", text)
    harm(home, old, STORE, "old"), harm(home, old, COPY, "old"), restart()
    assert {row.id for row in rounds_of("Player")} == {row.id for row in rows}
    assert all_scores() == [("Player", 3), ("Player", 2), ("Player", 1)]


def test_a_friends_replay_is_no_reason_to_recover_at_each_start(home, restart, monkeypatch):
    keep_round(1)
    for name in ("0123abcd", "abcdef0123456789abcdef"):
        put_replay(home, name, format_replay(replay_of(9)))
    monkeypatch.setattr(recovery, "read_source", lambda *_, **__: pytest.fail("it recovered"))
    restart()
    assert all_scores() == [("Player", 1)]


def test_a_waiting_round_whose_replay_is_damaged_or_gone_stops_no_start(restart):
    damaged, gone = keep_round(1, LEFT), keep_round(2, LEFT)
    damaged.path.write_text("Nothing is left of it."), gone.path.unlink(), restart()
    assert all_scores() == [("Player", 2), ("Player", 1)]


def test_two_replays_of_2_0_0_that_have_the_same_time_are_two_rounds(home, tmp_path, monkeypatch):
    texts = [format_replay(replay_of(score)) for score in (1, 2)]
    monkeypatch.setenv("SNAKE_GAME_HOME", str(other := tmp_path / "other"))
    for number, text in enumerate(texts):
        os.utime(put_replay(other, f"0123abc{number}", text), (10**9, 10**9))
    assert [(row.score, row.id - 10**18) for row in rounds_of("Player")] == [(2, 1), (1, 0)]


@pytest.mark.parametrize(
    ("ends_at_goal", "result", "stored"),
    [
        (True, (1, LEFT, 2), (1, 2, LEFT)),
        (False, (1, LEFT, 2), (2, 4, LEFT)),
        (False, (3, LEFT, 4), (2, 4, LEFT)),
        (False, (2, Ending.WALL, 4), (2, 4, Ending.WALL)),
    ],
)
def test_a_row_follows_its_replay_to_an_end_and_backward_only_on_the_way_to_a_goal(
    restart, ends_at_goal, result, stored
):
    row = keep_round(2, LEFT, moves=4, ends_at_goal=ends_at_goal)
    row.path.write_text(format_replay(replay_of(*result, ends_at_goal=ends_at_goal))), restart()
    assert [(row.score, row.moves, row.ending) for row in rounds_of("Player")] == [stored]


def test_a_goal_of_one_point_that_was_just_reached_comes_back_as_a_clear(home):
    keep_round(1, level=replace(LEVEL, goal=1, par=5)), lose(home, STORE, COPY)
    assert [row.stars for row in clears_of("Player")] == [3]


def test_a_copy_of_one_of_our_levels_keeps_a_table_of_its_own_through_a_recovery(home):
    moon = bundled_level("Moon")
    keep_round(1, level=moon), keep_round(2, level=replace(moon, is_bundled=False))
    lose(home, STORE, COPY)
    tables = {title.partition(",")[0]: rows[0].score for title, rows in titled_tables()}
    assert tables == {"Moon": 1, "Moon (own)": 2}


def test_a_round_that_was_given_away_follows_the_ledger_into_an_older_store(home, backup):
    switch_to("Ann")
    row, old = keep_round(1), backup()
    give_round(row, "Bo"), harm(home, old, STORE, "old"), harm(home, old, COPY, "old")
    assert all_scores() == [("Bo", 1)]


def test_a_player_whose_name_is_lost_everywhere_is_named_by_her_mark(home):
    switch_to("Ann"), keep_round(1).path.write_text("Nothing is left of it.")
    mark = mark_of(current_player().id)
    sql(home, "DELETE FROM players"), lose(home, COPY, LEDGER)
    assert all_scores() == [(f"Player {mark}", 1)]
    assert f"Player {mark}" in player_names()


def merged_players(players, merges=()):
    empty = ("rounds", "gifts", "chosen", "old_files", "gone", "players", "merges")
    ledger, first, second = (FileRows({name: {} for name in empty}, True) for _ in range(3))
    for key, name in enumerate(players, start=1):
        first.tables["players"][key] = {"id": key, "name": name, "changed": 1}
    for old, new, time in merges:
        first.tables["merges"][old] = {"old": old, "new": new, "changed": time}
    tables = merge_scores([ledger, first, second])
    return set(tables["players"]), {old: row["new"] for old, row in tables["merges"].items()}


def test_merges_in_a_chain_all_lead_to_its_end_and_none_to_a_player_who_is_gone():
    chains = [(1, 2, 5), (4, 5, 6), (2, 3, 7), (8, 9, 8)]
    assert merged_players("ABCDE", chains) == ({3, 5}, {1: 3, 2: 3, 4: 5})


def test_of_two_opposite_merges_the_earlier_counts_in_whatever_order_they_are_read():
    assert merged_players("AB", [(1, 2, 6), (2, 1, 5)]) == ({1}, {2: 1})


def test_a_merge_into_a_namesake_leads_on_to_the_one_who_stays():
    assert merged_players(["Cy", "cy", "Bo"], [(3, 2, 5)]) == ({1}, {2: 1, 3: 1})


@pytest.mark.parametrize(
    ("level", "belongs_to", "title"),
    [
        (bundled_level("Home"), "puzzle Home", "Home, puzzle"),
        (replace(bundled_level("Home"), is_bundled=False), "", "Home, puzzle"),
        (replace(bundled_level("Moon"), speed=7), "campaign Moon", "Moon, speed 7"),
    ],
)
def test_a_rounds_title_tells_a_puzzle_from_a_level(level, belongs_to, title):
    keep_round(0, LEFT, level=level, belongs_to=belongs_to, ends_at_goal=True)
    assert rounds_of("Player")[0].title() == title


def test_a_begun_puzzle_waits_with_no_score_and_any_other_round_only_until_the_next():
    facts = {"level": bundled_level("Home"), "belongs_to": "puzzle Home", "ends_at_goal": True}
    puzzle, _, last = keep_round(0, LEFT, **facts), keep_round(0, LEFT), keep_round(0, LEFT)
    assert [row.id for row in waiting_rounds("Player")] == [last.id, puzzle.id]


def test_a_round_that_races_no_ghost_reads_none_and_says_nothing(capsys):
    assert keep_replay(replay_of(1, LEFT)).round.read_ghost() is None
    assert capsys.readouterr().err == ""


def test_a_round_that_was_pruned_is_no_reason_to_recover(home, copies, restart, monkeypatch):
    row = keep_round(0)
    copies.pop()(), row.path.unlink(), keep_round(1), restart()
    monkeypatch.setattr(recovery, "read_source", lambda *_, **__: pytest.fail("it recovered"))
    assert scores(table_of(LEVEL)) == [1]


def test_a_copy_or_a_ledger_that_cannot_be_used_is_named(home, restart, capsys):
    keep_score(1), lose(home, LEDGER), (home / LEDGER).write_text(""), keep_score(2)
    assert str(home / LEDGER) in capsys.readouterr().err
    lose(home, COPY), (home / COPY).mkdir(), restart()
    with pytest.raises(Fault, match=f"{COPY} cannot be used"):
        scores()


def test_a_ledger_that_is_gone_is_written_again_at_the_start(home, restart):
    keep_score(1), lose(home, LEDGER), restart(), scores()
    assert [json.loads(note.read_bytes())[0] for note in (home / LEDGER).iterdir()] == ["players"]


def test_accounts_that_are_missing_beside_their_copy_are_told_of(home):
    accounts.Store().check(), lose(home, "moles.sqlite3"), accounts.Store().check()
    assert take_notice().startswith("moles.sqlite3 was missing. Its copy of ")


def test_a_deleted_round_of_3_0_0_stays_gone_though_its_replay_is_put_back(home, restart):
    shutil.copytree(STORED / "home-3.0.0", home)
    row = next(row for row in rounds_of("Mia") if row.score and not row.ends_at_goal)
    delete_round(row)
    before = all_scores()
    shutil.copy(STORED / "home-3.0.0" / "replays" / row.file, row.path), restart()
    assert all_scores() == before
    assert row.file not in [each.file for each in rounds_of("Mia")]


def test_a_round_that_only_the_copy_knows_to_have_ended_is_over(home, restart):
    keep_round(1, LEFT).path.unlink()
    waiting = (home / STORE).read_bytes()
    with open_scores(write=True) as store:
        store.execute("UPDATE rounds SET ending = 'wall', score = 6")
    (home / STORE).write_bytes(waiting), sql(home, "UPDATE clock SET changed = changed * 2")
    sql(home, "UPDATE rounds SET is_waiting = 0"), restart()
    assert all_scores() == [("Player", 6)]


def test_a_rounds_lock_is_taken_by_the_saving_thread_and_released_by_the_game():
    row = keep_round(1, LEFT)
    lock = RoundLock(row)
    with ThreadPoolExecutor() as thread:
        assert thread.submit(lock.take).result()
    assert RoundLock(row).is_held_elsewhere()
    lock.release()
    assert not RoundLock(row).is_held_elsewhere()


def test_a_quick_games_round_is_titled_by_its_choices():
    keep_round(1, level=Setup({}).level)
    assert rounds_of("Player")[0].title() == "Quick: medium, 3 fruit, golden fruit, speed 7"


def test_a_round_with_no_score_that_is_given_away_changes_only_the_player():
    keeper = keep_score(0)
    keeper.rename("Ann")
    assert (keeper.name, keeper.fault, all_scores()) == ("Ann", "", [])


def test_a_renamed_levels_replays_bear_its_new_name():
    write_level("room")
    row = keep_round(3, level=find_level("room"))
    rename_level(own_source("room"), "hall")
    assert read_replay(row.path).level.name == "hall"


def test_a_clear_of_an_older_release_which_kept_no_goal_counts_on_its_own_move(home):
    keep_round(4, moves=50, level=(level := replace(LEVEL, goal=1, par=5)))
    sql(home, "UPDATE rounds SET goal = 0, stars = 3, clear_moves = 2")
    assert stars_on(level, clears_of("Player")) == 3


def test_a_round_that_2_0_0_was_killed_in_is_migrated_with_its_replays_score(home):
    text = format_replay(Replay(LEVEL, 1, {}, Result(3, 4, LEFT), "Kim"))
    file = put_replay(home, "0123abcd", text).name
    with closing(sqlite3.connect(home / STORE, isolation_level=None)) as store:
        database.migrate(store, SCHEMA[:3])
        row = "(1, ?, 'Kim', 'snake', 'Test', 10, 'a map', '', 1, 4, 1, 'unfinished', '', 1, NULL)"
        store.execute(f"INSERT INTO rounds VALUES {row}", [file])
    assert all_scores() == [("Kim", 3)]
