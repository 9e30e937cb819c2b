"""On an empty rectangle the autopilot always wins: by the game's own rules, on the fake screen."""

from itertools import product
from statistics import mean

import pytest

from benchmarks.autopilot import empty_level, run_pilot
from snake_game.core.autopilot import filling
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.autopilot.streets import streets_for
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, Grid
from snake_game.core.levels.level import CLASSIC, HARD, Level, Tile, rows_of
from snake_game.game import level_playfield
from tests.boards import LoadedDice, level_from


def straight_snakes(grid):
    for head, back in product(grid.floor, OFFSETS):
        snake = [head]
        while not grid.is_wall(snake[-1].beside(back)):
            snake = [*snake, snake[-1].beside(back)]
            yield snake


def level_with(snake, grid):
    tiles = {snake[0]: Tile.HEAD} | dict.fromkeys(snake[1:], Tile.BODY)
    return Level("Test", rows_of(grid.width, grid.height, tiles))


def wins(level, seed=0):
    return run_pilot(level, pilot_for(level), seed).is_won


@pytest.mark.parametrize(("width", "height"), list(product(range(4, 8), repeat=2)))
def test_small_boards_odd_and_even_are_filled(width, height):
    level = empty_level(width, height)
    for seed in range(3):
        run = run_pilot(level, pilot_for(level), seed)
        assert run.is_won
        assert run.score == width * height - 3


@pytest.mark.parametrize(("width", "height"), [(4, 4), (4, 5), (5, 4), (5, 5)])
def test_every_straight_start_is_won(width, height):
    grid = Grid(width, height)
    for seed, snake in enumerate(straight_snakes(grid)):
        assert wins(level_with(snake, grid), seed), snake


@pytest.mark.parametrize(("width", "height"), [(6, 6), (6, 7), (7, 7)])
def test_there_are_streets_for_every_straight_start(width, height):
    grid = Grid(width, height)
    assert all(streets_for(grid, snake) for snake in straight_snakes(grid))


@pytest.mark.parametrize(("width", "height"), [(4, 4), (4, 5), (5, 4), (5, 5), (6, 6)])
def test_any_safe_steps_lead_through_every_cell(width, height):
    """Fleury's rule itself: whichever safe exit is taken, a growing snake is never stuck early."""
    grid = Grid(width, height)
    streets = streets_for(grid, next(straight_snakes(grid)))
    every_cell = sum(set(streets.bits.values()))
    unfinished = list(streets.bits.items())
    while unfinished:
        head, body = unfinished.pop()
        exits = streets.safe_exits(head, body)
        assert exits or body == every_cell
        unfinished += [(way.cell, body | way.bit) for way in exits]


class CruelDice(Dice):
    """Puts each fruit where the pilot is about to go, so that the tail hardly moves."""

    def __init__(self, pilot):
        super().__init__()
        self._pilot = pilot

    def in_random_order(self, choices):
        near = [self._pilot.route[0].beside(way) for way in OFFSETS] if self._pilot.route else []
        return iter([*(cell for cell in near if cell in choices), *choices])


@pytest.mark.parametrize("side", [6, 7])
def test_fruit_that_keeps_landing_beside_the_head_does_no_harm(side, monkeypatch):
    level = empty_level(side, side)
    pilot = pilot_for(level)
    monkeypatch.setattr(level_playfield, "Dice", lambda *_: CruelDice(pilot))
    assert run_pilot(level, pilot, 0).is_won


def test_fruit_that_keeps_landing_in_the_corner_that_the_streets_miss_is_eaten(monkeypatch):
    monkeypatch.setattr(level_playfield, "Dice", LoadedDice)
    grid = Grid(5, 5)
    assert all(wins(level_with(snake, grid)) for snake in list(straight_snakes(grid))[::20])


def test_a_drawn_border_and_the_scenery_beyond_it_change_nothing():
    assert wins(
        level_from("""
            #######..
            #.....#..
            #.ssX.#..
            #.....#..
            #..o..#..
            #.....#..
            #######..
        """)
    )


@pytest.mark.parametrize("most_routes", [1, 5])
def test_a_search_that_is_cut_short_at_every_move_still_wins(most_routes, monkeypatch):
    monkeypatch.setattr(filling, "MOST_ROUTES", most_routes)
    assert wins(empty_level(8, 8))
    assert wins(empty_level(7, 9))


def test_it_takes_less_than_half_the_moves_of_a_fixed_cycle():
    level, cells = empty_level(16, 16), 16 * 16
    on_a_cycle = sum(free / 2 for free in range(cells - 2))
    moves = mean(len(run_pilot(level, pilot_for(level), seed).milliseconds) for seed in range(2))
    assert moves < on_a_cycle / 2


def test_classic_gets_the_pilot_that_always_wins():
    assert isinstance(pilot_for(CLASSIC), filling.FillingPilot)


@pytest.mark.parametrize(
    "level",
    [
        HARD,
        CLASSIC.changed(fruit=2),
        CLASSIC.changed(moving_fruit=1),
        CLASSIC.changed(monsters=1),
        level_from("sX.. .... ...o"),
        level_from("sX.. .#.. .... ...o"),
        level_from("sX..T ....# ....# ...oT"),
    ],
)
def test_any_other_level_gets_the_careful_pilot(level):
    assert isinstance(pilot_for(level), CarefulPilot)
