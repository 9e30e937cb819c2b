"""The rules of one match. Every time here is in seconds since the end of the countdown."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.core.dice import Dice

## Before any countdown.
LONG_AGO: Final = -1000.0


class Ending(StrEnum):
    """Why a match is over."""

    TIME_UP = "time up"
    KNOCKOUT = "knockout"
    FORFEIT = "forfeit"


@dataclass(frozen=True)
class Mole:
    """The last mole that rose for one player."""

    ## From 1; 0 before the first.
    number: int = 0
    ## Its digit on a number pad.
    hole: int = 0
    is_bomb: bool = False
    is_hit: bool = False


@dataclass
class Side:
    """What both players can see of one of them."""

    name: str
    score: int = 0
    hearts: int = constants.HEARTS
    energy: int = 0
    frozen_until: float = LONG_AGO
    shielded_until: float = LONG_AGO
    ## How many of the next moles are bombs.
    bombs: int = 0

    def can_use(self, item: Item) -> bool:
        """Tell whether there is the energy for an item, and for Health a heart to give back."""
        is_wasted = item is Item.HEALTH and self.hearts == constants.HEARTS
        return self.energy >= TERMS[item].energy and not is_wasted


@dataclass(frozen=True)
class MatchState:
    """The match as one player sees it at one moment."""

    ## Below 0 during the countdown.
    time: float
    ## It may have sunk since.
    mole: Mole
    items: tuple[Item, ...]
    you: Side
    rival: Side


class Match:
    """Two players, who sit in seats 0 and 1, and the moles that rise for both."""

    def __init__(self, accounts: tuple[Account, Account], dice: Dice) -> None:
        """Draw every mole's hole, so that a seed gives the same moles however the match goes."""
        count = math.ceil(constants.MATCH_SECONDS / constants.MOLE_INTERVAL_SECONDS)
        self._holes = [dice.pick(constants.HOLES) for _ in range(count)]
        self._sides = [Side(account.name) for account in accounts]
        self._items = [account.equipped for account in accounts]
        self._moles = [Mole(), Mole()]
        self._blocked_until = [0.0, 0.0]
        self._sinks_at = 0.0
        self._loser: int | None = None
        ## None while the match goes on.
        self.ending: Ending | None = None

    def state(self, seat: int, time: float) -> MatchState:
        """Show a player the match, without the moles to come."""
        you, rival = self._sides[seat], self._sides[1 - seat]
        return MatchState(time, self._moles[seat], self._items[seat], replace(you), replace(rival))

    def advance(self, time: float) -> bool:
        """End the match if time is up; otherwise raise a mole if one is due, and tell so."""
        if time >= constants.MATCH_SECONDS and not self.ending:
            first, second = (side.score for side in self._sides)
            self._end(Ending.TIME_UP, None if first == second else int(first > second))
        number = math.floor(time / constants.MOLE_INTERVAL_SECONDS) + 1
        if self.ending or number <= self._moles[0].number:
            return False
        self._sinks_at = time + constants.MOLE_UP_SECONDS
        for seat, side in enumerate(self._sides):
            is_bomb = side.bombs > 0 and time >= side.shielded_until
            side.bombs = max(side.bombs - 1, 0)
            self._moles[seat] = Mole(number, self._holes[number - 1], is_bomb)
        return True

    def swing(self, seat: int, hole: int, number: int, time: float) -> None:
        """Swing at a hole, in which the player saw the mole of that number."""
        side, mole = self._sides[seat], self._moles[seat]
        if self.ending or time < max(self._blocked_until[seat], side.frozen_until):
            return
        is_up = not mole.is_hit and time <= self._sinks_at + constants.LATE_HIT_SECONDS
        if not (is_up and 0 < number == mole.number and hole == mole.hole):
            self._blocked_until[seat] = time + constants.MISS_SECONDS
            return
        self._moles[seat] = replace(mole, is_hit=True)
        if not mole.is_bomb:
            side.score += 1
            side.energy = min(side.energy + constants.ENERGY_PER_HIT, constants.MAX_ENERGY)
        elif time >= side.shielded_until:
            side.hearts -= 1
            if side.hearts == 0:
                self._end(Ending.KNOCKOUT, seat)

    def use(self, seat: int, item: Item, time: float) -> None:
        """Spend energy on an equipped item. What is thrown at a shield is lost."""
        side, rival = self._sides[seat], self._sides[1 - seat]
        if self.ending or item not in self._items[seat] or not side.can_use(item):
            return
        side.energy -= TERMS[item].energy
        match item:
            case Item.BOMB if time >= rival.shielded_until:
                rival.bombs += 1
            case Item.FREEZE if time >= rival.shielded_until:
                rival.frozen_until = time + constants.FREEZE_SECONDS
            case Item.SHIELD:
                side.shielded_until = time + constants.SHIELD_SECONDS
                side.frozen_until = min(side.frozen_until, time)
            case Item.HEALTH:
                side.hearts += 1

    def leave(self, seat: int) -> None:
        """Lose the match by leaving it, unless it is over already."""
        if not self.ending:
            self._end(Ending.FORFEIT, seat)

    def reward(self, seat: int) -> Reward:
        """Return what a finished match pays a player."""
        score = self._sides[seat].score
        if self._loser is None:
            return Reward(Verdict.DRAW, score, score)
        if self._loser == seat:
            pay = 0 if self.ending is Ending.FORFEIT else score
            return Reward(Verdict.LOSS, pay, pay)
        experience, gold = constants.WINNER_EXPERIENCE, constants.WINNER_GOLD
        return Reward(Verdict.WIN, score + experience, score + gold)

    def _end(self, ending: Ending, loser: int | None) -> None:
        self.ending, self._loser = ending, loser
