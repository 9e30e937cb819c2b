"""What makes the campaign fair. benchmarks/campaign.py has the proofs on other seeds."""

from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.grid import OFFSETS, Cell
from snake_game.core.levels.campaign import FIRST_WORLDS, STAGES, WORLDS
from snake_game.core.levels.library import RESERVED, bundled_level
from snake_game.core.levels.par import par_for, stars_for
from snake_game.core.levels.traps import find_traps
from snake_game.core.replays.file_format import read_replay
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.scores import table_of
from snake_game.game.arena import Arena
from snake_game.game.events import Cause
from snake_game.game.piloting import let_steer
from snake_game.game.recording import arena_for, has_more, result_of, steer_as_recorded
from snake_game.main import tick

REPLAYS = Path(__file__).parent / "data" / "campaign"
SAFE_MOVES = 5
ERRANDS = WORLDS[-1].stages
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


def test_six_worlds_of_six_each_have_a_theme_of_their_own():
    assert [stage.number for stage in STAGES] == list(range(1, 37))
    assert len({world.theme for world in WORLDS}) == 6
    for world in WORLDS:
        assert [bundled_level(stage.name).theme for stage in world.stages] == [world.theme] * 6
    assert max(len(stage.lesson) for stage in STAGES) <= 60


def test_a_world_shows_its_idea_alone_at_first_and_the_finale_has_them_all():
    known = set()
    for world in FIRST_WORLDS:
        known.add(world.idea)
        first, *others = (bundled_level(stage.name) for stage in world.stages)
        assert ideas_in(first) == {"Fruit", world.idea}
        assert first.counts["moving_fruit"] == first.counts["golden_fruit"] == 0
        assert all(ideas_in(level) <= known and level.speed >= first.speed for level in others)
    assert ideas_in(others[-1]) == known


def test_the_last_world_asks_for_no_score_and_begins_with_the_burrow_alone():
    first, *_, last = levels = [bundled_level(stage.name) for stage in ERRANDS]
    assert all(level.has_exit and not level.goal and not level.puzzle for level in levels)
    assert set(first.counts) == {"fruit", "burrows"}
    assert set(last.counts) > {"keys", "doors", "crates", "toadstools", "monsters", "hunters"}


def without(level, letter, setting, tile="."):
    rows = tuple(row.replace(letter, tile) for row in level.rows)
    return level.changed(rows=rows, **{setting: 0})


@pytest.mark.parametrize("stage", ERRANDS, ids=lambda stage: stage.name)
def test_every_door_and_crate_of_an_errand_bars_the_way_to_something(stage):
    level = bundled_level(stage.name)

    def reach(letter, setting):
        return set(without(level, letter, setting, "#").grid.steps_from(level.snake[0]))

    assert (level.cells_of("B")[0] in reach("D", "doors")) == (not level.counts["doors"])
    wanted = {*level.cells_of("o"), *level.cells_of("K")}
    assert (wanted <= reach("C", "crates")) == (not level.counts["crates"])


@pytest.mark.parametrize(("name", "tunnel"), [("Igloo", (18, 11)), ("Homeward", (7, 17))])
def test_an_igloo_holds_the_length_that_is_said_and_the_toadstools_are_enough(name, tunnel):
    level, (stage,) = bundled_level(name), (it for it in ERRANDS if it.name == name)
    shut = replace(level.grid, walls=level.grid.walls | {Cell(*tunnel)})
    (key,) = set(level.cells_of("K")).difference(shut.steps_from(level.snake[0]))
    ring = shut.steps_from(key)
    assert {len(shut.neighbours[cell]) for cell in ring} == {2}
    assert len(ring) == stage.longest < len(level.snake)
    assert str(stage.longest) in stage.lesson
    after_every_meal = len(level.snake) + level.counts["fruit"] - 2 * level.counts["toadstools"]
    assert after_every_meal <= stage.longest


@pytest.mark.parametrize("stage", ERRANDS, ids=lambda stage: stage.name)
def test_v_on_the_map_shows_the_autopilot_clear_an_errand(stage):
    level = bundled_level(stage.name)
    arena, pilot = Arena(level, stage.seed), pilot_for(level)
    while not arena.is_over and arena.ticks < level.par:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    assert arena.goal.clear.stars == 3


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
    # An errand's fruit does not grow back, so it is soon done.
    least = 30 if level.has_exit else least
    # At one and a half times par, the longest round of two stars lasts three minutes.
    assert least <= level.par / level.speed <= 120
