"""How each piece looks and moves on the lecture's playfield, with no arena around it."""

import random
from turtle import Turtle

import pytest

from snake_game import constants
from snake_game.constants import DOWN, GOLDEN_AWAY_TICKS, GOLDEN_STAY_TICKS, LEFT, RIGHT, UP
from snake_game.food import Food
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.piece import Piece
from snake_game.playfield import Playfield, ahead
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter
from snake_game.wrapping_edges import WrappingEdges
from tests.test_snake import positions, shown, snake_on


class Corridor(Playfield):
    """Only the x axis is floor, and the way to the left is picked where there is one."""

    def is_wall(self, position):
        return position[1] != 0 or super().is_wall(position)

    def free_place(self, kind="fruit"):
        return (280, 0)

    def pick(self, ways):
        return max(ways)


def in_corridor(kind):
    return type("InCorridor", (kind,), {"playfield": Corridor()})()


def turtle_at(*position):
    turtle = Turtle()
    turtle.penup()
    turtle.goto(position)
    return turtle


@pytest.mark.parametrize(
    ("make", "look"),
    [
        (Snake, ("square", "white", "white", (1, 1, 1))),
        (Food, ("circle", "blue", "blue", (0.5, 0.5, 1))),
        (MovingFruit, ("circle", "red", "red", (0.5, 0.5, 1))),
        (GoldenFruit, ("circle", *[constants.GOLDEN_FRUIT_COLOR] * 2, (0.5, 0.5, 1))),
        (Monster, ("turtle", "orange", "orange", (1, 1, 1))),
        (lambda: Hunter([Turtle()]), ("turtle", *[constants.HUNTER_COLOR] * 2, (1, 1, 1))),
        (lambda: Teleporter((0, 0)), ("circle", constants.TELEPORTER_COLOR, "", (1, 1, 4))),
    ],
)
def test_each_piece_has_its_own_look_and_jumps_where_a_turtle_would_crawl(make, look):
    piece = make()
    assert (piece.shape(), piece.pencolor(), piece.fillcolor(), piece.shapesize()) == look
    assert piece.isvisible()
    assert piece.speed() == 0


def test_a_piece_that_leaves_is_seen_and_found_no_more(screen):
    piece = Piece()
    piece.leave()
    assert shown(screen) == []
    assert piece.playfield.find(Piece) == []


def test_a_piece_with_a_lifetime_moves_on_when_that_is_up():
    food = in_corridor(type("Brief", (Food, Piece), {"lifetime": 2}))
    for _ in range(2):
        food.goto(0, 0)
        food.age()
        assert food.position() == (0, 0)
        food.age()
        assert food.position() == (280, 0)


@pytest.mark.parametrize("is_drawn", [True, False])
@pytest.mark.parametrize(
    ("start", "after"),
    [([(0, 0)], [(20, 0)]), ([(0, 0), (0, -20)], [(0, 20), (0, 0)])],
)
def test_a_snake_of_one_starts_to_the_right_and_any_other_away_from_its_neck(
    is_drawn, start, after
):
    snake = snake_on(start, is_drawn=is_drawn)
    snake.move()
    assert positions(snake) == after


def test_a_snake_of_two_cannot_bite_itself_and_any_longer_one_can_bite_its_neck():
    snake = snake_on([(0, 0), (-20, 0)])
    snake.segments[1].goto(0, 0)
    assert not snake.hits_tail()
    snake.add_segment((-40, 0))
    assert snake.hits_tail()


def test_a_new_start_forgets_the_turns_of_the_old_snake():
    snake = Snake()
    snake.up(), snake.left(), snake.reset(), snake.down()
    assert snake.heading() == DOWN
    snake.move(), snake.move()
    assert snake.position() == (0, -40)


def test_a_step_is_exact_along_the_axes_and_close_at_any_other_angle():
    steps = [ahead((0, 0), way) for way in (UP, DOWN, LEFT, RIGHT)]
    assert steps == [(0, 20), (0, -20), (-20, 0), (20, 0)]
    assert ahead((1, 2), 45) == pytest.approx((1 + 14.142136, 2 + 14.142136))


def test_a_monster_tries_places_until_one_is_far_from_the_middle(monkeypatch):
    places = iter([(20, 0), (0, 120), (0, -140), (280, 280)])
    monkeypatch.setattr(Playfield, "free_place", lambda _: next(places))
    assert Monster().position() == (0, -140)


@pytest.mark.parametrize("kind", [Monster, MovingFruit])
def test_a_wanderer_takes_the_step_that_it_faces_through_a_teleporter(kind):
    wanderer, first = in_corridor(kind), Teleporter((260, 0))
    wanderer.face_next_step()
    wanderer.move([first, Teleporter((0, 0), first)])
    assert wanderer.position() == (-20, 0)


def test_a_moving_fruit_that_was_eaten_faces_a_step_from_its_new_place():
    fruit = in_corridor(MovingFruit)
    fruit.goto(-280, 0)
    fruit.face_next_step()
    assert fruit.heading() == RIGHT
    fruit.meet(Snake())
    assert fruit.position() == (280, 0)
    assert fruit.heading() == LEFT


@pytest.mark.parametrize("kind", [Monster, MovingFruit])
def test_a_wanderer_that_has_shown_no_step_takes_none(kind):
    wanderer = kind()
    wanderer.goto(0, 0)
    wanderer.has_next_step = False
    wanderer.move()
    assert wanderer.position() == (0, 0)


def test_a_wanderer_on_its_own_goes_every_way():
    random.seed(1)
    monster, ways = Monster(), set()
    for _ in range(30):
        monster.move()
        ways.add(monster.heading())
    assert ways == {UP, DOWN, LEFT, RIGHT}


@pytest.mark.parametrize(
    ("heads", "way"),
    [
        ([(160, 140)], RIGHT),
        ([(40, 140)], LEFT),
        ([(140, 160)], UP),
        ([(140, 40)], DOWN),
        ([(100, -200), (100, 160)], UP),
        ([(160, 160), (0, 100)], UP),
        ([(160, 160), (20, 100)], LEFT),
    ],
)
def test_a_hunter_closes_on_the_nearest_head_as_the_crow_flies(heads, way):
    hunter = Hunter([turtle_at(*head) for head in heads])
    hunter.goto(100, 100)
    hunter.face_next_step()
    assert hunter.heading() == way


def test_a_hunter_that_is_given_no_prey_finds_the_snake():
    hunter = Hunter()
    Snake()
    hunter.goto(100, 0)
    hunter.face_next_step()
    hunter.move()
    assert hunter.position() == (80, 0)


def test_golden_fruit_waits_off_the_board_comes_and_shrinks_to_a_fifth():
    fruit, places, sizes = in_corridor(GoldenFruit), [], []
    for _ in range(GOLDEN_AWAY_TICKS + GOLDEN_STAY_TICKS):
        fruit.age()
        if not Playfield().is_wall(fruit.position()):
            places.append(fruit.position()), sizes.append(fruit.shapesize()[0])
    assert places == [(280, 0)] * GOLDEN_STAY_TICKS
    assert sizes == pytest.approx([1 - 0.8 * n / len(sizes) for n in range(len(sizes))])
    assert fruit.shapesize()[0] == 1
    assert max(fruit.position()) < -10_000


def test_a_teleporter_takes_what_is_within_half_a_step_and_alone_leads_past_itself():
    lone = Teleporter((0, 0))
    assert [lone.way_out((x, 0), UP) for x in (9, 10)] == [(0, 20), (10, 0)]


def test_the_lectures_edges_join_each_side_to_the_one_across():
    outside = [(300, 280), (-300, -280), (-280, 300), (280, -300)]
    inside = [(-280, 280), (280, -280), (-280, -280), (280, 280)]
    assert [WrappingEdges().way_out(place, UP) for place in outside + inside] == inside * 2
    assert Playfield().is_wall(WrappingEdges().position())
