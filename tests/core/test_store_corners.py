"""Renaming, losing, pruning and recovering rounds, in the cases that play seldom comes to."""

import sqlite3
from contextlib import closing

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.drafts import Draft, DraftFile, list_drafts
from snake_game.core.levels.library import bundled_level, find_level, own_source
from snake_game.core.levels.managing import delete_files, undelete
from snake_game.core.renaming import rename_level
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage import settings
from snake_game.core.storage.database import migrate
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import best_run, give_round, rounds_of, waiting_rounds
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.scores import table_of, titled_tables
from tests.keeping import (
    LEFT,
    LEVEL,
    TABLE,
    keep_replay,
    keep_round,
    keep_score,
    newer,
    replay_of,
    scores,
    sql,
)
from tests.screens.editor_player import write_level


def test_a_name_that_is_taken_is_refused_with_the_reason():
    write_level("room"), write_level("hall")
    with pytest.raises(Fault, match="Another level is called hall"):
        rename_level(own_source("room"), "hall")


def test_so_is_a_name_that_no_file_can_have():
    write_level("room")
    with pytest.raises(Fault, match="Windows allows none of"):
        rename_level(own_source("room"), "up/down")


def test_a_level_that_comes_back_replaces_no_file_that_has_a_bundled_levels_name():
    delete_files([write_level("Pond")])
    newer_file = write_level("Pond", "ssX.\n....")
    with pytest.raises(Fault, match="is in its way"):
        undelete()
    assert newer_file.read_text() == "ssX.\n...."


def test_only_the_renamed_levels_drafts_follow_it():
    write_level("room")
    for name in ("room", "attic"):
        DraftFile().hold(Draft(name, LEVEL))
    rename_level(own_source("room"), "hall")
    assert {draft.address for draft in list_drafts()} == {"hall", "attic"}


def test_a_level_takes_its_scores_along_though_a_deleted_namesake_had_the_same_map():
    delete_files([write_level("room")])
    write_level("room")
    keep_score(7, table=table_of(find_level("room")))
    rename_level(own_source("room"), "hall")
    assert scores(table_of(find_level("hall"))) == [7]


def test_a_rounds_replay_keeps_its_table_through_a_change_of_its_levels_name():
    write_level("room")
    row = keep_round(3, level=find_level("room"))
    replay = rounds_of("Player")[0].read()
    rename_level(own_source("room"), "hall")
    write_level("room")
    assert table_of(replay.level) == row.table


def test_a_rounds_replay_knows_that_its_level_is_ours():
    keep_round(3, level=bundled_level("Moon"))
    assert rounds_of("Player")[0].read().level.is_bundled


def test_a_round_that_is_given_away_bears_its_new_players_name_in_its_file():
    row = keep_round(3)
    give_round(row, "Kim")
    assert read_replay(row.path).name == "Kim"


def test_no_round_has_no_best():
    assert best_run(lambda _: False) is None


@pytest.mark.parametrize(
    ("ends_at_goal", "stars", "moves", "loss"),
    [
        (True, 1, 5, "The stars were not kept"),
        (True, 0, 1, "The round was not kept"),
        (True, 0, 0, "The round was not kept"),
        (False, 1, 5, "The score of 2 was not kept"),
    ],
)
def test_a_store_at_fault_names_what_the_round_was_played_for(
    home, monkeypatch, ends_at_goal, stars, moves, loss
):
    keep_score(1)
    with newer(home, monkeypatch):
        keeper = keep_replay(replay_of(2, moves=moves, ends_at_goal=ends_at_goal), stars=stars)
    assert keeper.fault.startswith(f"{loss}: ")


def test_a_round_by_changed_rules_keeps_its_replay_only_while_it_waits():
    usual = keep_round(1)
    left = keep_replay(replay_of(2, LEFT), rules="other").round
    ended = keep_replay(replay_of(3), rules="other").round
    assert [row.id for row in waiting_rounds("Player")] == [left.id]
    assert [row.id for row in rounds_of("Player")] == [usual.id]
    assert left.path.parent.name == "changed rules"
    assert not ended.path.exists()


def test_a_round_by_changed_rules_has_no_score_to_beat():
    keep_score(5)
    assert Keeper(TABLE, "other").best == 0


def lose_all_since(home, play):
    """Damage the store after that play, with a copy from before it."""
    stale = (home / "scores-copy.db").read_bytes()
    play()
    (home / "scores-copy.db").write_bytes(stale)
    (home / "scores.db").write_bytes(b"")


@pytest.mark.parametrize("moves", [0, 1])
def test_a_round_of_hardly_a_move_comes_back_from_its_replay_with_no_clear(home, moves):
    keep_score(1)
    lose_all_since(home, lambda: keep_round(0, LEFT, moves=moves))
    (row,) = waiting_rounds("Player")
    assert row.moves == moves
    assert row.clear_moves == 0


def test_a_round_on_a_renamed_level_comes_back_into_that_levels_table(home):
    write_level("room")
    rename_level(own_source("room"), "hall")
    hall = find_level("hall")
    lose_all_since(home, lambda: keep_round(4, level=hall))
    assert scores(table_of(hall)) == [4]
    assert rounds_of("Player")[0].table == table_of(hall)


def test_a_round_of_an_older_release_is_brought_up_to_its_replay(home):
    row = keep_round(1, LEFT, moves=2)
    old = row.path.rename(row.path.with_name("test-2026-01-31-0123abcd.txt"))
    sql(home, f"UPDATE rounds SET file = '{old.name}'")
    keep_score(1)
    lose_all_since(home, lambda: keep_round(6).path.replace(old))
    assert [each.score for each in rounds_of("Player")] == [6]


def test_a_sound_file_of_settings_leaves_no_note():
    assert settings.take_note() == ""


def test_an_old_score_on_another_map_is_ours_only_for_classic_and_hard(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "scores.db", isolation_level=None)) as store:
        migrate(store, SCHEMA[:3])
        for level in ("Classic", "Moon"):
            row = "(NULL, 'snake', ?, 10, 'another map', 'Kim', 3, '2026-01-31', NULL)"
            store.execute(f"INSERT INTO scores VALUES {row}", [level])
    found = {rows[0].level: rows[0].is_bundled for _, rows in titled_tables()}
    assert found == {"Classic": True, "Moon": False}
