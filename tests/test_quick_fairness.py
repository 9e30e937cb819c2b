"""No set-up of a quick game gives an unfair start, and no stone drops unfairly."""

from collections import Counter
from itertools import permutations, product

import pytest

from snake_game.core.autopilot.choice import COMPUTERS, pilot_for
from snake_game.core.dead_ends import dead_ends_of
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.quick import CHOICES, SIZES, SWITCHES, Setup
from snake_game.core.levels.traps import find_traps
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel, starts_in_round
from snake_game.game.piloting import let_steer
from snake_game.main import tick
from snake_game.stone import Stone

FULLEST = dict.fromkeys(SWITCHES, True) | {"fruit": 10}


def any_setup(seed, **fixed):
    dice = Dice(seed, "set-up")
    return Setup({name: dice.pick(values) for name, values in CHOICES.items()} | fixed)


def arena_of(level, seed, snakes):
    return Arena(level, seed, starts_in_round(level, snakes, seed) if snakes > 1 else ())


def check_start(arena):
    grid, heads = arena.grid, arena.cells_of(arena.snakes)
    steps = [grid.steps_from(head) for head in heads]
    on_board = [it for it in arena.pieces if grid.contains(arena.cell_of(it))]
    waiting = [type(it).__name__ for it in arena.pieces if it not in on_board]
    assert set(waiting) <= {"GoldenFruit", "Stone"}
    cells = arena.cells_of([*on_board, *(each for it in arena.snakes for each in it.segments)])
    assert len(set(cells)) == len(cells)
    assert set(cells) <= set(grid.floor)
    for cell in arena.cells_of(it for it in on_board if it.points <= 0):
        assert min(each[cell] for each in steps) >= 7
    for one, other in permutations(range(len(heads)), 2):
        assert steps[one][heads[other]] >= 5
    counts = ([each[cell] for each in steps] for cell in grid.floor)
    nearest = Counter(it.index(min(it)) for it in counts if it.count(min(it)) == 1)
    assert min(nearest.values()) >= (0.95 if len(heads) == 2 else 0.65) * max(nearest.values())
    for _ in range(4):
        tick(arena)
    assert not arena.deaths


@pytest.mark.parametrize(
    ("size", "edges", "teleporters"), list(product(SIZES, CHOICES["edges"], (False, True)))
)
def test_every_board_at_its_fullest_starts_one_to_four_snakes_fairly(size, edges, teleporters):
    level = Setup(FULLEST | {"size": size, "edges": edges, "teleporters": teleporters}).level
    assert find_flaws(level) == []
    assert find_traps(level) == []
    # The smaller the board, the more a seed can matter.
    for snakes, seed in product(range(1, 5), range(8 if size == "small" else 1)):
        check_start(arena_of(level, seed, snakes))


@pytest.mark.parametrize("seed", range(24))
def test_so_does_any_other_set_up(seed):
    level = any_setup(seed).level
    assert find_flaws(level) == []
    check_start(arena_of(level, seed, 1 + seed % 4))


def check_stone(arena, cell):
    around = {Cell(cell.column + x, cell.row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
    bodies = [segment for snake in arena.living for segment in snake.segments]
    assert around <= set(arena.grid.floor)
    assert [it for it in arena.cells_of([*bodies, *arena.pieces]) if it in around] == [cell]
    near = set(arena.cells_of(arena.living))
    for _ in range(4):
        near |= {ahead for each in near for ahead in arena.grid.neighbours[each]}
    assert cell not in near


@pytest.mark.parametrize("seed", range(12))
def test_a_stone_drops_far_from_every_head_and_shuts_no_way(seed):
    fixed = {"stones": True, "size": ("small", "medium")[seed % 3 // 2], "fruit": 10}
    level, snakes = any_setup(seed, hunters=False, **fixed).level, 1 + seed % 4
    arena, stones = arena_of(level, seed, snakes), set()
    duel, grid = Duel(arena, [COMPUTERS["medium"]] * snakes), arena.grid
    while not arena.is_over and arena.ticks < 200:
        duel.steer_computers()
        tick(arena)
        for cell in set(filter(grid.contains, arena.cells_of(arena.find(Stone)))) - stones:
            check_stone(arena, cell)
            stones.add(cell)
    assert 0 < len(stones) <= len(arena.eaters)
    left = Grid(grid.width, grid.height, frozenset(stones), grid.teleporters, grid.jumps)
    assert set(left.steps_from(left.floor[0])) == set(left.floor)
    assert dead_ends_of(left) == set()


@pytest.mark.parametrize("seed", range(3))
def test_the_autopilot_copes_with_both_twists(seed):
    level = Setup({"fruit": 1, "golden_fruit": False, "stones": True, "quicker": True}).level
    arena, pilot = Arena(level, seed), pilot_for(level)
    while len(arena.eaters) < 30 and arena.ticks < 1000:
        let_steer(pilot, arena, arena.snakes[0])
        assert tick(arena)
    assert len(arena.eaters) == 30
    assert sum(map(arena.grid.contains, arena.cells_of(arena.find(Stone)))) >= 20
