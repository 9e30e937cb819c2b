"""Stepping into a call, and telling the learner's lines from all others."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from snake_game.review.inside import hooks
from snake_game.review.inside.hooks import Code, around


def test_a_hook_gets_each_original_and_the_arguments():
    owner = SimpleNamespace(least=min, most=max)
    around(owner, "least", "most")(lambda pick, *numbers, key: 10 * pick(*numbers, key=key))
    assert owner.least(-3, 2, key=abs) == 20
    assert owner.most(-3, 2, key=abs) == -30


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("game/parts/snake.py", "parts/snake.py"),
        ("game/venv/site-packages/pygame.py", ""),
        ("other/main.py", ""),
    ],
)
def test_only_what_the_learner_wrote_has_a_name(tmp_path, file, name):
    assert Code(tmp_path / "game").name_of(str(tmp_path / file)) == name


def test_the_review_is_not_the_learners_even_in_the_folder_under_review():
    package = Path(hooks.__file__).parents[2]
    assert Code(package).name_of(str(package / "review" / "frame.py")) == ""
    assert Code(package).name_of(str(package / "main.py")) == "main.py"


def test_the_place_is_the_learners_innermost_line(tmp_path):
    names = {"code": Code(tmp_path)}
    source = "def look():\n    return code.place()\nplace = look()"
    exec(compile(source, str(tmp_path / "main.py"), "exec"), names)
    assert names["place"] == "main.py:2"


def test_outside_the_learners_code_there_is_no_place(tmp_path):
    assert Code(tmp_path).place() == ""
    assert Code(tmp_path).last_place([(__file__, 3)]) == ""


@pytest.mark.parametrize(("line", "place"), [(7, "c.py:7"), (None, "c.py:1")])
def test_the_last_place_passes_over_pythons_own_lines(tmp_path, line, place):
    lines = [(str(tmp_path / name), line) for name in ("a.py", "b.py", "c.py")]
    assert Code(tmp_path).last_place([*lines, (__file__, 3)]) == place
