"""The course's files as a learner changes them: their own in place of ours, and the exercises."""

import ast
import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import snake_game
from snake_game import main
from snake_game.core.fault import ending_cleanly
from snake_game.core.grid import Cell

ROOT = Path(__file__).parents[1]
PACKAGE = Path(snake_game.__file__).parent
OWN_FOOD = """
from turtle import Turtle

class Food(Turtle):
    def __init__(self):
        super().__init__()
        self.shape("circle")
        self.penup()
        self.shapesize(stretch_len=0.5, stretch_wid=0.5)
        self.refresh()

    def refresh(self):
        self.forward(100)
"""
OWN_SCOREBOARD = """
from turtle import Turtle

class Scoreboard(Turtle):
    def __init__(self):
        super().__init__()
        self.meals = 0

    def increase_score(self):
        self.meals += 1

    def game_over(self):
        self.write(f"{self.meals} meals", align="center", font=("Courier", 24, "normal"))
"""
LECTURES_GAME = f"""
import runpy, sys, time
sys.path.append({str(ROOT)!r})
from tests import fakes
fakes.install()
time.sleep = lambda seconds: None
runpy.run_module("snake_game.main", run_name="__main__")
print(*(item.text for item in fakes.Screen().canvas.back_to_front(fakes.Text)), sep=", ")
"""


@pytest.fixture
def package(tmp_path):
    only_code = shutil.ignore_patterns("arcade", "screens", "sounds", "look", "*.txt")
    return shutil.copytree(PACKAGE, tmp_path / "snake_game", ignore=only_code)


def run_main(package, *words):
    command = [sys.executable, "-c", LECTURES_GAME, *words]
    return subprocess.run(command, cwd=package.parent, capture_output=True, text=True, timeout=60)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_learners_own_food_and_scoreboard_run_in_the_lectures_main_to_its_end(package):
    (package / "food.py").write_text(OWN_FOOD)
    (package / "scoreboard.py").write_text(OWN_SCOREBOARD)
    run = run_main(package)
    assert run.returncode == 0
    assert run.stdout == "3 meals\n"
    assert run.stderr == ""


@pytest.mark.parametrize(
    ("file", "own", "lacking"),
    [
        ("food.py", OWN_FOOD, "Food to have 'points' and 'meet'; copy"),
        ("scoreboard.py", OWN_SCOREBOARD, "Scoreboard to have 'increase_score(points)'; copy"),
        ("snake.py", "class Snake:\n    pass", "Snake to have 'hits_wall' and"),
    ],
    ids=["food", "scoreboard", "snake"],
)
def test_the_lectures_hard_says_what_a_learners_own_class_lacks(package, file, own, lacking):
    (package / file).write_text(own)
    run = run_main(package, "hard")
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    assert line.startswith(f"{file}: Hard needs {lacking}")


def test_a_learners_scoreboard_that_takes_points_runs_in_the_lectures_hard(package):
    (package / "scoreboard.py").write_text(OWN_SCOREBOARD.replace("score(self)", "score(self, n)"))
    run = run_main(package, "hard")
    assert (run.returncode, run.stderr) == (0, "")
    assert re.fullmatch(r"\d+ meals\n", run.stdout)


@pytest.mark.parametrize(
    ("name", "old", "new", "error"),
    [
        ("snake.py", "self.take_next_turn()", "self.take_turn()", "AttributeError"),
        ("food.py", "class Food(Turtle):", "class Food(Turtle)", "SyntaxError"),
    ],
)
def test_a_slip_in_a_course_file_shows_the_usual_traceback(package, name, old, new, error):
    edit(package / name, old, new)
    run = run_main(package)
    assert run.returncode == 1
    assert run.stderr.startswith("Traceback")
    assert re.search(rf'{name}", line \d+.*\n *{re.escape(new)}\n', run.stderr)
    assert run.stderr.splitlines()[-1].startswith(error)


def test_the_loop_of_hard_fits_on_a_screen_and_it_names_all_six_classes():
    code = ast.parse(inspect.getsource(main.hard))
    (loop,) = (node for node in ast.walk(code) if isinstance(node, ast.While))
    assert loop.test.id == "game_is_on"
    assert loop.end_lineno - loop.lineno < 24
    names = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
    assert names >= {"Snake", "Food", "Scoreboard", "Monster", "MovingFruit", "Teleporter"}


def test_no_course_file_silences_a_checker():
    silenced = re.compile(r"#\s*(type: ignore|noqa)")
    assert [it.name for it in PACKAGE.glob("*.py") if silenced.search(it.read_text("utf-8"))] == []


def test_any_other_bug_gets_one_line_with_its_file_and_line(capsys):
    with pytest.raises(SystemExit), ending_cleanly():
        Cell(0, 0).beside(45)
    (line,) = capsys.readouterr().err.splitlines()
    assert re.match(r"the game had to stop in snake_game/core/grid.py, line \d+: KeyError", line)


def test_the_exercise_of_day_24_keeps_the_high_score_in_a_file(package):
    page = (ROOT / "docs" / "course.md").read_text(encoding="utf-8")
    read, write = re.findall(r"```python\n( +with open.*?) *```", page, re.DOTALL)
    for before, lines in (("screen.listen()", read), ("screen.exitonclick()", write)):
        edit(
            package / "main.py",
            f"        {before}",
            re.sub("(?m)^   ", " " * 8, lines) + f"        {before}",
        )
    (package / "food.py").write_text(OWN_FOOD)
    (data := package.parent / "data.txt").write_text("1")
    assert run_main(package).stdout == "Score: 3    High Score: 3, GAME OVER\n"
    assert data.read_text() == "3"


CLASSIC_WITH_A_KEY = f"""
import sys
sys.path.append({str(ROOT)!r})
import pytest
from tests.conftest import use_the_fakes
from tests.player import Player
from snake_game import cli
from snake_game.core import rules_check
released = rules_check.released
use_the_fakes(pytest.MonkeyPatch())
rules_check.released = released
game = Player(lambda: cli.run(sys.argv[1:]))
if game.is_running:
    game.press("Up")
    game.wait(0.25)
    print(*(each.position() for each in game.screen.turtles() if hasattr(each, "segments")))
    game.close_window()
sys.exit(game.exit_code)
"""


@pytest.fixture
def whole_package(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "snake_game")


def run_full_game(package, *words):
    command = [sys.executable, "-c", CLASSIC_WITH_A_KEY, *words]
    return subprocess.run(command, cwd=package.parent, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("file", "own", "lacking"),
    [
        ("food.py", OWN_FOOD, "Food to have 'points' and 'meet'"),
        ("scoreboard.py", OWN_SCOREBOARD, "Scoreboard to have 'text' and 'increase_score(points)'"),
        ("snake.py", "class Snake:\n    pass", "Snake to have 'turn' and"),
    ],
    ids=["food", "scoreboard", "snake"],
)
def test_the_full_game_says_what_a_learners_own_class_lacks(whole_package, file, own, lacking):
    (whole_package / file).write_text(own)
    run = run_full_game(whole_package, "classic")
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    assert line.startswith(f"{file}: the full game needs {lacking}")


def test_the_menu_still_opens_with_a_learners_own_food(whole_package):
    (whole_package / "food.py").write_text(OWN_FOOD)
    run = run_full_game(whole_package)
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize(
    ("old", "new", "head"),
    [
        ("self.turn(UP)", "self.turn(DOWN)", "(0, -60)"),
        ("        self.take_next_turn()\n", "        self.setheading(0)\n", "(60, 0)"),
    ],
    ids=["a key", "the move"],
)
def test_classic_follows_an_edit_of_the_snake(whole_package, old, new, head):
    edit(whole_package / "snake.py", old, new)
    assert run_full_game(whole_package, "classic").stdout.strip() == head
