"""The program is found among a learner's files without running any."""

import pytest

from snake_game.core.fault import Fault
from snake_game.review.program import MOST_FILES, find_program

GAME = "import turtle\nfrom worm import Snake\nturtle.onkey(Snake().up, 'Up')\n"
CLASS = "from turtle import Turtle\nclass Snake: pass\n"
RACE = "import turtle\nturtle.onkey(print, 'Up')\nwhile True: turtle.forward(1)\n"
DRAFT = "import turtle\nsegments = []\nwhile True: pass\n"
SNAKE = "import turtle\nsnake = turtle.Turtle()\nturtle.onkey(snake.left, 'Up')\n"
PONG = SNAKE + "paddle = ball = None\nball.bounce(paddle)\n"
CHASE = RACE + "turtle.distance(0, 0)\n"
SAVING = SNAKE + "open('data.txt')\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"index.py": GAME}, "index.py"),
        ({"SnakeGame.py": GAME, "main.py": RACE}, "SnakeGame.py"),
        ({"game.py": GAME, "first_try.py": DRAFT}, "game.py"),
        ({"game.py": GAME, "tempCodeRunnerFile.py": GAME}, "game.py"),
        ({"game.py": GAME, "copy/main.py": GAME}, "game.py"),
        ({"main.py": GAME, "old.py": GAME}, "main.py"),
        ({"day 21/game.py": GAME, "env/pyvenv.cfg": "", "env/main.py": GAME}, "day 21/game.py"),
        ({"run.py": "import worm\nworm.play()\n"}, "run.py"),
        ({"game.py": GAME + "while (:\n"}, "game.py"),
    ],
)
def test_the_game_is_picked_from_what_lies_beside_it(tmp_path, files, expected):
    assert find_program(write(tmp_path, {"worm.py": CLASS} | files)).name == expected


@pytest.mark.parametrize(
    ("latest", "earlier"),
    [
        ("Day 24/Snake/main.py", ["Day 20/main.py", "Day 21/main.py"]),
        ("days 21-30/day024/game.py", ["days 11-20/day020/main.py", "days 21-30/day021/main.py"]),
        ("24/main.py", ["20-21/main.py"]),
        ("day21/main.py", ["day20 v2023/main.py"]),
        ("day_24.py", ["day_20.py", "day_21.py"]),
        ("snake part 2/main.py", ["snake part 1/main.py"]),
        ("main.py", ["day20.py", "day21/main.py"]),
    ],
)
def test_among_all_100_days_the_latest_snake_is_picked_and_the_others_named(
    tmp_path, latest, earlier
):
    files = dict.fromkeys([latest, *earlier], SNAKE) | {"day 25/main.py": PONG, "99/a.py": CHASE}
    found = find_program(write(tmp_path, files))
    assert (found.name, list(found.others)) == (latest, earlier)


def test_with_no_day_in_its_name_the_snake_with_the_later_lesson_is_the_latest(tmp_path):
    write(tmp_path, {"files/high score/main.py": SAVING, "snake/main.py": SNAKE})
    assert find_program(tmp_path).name == "files/high score/main.py"


def test_a_snake_in_another_language_is_known_by_its_keys_and_its_food(tmp_path):
    write(tmp_path, {"den 20/had.py": CHASE, "den 21/had.py": CHASE, "den 23/zavod.py": RACE})
    assert find_program(tmp_path).name == "den 21/had.py"


def test_a_file_that_the_game_imports_is_not_another_snake(tmp_path):
    write(tmp_path, {"main.py": SNAKE + "import worm", "worm.py": SNAKE})
    assert find_program(tmp_path).others == ()


@pytest.mark.parametrize("name", ["", "worm.py"])
def test_class_files_with_no_program_are_told_what_is_missing(tmp_path, name):
    with pytest.raises(Fault, match=r"worm\.py defines a class, but nothing in it starts a game"):
        find_program(write(tmp_path, {"worm.py": CLASS}) / name)


def test_a_file_that_is_named_is_taken(tmp_path):
    write(tmp_path, {"main.py": GAME, "old.py": GAME})
    assert find_program(tmp_path / "old.py").name == "old.py"


def test_several_games_are_listed(tmp_path):
    with pytest.raises(Fault, match=r"several files.*one\.py, .*two\.py"):
        find_program(write(tmp_path, {"one.py": GAME, "two.py": GAME}))


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "no Python file here uses turtle"), ("gone", "no such"), ("a.txt", "not a Python file")],
)
def test_what_holds_no_game_is_refused(tmp_path, name, words):
    write(tmp_path, {"a.txt": "", "sums.py": "print(1 + 1)"})
    with pytest.raises(Fault, match=words):
        find_program(tmp_path / name)


def test_a_whole_disk_is_refused(tmp_path):
    write(tmp_path, {f"{number}.py": "" for number in range(MOST_FILES)})
    with pytest.raises(Fault, match="too many files"):
        find_program(tmp_path)


def test_it_is_run_from_the_folder_that_its_paths_start_in(tmp_path):
    write(tmp_path, {"day21/main.py": GAME + "open('day21/data.txt')", "day21/data.txt": "0"})
    assert find_program(tmp_path / "day21").working_folder() == tmp_path.resolve()
