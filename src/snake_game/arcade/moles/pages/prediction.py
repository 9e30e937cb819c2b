"""What a player sees of a match between two words from the service.

A swing shows at once, without waiting for the network. Only the service's answer scores it.
"""

import math
from typing import NamedTuple

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.match import MatchState, Mole
from snake_game.arcade.moles.rules.messages import Swing
from snake_game.core.text import counted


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
        ## The seconds since the end of the countdown, going by the state that came quickest.
        self.time = state.time
        ## For each hole that is not empty.
        self.holes: dict[int, HoleState] = {}
        self._now, self._blocked_until, self._last_seen = now, -math.inf, 0
        self._struck: set[int] = set()
        self._lost_hits = 0
        self._loss, self._loss_until, self._absence_until = "", -math.inf, -math.inf

    def advance(self, now: float) -> None:
        """Let the time pass."""
        self.time += now - self._now
        self._now = now
        self._clear_holes()

    def take(self, state: MatchState) -> None:
        """Hear from the service. A mole that has sunk while this was on its way is not shown."""
        if self.time - state.time > constants.LATE_NEWS_SECONDS:
            self._absence_until = self._now + constants.NOTICE_SECONDS
        self.state, self.time = state, max(self.time, state.time)
        for mole in state.moles:
            shown = self.holes.get(mole.hole)
            if mole.number > self._last_seen:
                self._last_seen = mole.number
                self.holes[mole.hole] = HoleState(mole, False, mole.sinks_at)
            elif shown and shown.mole and shown.mole.number == mole.number:
                self.holes[mole.hole] = shown._replace(mole=mole)
        self._clear_holes()
        on_their_way = sum(mole.number in self._struck and not mole.is_hit for mole in state.moles)
        if (lost := self.uncounted_hits - on_their_way) > self._lost_hits:
            self._loss, self._lost_hits = too_late(lost - self._lost_hits), lost
            self._loss_until = self._now + constants.NOTICE_SECONDS

    @property
    def uncounted_hits(self) -> int:
        """How many of the hits that were drawn the service has not counted, so far."""
        return len(self._struck) - self.state.you.hits

    @property
    def notice(self) -> str:
        """What the network has just done to the match, if anything."""
        news = {"The network was away.": self._absence_until, self._loss: self._loss_until}
        return " ".join(text for text, until in news.items() if self._now < until)

    def height(self, hole: int) -> float:
        """Return how far a mole that has not been hit is out of that hole, from 0 to 1."""
        shown = self.holes.get(hole)
        if not (shown and shown.mole) or shown.is_struck:
            return 0
        left = shown.ends_at - self.time
        share = min(left, shown.mole.seconds - left) / constants.RISE_SECONDS
        # It peeps out from the very first frame to the very last.
        return min(0.2 + share, 1)

    def swing(self, hole: int) -> Swing | None:
        """Bring the mallet down and return what to tell the service, unless it is held up."""
        shown = self.holes.get(hole)
        is_frozen = self.time < max(0, self.state.you.frozen_until)
        # A second tap on a mole that was just hit is no miss.
        if is_frozen or self.time < self._blocked_until or (shown and shown.is_struck):
            return None
        if shown and shown.mole:
            self._struck.add(shown.mole.number)
            self.holes[hole] = HoleState(shown.mole, True, self.time + constants.DAZED_SECONDS)
            return Swing(hole, shown.mole.number)
        self._blocked_until = self.time + constants.MISS_SECONDS
        self.holes[hole] = HoleState(None, True, self._blocked_until)
        return Swing(hole, 0)

    def _clear_holes(self) -> None:
        self.holes = {hole: at for hole, at in self.holes.items() if self.time < at.ends_at}


def too_late(hits: int) -> str:
    """Own up to hits that were drawn and not scored."""
    return f"{counted(hits, 'hit')} came too late to count."
