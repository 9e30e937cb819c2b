"""Choosing who plays."""

import pytest

from snake_game.cli import run
from snake_game.core.storage.players import player_names, switch_to
from snake_game.core.storage.scores import table_of, top
from snake_game.ui.message import MESSAGE_BOX
from snake_game.ui.page import FOOTER_Y
from tests import fakes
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


def test_a_player_is_renamed_or_removed_and_a_clash_is_explained(start):
    switch_to("Ann"), switch_to("Bo")
    player = start()
    player.click("Playing: Bo")
    player.press("r", "a", "n", "n", "Return")
    assert "there is a player called Ann already" in player.text
    player.press("Return", "r", "C", "y", "Return", "Up", "Delete", "Escape")
    assert ("Playing: Cy" in player.texts, player_names()) == (True, ["Cy"])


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
    assert ("Your name" in game.texts, game.shapes("confetti")) == (True, [])
