"""The first few of the damaged files that `python -m tools.fuzz` tries."""

from functools import partial

from snake_game.ui.launch import open_window
from tools import fuzz


def test_a_damaged_level_reads_or_gets_one_line(tmp_path):
    assert set(fuzz.outcomes(fuzz.try_level, fuzz.LEVELS, 200, tmp_path)) == {"read", "refused"}


def test_a_damaged_replay_reads_and_plays_or_gets_one_line(tmp_path):
    with open_window(is_seen=False) as window:
        found = set(fuzz.outcomes(partial(fuzz.try_replay, window), fuzz.REPLAYS, 180, tmp_path))
    assert found == {"read", "read and played", "refused"}


def test_a_reader_that_breaks_is_found_out_and_its_file_is_kept(tmp_path):
    (outcome,) = fuzz.outcomes(lambda *_: int("x"), fuzz.LEVELS, 1, tmp_path)
    (kept,) = tmp_path.glob("*-0.txt")
    assert outcome.startswith("WRONG: ValueError")
    assert outcome.endswith(str(kept))
