"""docs/course.md lists each difference from the lecture's game, and the rules hide no other."""

import math
import random
import re
import time
from importlib import import_module
from inspect import isfunction

import pytest

from snake_game.main import main
from snake_game.playfield import Playfield
from tests import fakes
from tests.project.repository import ROOT, section

STEPS = {"Up": (0, 20), "Down": (0, -20), "Left": (-20, 0), "Right": (20, 0)}


def listed():
    lines = re.findall(r"^\|(.*)\|$", section("docs/course.md", "What differs, and why"), re.M)
    rows = [[cell.strip() for cell in line.split("|")] for line in lines]
    return [row for row in rows if row[0] not in ("in the lecture", "---")]


def test_the_list_has_just_the_differences_that_tests_show():
    """Such a test bears the mark `difference`, with the first cell of its row."""
    modules = (import_module(f"tests.{path.stem}") for path in ROOT.glob("tests/test_*.py"))
    tests = {test for module in modules for test in vars(module).values() if isfunction(test)}
    marks = (mark for test in tests for mark in getattr(test, "pytestmark", ()))
    shown = {mark.args[0] for mark in marks if mark.name == "difference"}
    assert sorted(row[0] for row in listed()) == sorted(shown)


def test_each_says_what_we_do_and_why():
    assert [row for row in listed() if len(row) != 3 or not all(row)] == []


def lecture_round(dice, foods):
    """Play by the lecture's rules on bare numbers; return the screen and the key of each move."""
    body, step, screens, keys = [(0, 0), (-20, 0), (-40, 0)], STEPS["Right"], [], ["Right"]
    while max(map(abs, body[0])) <= 280 and body[0] not in body[1:]:
        score = len(body) - 3
        screens.append((sorted([*body, foods[score]]), f"Score: {score}"))
        if STEPS[keys[-1]] != (-step[0], -step[1]):
            step = STEPS[keys[-1]]
        x, y = body[0][0] + step[0], body[0][1] + step[1]
        body = [(x, y), *body[:-1]]
        if body[0] == foods[score]:
            body.append(body[-1])
        food_x, food_y = foods[len(body) - 3]
        to_the_food = min(STEPS, key=lambda key: math.dist(STEPS[key], (food_x - x, food_y - y)))
        keys.append(to_the_food if score < 6 and dice.random() < 0.9 else dice.choice(list(STEPS)))
    return screens, keys


@pytest.mark.parametrize("seed", range(12))
def test_with_one_key_a_move_the_lectures_rules_give_the_same_round(screen, monkeypatch, seed):
    dice = random.Random(seed)
    foods = [(20 * dice.randint(-14, 14), 20 * dice.randint(-14, 14)) for _ in range(99)]
    (expected, keys), seen, places = lecture_round(dice, foods), [], iter(foods)

    def sleep(seconds):
        (text,) = (it.text for it in screen.canvas.items.values() if isinstance(it, fakes.Text))
        seen.append((sorted(each.point for each in screen.shown), text))
        # Tk hands a key over in the next update, so it steers the move after this one.
        if len(seen) < len(keys):
            screen.canvas.send(f"<KeyRelease-{keys[len(seen)]}>")

    monkeypatch.setattr(Playfield, "free_place", lambda playfield: next(places))
    monkeypatch.setattr(time, "sleep", sleep)
    main()
    assert seen == expected
