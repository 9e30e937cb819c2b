"""Choosing who plays."""

import pytest

from snake_game.cli import run
from snake_game.core.levels.campaign import STAGES
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import player_names, switch_to
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.high_scores import show_high_scores
from snake_game.ui.message import MESSAGE_BOX
from snake_game.ui.page import FOOTER_Y
from tests import fakes
from tests.keeping import all_scores, clears, keep_clear, keep_score
from tests.player import Player


def test_the_first_start_asks_nothing_and_tab_adds_a_player(start):
    player = start()
    assert "Playing: Player" in player.texts
    player.press("Tab", "n")
    player.type("Eve")
    player.press("Return")
    assert {"Playing: Eve", "Exit"} <= set(player.texts)
    assert "Playing: Eve" in start().texts


def test_tab_on_the_ready_screen_switches_and_the_score_is_the_new_players(play):
    switch_to("Ann"), switch_to("Bo")
    game = play("ssXo# .....")
    assert "Playing: Bo" in game.texts
    game.press("Tab", "Up", "Return")
    assert "Playing: Ann" in game.texts
    game.press("Right", "Tab")
    game.tick()
    assert [record.name for record in top(table_of(game.level))] == ["Ann"]


def test_a_player_is_renamed_or_removed(start):
    switch_to("Ann"), switch_to("Bo")
    player = start()
    player.click("Playing: Bo")
    player.press("r", "C", "y", "Return", "Up", "Delete", "Escape")
    assert "Playing: Cy" in player.texts
    assert player_names() == ["Cy"]


@pytest.mark.parametrize("way", ["after a round", "in the menu"])
def test_the_first_name_renames_the_unnamed_player_with_all_that_they_own(play, start, way):
    keep_clear(STAGES[0], 3, 200)
    player = play("ssXo# .....", "Right")
    player.tick()
    if way == "in the menu":
        (player := start()).press("Tab")
        player.click("Type your name")
    else:
        player.press("Tab")
    player.press(*"Mia", "Return")
    assert {"Playing: Mia", "3 / 108"} <= set(start("campaign").texts)
    assert player_names() == ["Mia"]
    assert {read_replay(row.path).name for row in rounds_of("Mia")} == {"Mia"}


def test_a_score_that_the_unnamed_player_gives_away_takes_nothing_else_along(start):
    keep_clear(STAGES[0], 3, 200), keep_score(9, 5)
    start(show_high_scores).press("Return", "Tab", *"Bob", "Return")
    assert all_scores() == [("Bob", 9), ("Player", 5)]
    assert clears("Player") == {STAGES[0].name: (3, 200)}


def test_a_second_name_is_a_second_player(play):
    switch_to("Mia"), keep_clear(STAGES[0], 3, 200)
    game = play("ssXo# .....", "Right")
    game.tick()
    game.press("Tab", *"Bo", "Return")
    assert all_scores() == [("Bo", 1)]
    assert clears("Mia") == {STAGES[0].name: (3, 200)}


@pytest.mark.parametrize("keys", [["j"], ["r", *"bo", "Return"]])
def test_two_players_are_merged_after_a_question(start, keys):
    switch_to("Ann"), keep_score(5), keep_clear(STAGES[0], 3, 200)
    switch_to("Bo"), keep_score(7), keep_clear(STAGES[0], 1, 900), keep_clear(STAGES[1], 2, 400)
    player = start()
    player.press("Tab", "Up", *keys)
    assert "All the scores, stars and replays of Ann go to Bo." in player.text
    player.press("Return", "Escape")
    assert player_names() == ["Ann", "Bo"]
    player.press(*keys, "y")
    assert player_names() == ["Bo"]
    assert all_scores() == [("Bo", 7), ("Bo", 5)]
    assert clears("Bo") == {STAGES[0].name: (3, 200), STAGES[1].name: (2, 400)}


@pytest.mark.parametrize("command", [["classic"], ["campaign", "1"], ["daily"]])
def test_the_ready_screen_has_the_name_in_a_corner_and_one_row_under_the_board(command):
    player = Player(lambda: run(command))
    assert min(player.find("Playing: Player").box) > 100
    middles = [(text.box[1] + text.box[3]) / 2 for text in player.items(fakes.Text)]
    assert all(min(abs(y - MESSAGE_BOX.y), abs(y - FOOTER_Y)) < 3 for y in middles if y < 0)
    player.press("Up")
    assert "Playing" not in player.text
    player.close_window()


def test_while_a_name_is_typed_the_footer_names_no_key_that_does_nothing(start):
    player = start()
    player.press("Tab", "n")
    assert {"Rename", "Close", "Paste"} & set(player.texts) == {"Paste"}
    player.press("Escape")
    assert {"Rename", "Close", "Paste"} & set(player.texts) == {"Rename", "Close"}


def test_no_confetti_hangs_behind_the_card_for_a_name(glide):
    game = glide("ssXo# .....", "Right")
    game.wait_for("A new high score")
    assert game.shapes("confetti")
    game.press("Tab")
    assert "Your name" in game.texts
    assert game.shapes("confetti") == []
