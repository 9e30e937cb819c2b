"""The boards of a run. Each is harder than the last, and is dealt only once a search has won it."""

from itertools import islice
from typing import NamedTuple

from snake_game.arcade.epsilon import constants
from snake_game.arcade.epsilon.rules import (
    Placement,
    a_shortest_way_loses,
    distance,
    far_from,
    fewest_moves,
    steps_to,
)
from snake_game.core.dice import Dice


class Difficulty(NamedTuple):
    """What one board of a run must have."""

    needles: int
    furniture: int
    ## Its shortest win takes this many moves, or one more.
    least_moves: int


def difficulty_of(number: int) -> Difficulty:
    """Return what the board with that number, from 1, must have."""
    furniture = number - constants.FIRST_FURNISHED_BOARD + 2
    return Difficulty(
        needles=1 if number < constants.FIRST_BOARD_WITH_TWO_NEEDLES else 2,
        furniture=min(furniture, constants.MOST_FURNITURE) if furniture >= 2 else 0,
        least_moves=min(constants.LEAST_DISTANCE + number - 1, constants.MOVES_OF_HARDEST_BOARD),
    )


def deal_for_run(dice: Dice, number: int) -> Placement:
    """Place the pieces at random, until they make a board that is hard enough and can be won."""
    wanted = difficulty_of(number)
    while True:
        cat = dice.pick(constants.GRID.floor)
        food, *needles = islice(dice.in_random_order(far_from(cat)), 1 + wanted.needles)
        free = [cell for cell in constants.GRID.floor if cell not in (cat, food, *needles)]
        furniture = frozenset(islice(dice.in_random_order(free), wanted.furniture))
        placement = Placement(cat, food, tuple(needles), furniture)
        if _is_worth_playing(placement, wanted):
            return placement


def _is_worth_playing(placement: Placement, wanted: Difficulty) -> bool:
    steps = steps_to(placement.food, placement.furniture)
    if not all(piece in steps for piece in (placement.cat, *placement.needles)):
        return False
    # Furniture has to be in her way: on a cell that a straight walk to the food could cross.
    cat, food = placement.cat, placement.food
    in_the_way = (
        distance(cat, each) + distance(each, food) == distance(cat, food)
        for each in placement.furniture
    )
    if (placement.furniture and not any(in_the_way)) or not a_shortest_way_loses(placement):
        return False
    return (fewest_moves(placement) or 0) - wanted.least_moves in (0, 1)
