"""The rules of a round with nobody to see it, and the lecture's loop."""

import runpy
import time

import pytest

from snake_game.constants import DOWN, GOLDEN_AWAY_TICKS, LEFT, RIGHT, UP
from snake_game.core.grid import Cell
from snake_game.core.levels.level import CLASSIC
from snake_game.game.arena import Arena
from snake_game.game.events import Cause, Died, Teleported, Ticked, Won
from snake_game.main import main, play, tick
from snake_game.playfield import Playfield
from tests import fakes
from tests.boards import level_from


def arena_of(drawing, *starts, **settings):
    """Return a round, and the list that its events will fill. A start is its cells, head first."""
    cells = [[Cell(*cell) for cell in start] for start in starts]
    arena, heard = Arena(level_from(drawing, **settings), 1, cells), []
    arena.listeners.append(heard.append)
    return arena, heard


def test_the_lectures_loop_steers_eats_grows_and_ends_in_a_bite(screen, monkeypatch):
    places = iter([(20, 0), (40, 0), (0, 280)])
    keys, waits = iter(["", "", "Down", "Right", "Up", "Left", "Down", ""]), []

    def sleep(seconds):
        waits.append((seconds, screen.shown[0].point))
        if key := next(keys):
            screen.canvas.handlers[f"<KeyRelease-{key}>"](None)

    monkeypatch.setattr(Playfield, "free_place", lambda _: next(places))
    monkeypatch.setattr(time, "sleep", sleep)
    main()
    assert waits == [(0.1, at) for at in [(0, 0), (20, 0), (40, 0), (40, -20), (60, -20), (60, 0)]]
    assert [item.text for item in screen.canvas.back_to_front(fakes.Text)] == [
        "Score: 2",
        "GAME OVER",
    ]
    assert screen.settings == {
        "bgcolor": "black",
        "title": "My Snake Game",
        "tracer": 0,
        "listen": True,
    }
    assert screen.canvas.size == (600, 600)
    assert not screen.is_open


def test_the_lectures_food_is_eaten_only_from_nearer_than_15(screen, monkeypatch):
    places = iter([(20, 14), (60, 15)])
    monkeypatch.setattr(Playfield, "free_place", lambda _: next(places))
    monkeypatch.setattr(time, "sleep", lambda _: None)
    main()
    assert screen.canvas.back_to_front(fakes.Text)[0].text == "Score: 1"


@pytest.mark.filterwarnings("ignore:'snake_game.main' found in sys.modules")
@pytest.mark.parametrize("name", ["__main__", "imported"])
def test_main_starts_the_game_only_if_it_is_the_program(screen, monkeypatch, name):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    monkeypatch.setattr("sys.argv", ["main.py"])
    runpy.run_module("snake_game.main", run_name=name)
    assert bool(screen.turtles()) == (name == "__main__")


def test_golden_fruit_comes_where_the_seed_says_in_every_release():
    arena = Arena(CLASSIC.changed(edges="wrap", golden_fruit=1), 1)
    for _ in range(GOLDEN_AWAY_TICKS):
        tick(arena)
    assert arena.cell_of(arena.foods[-1]) == (20, 22)


def test_a_round_with_no_seed_gets_one_of_its_own():
    level = level_from("ssX.o .....")
    assert len({Arena(level).seed for _ in range(3)}) > 1


def test_a_round_that_is_stopped_has_no_winner_and_plays_no_more():
    arena, heard = arena_of("ssX...o .......")
    arena.is_stopped = True
    play(arena, pytest.fail)
    assert heard == []
    assert arena.winner is None
    assert not arena.is_filled


def test_a_snake_that_runs_into_another_dies_and_the_last_one_wins():
    arena, heard = arena_of("ssX..o ...... ......", [(1, 0), (0, 0)], [(1, 1), (1, 2)])
    first, second = arena.snakes
    assert not tick(arena)
    assert heard == [Died(second, Cause.RIVAL), Won(first), Ticked()]
    assert arena.winner == first
    assert not arena.is_filled
    assert arena.deaths == {second: Cause.RIVAL}


def test_two_heads_on_one_cell_both_die_and_a_third_snake_needs_both_gone_to_win():
    drawing, meeting = "ssX...o ....... .......", ([(1, 0), (0, 0)], [(3, 0), (4, 0)])
    arena, _ = arena_of(drawing, *meeting)
    assert not tick(arena)
    assert arena.winner is None
    assert arena.living == []
    arena, _ = arena_of(drawing, [(1, 0), (0, 0)], [(1, 1), (0, 1)], [(6, 2), (5, 2)])
    assert tick(arena)
    assert arena.winner is None
    assert len(arena.living) == 2


def test_a_random_monster_keeps_its_distance_from_every_head():
    starts = [(1, 0), (0, 0)], [(15, 0), (16, 0)]
    arena, _ = arena_of("ssX" + "." * 13 + "o " + "#" * 17, *starts, monsters=1)
    assert arena.cells_of(arena.monsters) == [(8, 0)]


def test_hunters_that_the_map_does_not_place_are_added_beside_the_monsters():
    arena, _ = arena_of("ssX.....H.o .......M...", hunters=3, monsters=2)
    kinds = sorted(type(each).__name__ for each in arena.monsters)
    assert kinds == ["Hunter"] * 3 + ["Monster"] * 2
    assert len(set(arena.cells_of(arena.monsters))) == 5


def test_filling_the_board_is_told_once_and_nothing_moves_after_it():
    arena, heard = arena_of("ssXoo #####")
    play(arena, lambda: None)
    assert arena.is_filled
    assert heard.count(Won(arena.snakes[0])) == 1
    assert arena.ticks == 2


@pytest.mark.parametrize(
    ("drawing", "head", "teleports"),
    [
        ("T.ssX ...T. o....", (4, 1), 1),
        ("ssXT. ....T o....", (0, 1), 1),
        ("o.ssX .....", (0, 0), 0),
    ],
    ids=["edge, then teleporter", "teleporter, then edge", "edge alone"],
)
def test_edges_and_teleporters_lead_into_each_other(drawing, head, teleports):
    arena, heard = arena_of(drawing, edges="wrap")
    (snake,) = arena.snakes
    assert arena.grid.step(arena.cell_of(snake), RIGHT) == head
    tick(arena)
    assert arena.cell_of(snake) == head
    assert heard.count(Teleported(snake)) == teleports


def test_the_grid_learns_of_each_step_over_an_edge_and_of_no_other():
    assert arena_of("ssX o..")[0].grid.jumps == {}
    grid = arena_of("ssX ... o..", edges="wrap")[0].grid
    assert grid.ways[0, 0] == {UP: (0, 2), DOWN: (0, 1), LEFT: (2, 0), RIGHT: (1, 0)}
    assert grid.neighbours[2, 2] == [(2, 1), (2, 0), (1, 2), (0, 2)]
