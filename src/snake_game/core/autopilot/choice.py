"""Which pilot plays which level."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from snake_game.constants import DUEL_STRENGTHS
from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.autopilot.dozy import DozyPilot
from snake_game.core.autopilot.filling import FillingPilot
from snake_game.core.autopilot.giving_way import GivingWay
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.autopilot.streets import streets_for
from snake_game.core.dice import Dice
from snake_game.core.kinds import FRUIT
from snake_game.core.levels.level import Level


class Computer(NamedTuple):
    """A computer player: its name, and a factory for its pilot."""

    name: str
    ## Makes its pilot for one round.
    new_pilot: Callable[[Dice], Pilot]


_PILOTS: Final[list[Callable[[Dice], Pilot]]] = [
    DozyPilot,
    lambda dice: GivingWay(HastyPilot(), dice),
    lambda dice: GivingWay(CarefulPilot(), dice),
]
## A duel's rivals, by their strength.
COMPUTERS: Final = {
    strength: Computer(f"{strength.capitalize()} computer", new_pilot)
    for strength, new_pilot in zip(DUEL_STRENGTHS, _PILOTS, strict=True)
}


def pilot_for(level: Level) -> Pilot:
    """Return the pilot that always wins, if the level lets it, and otherwise the careful one."""
    # A snake of one has no neck to show which way it may not turn.
    if (
        level.counts == Counter({FRUIT.setting: 1})
        and not level.own_pieces
        # A goal should be reached in few moves, and the filling pilot takes more.
        and not level.goal
        and len(level.snake) > 1
        and (streets := streets_for(level.grid, level.snake))
    ):
        return FillingPilot(streets)
    return CarefulPilot()
