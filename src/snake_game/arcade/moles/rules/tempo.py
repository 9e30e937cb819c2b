"""When and where the moles of a match rise: slowly at first, and three at once by the end."""

import math
from typing import NamedTuple

from snake_game.arcade.moles import constants
from snake_game.core.dice import Dice


class PlannedMole(NamedTuple):
    """A mole that is to rise for both players."""

    rises_at: float
    ## How long it stays up.
    seconds: float
    hole: int
    is_golden: bool = False

    @property
    def sinks_at(self) -> float:
        """The time at which it is gone."""
        return self.rises_at + self.seconds


def plan_moles(dice: Dice) -> list[PlannedMole]:
    """Draw all the moles beforehand, so that a seed gives the same ones however the match goes."""
    moles: list[PlannedMole] = []
    time = 0.0
    while True:
        seconds = round(_at(time, *constants.MOLE_UP_SECONDS), 2)
        if time + seconds + constants.LATE_HIT_SECONDS > constants.MATCH_SECONDS:
            return moles
        taken = {mole.hole for mole in moles if mole.sinks_at + constants.DAZED_SECONDS > time}
        hole = dice.pick([hole for hole in constants.HOLES if hole not in taken])
        is_golden = dice.pick(range(constants.MOLES_PER_GOLDEN)) == 0
        moles.append(PlannedMole(time, seconds, hole, is_golden))
        time += _at(time, *constants.MOLE_GAP_SECONDS) * dice.pick(constants.GAP_FACTORS)
        if len(moles) >= constants.MOST_MOLES:
            time = max(time, moles[-constants.MOST_MOLES].sinks_at + constants.RISE_SECONDS)


def _at(time: float, first: float, last: float) -> float:
    """Go from the first value to the last in a match, by the same factor each second."""
    return first * math.pow(last / first, time / constants.MATCH_SECONDS)
