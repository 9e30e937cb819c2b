"""The lecture's scoreboard."""

import pytest

from snake_game.scoreboard import Scoreboard
from tests import fakes
from tests.test_snake import texts


@pytest.mark.difference("Arial 24 is in points")
def test_a_new_score_replaces_the_old_one_and_stays_after_game_over(screen):
    scoreboard = Scoreboard()
    assert texts(screen) == [fakes.Text("Score: 0", (0, 270), "center", "white", 24)]
    scoreboard.increase_score()
    scoreboard.game_over()
    assert [text[:2] for text in texts(screen)] == [("Score: 1", (0, 270)), ("GAME OVER", (0, 0))]
    scoreboard.reset()
    assert [text[:2] for text in texts(screen)] == [("Score: 0    High Score: 1", (0, 270))]


@pytest.mark.difference("Day 24 keeps the high score in `data.txt`")
def test_the_high_score_follows_once_it_is_beaten(screen):
    scoreboard = Scoreboard()
    scoreboard.high_score = 1
    scoreboard.increase_score()
    scoreboard.increase_score()
    assert texts(screen)[0].text == "Score: 2    High Score: 2"


def test_the_scoreboard_shows_only_its_words_and_those_at_once():
    assert not Scoreboard().isvisible()
    assert Scoreboard().speed() == 0
