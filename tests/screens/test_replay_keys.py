"""The keys of a replay, on keyboards that have signs in the row of the digits."""

import pytest

from snake_game.core.replays.file_format import read_replay
from snake_game.screens.play.replay_viewer import show_replay
from tests.test_stored_data import STORED


@pytest.mark.parametrize(
    ("place", "typed", "speed", "move"),
    [
        pytest.param("6", "-", 5, 1, id="French minus"),
        pytest.param("6", "6", 10, 60, id="French, with Shift"),
        pytest.param("3", '"', 10, 30, id="French, without Shift"),
        pytest.param("1", "+", 30, 1, id="Czech plus"),
    ],
)
def test_a_sign_changes_the_speed_and_any_other_key_there_jumps(
    start, machine, place, typed, speed, move
):
    machine(layout={place: typed})
    viewer = start(show_replay, read_replay(STORED / "replay-1-left.txt"))
    viewer.press("space", f"@{place}")
    assert f"Speed {speed}" in viewer.texts
    assert f"Move {move} of 100" in viewer.texts
