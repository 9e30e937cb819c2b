"""The other numbers, endings and places that a line is offered, with the odds of each."""

import pytest

from tests.review.offering import cases, changes_at, new_line, offers, whole_file


@cases(
    {
        "0": {0.3: "-1; 1", 0.1: "20"},
        "3": {1.2: "-3", 0.3: "2; 4", 0.1: "0; 0.3; 20; 30"},
        "-4": {0.4: "4", 0.1: "-0.4; -20; -40; 0"},
        "1": {1.2: "-1", 0.3: "0; 2", 0.1: "0.1; 10; 20"},
        "a[1]": {1.2: "a[-1]", 1: "a[0]; a[2]", 0.1: "a[0.1]; a[10]; a[20]"},
        "range(2)": {
            1.2: "range(-2)",
            1: "range(1); range(3)",
            0.3: "range(20)",
            0.1: "range(0); range(0.2)",
        },
        "forward(2)": {
            10: "forward(20)",
            1.2: "forward(-2)",
            0.3: "forward(1); forward(3)",
            0.1: "forward(0); forward(0.2)",
        },
        "STEP = 2": {
            10: "STEP = 20",
            1.2: "STEP = -2",
            0.3: "STEP = 1; STEP = 3",
            0.1: "STEP = 0; STEP = 0.2",
        },
        "9": {3: "90", 1.2: "-9", 0.1: "0; 0.9; 20"},
        "18": {3: "180", 1.2: "-18", 0.1: "0; 1.8; 20"},
        "27": {3: "270", 1.2: "-27", 0.6: "280", 0.2: "7", 0.1: "0; 127; 2.7; 20"},
        "28": {3: "280", 1.2: "-28", 0.2: "8", 0.1: "0; 128; 2.8; 20"},
        "60": {3: "600", 1.2: "-60", 0.6: "280", 0.2: "40", 0.1: "0; 160; 20; 6"},
        "head(90)": {
            1.2: "head(-90)",
            0.6: "head(280)",
            0.5: "head(0); head(180); head(270)",
            0.2: "head(70)",
            0.1: "head(190); head(20); head(9); head(900)",
        },
        "head(180)": {
            1.2: "head(-180)",
            0.6: "head(280)",
            0.5: "head(0); head(270); head(90)",
            0.2: "head(160)",
            0.1: "head(18); head(1800); head(20)",
        },
        "head(270)": {
            1.2: "head(-270)",
            0.6: "head(280)",
            0.5: "head(0); head(180); head(90)",
            0.2: "head(250)",
            0.1: "head(20); head(27); head(2700); head(370)",
        },
        "UP = 0": {0.5: "UP = 180; UP = 270; UP = 90", 0.3: "UP = -1; UP = 1", 0.1: "UP = 20"},
        "90": {1.2: "-90", 0.6: "280", 0.2: "70", 0.1: "0; 190; 20; 9; 900"},
        "distance() < 5": {
            1.2: "distance() < -5",
            1: "distance() < 10; distance() < 15; distance() < 20",
            0.1: "distance() < 0; distance() < 0.5; distance() < 50",
        },
        "distance(5)": {
            1.2: "distance(-5)",
            0.1: "distance(0); distance(0.5); distance(20); distance(50)",
        },
        "a < 5": {1.2: "a < -5", 0.1: "a < 0; a < 0.5; a < 20; a < 50"},
        "24": {1.2: "-24", 0.1: "0; 2.4; 20; 240"},
        "25": {1.2: "-25", 0.6: "280", 0.2: "5", 0.1: "0; 125; 2.5; 20; 250"},
        "-100": {0.6: "-280", 0.4: "100", 0.2: "-80", 0.1: "-10; -1000; -20; -200; 0"},
        "100, 25": {
            1.2: "-100, 25; 100, -25",
            0.6: "100, 100; 100, 280; 280, 25",
            0.2: "100, 5; 80, 25",
            0.1: "0, 25; 10, 25; 100, 0; 100, 125; 100, 2.5; "
            "100, 20; 100, 250; 1000, 25; 20, 25; 200, 25",
        },
        "99, 25": {
            1.2: "-99, 25; 99, -25",
            0.6: "280, 25; 99, 280",
            0.2: "79, 25; 99, 5",
            0.1: "0, 25; 199, 25; 20, 25; 9.9, 25; 99, 0; "
            "99, 125; 99, 2.5; 99, 20; 99, 250; 990, 25",
        },
        "a - 3": {0.3: "a - 2; a - 4", 0.1: "a - 0; a - 0.3; a - 20; a - 30"},
        "a + 3": {0.3: "a + 2; a + 4", 0.1: "a + 0; a + 0.3; a + 20; a + 30"},
        "a - 1": {0.3: "a - 0; a - 2", 0.1: "a - 0.1; a - 10; a - 20"},
    }
)
def test_a_number_is_offered_what_it_may_have_been(code, expected):
    assert offers(code, "its numbers", new_line) == expected


@cases(
    {
        "if a": {3: "if a); if a):; if a:"},
        "if a:": {},
        "f(a": {3: "f(a); f(a):; f(a:"},
        "f(a)) + g()": {1: "f(a)) + g("},
        "f(a)).b": {1: "f(a).b"},
        "f()": {},
    }
)
def test_a_line_may_end_otherwise(code, expected):
    assert offers(code, "Look at how it ends.", new_line) == expected


@cases(
    {
        "if a: /     b / c": {2: "if a: /     b /     c"},
        "if a: / b": {2: "if a: /     b"},
        "\tif a: / \tb": {2: "\tif a: / \t\tb"},
        "if a: / @b /   c": {
            2: "if a: /     b /       c; if a: /   b /     c",
            0.8: "if a: /     b /   c; if a: /   b /   c",
        },
        "if a: / @b /   c /  d": {
            2: "if a: /     b /       c /      d; if a: /   b /     c /    d",
            0.8: "if a: /     b /   c /  d; if a: /   b /   c /  d",
        },
        "if (a, /   b): / c": {2: "if (a, /   b): /     c"},
        "if a: /     @if b: /         c": {
            2: "if a: /         if b: /             c; if a: / if b: /     c",
            0.8: "if a: /         if b: /         c; if a: / if b: /         c",
        },
        "def f(): /     a": {0.2: "def f(): / a"},
        "def f(): /  if a: /   b": {
            2: "def f(): /  if a: /      b; def f(): /  if a: /  b",
            0.2: "def f(): /  if a: / b",
        },
        "if a: /     if b: /         c / d": {
            2: "if a: /     if b: /         c /     d",
            0.7: "if a: /     if b: /         c /         d",
        },
        "if a: /      b / c": {0.7: "if a: /      b /      c"},
        "if a: /     b / b": {6: "if a: /     b /     b"},
        "while a: /  if b: /   c /  d": {
            8: "while a: /  if b: /   c /   d",
            2: "while a: /  if b: /   c / d",
        },
        "while a: /  if b: /   if c:": {
            8: "while a: /  if b: /  if c:",
            2: "while a: /  if b: /      if c:; while a: /  if b: / if c:",
        },
        "while a: /  if b:": {2: "while a: /     if b:; while a: / if b:"},
        "while a: /  if b: /   c": {
            8: "while a: /  if b: /      c",
            2: "while a: /  if b: /  c; while a: /  if b: / c",
        },
        "a": {},
    }
)
def test_a_statement_may_be_indented_otherwise(code, expected):
    assert offers(code, "Look at its indentation.", whole_file) == expected


@cases(
    {
        "@a / b / c": {0.25: "b / a / c"},
        "@a /  / b": {0.25: "b / a / "},
        "@a / b.clear()": {3: "b.clear() / a"},
        "@if a: /  b / c.clear()": {0.25: "c.clear() / if a: /  b"},
        "@a / if b: /  c": {0.25: "if b: /  c / a"},
        "@a / def f(): /  b": {},
        "if a: /  @b / c": {},
        "a": {},
    }
)
def test_a_statement_may_change_places_with_the_next(code, expected):
    assert offers(code, "Look at what should come before it.", whole_file) == expected


@cases(
    {
        "a / b": {0.1: "a / pass"},
        "if a:": {},
        "a ! an error": {},
    }
)
def test_a_statement_may_not_belong(code, expected):
    assert offers(code, "Look at whether it belongs there.", whole_file) == expected


@cases(
    {
        'a["x"] == b': {2: 'a["x"] != b', 0.4: 'a["x"] < b; a["x"] > b', 0.1: "pass"},
        'f("{a}")': {5: 'f(f"{a}")', 0.1: "pass"},
    }
)
def test_a_text_keeps_its_letters(code, expected):
    assert offers(code, "Look at", new_line) == expected


@pytest.mark.parametrize(
    ("code", "odds", "lines"),
    [
        ("@rand(-250, 250) / a / 250", 3, ["rand(-{0}, {0})"]),
        ("a / @250, 250 / 250 / b", 0.5, ["{0}, {0}", "{0}"]),
    ],
)
def test_a_bound_that_is_repeated_changes_everywhere_at_once(code, odds, lines):
    changes = [each for each in changes_at(code, "Look at its numbers.") if each.odds == odds]
    assert [change.new for change in changes] == [
        [line.format(bound) for line in lines] for bound in (280, 230, 350)
    ]
