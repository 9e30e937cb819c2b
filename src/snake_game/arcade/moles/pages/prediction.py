"""What a player sees of a match between two words from the service.

A swing shows at once, without waiting for the network. Only the service's answer scores it.
"""

import math
from typing import NamedTuple

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.match import MatchState, Mole
from snake_game.arcade.moles.rules.messages import Swing


class HoleState(NamedTuple):
    """What goes on at one hole: a mole is up, the mallet has hit it, or the mallet has missed."""

    ## None for a miss.
    mole: Mole | None
    is_struck: bool
    ends_at: float


class Prediction:
    """The last state, carried on by the window's own clock."""

    def __init__(self, state: MatchState, now: float) -> None:
        """Start from a match's first state."""
        self.state = state
        ## For each hole that is not empty.
        self.holes: dict[int, HoleState] = {}
        self._now = self._told_at = now
        self._blocked_until = -math.inf
        self._last_seen = 0

    def advance(self, now: float) -> None:
        """Let the time pass."""
        self._now = now
        self.holes = {hole: shown for hole, shown in self.holes.items() if now < shown.ends_at}

    def take(self, state: MatchState) -> None:
        """Hear from the service. A mole's time up counts from here, however late that is."""
        for mole in state.moles:
            shown = self.holes.get(mole.hole)
            if mole.number > self._last_seen:
                self._last_seen = mole.number
                self.holes[mole.hole] = HoleState(mole, False, self._now + mole.seconds)
            elif shown and shown.mole and shown.mole.number == mole.number:
                self.holes[mole.hole] = shown._replace(mole=mole)
        self.state, self._told_at = state, self._now

    @property
    def time(self) -> float:
        """The seconds since the end of the countdown."""
        return self.state.time + self._now - self._told_at

    def height(self, hole: int) -> float:
        """Return how far a mole that has not been hit is out of that hole, from 0 to 1."""
        shown = self.holes.get(hole)
        if not (shown and shown.mole) or shown.is_struck:
            return 0
        left = shown.ends_at - self._now
        share = min(left, shown.mole.seconds - left) / constants.RISE_SECONDS
        # It peeps out from the very first frame to the very last.
        return min(0.2 + share, 1)

    def swing(self, hole: int) -> Swing | None:
        """Bring the mallet down and return what to tell the service, unless it is held up."""
        shown = self.holes.get(hole)
        is_frozen = self.time < max(0, self.state.you.frozen_until)
        # A second tap on a mole that was just hit is no miss.
        if is_frozen or self._now < self._blocked_until or (shown and shown.is_struck):
            return None
        if shown and shown.mole:
            self.holes[hole] = HoleState(shown.mole, True, self._now + constants.DAZED_SECONDS)
            return Swing(hole, shown.mole.number)
        self._blocked_until = self._now + constants.MISS_SECONDS
        self.holes[hole] = HoleState(None, True, self._blocked_until)
        return Swing(hole, 0)
