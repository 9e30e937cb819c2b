"""The lecture's food."""

import random

import pytest

from snake_game.food import Food
from snake_game.snake import Snake
from tests.test_snake import shown


def test_the_food_is_the_lectures_small_blue_circle_and_goes_where_it_is_sent(screen):
    food = Food()
    food.goto(33, 44)
    assert shown(screen) == [("circle", (33, 44), "blue")]


@pytest.mark.difference("Food lands on any pixel")
def test_the_food_takes_any_cell_and_nothing_between():
    random.seed(1)
    food, places, steps = Food(), set(), range(-280, 281, 20)
    for _ in range(9000):
        food.refresh()
        places.add(food.position())
    assert places == {(x, y) for x in steps for y in steps}


def test_a_meal_adds_a_segment_and_the_food_appears_elsewhere():
    random.seed(1)
    snake, food = Snake(), Food()
    food.goto(snake.position())
    food.meet(snake)
    assert len(snake.segments) == 4
    assert food.position() != snake.position()


def test_a_new_food_refreshes_itself_to_the_place_that_one_function_gives(monkeypatch):
    monkeypatch.setattr("snake_game.playfield.Playfield.free_place", lambda _: (40, 60))
    assert Food().position() == (40, 60)
    assert type("Own", (Food,), {"refresh": lambda food: food.goto(1, 2)})().position() == (1, 2)
