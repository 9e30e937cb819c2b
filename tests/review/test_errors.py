"""An error of the learner's program is put into a beginner's words, with no window needed."""

import sys
from collections import namedtuple

import pytest

from snake_game.review.errors import explain, step_behind
from snake_game.review.frame import End, Ending
from snake_game.review.program import Program
from snake_game.review.verdicts import CannotTell, Finding, Step, Verdict

Version = namedtuple("Version", "major minor")
NO_PEAR = "ModuleNotFoundError: No module named 'pear'"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "course" / "snake").mkdir(parents=True)
    return folder


@pytest.fixture
def explained(folder):
    def explained(message, kind=End.ERROR, source=""):
        program = Program(folder / "main.py", folder, source)
        return explain(Ending(kind, message, "main.py:7"), program, "At a meal")

    return explained


def test_an_error_is_a_no_go_with_its_line_and_a_hint(explained):
    assert explained("NameError: name 'MAX' is not defined.").finding == Finding(
        Verdict.NO_GO,
        "At a meal, your program stopped with NameError: name 'MAX' is not defined."
        " Compare that name with the one that you defined.",
        "main.py:7",
    )


def test_only_the_full_stop_is_cut_from_an_error(explained):
    assert "with Exception: MAX. Look at" in explained("Exception: MAX").finding.message


def test_a_program_that_had_to_be_stopped_is_a_no_go(explained):
    assert explained("printed without end", End.STUCK).finding == Finding(
        Verdict.NO_GO,
        "At a meal, your program printed without end, so it was stopped."
        " Look for a loop that never ends, or never reaches screen.update().",
        "main.py:7",
    )


def test_what_the_review_cannot_follow_is_no_fault(explained):
    outcome = explained("Your program starts another program.", End.UNSUPPORTED)
    assert isinstance(outcome, CannotTell)
    assert str(outcome) == "Your program starts another program."


def test_a_known_package_that_is_missing_is_no_fault(explained):
    assert str(explained("ModuleNotFoundError: No module named 'pygame.mixer'")) == (
        "Your program needs pygame, which the Python that runs the review has not."
        " Install it there, or leave it out for the review."
    )


def test_any_other_module_that_is_missing_is_a_no_go(explained):
    assert "your editor added it" in explained(NO_PEAR).finding.message


@pytest.mark.parametrize(
    "package", [".venv/Lib/site-packages/pear", "../env/lib/python3.13/site-packages/pear-1.0"]
)
def test_a_package_of_the_learners_own_python_is_no_fault(explained, folder, package):
    (folder / package).mkdir(parents=True)
    assert isinstance(explained(NO_PEAR), CannotTell)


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


@pytest.mark.parametrize(
    ("tried", "message", "calls", "behind"),
    [
        (Step.FOOD, "FileNotFoundError", "", Step.HIGH_SCORE),
        (Step.KEYS, "FileNotFoundError", "", Step.KEYS),
        (Step.FOOD, "NameError", "Scoreboard.add", Step.SCORE),
        (Step.FOOD, "NameError", "Snake.Extend", Step.TAIL),
        (Step.FOOD, "NameError", "Snake.add_segment", Step.TAIL),
        (Step.FOOD, "NameError", "Food.refresh", Step.FOOD),
        (Step.WALLS, "NameError", "Scoreboard.game_over Snake.add_segment", Step.WALLS),
    ],
)
def test_an_error_counts_against_the_step_whose_code_raised_it(tried, message, calls, behind):
    assert step_behind(Ending(End.ERROR, message, calls=calls), tried) is behind
