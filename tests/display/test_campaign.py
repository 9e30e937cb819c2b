"""The campaign's pages that the tour cannot reach, as they need stars."""

import pytest

from snake_game.core.levels.campaign import STAGES, WORLDS
from snake_game.core.levels.library import bundled_level
from snake_game.core.storage.players import switch_to
from tests.display.test_screens import faults_of
from tests.keeping import keep_clear

pytestmark = pytest.mark.display


def test_a_finished_map_and_the_ending_can_be_read(launch):
    switch_to("Maximiliane-Anna")
    for stage in STAGES:
        keep_clear(stage, 3, 1000)
    game = launch("campaign")
    game.wait_for("Best: 1000 moves")
    assert list(faults_of(game.seen)) == []
    game.press("f")
    game.wait_for("To the map")
    assert "Perfect, Maximiliane-Anna!" in game.texts
    # Confetti falls over the words at first.
    game.wait_until(lambda: not list(faults_of(game.seen)))
    game.fill_the_display()
    game.wait_until(lambda: not list(faults_of(game.seen)))
    assert game.close_window() == (0, "")


def test_each_errand_can_be_read_at_both_sizes(launch):
    for stage in STAGES:
        keep_clear(stage, 1, 1000, bundled_level(stage.name))
    game = launch("campaign")
    for is_full in (False, True):
        if is_full:
            game.fill_the_display()
        game.press("End")
        for stage in reversed(WORLDS[-1].stages):
            game.wait_for(f"{stage.number}. {stage.name}")
            assert list(faults_of(game.seen)) == []
            game.press("Return")
            game.wait_for(" to go")
            assert list(faults_of(game.seen)) == []
            game.press("Escape")
            game.wait_for("Campaign")
            game.press("Right")
    assert game.close_window() == (0, "")
