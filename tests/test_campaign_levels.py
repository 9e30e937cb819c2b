"""What makes the thirty levels fair. benchmarks/campaign.py has the proofs that need a pilot."""

from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.core.grid import OFFSETS
from snake_game.core.levels.campaign import STAGES, WORLDS
from snake_game.core.levels.library import RESERVED, bundled_level
from snake_game.core.levels.par import par_for, stars_for
from snake_game.core.levels.traps import find_traps
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.scores import table_of
from snake_game.game.arena import Arena
from snake_game.game.events import Cause
from snake_game.game.recording import arena_for, has_more, result_of, steer_as_recorded
from snake_game.main import tick

REPLAYS = Path(__file__).parent / "data" / "campaign"
SAFE_MOVES = 5
# The speeds and fingerprints under which release 1.0.0 stored scores.
OLD_TABLES = {
    "Pond": (6, "c1db76d5bf9087de"),
    "Orchard": (7, "050837b85aaa9673"),
    "Butterfly": (8, "3cd98e0a91382300"),
    "Rooms": (8, "144383af6e44544c"),
    "Islands": (9, "41c2380ea0db67d4"),
    "Pillars": (10, "36bbbdef90a82d44"),
    "Speedway": (14, "d3695976f375dd0b"),
    "Hourglass": (11, "3acd2e699b0fd978"),
    "Zoo": (11, "dd5af92f938157d3"),
    "Spiral": (12, "e7fcde50fd88868b"),
    "Labyrinth": (10, "e16d7e9ff55afa92"),
    "Lair": (13, "8fcd62bfc8115b38"),
}

every_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)


def ideas_in(level):
    pieces = {
        "Fruit": level.counts["fruit"] + level.counts["moving_fruit"],
        "Teleporters": level.teleporter_pairs,
        "Monsters": level.counts["monsters"],
        "Open edges": level.wraps,
        "Hunters": level.counts["hunters"],
    }
    return {idea for idea, has_it in pieces.items() if has_it}


def test_five_worlds_of_six_each_have_a_theme_of_their_own():
    assert [stage.number for stage in STAGES] == list(range(1, 31))
    assert len({world.theme for world in WORLDS}) == 5
    for world in WORLDS:
        assert [bundled_level(stage.name).theme for stage in world.stages] == [world.theme] * 6
    assert max(len(stage.lesson) for stage in STAGES) <= 60


def test_a_world_shows_its_idea_alone_at_first_and_the_finale_has_them_all():
    known = set()
    for world in WORLDS:
        known.add(world.idea)
        first, *others = (bundled_level(stage.name) for stage in world.stages)
        assert ideas_in(first) == {"Fruit", world.idea}
        assert first.counts["moving_fruit"] == first.counts["golden_fruit"] == 0
        assert all(ideas_in(level) <= known and level.speed >= first.speed for level in others)
    assert ideas_in(others[-1]) == known


def test_the_first_twelve_keep_their_score_tables():
    tables = (table_of(bundled_level(name)) for name in RESERVED)
    assert {table.level_key: (table.speed, table.map) for table in tables} == OLD_TABLES


@every_stage
def test_no_start_is_a_trap(stage):
    level = bundled_level(stage.name)
    assert find_traps(level) == []
    for key in OFFSETS:
        arena = Arena(level, stage.seed)
        (snake,) = arena.snakes
        straight_on = snake.heading()
        snake.turn(key)
        while arena.ticks < SAFE_MOVES and tick(arena):
            pass
        # The twelve maps cannot change, and some start beside a wall, into which a key may turn.
        may_hit_a_wall = stage.name in RESERVED and snake.heading() != straight_on
        assert arena.deaths.get(snake) in (None, Cause.WALL if may_hit_a_wall else None)


@every_stage
def test_a_replay_earns_three_stars_with_room_for_a_person(stage):
    level, replay = bundled_level(stage.name), read_replay(REPLAYS / f"{stage.name}.txt")
    is_up_to_date = (replay.level, replay.seed) == (replace(level, notes=()), stage.seed)
    assert is_up_to_date, f'run: python -m benchmarks.campaign --record "{stage.name}"'
    arena = arena_for(replay)
    while has_more(arena, replay):
        steer_as_recorded(arena, replay)
        tick(arena)
    _, moves, ending = result_of(arena)
    assert ending == Ending.GOAL
    assert stars_for(level, moves) == 3
    assert level.par == par_for(moves)
    # With a longer goal, the autopilot would lose too often among these two's monsters.
    least = 35 if stage.name in ("Zoo", "Lair") else 60
    # At one and a half times par, the longest round of two stars lasts three minutes.
    assert least <= level.par / level.speed <= 120
