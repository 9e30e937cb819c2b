"""Which turtle is taken for the food, and when it counts as eaten."""

from types import SimpleNamespace

import pytest

from snake_game.review.frame import Frame
from snake_game.review.player import TrialPlayer
from snake_game.review.trials.meals import Eater, Meal, possible_foods
from snake_game.review.verdicts import CannotTell, NoGo, Step
from tests.review.trials.model import FOOD, Game, turtle
from tests.review.trials.reviewing import session_of
from tests.review.trials.variants import both, game

NEXT_FOOD = FOOD + 10
BY_CHANCE, HIDDEN = {"is_scattered": True}, {"is_shown": False}


def foods_among(*turtles):
    player = TrialPlayer(SimpleNamespace(frame=Frame(turtles, half_width=300, half_height=300)), {})
    return [food.id for food in possible_foods(player)]


@pytest.mark.parametrize(
    "other",
    [
        turtle(1, 0, "classic"),
        turtle(1, 0, **HIDDEN),
        turtle(1, 301),
        turtle(1, 0, has_marks=True, **BY_CHANCE | HIDDEN),
    ],
    ids=["a spare", "hidden", "outside", "a pen that paints stars"],
)
def test_what_is_no_piece_of_the_game_is_not_taken_for_food(other):
    assert foods_among(other) == []


def test_the_likeliest_food_is_seen_and_placed_by_chance_and_the_only_one_of_its_shape():
    hidden, twins = turtle(1, 0, "arrow", **BY_CHANCE | HIDDEN), (turtle(2, 0), turtle(3, 0))
    unique, scattered = turtle(4, 0, "circle"), turtle(5, 0, "turtle", **BY_CHANCE)
    assert foods_among(hidden, *twins, unique, scattered) == [5, 4, 2, 3, 1]


def hunted(game):
    """Return what came of going for the first food, and the food after that."""
    with session_of(game) as session:
        eater = Eater(session.play(), FOOD)
        return eater.hunt(), eater.food


def hide(game):
    game.change(game.food, is_shown=False)


def remove(game):
    del game.turtles[game.food]


def park(game):
    game.change(game.food, x=900, is_scattered=False)


def replacing(take_away, **looks):
    """A meal takes the food's turtle away and makes another. An ornament stands by."""

    def eat(game):
        take_away(game)
        game.food = game.make(200j, NEXT_FOOD, **looks)

    return game(eat=eat, others=(turtle(50, 200, "triangle"),))


@pytest.mark.parametrize(
    "game",
    [
        replacing(hide, shape="circle"),
        replacing(park, shape="circle"),
        replacing(remove, shape="turtle", **BY_CHANCE),
    ],
    ids=["hidden", "parked outside", "removed"],
)
def test_a_new_turtle_can_take_the_place_of_the_food(game):
    meal, food = hunted(game)
    assert meal is Meal.EATEN
    assert food.id == NEXT_FOOD


@pytest.mark.parametrize("looks", [{"x": 200, "is_scattered": False}, {"x": 900}])
def test_food_that_moves_on_is_not_mistaken_for_another_of_its_kind(looks):
    def eat(game):
        game.change(FOOD, **looks)

    def set_up(game):
        game.make(200j, NEXT_FOOD, shape="circle", **BY_CHANCE)
        Game.set_up(game)

    tick = both(Game.tick, lambda game: game.gap_to(NEXT_FOOD))
    assert hunted(game(set_up=set_up, eat=eat, tick=tick))[1].id == FOOD


def test_food_that_is_removed_for_good_was_eaten_and_is_not_seen():
    meal, food = hunted(game(eat=both(remove, lambda game: setattr(game, "has_food", False))))
    assert meal is Meal.EATEN
    assert not food.is_seen


def fleeing(pixels):
    """The food lies ahead and cannot be eaten, but jumps once, when the head is that near."""

    def is_at_food(game):
        return game.gap_to(FOOD) == pixels and not game.meals

    place = both(Game.set_up, lambda game: game.put(FOOD, 100 + pixels))
    return game(set_up=place, is_at_food=is_at_food)


@pytest.mark.parametrize(("pixels", "meal"), [(80, Meal.EATEN), (81, Meal.MISSED)])
def test_food_that_moves_while_the_head_is_far_off_was_not_eaten(pixels, meal):
    assert hunted(fleeing(pixels))[0] is meal


@pytest.mark.parametrize(("x", "cell"), [(110, 100), (-110, -100), (111, 120), (130, 120)])
def test_of_two_cells_that_are_as_near_the_one_further_from_the_wall_is_taken(x, cell):
    with session_of(Game) as session:
        assert Eater(session.play(), FOOD).cell_near(x) == cell


def test_the_hunt_for_food_that_is_too_far_off_is_given_up():
    far = game(walls={}, set_up=both(Game.set_up, lambda game: game.put(FOOD, 4000)))
    with pytest.raises(CannotTell, match=r"^The review found no way to the food at \(4000, 0\)\.$"):
        hunted(far)


def jumping(ticks, pixels):
    """The food jumps to and fro in each of those ticks of the game."""

    def jump(game):
        if game.ticks in ticks:
            game.put(FOOD, game.at(FOOD) + pixels * (-1) ** game.ticks)

    place = both(Game.set_up, lambda game: game.put(FOOD, -200 - 200j))
    return game(set_up=place, tick=both(Game.tick, jump))


@pytest.mark.parametrize(
    ("ticks", "pixels"), [(range(3, 7), 46), (range(4, 8), 46), (range(3, 9), 45)]
)
def test_food_may_jump_four_times_in_a_row_or_take_shorter_steps(ticks, pixels):
    assert hunted(jumping(ticks, pixels))[0] is Meal.EATEN


def test_food_that_jumps_five_times_is_the_foods_fault_in_any_trial():
    with pytest.raises(NoGo, match="jumps in every move") as caught:
        hunted(jumping(range(3, 8), 46))
    assert caught.value.step is Step.FOOD


def test_a_step_of_food_that_wanders_is_no_meal():
    with session_of(game(jumping(range(999), 45), mouth=0)) as session:
        eater = Eater(session.play(), FOOD)
        assert not eater.has_bitten
        with pytest.raises(CannotTell, match="no way to the food"):
            eater.hunt()


def test_the_player_knows_the_turtle_that_has_taken_the_foods_place():
    with session_of(replacing(hide, shape="circle")) as session:
        Eater(player := session.play(), FOOD).eat()
    assert player.food_id == NEXT_FOOD


def test_after_the_foods_cell_the_snake_goes_on_towards_the_next_food():
    with session_of(Game) as session:
        Eater(player := session.play(), FOOD).hunt(-100 - 200j)
    assert player.trail[-3:] == [-100 - 80j, -100 - 100j, -100 - 120j]


def test_a_meal_that_is_missed_costs_one_more_move():
    with session_of(game(mouth=0)) as session:
        Eater(player := session.play(), FOOD).hunt(-100 - 200j)
    assert player.trail[-3:] == [-100 - 80j, -100 - 100j, -100 - 120j]
