"""Who a score belongs to."""

import shutil

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import players
from snake_game.core.storage.players import (
    current_player,
    player_names,
    remove_player,
    rename_player,
    switch_to,
)
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import Table, give_score, stored_top, summaries, table_of, top
from tests.core.test_records import TABLE, keep, read_only, sql
from tests.test_stored_data import STORED


def names(table=TABLE):
    return [record.name for record in top(table)]


def in_another_game(monkeypatch, action, *arguments):
    with monkeypatch.context() as other:
        other.setattr(players, "_playing", {})
        return action(*arguments)


def test_the_player_chosen_last_plays_at_the_next_start(monkeypatch):
    assert (current_player().name, player_names()) == ("Player", ["Player"])
    switch_to("Zoë"), switch_to("ann"), switch_to("ZOE\N{COMBINING DIAERESIS}")
    assert in_another_game(monkeypatch, current_player).name == "Zoë"
    assert player_names() == ["ann", "Zoë"]


def test_a_switch_in_another_game_takes_no_score_from_this_one(monkeypatch):
    switch_to("Ann")
    in_another_game(monkeypatch, switch_to, "Bo")
    keep(1)
    assert names() == ["Ann"]


def test_a_new_name_takes_the_scores_along_even_from_a_round_in_another_game(monkeypatch):
    switch_to("Ann")
    keep(1)
    entry = Entry(TABLE)
    in_another_game(monkeypatch, rename_player, "Ann", "Anna")
    entry.store(2)
    assert (names(), player_names(), current_player().name) == (["Anna"] * 2, ["Anna"], "Anna")


def test_the_first_player_can_be_renamed_before_any_round(monkeypatch):
    rename_player("Player", "Ann")
    assert in_another_game(monkeypatch, player_names) == player_names() == ["Ann"]


def test_a_name_that_is_taken_is_refused_but_its_own_in_another_case_is_not():
    switch_to("ann"), switch_to("Bo")
    with pytest.raises(Fault, match="called ann already"):
        rename_player("Bo", "ANN")
    rename_player("ann", "Ann")
    assert player_names() == ["Ann", "Bo"]


def test_only_a_name_that_owns_nothing_can_be_removed():
    keep(1), switch_to("Ann"), switch_to("Annn"), switch_to("Ann")
    remove_player("Annn")
    for name, reason in (("Ann", "is playing"), ("Player", "has scores")):
        with pytest.raises(Fault, match=reason):
            remove_player(name)
    assert player_names() == ["Ann", "Player"]


def test_a_score_can_be_given_away_without_a_change_of_player():
    keep(5, 3)
    give_score(stored_top(TABLE)[0].id, "Ann")
    assert (names(), current_player().name) == (["Ann", "Player"], "Player")
    assert [(each.best[:2], each.own) for each in summaries("Player")] == [(("Ann", 5), 3)]


def test_in_a_timed_game_the_least_is_the_best():
    sprint = Table("blocks sprint")
    assert keep(70_000, 65_329, 90_000, table=sprint).place == 3
    assert Entry(sprint).best == summaries("Player")[0].own == 65_329
    assert sprint.score_text(65_329) == "1:05.32"


@pytest.fixture
def release_1(home):
    home.mkdir()
    shutil.copy(STORED / "scores-1.db", home / "scores.db")


def test_every_name_of_release_1_becomes_a_player_with_the_same_scores(home, release_1):
    before = sql(home, "SELECT * FROM scores")
    assert (player_names(), current_player().name) == (["Ann", "Player", "Зоя"], "Ann")
    assert sql(home, "SELECT * FROM scores") == [(*row, None) for row in before]


def test_a_read_only_file_of_release_1_still_shows_its_scores(home, release_1, monkeypatch):
    with read_only(home, monkeypatch):
        assert names(table_of(CLASSIC)) == ["Зоя", "Player"]
        assert "is read-only" in Entry(TABLE).fault
    assert (home / "scores.db").read_bytes() == (STORED / "scores-1.db").read_bytes()


def test_a_damaged_file_of_release_1_is_repaired_into_the_new_format(home, release_1):
    file = home / "scores.db"
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    assert (names(), player_names()) == (["Зоя", "Player"], ["Ann", "Player", "Зоя"])
