from functools import cache
from itertools import permutations

import pytest

from snake_game.arcade.epsilon.rules import (
    Placement,
    a_shortest_way_loses,
    deal,
    fewest_moves,
    needle_step,
)
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell

SEEDS = range(1000)


def placement(*cells):
    cat, food, *needles = (Cell(*cell) for cell in cells)
    return Placement(cat, food, tuple(needles))


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


@cache
def hard_boards():
    return [deal(Dice(seed), hard=True) for seed in SEEDS]


def can_win(board, moves):
    """A second search, depth first, to check the game's own against."""
    if board.is_won or board.is_lost or apart(board.cat, board.food) > moves:
        return board.is_won
    return any(can_win(board.after(heading), moves - 1) for heading in (UP, DOWN, LEFT, RIGHT))


def loses(board, headings):
    return any((board := board.after(heading)).is_lost for heading in headings)


def shortest_ways(columns, rows):
    if not columns and not rows:
        yield ()
    if columns:
        step, heading = (1, RIGHT) if columns > 0 else (-1, LEFT)
        yield from ((heading, *way) for way in shortest_ways(columns - step, rows))
    if rows:
        step, heading = (1, DOWN) if rows > 0 else (-1, UP)
        yield from ((heading, *way) for way in shortest_ways(columns, rows - step))


def test_no_board_starts_won_or_near_the_food():
    boards = [deal(Dice(seed), hard=False) for seed in SEEDS]
    assert min(apart(board.cat, board.food) for board in boards) == 3
    assert {board.needles for board in boards} == {()}
    assert len({board.cat for board in boards}) == len({board.food for board in boards}) == 49


def test_on_a_hard_board_the_pieces_start_apart():
    assert min(apart(board.cat, board.food) for board in hard_boards()) == 3
    assert min(apart(board.cat, *board.needles) for board in hard_boards()) == 3
    assert all(board.food not in board.needles for board in hard_boards())


def test_each_hard_board_can_be_won_in_the_fewest_moves_stated_and_no_fewer():
    for board in hard_boards():
        fewest = fewest_moves(board)
        assert can_win(board, fewest)
        assert not can_win(board, fewest - 1)


def test_on_each_hard_board_a_shortest_way_loses():
    for board in hard_boards():
        ways = shortest_ways(board.food[0] - board.cat[0], board.food[1] - board.cat[1])
        assert any(loses(board, way) for way in ways)


def test_a_seed_names_a_board():
    assert deal(Dice(7), hard=True) == hard_boards()[7]


@pytest.mark.parametrize(
    ("cat", "step"),
    [
        ((3, 0), (3, 2)),
        ((3, 4), (3, 4)),
        ((2, 3), (2, 3)),
        ((4, 3), (4, 3)),
        ((4, 5), (3, 4)),
        ((2, 1), (3, 2)),
        ((5, 4), (4, 3)),
        ((5, 5), (4, 3)),
        ((1, 1), (2, 3)),
    ],
)
def test_the_needle_closes_the_larger_gap_and_goes_sideways_on_a_tie(cat, step):
    assert needle_step(Cell(3, 3), Cell(*cat)) == step


def test_the_needle_steps_toward_her_new_cell():
    assert placement((2, 2), (6, 6), (0, 0)).after(DOWN) == placement((2, 3), (6, 6), (0, 1))


@pytest.mark.parametrize(
    ("cat", "heading"), [((0, 3), LEFT), ((6, 3), RIGHT), ((3, 0), UP), ((3, 6), DOWN)]
)
def test_at_the_edge_nothing_moves(cat, heading):
    board = placement(cat, (1, 1), (5, 5))
    assert board.after(heading) == board


@pytest.mark.parametrize(
    ("food", "needle", "is_won"),
    [
        ((6, 6), (1, 0), False),
        ((6, 6), (2, 0), False),
        ((1, 0), (1, 0), False),
        ((1, 0), (2, 0), True),
    ],
)
def test_she_loses_if_they_meet_before_she_eats(food, needle, is_won):
    after = placement((0, 0), food, needle).after(RIGHT)
    assert after.is_won == is_won
    assert after.is_lost == (not is_won)


def test_with_no_needle_the_fewest_moves_are_the_distance():
    for cat, food in permutations([(0, 0), (6, 6), (2, 5)], 2):
        assert fewest_moves(placement(cat, food)) == apart(cat, food)


def test_a_board_that_cannot_be_won_has_no_fewest_moves():
    assert fewest_moves(placement((0, 0), (6, 6), (1, 1))) is None


def test_a_needle_that_is_behind_her_spoils_no_shortest_way():
    assert not a_shortest_way_loses(placement((3, 3), (6, 3), (1, 3)))
    assert a_shortest_way_loses(placement((3, 3), (0, 3), (1, 3)))
