"""What a pilot is shown of a round, and the rules that a duel or a pilot's round adds."""

import runpy

import pytest

from snake_game.constants import DOWN, DUEL_MOVES, GOLDEN_AWAY_TICKS, GOLDEN_STAY_TICKS, RIGHT
from snake_game.core.autopilot.board_state import Prize
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.grid import Cell
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.starts import starts_for
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel, starts_in_round
from snake_game.game.piloting import board_state_of
from snake_game.game.referee import CirclingGuard, Referee
from snake_game.main import play, tick
from snake_game.piece import Piece
from tests.test_arena import arena_of

TWO_LANES = [(1, 0), (0, 0)], [(1, 1), (0, 1)]


def state_of(arena):
    return board_state_of(arena, arena.snakes[0])


def put(arena, cell, base=Food, **traits):
    piece = type("Own", (base,), traits)()
    arena.add(piece, arena.grid.position(Cell(*cell)))
    return piece


def test_a_pilot_sees_its_own_snake_and_the_living_rivals():
    arena, _ = arena_of("ssX...o .......", *TWO_LANES)
    state = state_of(arena)
    assert state.grid is arena.grid
    assert state.snake == [(1, 0), (0, 0)]
    assert state.heading == RIGHT
    assert state.rivals == [[(1, 1), (0, 1)]]


def test_a_pilot_is_told_what_to_go_for_and_what_to_shun_and_nothing_of_the_harmless():
    state = state_of(arena_of("ssXAoKD ..C...o")[0])
    assert sorted(state.fruit) == [(4, 0), (5, 0), (6, 1)]
    assert sorted(state.monsters) == [(2, 1), (6, 0)]
    assert state.prizes == []
    assert state.exits == []


def test_a_pilot_sees_where_each_monster_will_step_and_which_of_them_chase():
    state = state_of(arena_of("ssX..o#M#H ......#.#.")[0])
    assert sorted(state.faced) == [(7, 1), (9, 1)]
    assert state.chasers == [(9, 0)]


def test_a_monster_that_has_shown_no_step_faces_no_cell():
    arena, _ = arena_of("ssX..o#M ......#.")
    arena.monsters[0].has_next_step = False
    assert state_of(arena).faced == []


def test_a_pilot_knows_in_how_many_moves_the_monsters_step():
    arena, turns = arena_of("ssX...o .......")[0], []
    for _ in range(3):
        turns.append(state_of(arena).monsters_turn)
        tick(arena)
    assert turns == [2, 1, 2]


def test_a_pilot_sees_the_burrow_as_an_exit():
    assert state_of(arena_of("ssX.o.B .......")[0]).exits == [(6, 0)]


def test_a_prize_is_worth_over_one_point_or_runs_out():
    arena, _ = arena_of("ssX...o .......")
    put(arena, (0, 1), points=2)
    put(arena, (1, 1), lifetime=5)
    put(arena, (2, 1), Piece, lifetime=7, is_wanted=lambda _: True)
    assert state_of(arena).prizes == [Prize((0, 1), 2, 0), Prize((1, 1), 1, 5), Prize((2, 1), 1, 7)]


def test_a_fruit_is_shunned_by_the_snake_that_it_would_block():
    arena, _ = arena_of("ssX...o .......", *TWO_LANES)
    put(arena, (4, 1), blocks=lambda _, snake: snake is arena.snakes[0])
    assert state_of(arena).monsters == [(4, 1)]
    assert board_state_of(arena, arena.snakes[1]).monsters == []


def test_golden_fruit_is_seen_only_once_it_has_come_and_hides_no_later_piece():
    arena, _ = arena_of("ssX.... o......", edges="wrap", golden_fruit=1)
    put(arena, (1, 1))
    assert state_of(arena).fruit == [(0, 1), (1, 1)]
    for _ in range(GOLDEN_AWAY_TICKS):
        arena.age_pieces()
    assert [prize[1:] for prize in state_of(arena).prizes] == [(3, GOLDEN_STAY_TICKS)]


def test_each_snake_moves_on_to_the_next_start_with_each_round():
    first, second, third = starts_for(CLASSIC, 3)
    assert starts_in_round(CLASSIC, 3, 0) == [first, second, third]
    assert starts_in_round(CLASSIC, 3, 4) == [second, third, first]


def test_a_duel_needs_a_player_for_each_snake():
    with pytest.raises(ValueError, match="shorter"):
        Duel(arena_of("ssX...o .......", *TWO_LANES)[0], [0])


def test_a_duel_steers_its_computers_and_leaves_its_people_alone():
    arena, _ = arena_of("ssX...o ..#.... .......", *TWO_LANES)
    duel = Duel(arena, [3, [*COMPUTERS.values()][-1]])
    duel.steer_computers()
    assert duel.people == {arena.snakes[0]: 3}
    assert [snake.heading() for snake in arena.snakes] == [RIGHT, DOWN]
    assert duel.referee.moves_left == DUEL_MOVES


@pytest.mark.parametrize(("drawing", "winner"), [("ssXo... .......", 0), ("ssX...o .......", None)])
def test_when_time_is_up_the_most_fruit_wins_and_a_tie_has_no_winner(drawing, winner):
    arena, _ = arena_of(drawing, *TWO_LANES)
    arena.rules.append(Referee(arena, 2))
    play(arena, lambda: None)
    assert arena.ticks == 2
    assert arena.winner is (None if winner is None else arena.snakes[winner])


def test_the_time_can_be_cut_and_never_stretched():
    arena, _ = arena_of("ssX...o .......")
    referee = Referee(arena, 10)
    tick(arena)
    referee.cut_to(20)
    assert referee.moves_left == 9
    referee.cut_to(3)
    assert referee.moves_left == 3


@pytest.mark.parametrize(("drawing", "last_meal"), [("ssX.... o......", 0), ("ssX.o.. .......", 2)])
def test_a_snake_that_circles_is_stopped_500_moves_after_its_last_meal(drawing, last_meal):
    arena, _ = arena_of(drawing, edges="wrap")
    arena.free_place = lambda: arena.grid.position(Cell(0, 1))
    arena.rules.append(CirclingGuard(arena))
    while tick(arena) and arena.ticks < 600:
        pass
    assert arena.ticks == last_meal + 500


def test_on_a_large_board_it_may_make_two_laps():
    assert CirclingGuard(Arena(CLASSIC, 1)).patience == 2 * 29 * 29


def test_the_speed_rises_with_the_meals_of_all_the_snakes_on_average():
    arena, _ = arena_of("ssX.... ..o....", *TWO_LANES, quicker=1)
    assert arena.haste == 1
    tick(arena)
    assert arena.haste == pytest.approx(1.015)


@pytest.mark.filterwarnings("ignore:.* found in sys.modules")
def test_each_kind_finds_its_class_by_its_name_unless_it_names_another():
    classes = runpy.run_module("snake_game.game.bundled")["CLASSES"]
    names = {kind.name.lower(): found.__name__ for kind, found in classes.items()}
    assert names["golden fruit"] == "GoldenFruit"
    assert names["fruit"] == "Food"
