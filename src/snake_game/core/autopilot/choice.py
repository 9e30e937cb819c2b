"""Which pilot plays which level."""

from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.autopilot.filling import FillingPilot
from snake_game.core.autopilot.streets import streets_for
from snake_game.core.levels.level import Level


def pilot_for(level: Level) -> Pilot:
    """Return the pilot that always wins, if the level lets it, and otherwise the careful one."""
    has_one_still_fruit = (level.fruit, level.moving_fruit, level.monsters) == (1, 0, 0)
    # A snake of one has no neck to show which way it may not turn.
    if (
        has_one_still_fruit
        and len(level.snake) > 1
        and (streets := streets_for(level.grid, level.snake))
    ):
        return FillingPilot(streets)
    return CarefulPilot()
