"""What the storage says before a round has ended, and the names and notes that it makes."""

import time
from dataclasses import replace

import pytest

from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import MAX_MOVES, Ending
from snake_game.core.storage import keeper as keeper_module
from snake_game.core.storage import recovery
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import current_player
from snake_game.core.storage.rounds import Round, mark_of
from snake_game.core.storage.scores import table_of
from tests.keeping import TABLE, keep_score, scores, sql
from tests.waiting import soon


def test_a_first_round_has_its_player_and_no_fault_and_nobody_to_beat():
    keeper = Keeper(TABLE)
    assert keeper.round.player == current_player().id
    assert keeper.fault == ""
    assert keeper.best_name == ""


def test_a_round_has_no_place_and_makes_no_copy_until_it_is_over(monkeypatch):
    keep_score(1)
    copies = []
    monkeypatch.setattr(keeper_module, "SAVE_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(recovery, "in_background", lambda job: copies.append(job()))
    keeper = Keeper(TABLE)
    with keeper.keeping():
        for score in (2, 3):
            keeper.update(score)
            assert soon(lambda score=score: scores() == [score, 1])
        assert keeper.place == 0
        assert copies == []
    assert keeper.place == 1
    assert len(copies) == 1


def test_a_smaller_game_with_changed_rules_stores_nothing(home):
    keeper = Keeper(TABLE, "other")
    with keeper.keeping():
        keeper.update(5)
    assert sql(home, "SELECT * FROM rounds") == []


def test_a_round_is_later_than_the_last_whatever_the_clock_and_chance_say(monkeypatch):
    last = keep_score(1).round.id
    monkeypatch.setattr(time, "time_ns", lambda: 5)
    monkeypatch.setattr(keeper_module.secrets, "randbelow", lambda _: 0)
    assert Keeper(TABLE).round.id == last + 1


def test_the_slowest_clear_still_ranks_above_none():
    row = Round(1, 1, "", *TABLE, ends_at_goal=True, moves=MAX_MOVES, ending=Ending.GOAL)
    assert row.ranking == 1


def test_a_players_mark_is_the_last_six_digits_of_the_id():
    assert mark_of(0x123456789) == "456789"


def test_the_table_of_a_bundled_level_needs_no_store(home):
    table_of(replace(bundled_level("Moon"), key=None))
    assert not home.exists()


@pytest.fixture
def notices(home):
    home.mkdir()
    return home / "a-notice.txt", home / "b-notice.txt"


def test_the_notices_of_two_stores_are_given_as_one(notices):
    notices[0].write_text("Zoë is back.", encoding="utf-8"), notices[1].write_text("All is well.")
    assert take_notice() == "Zoë is back. All is well."


def test_a_notice_that_cannot_be_read_is_named_and_hides_no_other(notices, capsys):
    notices[0].mkdir(), notices[1].write_text("All is well.")
    assert take_notice() == "All is well."
    assert "a-notice.txt cannot be used" in capsys.readouterr().err
