"""The tips: each flaw of the lecture's game is named in a game that has it, and in no other."""

import pytest

from snake_game.review.trials.tips import closing_the_window, food_under_the_snake, two_quick_keys
from snake_game.review.verdicts import Step
from tests.review.trials.model import FOOD, Game
from tests.review.trials.reviewing import session_of
from tests.review.trials.variants import (
    ROCKY,
    both,
    game,
    game_over,
    leave,
    nothing,
    unbind,
    unguarded,
)


def one_turn_a_move(game, key):
    neck = game.at(game.parts[1])
    if game.at(game.head) + game.keys[key] * game.step != neck:
        game.heading = game.keys[key]


def nudge_the_food(game):
    game.put(FOOD, game.at(FOOD) + 1j * game.meals)


def tip_for(game, look_for, *steps):
    with session_of(game, *steps) as session:
        return look_for(session)


@pytest.mark.parametrize("game", [Game, game(bite=0)], ids=["it dies", "it lives"])
def test_two_quick_keys_turn_the_lectures_snake_into_its_neck(game):
    assert tip_for(game, two_quick_keys) == (
        "Two quick keys, Up and then Left before the next move, turn the snake into its own neck."
        " Remember the heading in move(), and let the keys compare with that one.",
        "key Left",
    )


def test_the_tip_has_no_place_if_the_game_unbinds_its_keys_at_the_end():
    assert tip_for(game(crash=both(game_over, unbind)), two_quick_keys).place == ""


@pytest.mark.parametrize("game", [Game, ROCKY], ids=["alone", "beside a rock"])
def test_the_lectures_food_can_land_under_the_snake(game):
    assert tip_for(game, food_under_the_snake) == (
        "The food can land under the snake, where it cannot be seen. Give it new places in a"
        " while loop, until its distance() from every segment is at least 20.",
        "food",
    )


def test_closing_the_lectures_window_gives_a_traceback():
    assert tip_for(Game, closing_the_window) == (
        "Closing the window in play gives a traceback, because the loop goes on. It does no harm."
        " To end quietly, bind a key such as q to a function that ends the loop.",
        "update",
    )


@pytest.mark.parametrize(
    ("look_for", "game"),
    [
        (two_quick_keys, game(press=one_turn_a_move)),
        (food_under_the_snake, game(eat=both(Game.eat, nudge_the_food))),
        (closing_the_window, game(close_window=leave)),
        (closing_the_window, game(close_window=nothing)),
    ],
)
def test_a_game_without_the_flaw_gets_no_tip(look_for, game):
    assert tip_for(game, look_for) is None


@pytest.mark.parametrize(
    ("look_for", "step", "game"),
    [
        (two_quick_keys, Step.KEYS, game(keys={})),
        (two_quick_keys, Step.KEYS, game(press=unguarded)),
        (food_under_the_snake, Step.FOOD, game(looks={FOOD: {"is_shown": False}})),
        (closing_the_window, Step.MOVING, game(follow=nothing)),
    ],
)
def test_a_step_that_does_not_work_gets_no_tip(look_for, step, game):
    assert tip_for(game, look_for, step) is None
