"""The weakest rival in a duel."""

from snake_game.constants import DOZE_ONE_MOVE_IN
from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.dice import Dice


class DozyPilot(HastyPilot):
    """Goes for the nearest fruit, but now and then forgets to turn."""

    def __init__(self, dice: Dice) -> None:
        """Start with the dice that decide on which moves it fails to turn."""
        super().__init__()
        self._dice = dice

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        is_dozing = self._dice.pick(range(DOZE_ONE_MOVE_IN)) == 0
        return state.heading if is_dozing else super().choose(state)
