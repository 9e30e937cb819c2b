"""The ready screen: its speed, and the score to beat."""

import pytest

from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage.players import switch_to
from snake_game.core.storage.scores import table_of
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.round import play_mode
from tests.keeping import LEVEL, keep_score


def test_minus_and_plus_change_the_speed_which_the_menu_remembers(start):
    player = start()
    player.press("Return", "minus", "minus", "minus", "plus")
    assert "Classic, speed 8" in player.texts
    player.press("Right")
    player.wait(14 / 8 - 0.05)
    assert "GAME OVER" not in player.texts
    player.wait(0.1)
    assert "GAME OVER" in player.texts
    (player := start()).press("Return")
    assert "Classic, speed 8" in player.texts
    assert "8" in start(pick_levels).texts


@pytest.mark.parametrize(
    ("page", "title"),
    [
        (["hard", "--speed", 30], "Hard, speed 29"),
        ([play_mode, Mode(CLASSIC, is_kept=False)], "Classic, speed 10"),
        (["duel", "--speed", 4], "Round 1, speed 4"),
    ],
)
def test_every_other_ready_screen_has_them_too(start, page, title):
    player = start(*page)
    player.click("Faster")
    player.press("minus")
    assert title in player.texts
    player.press("minus")
    assert title not in player.texts
    (player := start()).press("Return")
    assert "Classic, speed 10" in player.texts


def test_a_duel_keeps_its_new_speed_for_the_next_round(start):
    player = start("duel", "--players", 2)
    player.press("plus", "Up")
    player.wait_for("Next round")
    player.press("Return")
    assert "Round 2, speed 11" in player.texts


def test_the_daily_has_no_speed_and_no_goal(start):
    player = start("daily")
    before = player.texts
    player.press("plus")
    assert player.texts == before
    assert "Faster" not in before
    assert "Score: 0" in before


def test_a_high_score_says_whose_it_is_until_it_is_beaten(play):
    switch_to("Ann"), keep_score(1, table=table_of(LEVEL)), switch_to("Bo")
    game = play(LEVEL)
    assert "Score: 0    High Score: 1 (Ann)" in game.texts
    game.press("Right")
    game.tick()
    assert "Score: 2    High Score: 2" in game.texts
