"""What pieces do to each other within one tick, and what adoption gives a plain class."""

from turtle import Turtle

import pytest

from snake_game.core.autopilot.board_state import Prize
from snake_game.core.fault import Fault
from snake_game.crate import Crate
from snake_game.food import Food
from snake_game.game import undrawn
from snake_game.game.adoption import adopted, plain_class
from snake_game.game.own_calls import NoEffectWarner
from snake_game.main import tick
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY
from snake_game.snake import Snake
from tests.test_arena import arena_of
from tests.test_own_piece import IMPORTS, LANE, file, unseen  # noqa: F401 - fixtures
from tests.test_round_rules import put, state_of

FIELD = "ssX........o " + "............ " * 3


def kill(piece, *_):
    piece.playfield.find(Snake)[0].die()


@pytest.mark.parametrize("method", ["move", "age"])
def test_a_piece_that_another_drops_on_the_head_is_met_in_that_tick(method):
    arena, _ = arena_of(FIELD)
    (snake,), drops = arena.snakes, []

    def drop(_):
        if arena.ticks == 2:
            drops.append(put(arena, arena.cell_of(snake), Piece, is_deadly=True))

    put(arena, (0, 3), Piece, **{method: drop})
    assert [tick(arena), tick(arena)] == [True, False]
    assert [arena.killers[snake]] == drops


@pytest.mark.parametrize("method", ["move", "age"])
def test_the_other_pieces_still_act_after_one_has_been_made_to_leave(method):
    arena, _ = arena_of(FIELD)
    calls = []
    put(arena, (0, 3), Piece, **{method: lambda _: second.leave()})
    second = put(arena, (1, 3), Piece, **{method: lambda _: calls.append("second")})
    put(arena, (2, 3), Piece, **{method: lambda _: calls.append("third")})
    getattr(arena, f"{method}_pieces")()
    assert calls == ["third"]


def test_the_pieces_that_move_after_one_was_added_see_it_and_each_other():
    arena, _ = arena_of(FIELD)
    put(arena, (0, 2), Piece, move=lambda _: put(arena, (3, 3), Piece))
    row = [put(arena, (column, 3), Piece, move=lambda it: arena.step(it)) for column in (2, 6, 5)]
    arena.move_pieces()
    assert arena.cells_of(row) == [(2, 3), (7, 3), (6, 3)]


@pytest.mark.parametrize("method", ["move", "age"])
def test_the_piece_that_kills_from_afar_is_blamed_and_no_bystander(method):
    arena, _ = arena_of(FIELD, own_pieces=lambda arena: None)
    put(arena, (0, 3), Piece, **{method: lambda _: None})
    killer = put(arena, (1, 3), Piece, **{method: kill})
    put(arena, (2, 3), Piece, **{method: lambda _: None})
    while tick(arena):
        pass
    assert arena.killers == {arena.snakes[0]: killer}


def test_a_piece_that_kills_the_rival_of_the_snake_that_meets_it_is_blamed():
    arena, _ = arena_of(FIELD, [(1, 1), (0, 1)], [(1, 2), (0, 2)])
    killer = put(arena, (2, 2), Piece, meet=kill)
    tick(arena)
    assert arena.killers == {arena.snakes[0]: killer}


def test_no_piece_is_blamed_for_a_crash_into_the_wall():
    arena, _ = arena_of("ssX# o...")
    put(arena, (2, 1), Piece, age=lambda _: None)
    assert not tick(arena)
    assert arena.killers == {}


@pytest.mark.parametrize("base", [Food, Monster])
def test_a_lifetime_starts_afresh_with_each_new_place(base):
    arena, _ = arena_of(FIELD)
    piece = put(arena, (0, 3), base, lifetime=5)
    arena.age_pieces()
    piece.refresh()
    assert piece.ticks_left == 5


def test_a_piece_keeps_the_time_that_it_has_left_when_it_is_added():
    arena, _ = arena_of(FIELD)
    piece = type("Own", (Piece,), {"lifetime": 9})()
    piece.ticks_left = 2
    arena.add(piece, (0, 0))
    assert piece.ticks_left == 2


def test_a_monster_that_is_worth_points_comes_back_anywhere_and_a_deadly_one_far_off():
    arena, _ = arena_of(FIELD)
    prey, monster = (
        put(arena, (0, 3), Monster, points=1, is_deadly=False),
        put(arena, (1, 3), Monster),
    )
    steps = {prey: set(), monster: set()}
    for piece in [prey, monster] * 20:
        piece.refresh()
        steps[piece].add(arena.steps_to_a_head(piece.position()))
    assert min(steps[prey]) <= 6 < min(steps[monster])


def test_on_a_level_with_an_exit_a_monster_does_not_come_back():
    arena, _ = arena_of(FIELD)
    monster = put(arena, (0, 3), Monster)
    arena.restocks = False
    monster.refresh()
    assert monster not in arena.pieces


def test_an_adopted_class_keeps_its_name_and_its_module_and_knows_its_plain_class():
    kind = type("Own", (Food,), {"__module__": "own"})
    assert (adopted(kind).__name__, adopted(kind).__module__) == ("Own", "own")
    assert plain_class(adopted(kind)) is kind


def test_a_pilot_is_told_of_the_crates_on_the_board_and_of_what_is_harmless():
    arena, _ = arena_of(FIELD)
    put(arena, (0, 3), Crate)
    put(arena, (1, 3), Crate).goto(FAR_AWAY)
    put(arena, (2, 3), Piece, is_harmless=True)
    put(arena, (3, 3), Piece, is_harmless=True, is_exit=True)
    put(arena, (4, 3), points=2).ticks_left = 7
    state = state_of(arena)
    assert (state.pushable, state.harmless, state.exits) == ([(0, 3)], [(2, 3)], [])
    assert state.prizes == [Prize((4, 3), 2, 0)]


def test_a_text_that_is_cleared_is_gone():
    piece = put(arena_of(FIELD)[0], (0, 3), Piece)
    piece.write(3)
    piece.clear()
    assert piece.words == ""


def test_a_snake_that_grows_again_takes_no_new_turtle(screen):
    (snake,) = arena_of(FIELD)[0].snakes
    snake.shorten()
    turtles = len(screen.turtles())
    snake.extend()
    assert len(screen.turtles()) == turtles


def test_the_move_of_an_edited_snake_is_the_one_that_runs(monkeypatch):
    monkeypatch.setattr(undrawn, "is_as_released", lambda name: name != "snake.py")
    monkeypatch.setattr(Snake, "move", Snake.die)
    assert not tick(arena_of(FIELD)[0])


def test_a_plain_turtle_of_the_players_gets_no_word(capsys):
    arena, _ = arena_of(FIELD)
    arena.listeners.append(NoEffectWarner(arena).hear)
    Turtle()
    tick(arena)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("self.shape('square')", "the __init__ of A must begin with super().__init__()"),
        ("super().__init__(); self.points = 0.5", "the points of A is 0.5; use a whole number"),
    ],
)
def test_a_slip_in_an_init_names_the_class(unseen, body, words):  # noqa: F811
    with pytest.raises(Fault) as caught:
        unseen(f"{IMPORTS}class A(Food):\n  def __init__(self): {body}", LANE, 0)
    assert words in str(caught.value)
