"""Where a move leads, how the Needle answers it, and which boards are worth dealing."""

from collections.abc import Iterator
from typing import NamedTuple

from snake_game.arcade.epsilon.constants import GRID, LEAST_DISTANCE
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, Cell


class Placement(NamedTuple):
    """Who stands where."""

    cat: Cell
    food: Cell
    ## None, except on the hard level.
    needle: Cell | None = None

    @property
    def is_lost(self) -> bool:
        """True once she and the Needle have met, even if that is at the food."""
        return self.cat == self.needle

    @property
    def is_won(self) -> bool:
        """True once she eats."""
        return self.cat == self.food and not self.is_lost

    def after(self, heading: int) -> "Placement":
        """Return the placement after her move and the Needle's step. At the edge, nothing moves."""
        moved = self._replace(cat=self.cat.beside(heading))
        if not GRID.contains(moved.cat):
            return self
        if self.needle is None or moved.is_won or moved.is_lost:
            return moved
        return moved._replace(needle=needle_step(self.needle, moved.cat))


def needle_step(needle: Cell, cat: Cell) -> Cell:
    """Step up or down if she is more rows away than columns, otherwise sideways."""
    columns, rows = cat.column - needle.column, cat.row - needle.row
    if abs(rows) > abs(columns):
        return needle.beside(DOWN if rows > 0 else UP)
    return needle.beside(RIGHT if columns > 0 else LEFT)


def distance(one: Cell, other: Cell) -> int:
    """Count the moves from one cell to the other, with nothing in the way."""
    return abs(one.column - other.column) + abs(one.row - other.row)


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


def a_shortest_way_loses(placement: Placement) -> bool:
    """Tell whether she can meet the Needle while every move takes her nearer to the food."""
    return placement.is_lost or any(
        a_shortest_way_loses(after)
        for after in _choices(placement)
        if distance(after.cat, after.food) < distance(placement.cat, placement.food)
    )


def deal(dice: Dice, *, hard: bool) -> Placement:
    """Place the pieces at random. A hard board can be won, but not by every shortest way."""
    while True:
        cat = dice.pick(GRID.floor)
        far_cells = [cell for cell in GRID.floor if distance(cat, cell) >= LEAST_DISTANCE]
        food, needle, *_ = dice.shuffled(far_cells)
        if not hard:
            return Placement(cat, food)
        placement = Placement(cat, food, needle)
        if a_shortest_way_loses(placement) and fewest_moves(placement):
            return placement


def _choices(placement: Placement) -> Iterator[Placement]:
    if not placement.is_lost:
        yield from map(placement.after, OFFSETS)
