"""The careful pilot, and the hasty one that it is measured against."""

from dataclasses import replace
from statistics import median

import pytest

from benchmarks.autopilot import empty_level, run_pilot
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.autopilot.board_state import BoardState, Prize
from snake_game.core.autopilot.careful import PATIENCE, CarefulPilot
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.autopilot.escape import escape_after
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.grid import Cell
from snake_game.core.levels.check import connected_grid
from snake_game.core.levels.level import Level
from snake_game.crate import Crate
from snake_game.game.arena import Arena
from snake_game.game.piloting import let_steer
from snake_game.main import tick
from snake_game.toadstool import Toadstool
from tests.boards import level_from, rows

both_pilots = pytest.mark.parametrize("pilot", [CarefulPilot, HastyPilot])


def state_of(drawing):
    """The snake runs from X through 1, 2, 3...; ! is faced by a monster; the rival is Y and r."""
    level = Level("Test", rows(drawing))
    snake = [cell for letter in "X123456789" for cell in level.cells_of(letter)]
    rival = level.cells_of("Y") + level.cells_of("r")
    return BoardState(
        connected_grid(level),
        snake,
        level.grid.heading_between(snake[1], snake[0]),
        fruit=level.cells_of("o"),
        monsters=level.cells_of("M"),
        faced=level.cells_of("!"),
        rivals=[rival] if rival else [],
    )


@both_pilots
def test_it_goes_for_the_nearest_fruit(pilot):
    pilot = pilot()
    assert pilot.choose(state_of("..o.... ....... 21X...o .......")) == UP
    assert pilot.route == [Cell(2, 1), Cell(2, 0)]


@both_pilots
def test_it_takes_a_teleporter_when_that_is_shorter(pilot):
    pilot = pilot()
    board = state_of("""
        ..T.......
        .1X.....o.
        ........T.
        ..........
    """)
    assert pilot.choose(board) == UP
    assert pilot.route == [Cell(8, 1)]


@both_pilots
def test_it_never_asks_to_turn_straight_back(pilot):
    assert pilot().choose(state_of("o1X. ....")) == DOWN


@both_pilots
def test_it_may_enter_the_cell_that_its_tail_is_leaving_but_not_after_a_meal(pilot):
    board = state_of("""
        12..
        X3o.
        ....
    """)
    assert pilot().choose(board) == RIGHT
    assert pilot().choose(board._replace(snake=[*board.snake, board.snake[-1]])) == DOWN


@both_pilots
def test_with_no_way_out_it_goes_straight_on(pilot):
    assert pilot().choose(state_of("o#X12")) == LEFT


@both_pilots
def test_it_heeds_a_monsters_arrow(pilot):
    assert pilot().choose(state_of("....... ....... ....... .21X!o. ....M.. .......")) == UP


@both_pilots
def test_it_keeps_off_a_cell_that_a_rival_may_step_to(pilot):
    drawing = "....... ....... ....... .21X.o. ....Y.. ....r.."
    assert pilot().choose(state_of(drawing)) == UP


def test_it_risks_a_faced_cell_rather_than_a_certain_crash():
    assert CarefulPilot().choose(state_of("21X# o.!M")) == DOWN


@both_pilots
def test_it_goes_round_the_rival(pilot):
    pilot = pilot()
    board = state_of("""
        ...Y..
        ...r..
        21Xr.o
        ...r..
        ......
    """)
    assert pilot.choose(board) == DOWN
    assert not set(pilot.route) & board.rival_cells


def test_only_the_careful_one_passes_over_a_fruit_in_a_dead_end():
    board = state_of("""
        ...##
        21X.o
        ...##
        ...##
        ...##
        ..o##
    """)
    assert HastyPilot().choose(board) == RIGHT
    assert CarefulPilot().choose(board) == DOWN


def test_it_waits_a_long_time_for_a_safe_fruit_but_not_for_ever():
    level = level_from("""
        ....##
        ssX..o
        ....##
    """)
    run = run_pilot(level, CarefulPilot(), 0)
    assert run.score == 1
    assert len(run.milliseconds) > PATIENCE * len(level.grid.floor)


def test_among_monsters_it_scores_more_than_the_hasty_one():
    level = empty_level(10, 10).changed(fruit=2, moving_fruit=1, monsters=2)
    careful, hasty = (
        median(run_pilot(level, pilot(), seed).score for seed in range(5))
        for pilot in (CarefulPilot, HastyPilot)
    )
    assert careful >= 1.3 * hasty > 0


def test_it_leaves_the_only_fruit_to_a_nearer_rival_and_waits_in_the_middle():
    pilot = CarefulPilot()
    pilot.choose(state_of("............. 21X.......... ............. ............. ........rY..o"))
    assert pilot.route[-1] == (6, 2)


def test_fruit_in_dead_ends_does_not_hide_a_further_one():
    board = state_of("""
        #o#o#o#o#....
        .............
        21X..........
        ............o
    """)
    pilot = CarefulPilot()
    pilot.choose(board)
    assert pilot.route[-1] == (12, 3)


def test_it_enters_a_room_with_one_door_and_winds_about_until_its_tail_is_in():
    level = level_from("""
        ..........#....
        sssssssX.....o.
        ..........#....
        ..........#....
    """)
    run = run_pilot(level, CarefulPilot(), 0, goal=4)
    assert run.score == 4
    assert len(run.milliseconds) < PATIENCE * len(level.grid.floor)


def test_a_second_meal_that_would_hold_the_tail_back_too_long_is_foreseen():
    board = state_of("Xo. 1#7 2#6 345")
    board = board._replace(snake=[*board.snake, board.snake[-1]])
    assert escape_after(board, [Cell(1, 0)], ()).length
    two_meals = board._replace(fruit=[Cell(1, 0), Cell(2, 0)])
    assert not escape_after(two_meals, [Cell(1, 0)], ()).length


def test_it_keeps_out_of_a_passage_whose_far_end_a_hunter_can_reach_first():
    board = state_of("""
        ...........
        ...#####...
        21X..o.....
        ...#####.M.
        ...........
    """)
    assert CarefulPilot().choose(board) == RIGHT
    assert CarefulPilot().choose(board._replace(chasers=board.monsters)) != RIGHT


@pytest.mark.parametrize(("moves_left", "goal"), [(4, (6, 1)), (3, (2, 3))])
def test_it_prefers_a_golden_fruit_if_it_can_get_there_in_time(moves_left, goal):
    pilot, board = CarefulPilot(), state_of("........ 21X...o. ........ ..o..... ........")
    pilot.choose(board._replace(prizes=[Prize(Cell(6, 1), 3, moves_left)]))
    assert pilot.route[-1] == goal


@pytest.mark.parametrize("setting", ["hunters", "golden_fruit", "goal"])
def test_the_filling_pilot_is_not_chosen_where_it_would_be_unsound_or_slow(setting):
    assert isinstance(pilot_for(empty_level(8, 8).changed(**{setting: 1})), CarefulPilot)


def test_the_filling_pilot_wins_a_board_whose_edges_wrap():
    level = replace(empty_level(6, 5), edges="wrap")
    assert run_pilot(level, pilot_for(level), 0).is_won


@pytest.mark.parametrize(
    ("drawing", "seed"),
    [("....#.. .sX.H.o ....#..", 0), (".....#.... .ssX.#..o. .......H.. .....#....", 7)],
    ids=["at the door", "in step with the snake"],
)
def test_it_does_not_circle_for_ever_behind_a_hunter_that_blocks_a_pocket(drawing, seed):
    arena, pilot = Arena(level_from(drawing), seed), CarefulPilot()
    while arena.ticks < 2000 and not arena.is_over:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    assert arena.is_over
    assert arena.ticks > PATIENCE * len(arena.grid.floor)


def piloted(drawing):
    arena, pilot = Arena(level_from(drawing), 1), CarefulPilot()
    while not arena.is_over and arena.ticks < 60:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    return arena


def test_it_pushes_a_crate_that_shuts_it_off_but_never_against_a_wall():
    arena = piloted("...#...... ssXC...o.B ...#......")
    assert arena.goal.clear
    assert arena.cell_of(arena.find(Crate)[0]) == Cell(5, 1)


def test_it_leaves_alone_a_crate_that_it_can_go_round():
    arena = piloted(".......... ssXC...o.B ...#......")
    assert arena.goal.clear
    assert arena.cell_of(arena.find(Crate)[0]) == Cell(3, 1)


def test_it_eats_a_toadstool_to_fit_into_a_small_room():
    arena = piloted("######o.## ######..## ######.### ssssX....B ........## A.......##")
    assert arena.goal.clear
    assert not arena.find(Toadstool)
