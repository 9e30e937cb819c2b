import random

import pytest

from snake_game.core.grid import OFFSETS
from snake_game.core.kinds import COURSE_KINDS
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.level import Level
from snake_game.game.arena import Arena
from snake_game.main import tick
from tests.boards import level_from

NO_HEAD = "the snake has no head; place a snake, such as ssX"
BENT = "the body is bent or broken; keep it in one line behind the head"
SIDE_BY_SIDE = "the teleporters are side by side; move them apart"
OUT_OF_REACH = "the snake cannot reach this fruit; open a way to it, or remove it"


@pytest.mark.parametrize(
    ("drawing", "message", "cells"),
    [
        ("...o ....", NO_HEAD, [None]),
        (".s.o ....", NO_HEAD, [(1, 0)]),
        ("sX.o ..Xs", "the snake has more than one head; keep one X", [(2, 1), (1, 0)]),
        (".X.o ....", "the snake has no body; put at least one s behind its head", [(1, 0)]),
        ("ssXo s...", BENT, [(0, 1)]),
        ("s.Xo ....", BENT, [(0, 0)]),
        ("ssXs o...", BENT, [(3, 0)]),
        ("ssXo .T..", "there is only one teleporter; add a second, or remove it", [(1, 1)]),
        ("ssXoT T.T..", "there are 3 teleporters; keep two, or none", [(2, 1), (0, 1), (4, 0)]),
        ("ssXo .TT.", SIDE_BY_SIDE, [(1, 1), (2, 1)]),
        ("ssXT o..T", SIDE_BY_SIDE, [(3, 0), (3, 1)]),
        ("ssX#o ...#F", OUT_OF_REACH, [(4, 0), (4, 1)]),
        ("ssXT#.T ..##.#o", OUT_OF_REACH, [(6, 1)]),
        ("ssX. ...M", "there is no fruit; place one, or set fruit to 1 or more", [None]),
    ],
)
def test_each_flaw_is_named_on_its_cell(drawing, message, cells):
    assert find_flaws(level_from(drawing)) == [(message, cell) for cell in cells]


@pytest.mark.parametrize(
    "drawing",
    ["sXo# ####", "oXss ....", "s... X..F", "ssXT#To #######", "ssXo#M ####.#", "ssXT o.T."],
)
def test_these_can_be_played(drawing):
    assert find_flaws(level_from(drawing)) == []


def test_pieces_must_fit_the_cells_that_the_snake_can_reach():
    drawing = "ssX.#M. ....#.."
    assert find_flaws(level_from(drawing, fruit=2, moving_fruit=1, monsters=3)) == []
    (flaw,) = find_flaws(level_from(drawing, fruit=2, moving_fruit=1, monsters=4))
    assert "more pieces (6) than free cells (5)" in flaw.message
    assert flaw.cell == (2, 0)


def crowded_level(chance):
    width, height = chance.randint(4, 7), chance.randint(2, 5)
    cells = chance.choices(".#oFM", (12, 4, 1, 1, 1), k=width * height)
    for place in chance.sample(range(len(cells)), chance.choice((0, 2))):
        cells[place] = "T"
    head = chance.randrange(len(cells))
    cells[head], cells[(head + chance.choice((1, -1, width, -width))) % len(cells)] = "Xs"
    text = "".join(cells)
    rows = tuple(text[start : start + width] for start in range(0, len(text), width))
    kinds = COURSE_KINDS
    counts = {it.setting: text.count(it.letter) + chance.choice((0, 0, 1, 4)) for it in kinds}
    return Level("Crowded", rows).changed(**counts)


def play_at_random(level, chance):
    arena = Arena(level, chance.randrange(10**6))
    (snake,) = arena.snakes
    cells = arena.cells_of([*arena.foods, *arena.monsters, *snake.segments])
    assert set(cells) <= set(level.grid.floor)
    assert len(set(cells)) == level.counts.total() + 2 == len(cells)
    arena.check_win(snake)
    assert not arena.is_over
    while arena.ticks < 30 and not arena.is_over:
        snake.turn(chance.choice(list(arena.grid.ways[arena.cell_of(snake)] or OFFSETS)))
        tick(arena)


def test_a_level_that_passes_the_check_can_always_be_set_up_and_played():
    chance = random.Random(1)
    levels = [level for _ in range(450) if not find_flaws(level := crowded_level(chance))]
    assert len(levels) > 100
    for level in levels:
        play_at_random(level, chance)
        # And with as many more monsters as the check lets through.
        while not find_flaws(fuller := level.changed(monsters=level.counts["monsters"] + 1)):
            level = fuller
        play_at_random(level, chance)
