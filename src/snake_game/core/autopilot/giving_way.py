"""Two pilots that each shun the other's head would mirror each other around a fruit for ever."""

from typing import Final

from snake_game.core.autopilot.board_state import BoardState, Pilot
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell

## A setback is a move after which the way to the fruit is longer than before.
SETBACKS_BORNE: Final = 2
DETOUR_MOVES: Final = 6


class GivingWay:
    """Steers as another pilot does; but if no snake gets to eat, it wanders off for a moment."""

    def __init__(self, pilot: Pilot, dice: Dice) -> None:
        """Let the dice say where it wanders to."""
        self._pilot, self._dice = pilot, dice
        self._segments = self._setbacks = self._detour_moves = 0
        self._decoy: list[Cell] = []
        self.route: list[Cell] = []

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        segments = sum(map(len, (state.snake, *state.rivals)))
        if segments != self._segments or self._detour_moves:
            self._segments, self._setbacks = segments, -1
        if self._detour_moves:
            self._detour_moves -= 1
            state = state._replace(fruit=self._decoy)
        heading = self._pilot.choose(state)
        self._setbacks += len(self._pilot.route) > len(self.route)
        if self._setbacks > SETBACKS_BORNE and state.rivals:
            self._decoy, self._detour_moves = [self._dice.pick(state.grid.floor)], DETOUR_MOVES
        self.route = self._pilot.route
        return heading
