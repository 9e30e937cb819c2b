"""What a player sees of a match between two words from the service.

A swing shows at once, without waiting for the network. Only the service's answer scores it.
"""

import math
from typing import NamedTuple

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.match import MatchState, Mole
from snake_game.arcade.moles.rules.messages import Swing


class Scene(NamedTuple):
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
        self.scenes: dict[int, Scene] = {}
        self._now = self._told_at = now
        self._blocked_until = -math.inf
        self._last_seen = 0

    def advance(self, now: float) -> None:
        """Let the time pass."""
        self._now = now
        self.scenes = {hole: scene for hole, scene in self.scenes.items() if now < scene.ends_at}

    def take(self, state: MatchState) -> None:
        """Hear from the service. A mole's time up counts from here, however late that is."""
        for mole in state.moles:
            scene = self.scenes.get(mole.hole)
            if mole.number > self._last_seen:
                self._last_seen = mole.number
                self.scenes[mole.hole] = Scene(mole, False, self._now + mole.seconds)
            elif scene and scene.mole and scene.mole.number == mole.number:
                self.scenes[mole.hole] = scene._replace(mole=mole)
        self.state, self._told_at = state, self._now

    @property
    def time(self) -> float:
        """The seconds since the end of the countdown."""
        return self.state.time + self._now - self._told_at

    def height(self, hole: int) -> float:
        """Return how far a mole that has not been hit is out of that hole, from 0 to 1."""
        scene = self.scenes.get(hole)
        if not (scene and scene.mole) or scene.is_struck:
            return 0
        left = scene.ends_at - self._now
        share = min(left, scene.mole.seconds - left) / constants.RISE_SECONDS
        # It peeps out from the very first frame to the very last.
        return min(0.2 + share, 1)

    def swing(self, hole: int) -> Swing | None:
        """Bring the mallet down and return what to tell the service, unless it is held up."""
        scene = self.scenes.get(hole)
        is_frozen = self.time < max(0, self.state.you.frozen_until)
        # A second tap on a mole that was just hit is no miss.
        if is_frozen or self._now < self._blocked_until or (scene and scene.is_struck):
            return None
        if scene and scene.mole:
            self.scenes[hole] = Scene(scene.mole, True, self._now + constants.DAZED_SECONDS)
            return Swing(hole, scene.mole.number)
        self._blocked_until = self._now + constants.MISS_SECONDS
        self.scenes[hole] = Scene(None, True, self._blocked_until)
        return Swing(hole, 0)
