"""The later pieces in a learner's own loop, on the lecture's playfield and drawn by turtle."""

import random

import pytest

from snake_game import constants
from snake_game.burrow import Burrow
from snake_game.constants import DOWN, LEFT, UP
from snake_game.crate import Crate
from snake_game.door import Door
from snake_game.food import Food
from snake_game.hunter import Hunter
from snake_game.key import Key
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY, Playfield
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.stone import Stone
from snake_game.toadstool import Toadstool
from tests import fakes


@pytest.fixture
def playfield(monkeypatch):
    """One that no other test has played on."""
    monkeypatch.setattr("snake_game.piece.Piece.playfield", fresh := Playfield())
    return fresh


@pytest.mark.parametrize(
    ("kind", "shape", "color"),
    [
        (Burrow, constants.BURROW_SHAPE, constants.BURROW_COLOR),
        (Crate, constants.CRATE_SHAPE, constants.CRATE_COLOR),
        (Door, constants.DOOR_SHAPE, constants.DOOR_COLOR),
        (Key, constants.KEY_SHAPE, constants.KEY_COLOR),
        (Stone, constants.STONE_SHAPE, constants.STONE_COLOR),
        (Toadstool, constants.FOOD_SHAPE, constants.TOADSTOOL_COLOR),
    ],
)
def test_each_has_the_look_that_the_constants_give_it(kind, shape, color):
    piece = kind()
    assert piece.shape() == shape
    assert piece.fillcolor() == color


def test_the_score_is_centred_and_its_size_is_in_pixels(screen, monkeypatch):
    fonts, write = [], Scoreboard.write

    def note_font(self, text, **options):
        fonts.append(options["font"])
        write(self, text, **options)

    monkeypatch.setattr(Scoreboard, "write", note_font)
    Scoreboard()
    (score,) = screen.canvas.back_to_front(fakes.Text)
    assert score.align == "center"
    assert fonts == [("Arial", -24, "normal")]


def test_a_deadly_piece_kills_the_snake_that_meets_it():
    snake = Snake()
    type("Poison", (Piece,), {"is_deadly": True})().meet(snake)
    assert not snake.is_alive


def test_a_piece_that_has_left_does_not_come_back_when_its_time_is_up():
    food = type("Brief", (Food, Piece), {"lifetime": 1})()
    food.leave()
    food.age()
    assert food.position() == FAR_AWAY


@pytest.mark.parametrize("place", [(140, 0), (-140, 0), (0, 140), (0, -140)])
def test_half_the_way_to_any_wall_is_far_enough_for_a_monster(monkeypatch, place):
    places = iter([place, (280, 280)])
    monkeypatch.setattr(Playfield, "free_place", lambda _: next(places))
    assert Monster().position() == place


def test_a_hunter_with_no_snake_to_hunt_still_walks():
    hunter = Hunter()
    hunter.goto(0, 0)
    hunter.move()
    assert hunter.distance(0, 0) == 20


def test_a_burrow_makes_a_winner_once_no_fruit_is_left(playfield):
    snake, food, burrow = Snake(), Food(), Burrow()
    burrow.meet(snake)
    assert playfield.winner is None
    food.hideturtle()
    burrow.meet(snake)
    assert playfield.winner is snake


@pytest.mark.parametrize(
    ("place", "is_fair"),
    [((260, -260), True), ((280, 0), False), ((0, -280), False), ((0, 0), False)]
    + [(place, False) for place in [(80, 0), (-80, 0), (0, 80), (0, -80)]]
    + [(place, True) for place in [(100, 0), (0, -100), (80, 20)]],
)
def test_a_stone_keeps_off_the_walls_and_over_four_steps_from_the_start(place, is_fair):
    assert Stone().is_fair(place) == is_fair


def test_a_stone_drops_two_steps_behind_the_tail_and_the_next_one_waits(playfield):
    snake, stone = Snake(), Stone()
    playfield.eaters = [snake]
    for _ in range(9):
        snake.move()
        stone.age()
    assert snake.segments[-1].position() == (140, 0)
    assert [each.position() for each in playfield.find(Stone)] == [(100, 0), FAR_AWAY]


def test_food_can_come_on_every_row_and_every_column_within_the_walls():
    random.seed(1)
    columns, rows = zip(*(Playfield().free_place() for _ in range(500)), strict=True)
    assert set(columns) == set(range(-280, 281, 20))
    assert set(rows) == set(range(-280, 281, 20))


def test_a_third_quick_key_is_judged_by_the_turn_before_it(monkeypatch):
    monkeypatch.setattr(constants, "MAX_QUEUED_TURNS", 3)
    snake, headings = Snake(), []
    snake.up(), snake.left(), snake.down()
    for _ in range(3):
        snake.move()
        headings.append(snake.heading())
    assert headings == [UP, LEFT, DOWN]


def test_a_high_score_of_one_is_shown():
    scoreboard = Scoreboard()
    scoreboard.increase_score()
    scoreboard.reset()
    assert scoreboard.text().endswith(f"{constants.HIGH_SCORE_LABEL}1")
