"""Choosing who plays."""

from snake_game.core.storage.players import player_names, switch_to
from snake_game.core.storage.scores import table_of, top


def test_the_first_start_asks_nothing_and_tab_adds_a_player(start):
    player = start()
    assert "Player is playing" in player.texts
    player.press("Tab", "n")
    player.type("Eve")
    player.press("Return")
    assert {"Eve is playing", "Exit"} <= set(player.texts)
    assert "Eve is playing" in start().texts


def test_tab_on_the_ready_screen_switches_and_the_score_is_the_new_players(play):
    switch_to("Ann"), switch_to("Bo")
    game = play("ssXo# .....")
    assert "Bo is playing." in game.texts
    game.press("Tab", "Up", "Return")
    assert "Ann is playing." in game.texts
    game.press("Right", "Tab")
    game.tick()
    assert [record.name for record in top(table_of(game.level))] == ["Ann"]


def test_a_player_is_renamed_or_removed_and_a_clash_is_explained(start):
    switch_to("Ann"), switch_to("Bo")
    player = start()
    player.click("Bo is playing")
    player.press("r", "a", "n", "n", "Return")
    assert "there is a player called Ann already" in player.text
    player.press("Return", "r", "C", "y", "Return", "Up", "Delete", "Escape")
    assert ("Cy is playing" in player.texts, player_names()) == (True, ["Cy"])
