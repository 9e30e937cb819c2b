from hypothesis import given
from hypothesis import strategies as st

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell, Grid
from snake_game.core.levels.check import connected_grid
from snake_game.core.levels.level import Level, rows_of
from tests.boards import level_from

cells = st.builds(Cell, st.integers(0, 5), st.integers(0, 5))


def test_a_heading_leads_to_the_next_cell():
    steps = [Grid(3, 3).step(Cell(1, 1), heading) for heading in (UP, DOWN, LEFT, RIGHT)]
    assert steps == [(1, 0), (1, 2), (0, 1), (2, 1)]


def test_the_floor_is_all_but_walls_and_teleporters_in_reading_order():
    assert level_from(".#T. T.#.").grid.floor == ((0, 0), (3, 0), (1, 1), (3, 1))


def test_steps_are_counted_around_walls_and_through_teleporters():
    grid = connected_grid(level_from(".#.T#T.#. ...######"))
    assert grid.steps_from(Cell(0, 0)) == {
        (0, 0): 0,
        (0, 1): 1,
        (1, 1): 2,
        (2, 1): 3,
        (2, 0): 4,
        (6, 0): 5,
    }


def test_the_heading_between_neighbours_is_the_plain_one_even_beside_teleporters():
    grid = connected_grid(level_from(".T... ..... ..T.."))
    assert grid.heading_between(Cell(2, 1), Cell(1, 1)) == LEFT
    assert grid.heading_between(Cell(2, 0), Cell(1, 2)) == LEFT


@given(st.lists(cells, min_size=3, max_size=3, unique=True), st.sampled_from(list(OFFSETS)))
def test_every_step_can_be_taken_back(three_cells, heading):
    cell, *pair = three_cells
    grid = connected_grid(Level("Test", rows_of(6, 6, dict.fromkeys(pair, "T"))))
    assert grid.step(grid.step(cell, heading), OPPOSITE[heading]) == cell


def test_between_cells_that_no_step_joins_the_heading_is_right():
    assert Grid(5, 5).heading_between(Cell(3, 3), Cell(0, 0)) == RIGHT


def test_the_middle_cell_lies_at_the_origin_and_any_position_leads_back_to_the_nearest():
    grid = Grid(6, 4)
    assert [grid.position(cell) for cell in (Cell(3, 2), Cell(0, 0))] == [(0, 0), (-60, 40)]
    assert [grid.cell_at[place] for place in ((9, -9), (-51, 31))] == [(3, 2), (0, 0)]


def test_a_grid_is_a_value_that_can_be_looked_up():
    grid = connected_grid(level_from(".T... ..... ..T.."))
    assert {grid: "found"}[connected_grid(level_from(".T... ..... ..T.."))] == "found"
