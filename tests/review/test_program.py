"""The program is found among a learner's files without running any."""

import pytest

from snake_game.core.fault import Fault
from snake_game.review.program import MOST_FILES, find_program

GAME = "import turtle\nfrom worm import Snake\nturtle.onkey(Snake().up, 'Up')\n"
CLASS = "from turtle import Turtle\nclass Snake: pass\n"
RACE = "import turtle\nturtle.onkey(print, 'Up')\nwhile True: turtle.forward(1)\n"
DRAFT = "import turtle\nsegments = []\nwhile True: pass\n"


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
