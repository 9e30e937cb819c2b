"""The rules of one match. Every time here is in seconds since the end of the countdown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.arcade.moles.rules.tempo import PlannedMole

## Before any countdown.
LONG_AGO: Final = -1000.0


class Ending(StrEnum):
    """Why a match is over."""

    TIME_UP = "time up"
    KNOCKOUT = "knockout"
    FORFEIT = "forfeit"
    ## A player was away for too long.
    CUT_OFF = "cut off"


class Kind(StrEnum):
    """What comes out of a hole."""

    PLAIN = "plain"
    GOLDEN = "golden"
    BOMB = "bomb"


@dataclass(frozen=True)
class Mole:
    """A mole that has risen for one player."""

    ## From 1.
    number: int
    ## Its digit on a number pad.
    hole: int
    kind: Kind
    ## How long it stays up.
    seconds: float
    sinks_at: float
    is_hit: bool = False
    ## What the hit gave.
    points: int = 0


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
    ## The hits since the last miss or bomb.
    streak: int = 0
    ## The misses since the last hit.
    misses: int = 0
    ## Every hit that has counted, on a bomb too. A screen compares it with the hits that it drew.
    hits: int = 0

    @property
    def multiplier(self) -> int:
        """How many times the next hit counts."""
        return min(1 + self.streak // constants.STREAK_STEP, constants.MAX_MULTIPLIER)

    def can_use(self, item: Item) -> bool:
        """Tell whether there is the energy for an item, and for Health a heart to give back."""
        is_wasted = item is Item.HEALTH and self.hearts == constants.HEARTS
        return self.energy >= TERMS[item].energy and not is_wasted


@dataclass(frozen=True)
class MatchState:
    """The match as one player sees it at one moment."""

    ## Below 0 during the countdown.
    time: float
    ## Those at which a swing can still arrive in time.
    moles: tuple[Mole, ...]
    items: tuple[Item, ...]
    you: Side
    rival: Side

    @property
    def ready(self) -> tuple[Item, ...]:
        """The items that this player can use now."""
        return tuple(filter(self.you.can_use, self.items))


class Match:
    """Two players, who sit in seats 0 and 1, and the moles that rise for both."""

    def __init__(self, accounts: tuple[Account, Account], plan: Sequence[PlannedMole]) -> None:
        """Seat the players before the first of those moles."""
        self._plan, self._risen = plan, 0
        self._sides = [Side(account.name) for account in accounts]
        self._items = [account.equipped for account in accounts]
        self._moles: list[dict[int, Mole]] = [{}, {}]
        self._deadlines: dict[int, float] = {}
        self._blocked_until = [0.0, 0.0]
        self._loser: int | None = None
        ## None while the match goes on.
        self.ending: Ending | None = None

    def state(self, seat: int, time: float) -> MatchState:
        """Show a player the match, without the moles to come."""
        moles = tuple(self._moles_up(seat, time).values())
        you, rival = self._sides[seat], self._sides[1 - seat]
        return MatchState(time, moles, self._items[seat], replace(you), replace(rival))

    def advance(self, time: float) -> bool:
        """End the match if time is up; otherwise raise the moles that are due, and tell if any."""
        if time >= constants.MATCH_SECONDS and not self.ending:
            first, second = (side.score for side in self._sides)
            self._end(Ending.TIME_UP, None if first == second else int(first > second))
        before, plan = self._risen, self._plan
        while not self.ending and self._risen < len(plan) and plan[self._risen].rises_at <= time:
            planned = plan[self._risen]
            self._risen += 1
            # After a stall, the moles that were missed do not all come at once.
            if time < planned.sinks_at:
                self._raise(self._risen, planned, time)
        return self._risen > before

    def swing(self, seat: int, hole: int, number: int, time: float) -> None:
        """Swing at a hole, in which the player saw the mole of that number."""
        side, mole = self._sides[seat], self._moles[seat].get(number)
        if self.ending or time < max(self._blocked_until[seat], side.frozen_until):
            return
        if mole is None or mole.is_hit or mole.hole != hole:
            self._miss(seat, time)
            return
        if number not in self._moles_up(seat, time):
            return  # It was well aimed, and the network was slow: that costs nothing.
        side.hits, side.misses, points = side.hits + 1, 0, 0
        if mole.kind is not Kind.BOMB:
            points = side.multiplier * (constants.GOLDEN_POINTS if mole.kind is Kind.GOLDEN else 1)
            side.score, side.streak = side.score + points, side.streak + 1
            side.energy = min(side.energy + constants.ENERGY_PER_HIT, constants.MAX_ENERGY)
        elif time >= side.shielded_until:
            side.hearts, side.streak = side.hearts - 1, 0
            if side.hearts == 0:
                self._end(Ending.KNOCKOUT, seat)
        self._moles[seat][number] = replace(mole, is_hit=True, points=points)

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

    def leave(self, seat: int, ending: Ending = Ending.FORFEIT) -> None:
        """Lose the match by leaving it, unless it is over already."""
        if not self.ending:
            self._end(ending, seat)

    @property
    def is_paid(self) -> bool:
        """False for a match that was hardly played, so that giving up in turn earns nothing."""
        return any(side.score >= constants.LEAST_PAID_SCORE for side in self._sides)

    def reward(self, seat: int) -> Reward:
        """Return what a finished match pays a player."""
        score = self._sides[seat].score
        verdict = {None: Verdict.DRAW, seat: Verdict.LOSS}.get(self._loser, Verdict.WIN)
        has_left = verdict is Verdict.LOSS and self.ending in (Ending.FORFEIT, Ending.CUT_OFF)
        if has_left or not self.is_paid:
            return Reward(verdict, 0, 0)
        gold = score + (constants.PLAYING_GOLD if score >= constants.LEAST_PAID_SCORE else 0)
        if verdict is Verdict.WIN:
            return Reward(
                verdict, score + constants.WINNER_EXPERIENCE, gold + constants.WINNER_GOLD
            )
        return Reward(verdict, score, gold)

    def _miss(self, seat: int, time: float) -> None:
        side = self._sides[seat]
        self._blocked_until[seat] = time + constants.MISS_SECONDS
        side.streak, side.misses = 0, side.misses + 1
        if side.misses > constants.FREE_MISSES:
            side.score = max(side.score - 1, 0)

    def _raise(self, number: int, planned: PlannedMole, time: float) -> None:
        self._deadlines = {each: due for each, due in self._deadlines.items() if due >= time}
        self._deadlines[number] = time + planned.seconds + constants.LATE_HIT_SECONDS
        for side, moles in zip(self._sides, self._moles, strict=True):
            kind = Kind.GOLDEN if planned.is_golden else Kind.PLAIN
            if side.bombs and time >= side.shielded_until:
                kind = Kind.BOMB
            side.bombs = max(side.bombs - 1, 0)
            moles[number] = Mole(
                number, planned.hole, kind, planned.seconds, time + planned.seconds
            )

    def _moles_up(self, seat: int, time: float) -> dict[int, Mole]:
        return {
            each: self._moles[seat][each] for each, due in self._deadlines.items() if time <= due
        }

    def _end(self, ending: Ending, loser: int | None) -> None:
        self.ending, self._loser = ending, loser
