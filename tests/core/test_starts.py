"""The starts of a duel, on any map."""

from itertools import combinations

import pytest

from benchmarks.autopilot import empty_level
from snake_game.core.fault import Fault
from snake_game.core.grid import Cell
from snake_game.core.levels.check import connected_grid
from snake_game.core.levels.library import find_level
from snake_game.core.levels.starts import starts_for
from tests.boards import level_from


@pytest.mark.parametrize(
    ("name", "snakes"), [("Pond", 4), ("Islands", 3), ("Labyrinth", 4), ("Hourglass", 2)]
)
def test_starts_are_far_apart_on_bare_floor_with_five_free_moves(name, snakes):
    level = find_level(name)
    grid, starts, cells = connected_grid(level), starts_for(level, snakes), []
    for start in starts:
        assert {level.rows[row][column] for column, row in start} <= set(".sX")
        way, heading = [start[0]], grid.heading_between(start[1], start[0])
        for _ in range(5):
            way.append(grid.ways[way[-1]][heading])
        cells += [*start, *way[1:]]
    assert len(set(cells)) == 8 * snakes
    assert min(grid.steps_from(one[0])[other[0]] for one, other in combinations(starts, 2)) >= 6


@pytest.mark.parametrize(("width", "height", "snakes"), [(8, 6, 3), (20, 4, 4)])
def test_on_a_cramped_map_room_ahead_gives_way_to_distance(width, height, snakes):
    rows = ["ssX".ljust(width, "."), *["." * width] * (height - 1)]
    level = level_from(" ".join(rows), edges="wrap" if snakes == 4 else "wall")
    grid, pairs = connected_grid(level), combinations(starts_for(level, snakes), 2)
    assert min(grid.steps_from(one[0])[other[0]] for one, other in pairs) >= 4


def test_nobody_starts_in_a_sealed_room_or_facing_a_dead_end():
    level = level_from("""
        ssX.......#########
        ...................
        ..........#########
        ###################
        ...................
        ...................
    """)
    for head, neck, _ in starts_for(level, 2):
        assert head.row < 3
        assert head.column < max(neck.column, 10)


def test_nobody_starts_beside_a_monster():
    empty = level_from("ssX............ " + "............... " * 10)
    (column, row), *_ = starts_for(empty, 3)[0]
    rows = [list(line) for line in empty.rows]
    rows[row][column + 1] = "M"
    level = level_from(" ".join(map("".join, rows)))
    steps = level.grid.steps_from(Cell(column + 1, row))
    assert min(steps[start[0]] for start in starts_for(level, 3)) > 4


def test_a_classic_that_a_learner_has_made_tiny_still_has_starts(monkeypatch):
    tiny = empty_level(7, 7)
    monkeypatch.setattr("snake_game.core.levels.starts.CLASSIC", tiny)
    assert all(tiny.grid.contains(cell) for start in starts_for(tiny, 2) for cell in start)


@pytest.mark.parametrize(
    ("drawing", "settings", "room"),
    [
        ("ssX. ....", {}, "one snake"),
        ("ssX... ......", {}, "2 snakes"),
        ("ssX... ...... ...... ......", {"fruit": 14}, "3 snakes"),
    ],
)
def test_a_map_with_too_little_room_says_how_many_it_takes(drawing, settings, room):
    with pytest.raises(Fault, match=f"Test has room for {room}, not 4"):
        starts_for(level_from(drawing, **settings), 4)


def test_no_two_snakes_are_sent_to_the_maps_fruit_at_the_same_moment():
    level = find_level("Hourglass")
    steps = connected_grid(level).steps_from(*level.cells_of("o"))
    first, second, *_ = sorted(steps[start[0]] for start in starts_for(level, 4))
    assert first < second
