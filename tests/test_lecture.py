"""What the lectures fix: their values, their names, and a learner's own script."""

import ast
import runpy
import time
from pathlib import Path

import pytest

import snake_game
from snake_game import constants, food
from snake_game.core.grid import Cell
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


def nodes(path, kind):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, kind)]


def test_the_values_are_the_lectures():
    assert {name: getattr(constants, name) for name in VALUES} == VALUES


def test_each_text_and_colour_of_the_lectures_is_written_once():
    words = [value for value in (*VALUES.values(), "Arial") if isinstance(value, str)]
    found = [
        (node.value, path.relative_to(PACKAGE).as_posix())
        for path in PACKAGE.rglob("*.py")
        for node in nodes(path, ast.Constant)
        if node.value in words
    ]
    assert sorted(found) == sorted((word, "constants.py") for word in words)


@pytest.mark.parametrize(
    "module",
    ["main", "snake", "food", "scoreboard", "monster", "moving_fruit", "teleporter"],
)
def test_the_loop_and_the_pieces_spell_out_no_number_of_the_lectures(module):
    numbers = {node.value for node in nodes(PACKAGE / f"{module}.py", ast.Constant)}
    assert numbers.isdisjoint([600, 20, 40, 0.1, 90, 180, 270, 280, 0.5, 15, 10, 24])


def test_main_uses_the_lectures_names():
    names = {node.id for node in nodes(PACKAGE / "main.py", ast.Name)}
    assert {"screen", "snake", "food", "scoreboard", "game_is_on"} <= names


@pytest.mark.parametrize(
    ("keys", "head"),
    [({}, (300, 0)), ({4: "Up", 5: "Left", 6: "Down"}, (60, 0))],
    ids=["wall", "tail"],
)
def test_a_learners_script_runs_on_our_classes(screen, monkeypatch, keys, head):
    places, ticks = iter([Cell(15, 14), Cell(16, 14), Cell(0, 0)]), iter(range(1, 99))

    def sleep(seconds):
        if key := keys.get(next(ticks)):
            screen.canvas.send(f"<KeyRelease-{key}>")

    monkeypatch.setattr(food.Dice, "pick", lambda dice, cells: next(places))
    monkeypatch.setattr(time, "sleep", sleep)
    snake = runpy.run_path(str(DAY_21))["snake"]
    assert (snake.head.position(), len(snake.segments)) == (head, 5)
    texts = [item.text for item in screen.canvas.items.values() if isinstance(item, fakes.Text)]
    assert texts == ["Score: 2", "GAME OVER"]


@pytest.mark.parametrize(
    "difference",
    [
        "waits for a direction key",
        "Two turns are queued",
        "never under the snake",
        "a head with eyes",
        "light rim",
        "The edge",
        "The cause is named",
        "YOU WIN",
        "stamp themselves",
        "in turtle steps",
        "Enter plays again",
    ],
)
def test_each_difference_is_listed_with_its_reason(difference):
    page = DAY_21.with_name("course.md").read_text(encoding="utf-8")
    section = page.split("## What differs, and why")[1].split("\n## ")[0]
    (row,) = (line for line in section.splitlines() if difference in line)
    lecture, ours, reason = (cell.strip() for cell in row.strip("|").split("|"))
    assert difference in ours
    assert lecture
    assert reason
