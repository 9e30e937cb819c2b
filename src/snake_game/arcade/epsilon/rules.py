"""Where a move leads, how the Needle answers it, and which boards are worth dealing."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from snake_game.arcade.epsilon.constants import GRID, LEAST_DISTANCE
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, Cell


class Placement(NamedTuple):
    """Who stands where."""

    cat: Cell
    food: Cell
    ## In the order in which they move.
    needles: tuple[Cell, ...] = ()
    furniture: frozenset[Cell] = frozenset()

    @property
    def is_lost(self) -> bool:
        """True once she and a Needle have met, even if that is at the food."""
        return self.cat in self.needles

    @property
    def is_won(self) -> bool:
        """True once she eats."""
        return self.cat == self.food and not self.is_lost

    def after(self, heading: int) -> "Placement":
        """Return the placement after her move and each Needle's. A blocked move moves nothing."""
        cat, needles = GRID.ways[self.cat].get(heading), list(self.needles)
        if cat is None or cat in self.furniture:
            return self
        if cat != self.food and cat not in needles:
            for number, needle in enumerate(needles):
                needles[number] = needle_step(needle, cat, {*self.furniture, *needles})
        return Placement(cat, self.food, tuple(needles), self.furniture)


@lru_cache(maxsize=len(GRID.floor))
def steps_to(food: Cell, furniture: frozenset[Cell]) -> Mapping[Cell, int]:
    """Count the moves from each cell to the food, around the furniture."""
    return replace(GRID, walls=furniture).steps_from(food)


def needle_step(needle: Cell, cat: Cell, taken: Collection[Cell] = ()) -> Cell:
    """Close the larger gap, or on a tie the sideways one; if blocked, the other; or else wait."""
    for cell in _steps_toward(needle, cat):
        if cell not in taken:
            return cell
    return needle


@cache
def _steps_toward(needle: Cell, cat: Cell) -> tuple[Cell, ...]:
    columns, rows = cat.column - needle.column, cat.row - needle.row
    ways = [(columns, RIGHT if columns > 0 else LEFT), (rows, DOWN if rows > 0 else UP)]
    if abs(rows) > abs(columns):
        ways.reverse()
    return tuple(needle.beside(heading) for gap, heading in ways if gap)


def distance(one: Cell, other: Cell) -> int:
    """Count the moves from one cell to the other, with nothing in the way."""
    return abs(one.column - other.column) + abs(one.row - other.row)


def far_from(cat: Cell) -> list[Cell]:
    """Return the cells on which her food and a Needle may start."""
    return [cell for cell in GRID.floor if distance(cat, cell) >= LEAST_DISTANCE]


def fewest_moves(start: Placement) -> int | None:
    """Try every first move, then every second, until one wins. Return None if none ever does."""
    seen, reached, moves = {start}, {start}, 0
    while reached:
        if any(placement.is_won for placement in reached):
            return moves
        reached = {after for placement in reached for after in _choices(placement)} - seen
        seen |= reached
        moves += 1
    return None


def a_shortest_way_loses(start: Placement) -> bool:
    """Tell whether she can meet a Needle while every move takes her nearer to the food."""
    steps, reached = steps_to(start.food, start.furniture), {start}
    for left in reversed(range(steps[start.cat])):
        reached = {
            after for each in reached for after in _choices(each) if steps[after.cat] == left
        }
        if any(placement.is_lost for placement in reached):
            return True
    return False


def deal(dice: Dice, *, hard: bool) -> Placement:
    """Place the pieces at random. A hard board can be won, but not by every shortest way."""
    while True:
        cat = dice.pick(GRID.floor)
        food, needle, *_ = dice.shuffled(far_from(cat))
        if not hard:
            return Placement(cat, food)
        placement = Placement(cat, food, (needle,))
        if a_shortest_way_loses(placement) and fewest_moves(placement):
            return placement


def _choices(placement: Placement) -> Iterator[Placement]:
    if not placement.is_lost:
        yield from map(placement.after, OFFSETS)
