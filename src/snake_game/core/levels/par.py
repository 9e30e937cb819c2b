"""How many moves a person is given for what a pilot has done."""

import math
from typing import Final

## A pilot never hesitates and never takes a detour by mistake.
ROOM_FOR_A_PERSON: Final = 1.3
## A par is a round number of moves.
PAR_STEP: Final = 10


def par_for(pilots_moves: float) -> int:
    """Return the par of a goal that a pilot reached in so many moves."""
    return math.ceil(pilots_moves * ROOM_FOR_A_PERSON / PAR_STEP) * PAR_STEP
