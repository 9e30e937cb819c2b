"""An error of the learner's program is put into a beginner's words, with no window needed."""

import sys
from collections import namedtuple

import pytest

from snake_game.review.errors import explain
from snake_game.review.frame import End, ProgramEnd
from snake_game.review.program import Program
from snake_game.review.verdicts import CannotTell, Verdict

Version = namedtuple("Version", "major minor")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "course" / "snake").mkdir(parents=True)
    return folder


@pytest.fixture
def explained(folder):
    def explained(message, kind=End.ERROR, source="", left_out=()):
        program = Program(folder / "main.py", folder, source)
        return explain(ProgramEnd(kind, message, "main.py:7"), program, "At a meal", left_out)

    return explained


def test_an_error_is_a_no_go_with_its_line_and_a_hint(explained):
    assert explained("NameError: name 'MAX' is not defined.").finding[:3] == (
        Verdict.NO_GO,
        "At a meal, your program stopped with NameError: name 'MAX' is not defined."
        " Compare that name with the one that you defined.",
        "main.py:7",
    )


def test_an_error_that_is_not_known_gets_no_hint(explained):
    assert explained("Exception: MAX").finding.message.endswith("with Exception: MAX.")


@pytest.mark.parametrize(
    ("error", "source", "hint"),
    [
        ("NameError: name 'head' is not defined", "self.head = 1", "as in self.head."),
        ("NameError: name 'move' is not defined", "def move(self):", "as in self.move."),
        ("UnboundLocalError: cannot access local variable 'score'", "score = 0", "word global"),
        (
            "UnboundLocalError: local variable 'x'",
            "def f():\n  x = 0",
            ". That name is used before",
        ),
        ("TypeError: Snake() takes no arguments", "def __int__(", ". Your code has __int__."),
        ("UnboundLocalError: local variable 'score'", "self.score = 0", "as in self.score."),
        ("TypeError: Snake.up() takes 0 positional arguments", "", "first parameter"),
        (
            "AttributeError: 'Snake' object has no attribute 'head'",
            "def __int__(",
            "spelt __init__",
        ),
        ("TypeError: move() missing 1 required positional argument: 'self'", "", "class itself"),
        ("AttributeError: type object 'Snake' has no attribute 'head'", "", "class itself"),
        (
            "TypeError: '>' not supported between instances of 'method' and 'int'",
            "",
            "method itself",
        ),
        ("SyntaxError: (unicode error) 'unicodeescape' codec", "", "a backslash"),
        (r"FileNotFoundError: No such file or directory: 'day\test.txt'", "", "a backslash"),
        (r"OSError: [Errno 22] Invalid argument: 'C:\\day\x08est.txt'", "", "a backslash"),
    ],
)
def test_a_common_slip_has_a_hint_of_its_own(explained, error, source, hint):
    assert hint in explained(error, source=source).finding.message


def test_a_path_of_windows_is_a_fault_only_there(explained, monkeypatch):
    error = r"FileNotFoundError: No such file or directory: 'day\\test.txt'"
    monkeypatch.setattr(sys, "platform", "linux")
    assert str(explained(error)).endswith("A path with backslashes needs Windows.")
    monkeypatch.setattr(sys, "platform", "win32")
    assert "must be there" in explained(error).finding.message


def test_a_file_that_was_not_copied_is_no_fault(explained):
    outcome = explained("FileNotFoundError: 'song.wav'", left_out={"song.wav"})
    assert str(outcome) == "Your program needs song.wav, which is beyond what the review copies."


def test_a_program_that_had_to_be_stopped_is_a_no_go(explained):
    assert explained("printed without end", End.STUCK).finding[:3] == (
        Verdict.NO_GO,
        "At a meal, your program printed without end, so it was stopped."
        " Look for a loop that never ends, or never reaches screen.update().",
        "main.py:7",
    )


def test_what_the_review_cannot_follow_is_no_fault(explained):
    outcome = explained("Your program starts another program.", End.UNSUPPORTED)
    assert isinstance(outcome, CannotTell)
    assert str(outcome) == "Your program starts another program."


def test_a_package_that_is_missing_is_no_fault(explained):
    assert str(explained("ModuleNotFoundError: No module named 'pygame.mixer'")) == (
        "Your program imports pygame. Is that file missing? Or it is a package that the"
        " review's Python has not, or your editor added the import."
    )


@pytest.mark.parametrize("name", ["Food", "foood", "Turtle", "randon", "times"])
def test_a_module_that_is_misspelt_is_a_no_go(explained, folder, name):
    (folder / "food.py").touch()
    message = explained(f"ModuleNotFoundError: No module named '{name}'").finding.message
    assert message.endswith("letter by letter.")


def test_what_a_newer_python_has_is_a_fault_only_in_that_python(explained, monkeypatch):
    error = "AttributeError: 'teleport'"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", Version(3, 11))
        older = explained(error)
        patch.setattr(sys, "version_info", Version(3, 12))
        newer = explained(error)
    assert str(older) == (
        f"Your program stopped with {error}. That may be right in a newer Python than the 3.11"
        " that runs the review, so run the review with the Python that you use."
    )
    assert newer.finding.verdict is Verdict.NO_GO


@pytest.mark.parametrize(
    ("file", "source", "hides"),
    [
        ("random.py", "import random", True),
        ("random.py", "from random import choice", True),
        ("random.py", "import turtle", False),
        ("time.py", "import time", False),
        ("snake.py", "import snake", False),
    ],
)
def test_a_file_that_hides_a_module_of_pythons_is_named(explained, folder, file, source, hides):
    (folder / file).touch()
    message = explained("AttributeError: randint", source=source).finding.message
    assert message.endswith(f"Your own {file} hides Python's module of that name.") == hides


def test_a_package_whose_name_is_only_a_little_like_a_file_is_no_fault(explained, folder):
    (folder / "game.py").touch()
    assert isinstance(explained("ModuleNotFoundError: No module named 'pygame3'"), CannotTell)


def test_the_search_begins_at_the_error_and_goes_on_through_its_callers(folder):
    ending = ProgramEnd(End.ERROR, "Exception", "c.py:3", ("a.py:1", "b.py:2"))
    fault = explain(ending, Program(folder / "a.py", folder, ""), "At a meal")
    assert fault.finding.leads == ("c.py:3", "b.py:2", "a.py:1")
