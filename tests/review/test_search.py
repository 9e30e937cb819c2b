"""The search names the line that mends a fault, else the one that decided, and else none."""

from textwrap import dedent

import pytest

from snake_game.review import search
from snake_game.review.judge import judge
from snake_game.review.program import find_program
from snake_game.review.search import find_lines
from snake_game.review.session import open_session
from tests.review.planting import PROGRAMS, plant, signs

pytestmark = pytest.mark.display

BITE = "".join((PROGRAMS / "lecture" / "main.py").read_text().splitlines(True)[38:])
# The slip, the steps in which it is seen and to which it belongs, its line, and the advice.
SLIPS = {
    "a comparison": ({"ycor() > 280": "ycor() < 280"}, (6, 6), "main.py:35", "comparison"),
    "no slice": ({"[1:]": ""}, (7, 7), "main.py:39", "slice"),
    "a range": ({"1, 0, -1": "1, 1, -1"}, (2, 2), "worm.py:25", "range"),
    "a wall's error, in the first move": ({"xcor()": "xcor"}, (2, 6), "main.py:35", "brackets"),
    "the score's error, at a meal": (
        {"self.score += ": "score += "},
        (4, 5),
        "points.py:22",
        "self.",
    ),
    "an error far from its cause": ({"= Apple()": "= Apple"}, (2, 4), "main.py:16", "brackets"),
    "an indentation": (
        {"        self.head.fo": "            self.head.fo"},
        (2, 2),
        "worm.py:27",
        "indent",
    ),
    "a block out of an endless loop": (
        {BITE: dedent(BITE)},
        (7, 7),
        "main.py:39",
        "indentation",
    ),
    "bad syntax": ({"def grow(self):": "def grow(self)"}, (1, 1), "worm.py:21", "how it ends"),
    "a missing key": (
        {'screen.onkey(worm.east, "Right")\n': "\n"},
        (3, 3),
        "main.py:20",
        "missing after",
    ),
    "a missing call": ({"        worm.grow()\n": "\n"}, (7, 7), "main.py:33", "missing after"),
    "a key at a slant": ({"face(270)": "face(27)"}, (3, 3), "worm.py:44", "numbers"),
    "the first game's head": ({"parts[0]\n": "parts[1]\n"}, (2, 2), "worm.py:8", "numbers"),
    "the new game's head, where ending the game would hide it": (
        {"parts[0]  # The": "parts[1]  # The", "while True:": "is_on = True\nwhile is_on:"},
        (8, 8),
        "worm.py:34",
        "numbers",
    ),
    "a start that is not put back": (
        {
            "class Worm:": "X = 0\nclass Worm:",
            "Worm:\n    def __init__(self):": "Worm:\n    def __init__(self):\n        self.x = X",
            "for x in (0, -20, -40)": "for _ in range(3)",
            "self.add((x, 0))": "self.add((self.x, 0))\n            self.x -= 20",
        },
        (8, 8),
        "worm.py:32",
        "missing after",
    ),
    "a step that has lost a digit": (
        {"forward(20)": "forward(2)"},
        (7, 2),
        "worm.py:27",
        "numbers",
    ),
    "a missing object": ({"points = Points()\n": "\n"}, (6, 5), "main.py:15", "missing after"),
    "a missing line": ({"screen.listen()\n": "\n"}, (3, 3), "main.py:10", "missing after"),
}


@pytest.fixture
def searched(tmp_path, monkeypatch):
    def searched(edits, most_changes=search.MOST_CHANGES, style="lecture"):
        # The count of changes ends a search, however busy the machine is.
        monkeypatch.setattr(search, "SEARCH_SECONDS", 3000)
        monkeypatch.setattr(search, "MOST_CHANGES", most_changes)
        with open_session(find_program(plant(tmp_path, style, edits))) as session:
            judge(session, lambda: None)
            return list(find_lines(session, lambda: None)), dict(sorted(session.findings.items()))

    return searched


@pytest.mark.parametrize("slip", SLIPS)
def test_the_change_that_mends_it_names_the_line_and_the_step(searched, slip):
    edits, steps, place, advice = SLIPS[slip]
    (line,), findings = searched(edits)
    assert (line.seen_in, line.step, line.place, line.is_proved) == (*steps, place, True)
    assert advice in line.advice
    assert findings[line.step].place == place
    assert signs(findings).count("X") == 1


@pytest.mark.parametrize(
    ("edits", "step", "place"),
    [
        ({'"Down": (0, -20)': '"Down": (0, 20)'}, 3, "game_main.py:35"),
        ({"(head) < 20": "(head) < 0"}, 7, "game_main.py:40"),
    ],
)
def test_a_game_that_starts_as_a_lone_head_keeps_its_step_1(searched, edits, step, place):
    (line,), _ = searched(edits, style="sprout")
    assert (line.place, line.is_proved) == (place, True)
    assert line.step == step


def test_a_change_that_leaves_nothing_in_doubt_says_no_more(searched):
    (line,), _ = searched({"[1:]": ""})
    assert line.advice == "Look at where its range or slice begins and ends."


def test_a_change_that_is_a_guess_says_so(searched):
    (line,), _ = searched({"        self.clear()\n": "\n"})
    assert line.advice == f"A line is missing before it. {search.DOUBT}"


def test_two_faults_get_a_line_each(searched):
    lines, _ = searched({"self.clear()": "self.clear", "(part) < 10:": "(part) < 0:"})
    assert [line.place for line in lines] == ["points.py:18", "main.py:40"]


@pytest.mark.parametrize(
    ("edits", "place", "advice"),
    [
        ({"(apple) < 15": "(apple) < 14"}, "main.py:30", "when distance() gave 14.1."),
        ({"[1:]": ""}, "main.py:40", "when it measured from the head to the head itself."),
        ({"xcor()) > 280": "xcor()) > 180"}, "main.py:35", "when xcor() gave 200."),
        ({"!= 180:": "!= 1:"}, "worm.py:46", "The key runs this function."),
        ({"apple.jump()": "1 / 0"}, "main.py:31", "stopped on this line."),
    ],
)
def test_with_no_mend_the_line_that_decided_is_named(searched, edits, place, advice):
    (line,), _ = searched(edits, most_changes=0)
    assert (line.place, line.is_proved, line.answer) == (place, False, ())
    assert line.advice.endswith(advice)


def test_a_test_that_did_its_part_is_not_blamed(searched):
    (line,), findings = searched({"apple.jump()": "pass"}, most_changes=3)
    assert line == (4, 4, "", "", "", False, ())
    assert findings[4].place == ""


def test_the_search_ends_when_its_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 0)
    with open_session(find_program(plant(tmp_path, "lecture", {"[1:]": ""}))) as session:
        judge(session, lambda: None)
        (line,) = find_lines(session, lambda: pytest.fail("a change was played"))
    assert not line.is_proved
