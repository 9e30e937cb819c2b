"""Every puzzle, solved in a real window with real keys."""

import pytest

from snake_game.core.levels.puzzles import PUZZLES
from tests.display.test_screens import faults_of
from tests.test_puzzles import keys_of

pytestmark = pytest.mark.display


def test_each_can_be_read_and_is_solved_at_par_after_a_move_taken_back(launch):
    game = launch("puzzle", 1)
    for number, name in enumerate(PUZZLES, start=1):
        game.wait_for(f"{number}. {name}")
        assert list(faults_of(game.seen)) == []
        first, second, *rest = keys_of(name)
        game.press(first, second, "BackSpace", "ctrl+z", first, second, *rest)
        game.wait_for("on par")
        game.press("Return")
    game.wait_for("90 / 90")
    assert list(faults_of(game.seen)) == []
    assert game.close_window() == (0, "")
