"""Thousands of seeded random ticks, with the rules checked on the screen after each."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from snake_game.core.grid import OFFSETS, OPPOSITE
from snake_game.core.levels.check import connected_grid
from snake_game.core.levels.level import HARD
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.round import play_mode
from snake_game.ui.events import ARROW_KEYS
from tests.boards import Round, cells_on_screen, level_from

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


def check(game, pieces, score_before):
    level, grid = game.level, game.level.grid
    standing = Counter(cell for letter in "XsoFM" for cell in pieces[letter])
    (snake,) = game.turtles("Snake")
    assert len(snake.segments) == 3 + game.score
    assert {*pieces["X"], *pieces["s"]} == {grid.cell_at[s.position()] for s in snake.segments}
    assert len(pieces["M"]) == level.counts["monsters"]
    assert sorted(pieces["T"]) == sorted(grid.teleporters)
    if len(standing) < len(grid.floor) - 2:
        assert len(pieces["o"]) == level.counts["fruit"]
        assert len(pieces["F"]) == level.counts["moving_fruit"]
    assert set(standing) <= set(grid.floor), "something stands on a wall or a teleporter"
    assert set(standing.values()) == {1}
    assert 0 <= game.score - score_before <= 2


@pytest.mark.parametrize("level", [HARD, CROWDED], ids=["Hard", "crowded"])
def test_the_rules_hold_after_every_tick(start, whole_steps, level):
    level = replace(level, speed=30)
    grid = connected_grid(level)
    chance, ticks, meals, seed = random.Random(1), 0, 0, 0
    while ticks < 1200:
        seed += 1
        game = Round(start(play_mode, Mode(level, seed, is_kept=False)), level)
        game.press("Down")
        score, ticks = 0, ticks + 1
        while "Play again" not in game.texts and ticks < 1200:
            pieces = cells_on_screen(game, level)
            check(game, pieces, score)
            score, heading = game.score, game.turtles("Snake")[0].heading()
            ways = [way for way in OFFSETS if way != OPPOSITE[heading]]
            deadly = {*pieces["s"], *pieces["M"]}
            ahead = {way: grid.step(pieces["X"][0], way) for way in ways}
            safe = [
                way for way in ways if not (level.grid.is_wall(ahead[way]) or ahead[way] in deadly)
            ]
            game.steer(KEYS[chance.choice(safe or ways)])
            ticks += 1
        meals += score
    assert meals > 5
