"""The six classes on their own, as a learner's script uses them."""

import random
from turtle import Turtle

import pytest

from snake_game.constants import STARTING_POSITIONS
from snake_game.game import undrawn
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.playfield import Playfield
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter
from tests import fakes


def snake_on(positions, *, is_drawn=True):
    if is_drawn:
        return type("Own", (Snake,), {"starting_positions": positions})()
    return undrawn.Snake(Playfield(), positions)


@pytest.fixture(params=[True, False], ids=["drawn", "undrawn"])
def snake(request):
    return snake_on(STARTING_POSITIONS, is_drawn=request.param)


def positions(snake):
    return [segment.position() for segment in snake.segments]


def shown(screen):
    screen.update()
    return screen.shown


def texts(screen):
    return [item for item in screen.canvas.back_to_front() if isinstance(item, fakes.Text)]


def walk(snake, *turns):
    for turn in turns:
        getattr(snake, turn)()
        snake.move()


def test_it_starts_as_in_the_lecture(snake):
    assert isinstance(snake, Turtle)
    assert positions(snake) == [(0, 0), (-20, 0), (-40, 0)]
    assert snake.head is snake.segments[0] is snake
    assert snake.head.heading() == 0


@pytest.mark.difference("Every segment moves")
def test_each_segment_takes_the_place_of_the_one_before_it(snake):
    walk(snake, "right", "up")
    assert positions(snake) == [(20, 20), (20, 0), (0, 0)]


def test_a_segment_answers_as_a_turtle_would(snake):
    walk(snake, "up", "left")
    neck = snake.segments[1]
    assert neck.xcor() == 0
    assert neck.ycor() == 20
    assert neck.distance(snake.head) == 20


@pytest.mark.parametrize(
    ("turns", "heading", "head"),
    [
        (["up"], 90, (0, 20)),
        (["down"], 270, (0, -20)),
        (["up", "left"], 180, (-20, 20)),
        (["up", "right"], 0, (20, 20)),
    ],
)
def test_the_four_methods_steer(snake, turns, heading, head):
    walk(snake, *turns)
    assert snake.head.heading() == heading
    assert snake.head.position() == head


def test_a_reversal_is_ignored(snake):
    walk(snake, "left")
    assert snake.head.position() == (20, 0)
    walk(snake, "up", "down", "left", "right", "down", "up")
    assert snake.head.position() == (-20, 0)


def test_a_reversal_is_judged_against_the_last_queued_turn(snake):
    snake.up()
    snake.down()
    snake.move()
    snake.move()
    assert snake.head.position() == (0, 40)


def test_a_new_segment_waits_on_the_last_one(snake):
    snake.extend()
    assert positions(snake) == [(0, 0), (-20, 0), (-40, 0), (-40, 0)]
    snake.move()
    assert positions(snake) == [(20, 0), (0, 0), (-20, 0), (-40, 0)]


@pytest.mark.difference("A key sets the heading")
def test_the_first_turn_shows_at_once_and_the_second_waits_for_its_move(snake):
    snake.up()
    snake.left()
    snake.down()
    seen = [snake.heading()]
    for _ in range(3):
        snake.move()
        seen.append(snake.heading())
    assert seen == [90, 90, 180, 180]
    assert snake.position() == (-40, 20)


def test_a_turn_that_comes_while_another_waits_is_taken_after_it(snake):
    snake.up()
    snake.left()
    snake.move()
    snake.down()
    walk(snake, "up", "down")
    assert positions(snake) == [(-20, 0), (-20, 20), (0, 20)]


def test_add_segment_puts_one_at_the_position(screen):
    snake = Snake()
    snake.add_segment((-40, 20))
    assert shown(screen) == [("square", position, "white") for position in positions(snake)]
    assert positions(snake)[-1] == (-40, 20)


def test_the_head_can_be_sent_round_the_edge(snake):
    snake.head.goto(-280, 0)
    snake.move()
    assert positions(snake) == [(-260, 0), (-280, 0), (-20, 0)]


@pytest.mark.parametrize(
    "turn", [lambda s: s.setheading(90), lambda s: s.left(90), lambda s: s.right(270)]
)
@pytest.mark.difference("`Snake` holds a list of turtles")
def test_the_head_turns_as_any_turtle_does(snake, turn):
    turn(snake.head)
    snake.move()
    assert snake.head.position() == (0, 20)


def test_a_crash_is_judged_by_where_the_turtles_are(snake):
    snake.segments[2].goto(10, 0)
    assert not snake.hits_tail()
    snake.segments[2].goto(9, 0)
    assert snake.hits_tail()
    snake.head.goto(281, 0)
    assert snake.hits_wall()


def test_a_segment_keeps_its_own_look_as_it_follows_the_head(screen):
    snake = Snake()
    snake.head.shape("circle")
    snake.segments[1].color("red")
    snake.segments[2].hideturtle()
    for y in (20, 40):
        walk(snake, "up")
        assert shown(screen) == [("circle", (0, y), "white"), ("square", (0, y - 20), "red")]


@pytest.mark.difference("Day 24 sends old segments off the screen")
def test_day_24_starts_again_and_keeps_the_high_score_with_no_leak(screen):
    snake, scoreboard, sizes = Snake(), Scoreboard(), set()
    for meals in [5, 2] * 100:
        for _ in range(meals):
            snake.extend()
            scoreboard.increase_score()
        walk(snake, "up", "left")
        snake.down()
        snake.reset()
        scoreboard.reset()
        sizes.add((len(screen.turtles()), len(screen.canvas.items)))
    snake.move()
    assert sorted(each.point for each in shown(screen)) == [(-20, 0), (0, 0), (20, 0)]
    assert [text.text for text in texts(screen)] == ["Score: 0    High Score: 5"]
    assert scoreboard.high_score == 5
    assert len(sizes) == 1


@pytest.mark.parametrize("way", [["right"], ["up"], ["down"], ["up", "left"]])
def test_the_wall_lies_just_past_280(snake, way):
    walk(snake, *way, *way[-1:] * 13)
    assert max(map(abs, snake.head.position())) == 280
    assert not snake.hits_wall()
    snake.move()
    assert snake.hits_wall()


@pytest.mark.parametrize(("length", "bites"), [(4, False), (5, True)])
def test_the_head_may_enter_only_the_cell_that_the_tail_is_leaving(snake, length, bites):
    while len(snake.segments) < length:
        snake.extend()
        snake.move()
    walk(snake, "up", "left", "down")
    assert snake.hits_tail() is bites


def test_a_teleporter_carries_only_what_is_on_it(snake):
    first = Teleporter((40, 0))
    second = Teleporter((-100, 100), first)
    for carried in (False, True):
        snake.move()
        assert first.carry(snake) == carried
        assert not second.carry(snake)
    assert positions(snake) == [(-80, 100), (20, 0), (0, 0)]


@pytest.mark.parametrize("kind", [Monster, MovingFruit])
def test_a_wanderer_on_its_own_takes_the_step_that_it_faces_and_stays_inside(screen, kind):
    random.seed(2)
    wanderer, places = kind(), set()
    wanderer.goto(280, 280)
    wanderer.face_next_step()
    for _ in range(300):
        before, heading = wanderer.position(), wanderer.heading()
        wanderer.move()
        assert wanderer.distance(before) == 20
        assert wanderer.towards(before) == (heading + 180) % 360
        places.add(wanderer.position())
    assert max(abs(each) for place in places for each in place) == 280
    assert [each.point for each in shown(screen)] == [wanderer.position()]


def test_a_snake_that_a_script_moves_by_itself_keeps_steering(snake):
    for turns, heading in ((["up"], 90), (["left", "down"], 180), (["up"], 90)):
        for turn in turns:
            getattr(snake, turn)()
        assert snake.head.heading() == heading
        snake.head.goto(snake.xcor() + 20, snake.ycor())


def test_a_snake_shortens_down_to_its_head_and_grows_again_with_the_same_turtles(screen):
    snake = Snake()
    snake.shorten()
    assert [each.point for each in shown(screen)] == [(0, 0), (-20, 0)]
    snake.shorten(), snake.shorten()
    assert snake.segments == [snake]
    snake.extend(), snake.extend()
    assert len(shown(screen)) == len(screen.turtles()) == 3


def test_a_new_start_brings_a_dead_snake_to_life(snake):
    Monster().meet(snake)
    assert not snake.is_alive
    snake.reset()
    assert snake.is_alive
