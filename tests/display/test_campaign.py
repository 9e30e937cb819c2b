"""The campaign's pages that the tour cannot reach, as they need stars."""

import pytest

from snake_game.core.levels.campaign import STAGES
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
