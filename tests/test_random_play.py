"""Thousands of seeded random ticks, with the rules checked on the screen after each."""

import random
from collections import Counter

import pytest

from snake_game.core.grid import OFFSETS, OPPOSITE
from snake_game.core.levels.level import HARD
from snake_game.look.scenery import board_for
from snake_game.screens.round import play_level
from snake_game.ui.events import ARROW_KEYS
from tests import fakes
from tests.boards import LETTERS, Round, level_from

CROWDED = level_from(
    """
    ........
    .T..#...
    .ssX#...
    ......T.
    ........
    """,
    fruit=4,
    moving_fruit=4,
    monsters=2,
)
KEYS = {heading: key.capitalize() for key, heading in ARROW_KEYS.items()}


def pieces_on_screen(game):
    board = board_for(game.level.grid)
    pieces = {letter: [] for letter in LETTERS.values()}
    for stamp in game.items(fakes.Stamp):
        if stamp.shape in LETTERS:
            pieces[LETTERS[stamp.shape]].append(board.cell_at(stamp.point))
    return pieces


def check(game, pieces, score_before):
    level, grid = game.level, game.level.grid
    standing = Counter(cell for letter in "XsoFM" for cell in pieces[letter])
    assert len(pieces["X"] + pieces["s"]) == 3 + game.score
    assert len(pieces["M"]) == level.monsters
    assert sorted(pieces["T"]) == sorted(grid.teleporters)
    if len(standing) < len(grid.floor) - 2:
        assert (len(pieces["o"]), len(pieces["F"])) == (level.fruit, level.moving_fruit)
    assert set(standing) <= set(grid.floor), "something stands on a wall or a teleporter"
    shared = [cell for cell, count in standing.items() if count > 1]
    assert len(shared) <= 1
    assert all(pieces["s"].count(cell) == standing[cell] for cell in shared)
    assert 0 <= game.score - score_before <= 2


@pytest.mark.parametrize("level", [HARD, CROWDED], ids=["Hard", "crowded"])
def test_the_rules_hold_after_every_tick(start, level):
    chance, ticks, meals, seed = random.Random(1), 0, 0, 0
    while ticks < 2500:
        seed += 1
        game = Round(start(play_level, level, seed, keep_score=False), level)
        game.press("Down")
        score, ticks = 0, ticks + 1
        while "Play again" not in game.texts and ticks < 2500:
            pieces = pieces_on_screen(game)
            check(game, pieces, score)
            score, heading = game.score, game.stamps("head")[0].heading
            ways = [way for way in OFFSETS if way != OPPOSITE[heading]]
            deadly = {*pieces["s"], *pieces["M"]}
            ahead = {way: level.grid.step(pieces["X"][0], way) for way in ways}
            safe = [
                way for way in ways if not (level.grid.is_wall(ahead[way]) or ahead[way] in deadly)
            ]
            game.steer(KEYS[chance.choice(safe or ways)])
            ticks += 1
        meals += score
    assert meals > 20
