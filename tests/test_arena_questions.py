"""What a round answers when a piece asks about its board, and what it notes of a crash or a win."""

import math

import pytest

from snake_game.constants import DOWN, RIGHT
from snake_game.core.grid import Cell
from snake_game.core.levels.level import HARD
from snake_game.core.replays.replay import Ending, Replay
from snake_game.food import Food
from snake_game.game.events import Cause, Rewound
from snake_game.game.leftovers import Leftovers
from snake_game.game.recording import Recorder, arena_for, result_of
from snake_game.main import play, tick
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY
from tests.test_arena import arena_of
from tests.test_round_rules import put


def place(arena, *cell):
    return arena.grid.position(Cell(*cell))


def test_a_head_a_body_a_piece_and_a_wall_are_not_free():
    arena, _ = arena_of("ssX.o# ......")
    assert [x for x in range(6) if arena.are_free([place(arena, x, 0)])] == [3]


def test_no_head_is_near_a_cell_that_none_can_reach_or_when_all_are_dead():
    arena, _ = arena_of("ssX.o#. .....#.")
    assert arena.steps_to_a_head(place(arena, 4, 1)) == 3
    assert arena.steps_to_a_head(place(arena, 6, 0)) == math.inf
    play(arena, lambda: None)
    assert arena.steps_to_a_head(place(arena, 0, 0)) == math.inf


def test_a_monster_with_no_room_waits_off_the_board():
    arena, _ = arena_of("ssXo ####")
    arena.add(monster := Monster())
    assert monster.position() == FAR_AWAY


def test_a_monster_with_little_room_comes_as_far_off_as_it_can():
    arena, _ = arena_of("ssX.o #####")
    arena.add(monster := Monster())
    assert arena.cell_of(monster) == (3, 0)


def test_the_deadly_pieces_come_first_and_otherwise_as_they_came():
    arena, _ = arena_of("ssX...o .......")
    (food,) = arena.foods
    first, later, second = (
        put(arena, (x, 1), kind) for x, kind in enumerate([Monster, Food, Monster])
    )
    assert arena.pieces == [first, second, food, later]


def test_a_piece_is_met_only_from_nearer_than_its_reach():
    arena, _ = arena_of("ssX...o .......")
    near, far = put(arena, (2, 1), reach=21), put(arena, (3, 0), reach=20)
    assert arena.meetings([near, far]) == [(near, arena.snakes[0])]
    assert arena.meetings([far]) == []
    assert arena.meetings([]) == []


def test_a_piece_that_kills_or_blocks_is_noted_with_the_cause():
    for drawing, cause in (("ssXM#o ###...", Cause.MONSTER), ("ssXD.o K.....", Cause.WALL)):
        arena, _ = arena_of(drawing)
        tick(arena)
        (snake,) = arena.snakes
        assert arena.deaths == {snake: cause}
        assert arena.cell_of(arena.killers[snake]) == (3, 0)


@pytest.mark.parametrize(
    "trait", [{"is_deadly": True}, {"blocks": lambda _, snake: snake.is_alive}]
)
def test_the_board_is_full_when_only_pieces_in_the_way_are_left(trait):
    arena, _ = arena_of("ssXo.. ######")
    put(arena, (5, 0), Piece, **trait)
    play(arena, lambda: None)
    assert result_of(arena).ending is Ending.FILLED


def test_each_dead_snake_leaves_fruit_once_on_the_free_cells_of_its_body():
    starts = [(6, 0), (5, 0), (4, 0)], [(1, 1), (0, 1)], [(1, 2), (0, 2)]
    arena, _ = arena_of("ssX...o ....... .......", *starts, fruit=0)
    arena.rules.append(Leftovers(arena))
    for food in arena.foods:
        food.leave()
    tick(arena)
    assert arena.cells_of(arena.foods) == [(6, 0), (5, 0)]
    arena.foods[0].refresh()
    tick(arena)
    assert arena.cells_of(arena.foods) == [(5, 0)]


def test_a_replays_round_has_its_seed():
    assert arena_for(Replay(HARD, 77)).seed == 77


def test_a_recording_forgets_the_turns_that_were_taken_back():
    arena, _ = arena_of("ssX...o ....... ....... .......")
    recorder, (snake,) = Recorder(arena, Replay(arena.level, 1)), arena.snakes
    for way in (DOWN, RIGHT):
        snake.turn(way)
        tick(arena)
    arena.ticks = 1
    snake.setheading(DOWN)
    arena.tell(Rewound({1: DOWN}))
    assert recorder.so_far().result.moves == 1
    tick(arena)
    assert recorder.so_far().turns == {1: DOWN}
