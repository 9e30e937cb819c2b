"""Par: how many moves a person is given, and the stars that a clear earns against it."""

import math
from typing import Final

from snake_game.constants import TWO_STAR_FACTOR
from snake_game.core.levels.level import Level

## Par is a pilot's moves times this, as a pilot never hesitates or strays by mistake.
ROOM_FOR_A_PERSON: Final = 1.3
## A par is a round number of moves.
PAR_STEP: Final = 10


def par_for(pilots_moves: float) -> int:
    """Return the par of a goal that a pilot reached in so many moves."""
    return math.ceil(pilots_moves * ROOM_FOR_A_PERSON / PAR_STEP) * PAR_STEP


def stars_for(level: Level, moves: int) -> int:
    """Return the stars for a clear in that many moves. A level with no par gives one star."""
    return 1 + (moves <= TWO_STAR_FACTOR * level.par) + (moves <= level.par)
