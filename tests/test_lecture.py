"""What the lectures fix: their values, their names, and a learner's own script."""

import ast
import random
import runpy
import time
from importlib import import_module
from pathlib import Path
from turtle import Turtle

import pytest

import snake_game
from snake_game import constants
from snake_game.food import Food
from snake_game.main import main
from snake_game.moving_fruit import MovingFruit
from snake_game.playfield import Playfield
from tests import fakes

PACKAGE = Path(snake_game.__file__).parent
DAY_21 = Path(__file__).parents[1] / "docs" / "day21.py"
VALUES = {
    "SCREEN_WIDTH": 600,
    "SCREEN_HEIGHT": 600,
    "SCREEN_BACKGROUND_COLOR": "black",
    "SCREEN_TITLE": "My Snake Game",
    "STARTING_POSITIONS": [(0, 0), (-20, 0), (-40, 0)],
    "SEGMENT_SHAPE": "square",
    "MOVE_DISTANCE": 20,
    "REFRESH_DELAY_SECONDS": 0.1,
    "UP": 90,
    "DOWN": 270,
    "LEFT": 180,
    "RIGHT": 0,
    "WALL_LIMIT": 280,
    "FOOD_SHAPE": "circle",
    "FOOD_SIZE": 0.5,
    "FOOD_COLOR": "blue",
    "FOOD_COLLISION_DISTANCE": 15,
    "TAIL_COLLISION_DISTANCE": 10,
    "SCORE_LABEL": "Score: ",
    "SCOREBOARD_POSITION": (0, 270),
    "SCOREBOARD_COLOR": "white",
    "SCOREBOARD_FONT": ("Arial", 24, "normal"),
    "GAME_OVER_TEXT": "GAME OVER",
    "GAME_OVER_POSITION": (0, 0),
}
CLASSES = [
    ("snake", "Snake", "segments head create_snake add_segment extend move reset"),
    ("snake", "Snake", "hits_wall hits_tail up down left right"),
    ("food", "Food", "refresh"),
    ("scoreboard", "Scoreboard", "score update_scoreboard increase_score game_over"),
    ("scoreboard", "Scoreboard", "high_score reset"),
]


def nodes(path, kind):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, kind)]


def test_the_values_are_the_lectures():
    assert {name: getattr(constants, name) for name in VALUES} == VALUES


def test_each_text_and_colour_of_the_lectures_is_written_in_constants_alone():
    words = [value for value in (*VALUES.values(), "Arial") if isinstance(value, str)]
    files = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        for node in nodes(path, ast.Constant)
        if node.value in words
    }
    assert files == {"constants.py"}


def test_each_distance_and_limit_of_the_lectures_is_written_in_constants_alone():
    """The course's files may hold no size at all, and the rules none that the lectures have."""
    lectures = {abs(value) for value in VALUES.values() if isinstance(value, int | float)}
    # Half a turn, and a place far off the board, are no sizes.
    lectures, harmless = lectures - {0, 180}, {180, 100_000}

    def numbers(path):
        values = (node.value for node in nodes(path, ast.Constant))
        return {value for value in values if type(value) in (int, float)} - harmless

    course = set(PACKAGE.glob("*.py")) - {PACKAGE / "constants.py"}
    # These hold no rule, but the limits on a player's own code.
    rules = {*PACKAGE.glob("game/*.py"), PACKAGE / "core/grid.py", PACKAGE / "core/levels/level.py"}
    rules -= set(PACKAGE.glob("game/own_*.py"))
    copies = {(path.name, n) for path in course | rules for n in numbers(path) & lectures}
    copies |= {(path.name, n) for path in course for n in numbers(path) if n >= 10}
    assert copies == set()


@pytest.mark.parametrize(("module", "kind", "names"), CLASSES)
def test_each_class_is_a_turtle_with_the_assignments_names(module, kind, names):
    piece = getattr(import_module(f"snake_game.{module}"), kind)()
    assert isinstance(piece, Turtle)
    assert [name for name in names.split() if not hasattr(piece, name)] == []


@pytest.mark.parametrize("name", ["Snake", "Food", "Scoreboard", "Monster", "Teleporter"])
def test_each_class_says_that_it_is_a_turtle_and_nothing_else(name):
    assert getattr(import_module(f"snake_game.{name.lower()}"), name).__bases__ == (Turtle,)


def test_a_moving_fruit_is_a_food_and_nothing_else():
    assert MovingFruit.__bases__ == (Food,)


@pytest.fixture
def run(screen, monkeypatch):
    """`run(script, {4: "Up"})` runs it with that key in its fourth wait, and returns its texts."""

    def run(script, keys):
        places, ticks = iter([(20, 0), (40, 0), *[(-280, 280)] * 30]), iter(range(1, 99))

        def sleep(seconds):
            if key := keys.get(next(ticks)):
                screen.canvas.send(f"<KeyRelease-{key}>")

        monkeypatch.setattr(Playfield, "free_place", lambda playfield: next(places))
        monkeypatch.setattr(time, "sleep", sleep)
        monkeypatch.setattr("sys.argv", [str(script)])
        runpy.run_path(str(script), run_name="__main__")
        return [item.text for item in screen.canvas.items.values() if isinstance(item, fakes.Text)]

    return run


@pytest.mark.parametrize("script", [DAY_21, PACKAGE / "main.py"], ids=["a learner's", "ours"])
@pytest.mark.parametrize(
    ("keys", "last_seen"),
    [({}, (280, 0)), ({4: "Up", 5: "Left", 6: "Down"}, (60, 20))],
    ids=["wall", "tail"],
)
def test_the_lectures_game_is_drawn_by_turtle_itself(run, screen, script, keys, last_seen):
    assert run(script, keys) == ["Score: 2", "GAME OVER"]
    assert screen.shown[0] == ("square", last_seen, "white")
    assert sorted(each[::2] for each in screen.shown) == [
        ("circle", "blue"),
        *[("square", "white")] * 5,
    ]
    assert screen.canvas.size == (600, 600)
    assert screen.settings["bgcolor"] == "black"
    assert not screen.is_open


@pytest.mark.difference("Closing the window in play gives a traceback")
def test_closing_the_lectures_window_in_play_is_quiet(screen, monkeypatch, capsys):
    monkeypatch.setattr(time, "sleep", lambda seconds: screen.bye())
    main()
    assert len(screen.shown) == 4
    assert capsys.readouterr() == ("", "")


def test_a_script_adds_our_monsters_moving_fruit_and_teleporters_as_one_of_3_0_0_did(run, screen):
    random.seed(1)
    script = Path(__file__).with_name("data") / "scripts-3.0.0" / "hard.py"
    assert run(script, {}) == [
        "Score: 1",
        "GAME OVER",
    ]
    monsters = [each.point for each in screen.shown if each.shape == "turtle"]
    assert screen.shown[0].point == (280, 120)
    assert len(monsters) == 3
    assert monsters != [(-280, 280)] * 3
