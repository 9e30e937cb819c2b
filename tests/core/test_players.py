"""Who a round belongs to."""

import shutil

import pytest

from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import give_round
from snake_game.core.storage.players import (
    current_player,
    merge_players,
    player_names,
    remove_player,
    rename_player,
    switch_to,
)
from snake_game.core.storage.scores import top
from tests.faults import fault_of
from tests.keeping import TABLE, all_scores, in_another_game, keep_round, keep_score, read_only
from tests.test_stored_data import STORED


def test_the_player_chosen_last_plays_at_the_next_start(monkeypatch):
    assert current_player().name == "Player"
    switch_to("Zoë"), switch_to("ann"), switch_to("ZOE\N{COMBINING DIAERESIS}")
    assert in_another_game(monkeypatch, current_player).name == "Zoë"
    assert player_names() == ["ann", "Zoë"]


def test_a_switch_in_another_game_takes_no_score_from_this_one(monkeypatch):
    switch_to("Ann")
    in_another_game(monkeypatch, switch_to, "Bo")
    keep_score(1)
    assert all_scores() == [("Ann", 1)]


@pytest.mark.parametrize(
    ("action", "owner"),
    [((rename_player, "Ann", "Anna"), "Anna"), ((merge_players, "Ann", "Bo"), "Bo")],
)
def test_a_round_follows_its_player_through_what_another_game_does(monkeypatch, action, owner):
    switch_to("Bo"), switch_to("Ann"), keep_score(1)
    keeper = Keeper(TABLE)
    with keeper.keeping():
        in_another_game(monkeypatch, *action)
        keeper.update(2)
    assert all_scores() == [(owner, 2), (owner, 1)]
    assert keeper.name == owner
    assert current_player().name == owner
    assert in_another_game(monkeypatch, current_player).name == owner


def test_a_game_finds_its_player_after_two_merges_though_the_name_is_in_use_again(monkeypatch):
    switch_to("Cy"), switch_to("Bo"), switch_to("Ann")
    for action in ((merge_players, "Ann", "Bo"), (merge_players, "Bo", "Cy"), (switch_to, "Ann")):
        in_another_game(monkeypatch, *action)
    assert current_player().name == "Cy"


def test_a_player_whom_another_game_has_removed_plays_on_under_their_name(monkeypatch):
    switch_to("Ann")
    in_another_game(monkeypatch, lambda: (switch_to("Bo"), remove_player("Ann")))
    keep_score(1)
    assert all_scores() == [("Ann", 1)]


def test_removing_the_player_whom_another_game_chose_last_leaves_this_games(monkeypatch):
    switch_to("Ann")
    in_another_game(monkeypatch, switch_to, "Bo")
    remove_player("Bo")
    assert in_another_game(monkeypatch, current_player).name == "Ann"


def test_a_name_may_change_its_own_case():
    switch_to("ann"), switch_to("Bo"), rename_player("ann", "Ann")
    assert player_names() == ["Ann", "Bo"]
    assert current_player().name == "Bo"


def test_each_refusal_about_a_player_says_what_to_do():
    switch_to("Cy"), keep_round(0), switch_to("Ann"), switch_to("Bo")
    taken = "there is a player called Ann already; choose another name"
    assert fault_of(rename_player, "Bo", "ann") == taken
    assert fault_of(remove_player, "Bo") == "Bo is playing; switch to someone else first"
    owns = "Cy has rounds, which would be lost; rename or merge the player"
    assert fault_of(remove_player, "Cy") == owns
    assert fault_of(merge_players, "Bo", "Di") == "another window has renamed or removed Di"
    assert player_names() == ["Ann", "Bo", "Cy"]


def test_a_score_can_be_given_away_without_a_change_of_player():
    switch_to("Bo"), keep_score(5, 3)
    give_round(top(TABLE)[0], "Ann")
    assert all_scores() == [("Ann", 5), ("Bo", 3)]
    assert current_player().name == "Bo"


def test_a_read_only_file_of_release_1_still_shows_its_scores(home, monkeypatch):
    home.mkdir()
    shutil.copy(STORED / "scores-1.db", home / "scores.db")
    with read_only(home, monkeypatch):
        assert [row.name for row in top(TABLE)] == ["Зоя", "Player"]
        assert "is read-only" in Keeper(TABLE).fault
    assert (home / "scores.db").read_bytes() == (STORED / "scores-1.db").read_bytes()
