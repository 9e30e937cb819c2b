"""What a player sees of a match between two words from the service.

A swing shows at once, without waiting for the network. Only the service's answer scores it.
"""

import math
from typing import NamedTuple

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Swing


class Blow(NamedTuple):
    """Where the mallet lies."""

    ## Its digit on a number pad.
    hole: int
    is_hit: bool


class Prediction:
    """The last state, carried on by the window's own clock."""

    def __init__(self, state: MatchState, now: float) -> None:
        """Start from a match's first state."""
        self.state = state
        ## The last blow, for as long as it is in view.
        self.blow: Blow | None = None
        self._now = self._told_at = now
        self._rose_at = self._blow_ends_at = -math.inf

    def advance(self, now: float) -> None:
        """Let the time pass."""
        self._now = now
        if now >= self._blow_ends_at:
            self.blow = None

    def take(self, state: MatchState) -> None:
        """Hear from the service. A mole's time up counts from here, however late that is."""
        if state.mole.number != self.state.mole.number:
            self._rose_at = self._now
            if self.blow and self.blow.is_hit:
                self.blow = None
        self.state, self._told_at = state, self._now

    @property
    def time(self) -> float:
        """The seconds since the end of the countdown."""
        return self.state.time + self._now - self._told_at

    @property
    def height(self) -> float:
        """How far the mole is out of its hole, from 0 to 1."""
        age = self._now - self._rose_at
        if age >= constants.MOLE_UP_SECONDS:
            return 0
        share = min(age, constants.MOLE_UP_SECONDS - age) / constants.RISE_SECONDS
        # It peeps out from the very first frame to the very last.
        return min(0.2 + share, 1)

    def swing(self, hole: int) -> Swing | None:
        """Bring the mallet down and return what to tell the service, unless it is held up."""
        if self.blow or self.time < max(0, self.state.you.frozen_until):
            return None
        seen = self.state.mole.number if self.height else 0
        self.blow = Blow(hole, bool(seen) and hole == self.state.mole.hole)
        self._blow_ends_at = self._now + constants.MISS_SECONDS
        if self.blow.is_hit:
            self._rose_at, self._blow_ends_at = -math.inf, self._now + constants.DAZED_SECONDS
        return Swing(hole, seen)
