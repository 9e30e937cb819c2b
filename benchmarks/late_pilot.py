"""A stand-in for a person, to put levels in order. It is slow in seconds, so speed matters."""

from collections import deque
from typing import Final

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell

## It sees the monsters where they were this long ago, and a key that slips is up to this late.
REACTION_SECONDS: Final = 0.2
SLIPS_ONE_TURN_IN: Final = 20


class LatePilot:
    """Plans as the autopilot does, but sees the monsters late, and is late with some keys."""

    def __init__(self, speed: float, dice: Dice) -> None:
        """Play at that many moves a second, and let the dice say when it slips."""
        self.route: list[Cell] = []
        self._speed, self._dice = speed, dice
        self._planner = CarefulPilot()
        self._seen = deque[BoardState](maxlen=1 + round(REACTION_SECONDS * speed))
        self._moves_to_miss = 0

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        self._seen.append(state)
        if not self._moves_to_miss:
            old = self._seen[0]
            # A crate moves only when it is pushed, so a person knows where it is.
            monsters = [*(it for it in old.monsters if it not in old.pushable), *state.pushable]
            seen = state._replace(monsters=monsters, faced=old.faced, chasers=old.chasers)
            heading = self._planner.choose(seen)
            self._moves_to_miss = self._slip() if heading != state.heading else 0
            if not self._moves_to_miss:
                return heading
            self._planner = CarefulPilot()
        self._moves_to_miss -= 1
        return state.heading

    def _slip(self) -> int:
        """Return the moves by which a turn is late: mostly none."""
        if self._dice.pick(range(SLIPS_ONE_TURN_IN)):
            return 0
        milliseconds = self._dice.pick(range(round(REACTION_SECONDS * 1000)))
        return int(milliseconds * self._speed / 1000)
