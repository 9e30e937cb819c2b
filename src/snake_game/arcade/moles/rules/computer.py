"""The computer player. It is told what a person is told, and asks what a person can ask."""

import math
from collections import deque
from typing import Final

from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Kind, MatchState, Mole
from snake_game.arcade.moles.rules.messages import Reply, Request, Swing, Use
from snake_game.arcade.moles.rules.strengths import Skill
from snake_game.core.dice import Dice

## It has one mallet, which takes this long from one hole to the next.
REACH_SECONDS: Final = 0.2


class Computer:
    """A rival for one match."""

    def __init__(self, skill: Skill, dice: Dice) -> None:
        """Wait for the first state of the match."""
        self._skill, self._dice = skill, dice
        self._state: MatchState | None = None
        self._last_seen = 0
        self._swings: deque[tuple[float, Swing]] = deque()
        self._free_at = -math.inf
        self._wish: Item | None = None

    def see(self, reply: Reply) -> None:
        """Take note of how the match stands."""
        if isinstance(reply, MatchState):
            self._state = reply

    def act(self, now: float) -> Request | None:
        """Return what it does at this moment, if anything."""
        state = self._state
        if state is None:
            return None
        for mole in state.moles:
            if mole.number > self._last_seen:
                self._last_seen = mole.number
                self._aim_at(mole, now)
        if self._swings and now >= self._swings[0][0]:
            return self._swings.popleft()[1]
        if state.items:
            item = self._wish = self._wish or self._dice.pick(state.items)
            if item in state.ready:
                self._wish = None
                return Use(item)
        return None

    def _aim_at(self, mole: Mole, now: float) -> None:
        skill = self._skill
        time = max(now + self._dice.pick(skill.reactions) / 1000, self._free_at)
        is_tempted = self._happens(skill.bombs if mole.kind is Kind.BOMB else skill.moles)
        if is_tempted and time < now + mole.seconds:
            self._free_at = time + REACH_SECONDS
            seen = 0 if self._happens(skill.misses) else mole.number
            self._swings.append((time, Swing(mole.hole, seen)))

    def _happens(self, percent: int) -> bool:
        return self._dice.pick(range(100)) < percent
