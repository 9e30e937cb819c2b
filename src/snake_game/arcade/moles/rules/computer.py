"""The computer player. It is told what a person is told, and asks what a person can ask."""

import math
from typing import Final, NamedTuple

from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Reply, Request, Swing, Use
from snake_game.core.dice import Dice


class Strength(NamedTuple):
    """How well the computer plays."""

    ## How many moles in a hundred it swings at.
    moles: int
    ## How many bombs in a hundred it takes for moles.
    bombs: int
    ## The times that it may take to swing, in milliseconds.
    reactions: range
    ## What it carries. It saves up for one of them at a time.
    items: tuple[Item, ...]


STRENGTHS: Final = {
    "Easy": Strength(45, 50, range(500, 680), ()),
    "Normal": Strength(70, 30, range(420, 620), (Item.BOMB,)),
    "Hard": Strength(92, 10, range(320, 520), (Item.BOMB, Item.FREEZE, Item.SHIELD)),
}


class Computer:
    """A rival for one match."""

    def __init__(self, strength: Strength, dice: Dice) -> None:
        """Wait for the first state of the match."""
        self._strength, self._dice = strength, dice
        self._state: MatchState | None = None
        self._mole = 0
        self._swing_at = math.inf
        self._wish: Item | None = None

    def see(self, reply: Reply) -> None:
        """Take note of how the match stands."""
        self._state = reply if isinstance(reply, MatchState) else None

    def act(self, now: float) -> Request | None:
        """Return what it does at this moment, if anything."""
        state, strength = self._state, self._strength
        if state is None:
            return None
        if state.mole.number != self._mole:
            self._mole = state.mole.number
            chance = strength.bombs if state.mole.is_bomb else strength.moles
            if self._dice.pick(range(100)) < chance:
                self._swing_at = now + self._dice.pick(strength.reactions) / 1000
        if now >= self._swing_at:
            self._swing_at = math.inf
            return Swing(state.mole.hole, state.mole.number)
        if state.items:
            item = self._wish = self._wish or self._dice.pick(state.items)
            if state.you.can_use(item):
                self._wish = None
                return Use(item)
        return None
