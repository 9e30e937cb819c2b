"""The code of docs/lessons.md, added to a day-21 script as the page says."""

import random
import re
import runpy
import sys
import time
from pathlib import Path
from textwrap import indent

import pytest

from snake_game.playfield import Playfield
from tests import fakes

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "lessons.md").read_text(encoding="utf-8")
# Each is its file's name, its class, its import, and its lines for before the loop and in it.
LESSONS = [
    (
        re.search(r"`(\w+\.py)`", lesson)[1],
        re.search(r"`(from \w+ import \w+)`", lesson)[1],
        *re.findall(r"```python\n(.*?)```", lesson, re.DOTALL),
    )
    for lesson in re.split(r"\n## \d", PAGE)[1:]
]


@pytest.fixture
def follow(tmp_path, screen, monkeypatch):
    """`follow(lessons, steer)` plays the result, and returns its variables and its texts."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(Playfield, "free_place", lambda _: (-280, 280))

    def follow(lessons, each_move=lambda names: None, slip=("", "")):
        script = (DOCS / "day21.py").read_text(encoding="utf-8")
        for file, its_import, code, before, inside in lessons:
            (tmp_path / file).write_text(code.replace(*slip))
            script = script.replace("import time\n", f"import time\n{its_import}\n")
            script = script.replace("while game_is_on:", f"{before}while game_is_on:")
            script = script.replace("snake.move()\n", f"snake.move()\n{indent(inside, '    ')}")
        names = {}
        monkeypatch.setattr(time, "sleep", lambda _: each_move(names))
        exec(script, names)
        return names, [text.text for text in screen.canvas.back_to_front(fakes.Text)]

    yield follow
    for file, *_ in LESSONS:
        sys.modules.pop(file.removesuffix(".py"), None)


def test_each_class_is_a_turtle_of_about_twenty_lines_that_imports_nothing_of_ours():
    assert len(LESSONS) == 3
    for _, _, code, *_ in LESSONS:
        assert re.search(r"class \w+\(Turtle\):", code)
        assert len(code.splitlines()) <= 22
        assert "snake_game" not in code


@pytest.mark.parametrize("is_resting", [True, False])
def test_a_monster_in_the_way_ends_the_game_even_if_it_is_about_to_step(follow, is_resting):
    def put_in_the_way(names):
        if names["snake"].xcor() == 60:
            monster = names["monsters"][0]
            monster.goto(80, 0), monster.setheading(180)
            monster.is_resting = is_resting

    names, texts = follow(LESSONS[:1], put_in_the_way)
    assert (names["snake"].position(), texts) == ((80, 0), ["Score: 0", "GAME OVER"])


@pytest.mark.parametrize(("lesson", "name", "steps"), [(0, "Monster", 10), (1, "MovingFruit", 5)])
def test_each_wanders_at_its_speed_and_stays_within_the_walls(lesson, name, steps):
    exec(LESSONS[lesson][2], names := {})
    piece, reach, way = names[name](), 0, 0
    for _ in range(4000):
        before = piece.position()
        piece.move()
        reach, way = max(reach, *map(abs, piece.position())), way + piece.distance(before)
    assert 250 < reach < 280
    assert way / 4000 == pytest.approx(steps, rel=0.1)


def test_the_fruit_gives_one_point_and_one_segment(follow):
    def roll_toward_the_head(names):
        if names["snake"].xcor() == 0:
            names["fruit"].goto(200, 0), names["fruit"].setheading(180)

    names, texts = follow(LESSONS[1:2], roll_toward_the_head)
    assert (len(names["snake"].segments), texts) == (4, ["Score: 1", "GAME OVER"])


def test_with_no_key_the_snake_goes_into_one_ring_and_comes_out_of_the_other(follow):
    names, _ = follow(LESSONS[2:])
    assert [each.position() for each in names["snake"].segments][::2] == [(300, 120), (260, 120)]


def test_the_teleporters_usual_slip_does_what_the_page_says(follow):
    names, _ = follow(LESSONS[2:], slip=("head.forward(20)", "pass"))
    assert names["snake"].position() == (300, 0)


@pytest.mark.parametrize("seed", range(3))
def test_hard_py_is_the_result_of_the_three(follow, screen, monkeypatch, seed):
    def frames_of(play):
        frames, screen = [], fakes.reset()
        random.seed(seed)
        play(lambda _: frames.append(screen.shown))
        return frames

    def hard_py(each_move):
        monkeypatch.setattr(time, "sleep", each_move)
        runpy.run_path(str(DOCS / "hard.py"))

    followed = frames_of(lambda each_move: follow(LESSONS, each_move))
    assert len(followed[-1]) >= 10
    assert frames_of(hard_py) == followed
    result = (DOCS / "hard.py").read_text(encoding="utf-8")
    assert all(code[code.index("class ") :] in result for _, _, code, *_ in LESSONS)
