"""Whole matches against the Easy computer, by players who aim and players who do not."""

import pytest

from benchmarks.moles_mashing import AIMERS, MASHERS, play_easy


@pytest.mark.parametrize("way", MASHERS)
def test_mashing_scores_less_than_a_third_of_what_the_weakest_aim_does(way):
    for seed in range(3):
        mashed, _ = play_easy(MASHERS[way], seed)
        aimed, _ = play_easy(AIMERS["aims like Easy"], seed)
        assert mashed < aimed / 3
