"""Chance is the same in each run, and grants a wish only within the program's own range."""

import random
import sys

import pytest

from snake_game.review.frame import Conditions, Order

pytestmark = pytest.mark.display

SEED = Conditions().seed


@pytest.mark.parametrize(
    ("source", "seed"), [("", SEED), ("random.seed()", SEED), ("random.seed(5)", 5)]
)
def test_chance_is_seeded_unless_the_program_has_a_seed(snippet, source, seed):
    drawn = snippet.value(f"{source}\nrandom.randint(-999, 999)")
    assert drawn == random.Random(seed).randint(-999, 999)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("randint(-280, b=280)", [-280, 103, 280]),
        ("uniform(-280.5, 280.5)", [-280, 103, 280]),
        ("randrange(-280, 280)", [-280, 103, 279]),
        ("randrange(-280, 280, step=20)", [-280, 100, 260]),
        pytest.param(
            "randrange(-280.0, 280.0)",
            [-280, 103, 279],
            marks=pytest.mark.skipif(sys.version_info >= (3, 12), reason="Python refuses floats"),
        ),
        ("choice([200, -10, 50, -90, 0])", [-90, 50, 200]),
        ("randint(-50, 50)", [-50, 50, 50]),
        # These count cells.
        ("randint(-49, 49)", [-45, 5, 45]),
        ("randint(-1, 1)", [-1, 1, 1]),
    ],
)
def test_a_wish_gets_the_nearest_that_the_call_could_give(snippet, call, expected):
    source = f"[random.{call} for _ in range(3)]"
    assert snippet.value(source, first=Order(wish=(-900, 103, 900))) == expected


@pytest.mark.parametrize(
    "call",
    [
        "randint(0, 255)",
        "randint(-255, 0)",
        "randrange(255)",
        "choice(['red', 'blue'])",
        "randrange(-5000, 5000)",
        "randint(-10**30, 10**30)",
    ],
)
def test_what_is_no_coordinate_is_left_to_chance(snippet, call):
    drawn = snippet.value(f"random.{call}", first=Order(wish=(900,)))
    assert drawn == eval(f"random.{call}", {"random": random.Random(SEED)})


SPOT = "x, y = random.randint(-280, 280), random.randint(-280, 280)"
CELL = "x, y = random.randint(-11, 11), random.randint(-11, 11)"


@pytest.mark.parametrize(
    ("source", "is_scattered"),
    [
        (f"{SPOT}; pen.goto(x, y)", True),
        (f"{SPOT}; pen.goto(x // 20 * 20, y // 20 * 20)", True),
        (f"{SPOT}; turtle.Turtle().forward(20); pen.goto(x, y)", True),
        (f"{CELL}; pen.goto(x * 25, y * 25)", True),
        (f"{SPOT}; pen.goto(x + 25, y)", True),
        (f"{SPOT}; pen.goto(x + 26, y)", False),
        (f"{SPOT}; pen.setx(x)", True),
        (f"pen.goto(100, -150); {SPOT}; pen.goto(x, y)", True),
        (f"pen.goto(100, -150); {SPOT}; pen.goto(x, y + 1)", False),
        ("pen.goto(100, 100); x = random.randint(-280, 280); pen.goto(x, x)", False),
        (f"{SPOT}; [random.choice([-1, 1]) for _ in range(2)]; pen.setx(x)", True),
        (f"{SPOT}; [random.choice([-1, 1]) for _ in range(3)]; pen.setx(x)", False),
        (f"{SPOT}; pen.goto(0, 260)", False),
        (f"{SPOT}; pen.forward(20)", False),
        (f"{SPOT}; pen.goto(x, y); time.sleep(1); pen.forward(20)", False),
    ],
)
def test_a_turtle_is_placed_by_chance_if_it_goes_where_the_draws_say(snippet, source, is_scattered):
    frame = snippet.last_frame(source, first=Order(wish=(103, -157)))
    assert frame.sprites[0].is_scattered == is_scattered


def test_the_last_two_draws_place_a_turtle_that_is_already_near(snippet):
    source = f"pen.goto(100, -150); random.randint(-280, 280); {SPOT}; pen.goto(x, y)"
    assert snippet.last_frame(source, first=Order(wish=(0, 103, -157))).sprites[0].is_scattered


def test_a_move_before_any_draw_is_not_by_chance(snippet):
    assert not snippet.last_frame("pen.setx(1)").sprites[0].is_scattered


@pytest.mark.parametrize(("later", "expected"), [((), 7), ((8,), 8)])
def test_a_wish_holds_until_the_next(snippet, later, expected):
    source = "time.sleep(1)\nrandom.randint(-99, 99)"
    assert snippet.value(source, Order(wish=later), first=Order(wish=(7,))) == expected
