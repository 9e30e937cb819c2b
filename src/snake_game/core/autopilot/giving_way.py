"""Breaking the deadlock in which two pilots dodge each other around a fruit for ever."""

from typing import Final

from snake_game.core.autopilot.board_state import BoardState, Pilot
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell

## A detour begins after more than this many moves that lengthen the route to the fruit.
SETBACKS_BORNE: Final = 2
DETOUR_MOVES: Final = 6


class GivingWay:
    """Wraps another pilot, and takes a short detour when no snake gets to eat."""

    def __init__(self, pilot: Pilot, dice: Dice) -> None:
        """Wrap the pilot. The dice choose where each detour leads."""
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
