"""Stepping into a call, and telling the learner's lines from all others."""

from types import SimpleNamespace

import pytest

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
        ("other/main.py", ""),
    ],
)
def test_only_what_the_learner_wrote_has_a_name(tmp_path, file, name):
    assert Code(tmp_path / "game").name_of(str(tmp_path / file)) == name


def test_the_place_is_the_learners_innermost_line(tmp_path):
    names = {"code": Code(tmp_path), "__file__": str(tmp_path / "main.py")}
    source = "def look():\n    return code.place()\nplace = look()"
    exec(compile(source, str(tmp_path / "main.py"), "exec"), names)
    assert names["place"] == "main.py:2"


def test_outside_the_learners_code_there_is_no_place(tmp_path):
    assert Code(tmp_path).place() == ""


def test_the_place_of_another_frame_can_be_asked_for(tmp_path):
    names = {"__file__": str(tmp_path / "main.py")}
    exec(compile("import sys\nframe = sys._getframe()", names["__file__"], "exec"), names)
    assert Code(tmp_path).place(names["frame"]) == "main.py:2"


def test_only_a_function_of_the_learners_has_a_start(tmp_path):
    exec(compile("\ndef up(): pass", str(tmp_path / "main.py"), "exec"), names := {})
    starts = map(Code(tmp_path).start_of, (names["up"], around, print))
    assert list(starts) == ["main.py:2", "", ""]
