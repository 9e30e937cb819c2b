"""Scores as a player meets them: on the scoreboard, after a round, and on their own page."""

import signal
from dataclasses import replace

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import levels_folder, list_sources, save_level
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import current_player, switch_to
from snake_game.core.storage.scores import table_of
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.round import play_mode
from tests import fakes
from tests.boards import level_from
from tests.keeping import add_players, all_scores, keep_score

TWO_MEALS = "ssXoo# ......"


@pytest.fixture
def game_over(play):
    game = play(TWO_MEALS, "Right")
    game.tick(2)
    return game


@pytest.mark.parametrize(
    "end",
    [
        lambda game: game.tick(2),
        lambda game: game.press("e"),
        lambda game: game.press("Escape"),
        lambda game: game.press("space", "Escape"),
        lambda game: game.close_window(),
        lambda game: game.send_signal(signal.SIGINT),
        lambda game: game.send_signal(signal.SIGTERM),
    ],
)
def test_the_score_is_stored_once_however_the_round_ends(play, end):
    game = play(TWO_MEALS, "Right")
    game.tick()
    end(game)
    assert all_scores() == [("Player", 2)]
    game.close_window()
    assert all_scores() == [("Player", 2)]


def test_the_next_round_shows_the_high_score(game_over):
    assert "A new high score for Player!" in game_over.texts
    game_over.press("Return")
    assert "Score: 0    High Score: 2" in game_over.texts
    game_over.press("Right")
    game_over.tick(2)
    assert "Place 2 for Player" in game_over.texts


@pytest.mark.parametrize("name", ["Eve Wade", "Зоя", "美咲", "$x [exit] {"])
def test_the_name_can_be_changed_and_is_used_from_then_on(game_over, name):
    game_over.press("Tab")
    game_over.type(name + "x")
    game_over.press("BackSpace", "Return")
    assert f"A new high score for {name}!" in game_over.texts
    game_over.press("Return", "Right")
    game_over.tick(2)
    assert all_scores() == [(name, 2), (name, 2)]


def test_a_name_is_cut_at_its_limit_and_takes_no_emoji(game_over):
    game_over.click("Change name")
    game_over.type("\N{SNAKE}" + "a" * 30)
    game_over.press("Return")
    assert all_scores() == [("a" * 16, 2)]


def test_an_empty_name_is_refused_and_esc_keeps_the_old_one(game_over):
    game_over.press("Tab", "ctrl+c", "space", "Return")
    assert "Type a name" in game_over.text
    game_over.press("x", "Escape")
    assert "Play again" in game_over.texts
    assert all_scores() == [("Player", 2)]


def test_a_round_with_no_score_asks_for_no_name(play):
    game = play("ssX# o...", "Right", "Tab")
    assert "Play again" in game.texts
    assert "Change name" not in game.texts


def test_test_play_does_not_count(start):
    player = start(play_mode, Mode(level_from(TWO_MEALS), is_kept=False))
    player.press("Right")
    player.wait(1)
    assert "GAME OVER" in player.texts
    assert all_scores() == []


def row_of(player, text):
    """The texts that stand in one line with that one, from left to right."""
    items = sorted(player.items(fakes.Text), key=lambda item: item.point)
    return [
        each.text for each in items if each.point[1] == player.find(text).point[1] and each.text
    ]


def test_the_overview_shows_each_level_with_its_best_and_the_players_own(start):
    keep_score(41, table=table_of(CLASSIC)), keep_score(8, table=table_of(HARD))
    add_players("Ann")
    keep_score(3, table=table_of(CLASSIC))
    player = start(show_high_scores)
    assert row_of(player, "Classic, speed 10") == ["Classic, speed 10", "41", "Player", "3"]
    assert row_of(player, "Hard, speed 10") == ["Hard, speed 10", "8", "Player", "-"]
    last = list_sources()[-1].name
    assert last not in player.texts
    player.press("End")
    assert row_of(player, last) == [last, "-", "-"]


def test_any_table_is_one_step_away_and_leafs_to_the_others(start):
    for level, score in [(CLASSIC, 3), (CLASSIC, 41), (replace(HARD, speed=5), 17), (HARD, 8)]:
        keep_score(score, table=table_of(level))
    player = start(show_high_scores)
    player.click("Hard, speed 5")
    assert {"Hard, speed 5", "Table 2 of 3", "17"} <= set(player.texts)
    player.click("Previous")
    assert {"Hard, speed 10", "8"} <= set(player.texts)
    player.press("a")
    assert player.find("41").point[1] > player.find("3").point[1]
    assert "Watch" not in player.texts
    player.press("Escape", "Escape")
    assert not player.is_running


def test_a_score_is_watched_raced_and_given_away_from_its_table(game_over, start):
    add_players("Bo"), switch_to("Player")
    player = start(show_high_scores)
    player.press("Return", "Return")
    player.wait_for("The snake hit the wall.")
    player.press("Escape", "g")
    assert "Racing: 2 points" in player.texts
    player.press("Escape", "Tab")
    player.type("Ann")
    player.press("Return")
    assert row_of(player, "Ann")[:4] == ["1", "Ann", "2", "replay"]
    (given,) = rounds_of("Ann")
    assert rounds_of("Player") == []
    assert current_player().name == "Player"
    assert read_replay(given.path).name == "Ann"


def test_the_page_says_why_it_is_empty(start, home):
    assert "Play Classic under Levels to set a high score." in start(show_high_scores).text
    (home / "scores.db").unlink()
    (home / "scores.db").mkdir()
    assert "cannot be used" in start(show_high_scores).text


def test_a_score_of_ones_own_is_deleted_after_a_question_with_its_replay(game_over, start, home):
    game_over.press("Return", "Right", "Up")
    game_over.tick()
    player = start(show_high_scores)
    player.press("Return", "Delete")
    assert "Delete this round of Test? You lose the score of 2 and the replay." in player.text
    player.press("Return", "Escape")
    assert all_scores() == [("Player", 2), ("Player", 1)]
    player.click("Delete")
    player.press("y")
    assert all_scores() == [("Player", 1)]
    assert len(list(home.glob("replays/*"))) == 1
    player.press("BackSpace", "y")
    assert "Play Classic under Levels to set a high score." in player.text


def test_the_score_of_another_player_cannot_be_deleted(game_over, start):
    add_players("Ann")
    player = start(show_high_scores)
    player.press("Return", "Delete", "y")
    assert "Delete" not in player.texts
    assert all_scores() == [("Player", 2)]


def test_a_goal_that_is_passed_before_a_crash_is_in_the_result_and_the_list(play, start):
    level = level_from("ssXooo# .......", goal=2, par=1)
    save_level(level, levels_folder() / "Test.txt")
    game = play(level, "Right")
    game.wait_for("GAME OVER")
    assert {"Cleared in 2 moves. You hit the wall", "Score: 3"} <= set(game.texts)
    assert len(game.stamps("earned star")) == 1
    picker = start(pick_levels)
    assert len(picker.stamps("earned star")) == 1
    picker.press("Up", "Right")
    assert len(picker.stamps("earned star")) == 2
    save_level(level.changed(goal=4), levels_folder() / "Test.txt")
    assert start(pick_levels).stamps("earned star") == []
    save_level(level, levels_folder() / "Test.txt")
    add_players("Ann")
    (picker := start(pick_levels)).press("Up")
    assert picker.stamps("earned star") == []


@pytest.mark.parametrize("words", [12, 20, 2000])
def test_game_over_and_a_long_error_with_its_cause_are_both_in_view(play, monkeypatch, words):
    def refuse(*_):
        raise Fault("a long path " * words + "ends here: the disk is full")

    monkeypatch.setattr("snake_game.core.storage.keeper.store_round", refuse)
    game = play(TWO_MEALS, "Right")
    game.tick(2)
    assert "GAME OVER The score of 2 was not kept" in game.text
    assert "the disk is full." in game.text
