"""The rare ways in which a round ends or runs out of room, and what a duel adds to it."""

from turtle import Turtle

from snake_game.constants import DOWN, RIGHT
from snake_game.core.autopilot.choice import COMPUTERS, Computer
from snake_game.core.dice import Dice
from snake_game.game.duel import Duel
from snake_game.game.events import Cause
from snake_game.main import tick
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY
from tests.test_arena import arena_of
from tests.test_round_rules import TWO_LANES, put


def test_a_snake_that_a_piece_kills_from_afar_dies_as_of_a_monster():
    arena, _ = arena_of("ssX...o .......")
    put(arena, (0, 1), Piece, age=lambda _: arena.snakes[0].die())
    tick(arena)
    assert list(arena.deaths.values()) == [Cause.MONSTER]


def test_a_piece_may_look_for_its_ways_as_it_ages():
    arena, ways = arena_of("ssX...o .......")[0], []
    put(arena, (1, 1), Piece, age=lambda piece: ways.extend(arena.open_ways(piece)))
    tick(arena)
    assert sorted(ways) == [0, 180]


def test_a_snake_has_filled_the_board_when_only_a_monsters_cell_is_left():
    arena, _ = arena_of("ssXo ####")
    arena.foods[0].leave()
    put(arena, (3, 0), Monster)
    arena.check_win(arena.snakes[0])
    assert arena.is_filled


def test_filling_the_board_wins_nothing_where_there_is_a_burrow():
    arena, _ = arena_of("ssXoB #####")
    (snake,) = arena.snakes
    snake.extend(), snake.extend()
    arena.check_win(snake)
    assert arena.winner is None


def test_a_monster_waits_off_a_board_that_has_no_empty_cell():
    arena, _ = arena_of("ssXo ####")
    put(arena, (2, 0), Piece)
    arena.add(monster := Monster())
    assert monster.position() == FAR_AWAY


def test_a_head_that_is_walled_off_does_not_count_for_a_monsters_place():
    arena, _ = arena_of("ssX.o. ###### ......", [(1, 0), (0, 0)], [(1, 2), (0, 2)])
    arena.add(monster := Monster())
    assert arena.cell_of(monster) == (5, 0)


def test_a_hidden_snake_touches_only_what_is_nearer_than_half_a_step():
    (snake,), other = arena_of("ssX...o .......")[0].snakes, Turtle()
    other.penup()
    other.goto(snake.xcor() + 10, snake.ycor())
    assert not snake.touches([other])


def test_a_duel_keeps_the_rules_that_were_there_and_its_last_death_leaves_no_fruit():
    arena, ticks = arena_of("ssX...o .......", *TWO_LANES)[0], []
    arena.rules.append(lambda: ticks.append(arena.ticks))
    Duel(arena, [0, 1])
    arena.snakes[0].turn(RIGHT), arena.snakes[1].turn(DOWN)
    tick(arena)
    assert ticks == [1]
    assert arena.winner is arena.snakes[0]
    assert arena.cells_of(arena.foods) == [(6, 0)]


def test_each_computer_has_dice_of_its_own_from_the_rounds_seed(monkeypatch):
    arena, throws = arena_of("ssX...o .......", *TWO_LANES)[0], []
    monkeypatch.setattr(Computer, "new_pilot", lambda _, dice: throws.append(dice.pick(range(999))))
    Duel(arena, [*COMPUTERS.values()][:2])
    assert throws == [Dice(1, f"pilot {seat}").pick(range(999)) for seat in (0, 1)]
