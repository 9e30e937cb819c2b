"""A frame says which lines have run for the first time, and which measure led there."""

import pytest

from snake_game.review.frame import Measure, Order

pytestmark = pytest.mark.display

AT_WALL = Measure(0, 0, 0, "main.py:2", "xcor")
DECISIONS = {
    "a test that holds": ("if pen.xcor() < 280:\n  pass", [AT_WALL]),
    "one that does not": ("if pen.xcor() > 280:\n  pass\npass", []),
    "its else": ("if pen.xcor() > 280:\n  pass\nelse:\n  pass", [AT_WALL]),
    "an elif is no branch": ("if pen.xcor() > 280:\n  pass\nelif not pen:\n  pass", []),
    "over two lines": ("if (pen.xcor() < 280\n  and pen):\n  pass", [AT_WALL]),
    "in a function": ("def hit(): return pen.xcor() < 280\nif hit():\n  pass", [AT_WALL]),
    "a test with no measure": ("pen.xcor() < 280\nif pen:\n  pass", []),
}


@pytest.mark.parametrize("case", DECISIONS)
def test_a_measure_decides_if_its_test_leads_to_a_new_line(snippet, case):
    source, decisions = DECISIONS[case]
    assert list(snippet.last_frame(source).decisions) == decisions


def test_a_line_is_told_once_in_the_frame_after_it_has_run(snippet):
    frames = snippet.frames("for n in 0, 1:\n  time.sleep(1)\nn = 2")
    assert [frame.lines for frame in frames] == [
        ["main.py:1", "main.py:2", "main.py:3"],
        [],
        ["main.py:4"],
    ]


def test_a_keys_function_is_followed_when_it_runs_within_an_update(snippet):
    source = """
        def up():
            pen.left(90)
        screen.listen(); screen.onkey(up, "Up"); time.sleep(1); screen.update()
    """
    frames = snippet.frames(source, Order(("Up",)))
    assert any("main.py:3" in frame.lines for frame in frames)


def test_a_line_that_only_names_something_is_noted_if_it_runs(snippet):
    frame = snippet.last_frame("pen.clear\nprint\npen.clear()\nif not pen:\n  pen.home")
    assert frame.uncalled == {"main.py:2": "clear", "main.py:3": "print"}


def test_a_reading_counts_only_on_a_line_that_compares(snippet):
    frame = snippet.last_frame("pen.xcor() > 0\npen.ycor()")
    assert frame.measures == (AT_WALL,)


def test_a_call_that_is_not_traced_keeps_its_named_arguments(snippet):
    assert snippet.value("pen.distance(x=3, y=4)") == 5
