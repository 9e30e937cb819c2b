"""What is a matter of taste, or not built yet, is never a No-Go."""

import re
import sys

import pytest

from tests.project.repository import ROOT
from tests.review.planting import PROGRAMS, findings_of, plant, signs, source_of, told

ALL_GO = "GGGGGGGG"
BEFORE_LOOP = "while True:"
AT_MEAL = "points.add_one()"
AT_WALL = "        points.start_again()\n        worm.start_again()\n\n"
# The smallest GIF: one white pixel.
GIF = bytes.fromhex("47494638396101000100800000ffffff0000002c00000000010001000002024401003b")


def before_loop(*lines):
    return {BEFORE_LOOP: "\n".join([*lines, BEFORE_LOOP])}


# Each is the lecture's style with these edits, and the signs that it should get.
VARIANTS = {
    "walls at 300": (ALL_GO, {"> 280": "> 300", "< -280": "< -300"}),
    "a long snake": (ALL_GO, {"(0, -20, -40)": "range(0, -181, -20)"}),
    "a start on one spot": (ALL_GO, {"(0, -20, -40)": "(0, 0, 0)"}),
    "steps of 10 with segments of 20": (
        ALL_GO,
        {"forward(20)": "forward(10)", "(part) < 10": "(part) < 5"},
    ),
    "a black line on black": (
        ALL_GO,
        {'part.color("white")': 'part.goto(place); part.color("white")'},
    ),
    "a background set last": (
        ALL_GO,
        {'screen.bgcolor("black")': ""} | before_loop('screen.bgcolor("black")'),
    ),
    "black words on a white panel": (
        ALL_GO,
        {'self.color("yellow")': "pass"}
        | before_loop(
            "from turtle import Turtle; panel = Turtle(visible=False); panel.color('white')",
            "panel.up(); panel.goto(-300, 250); panel.begin_fill()",
            "panel.goto(300, 250); panel.goto(300, 300); panel.goto(-300, 300); panel.end_fill()",
        ),
    ),
    "a picture for food": (
        ALL_GO,
        {'self.color("red")': 'self.screen.addshape("dot.gif"); self.shape("dot.gif")'},
    ),
    "food that is only a dot": (
        ALL_GO,
        {"randint(-280, 280))\n": "randint(-280, 280)); self.ht(); self.clear(); self.dot(10)\n"},
    ),
    "a spare turtle": (
        ALL_GO,
        before_loop("from turtle import Turtle; Turtle('square').color('blue')"),
    ),
    "no_animation, as in Python 3.14": (
        ALL_GO,
        {"screen.tracer(0)": "", "    screen.update()\n": ""}
        | {"worm.crawl()": "screen.tracer(0); worm.crawl(); screen.tracer(1)"},
    ),
    "a wait of its own making": (
        ALL_GO,
        {"time.sleep(0.1)": "import select; select.select([], [], [], 0.021)"},
    ),
    "a record in another language": (ALL_GO, {"Score: ": "Punkte: ", "Best: ": "Rekord: "}),
    "a deadly rock": (
        ALL_GO,
        {
            "if abs(worm": "if worm.head.distance(rock) < 15 or abs(worm",
            "apple = ": "rock = Apple()\napple = ",
        },
    ),
    "a hidden bonus": (
        ALL_GO,
        {"if abs(worm": "if worm.head.distance(bonus) < 0 or abs(worm"}
        | {"apple = ": "bonus = Apple(); bonus.hideturtle()\napple = "},
    ),
    "food eaten from one side only": (
        ALL_GO,
        {
            "worm.head.distance(apple) < 15": "all(0 <= d < 20 for d in head - apple.pos())",
            "worm.crawl()": "worm.crawl(); head = worm.head.pos()",
        },
    ),
    "a countdown": (ALL_GO, before_loop("for _ in range(5): screen.update(); time.sleep(1)")),
    "a question first": (
        ALL_GO,
        before_loop("{'easy': 1, 'hard': 2}[screen.textinput('Level', 'Type easy or hard')]"),
    ),
    "a pause at a crash": (ALL_GO, {AT_WALL: "        time.sleep(3)\n" + AT_WALL}),
    "a loop paced by the clock": (
        ALL_GO,
        before_loop("last = time.time()")
        | {"time.sleep(0.1)": "if time.time() - last < 0.1: continue\n    last = time.time()"},
    ),
    "walls from the window's size": (
        ALL_GO,
        {"600, 600": "900, 600", "xcor()) > 280": "xcor()) > screen.window_width() / 2 - 20"},
    ),
    "a best score in JSON, made when missing": (
        ALL_GO,
        {'best.txt")': 'best.json")', "str(self.best)": "str([self.best])"}
        | {"int(FILE.read_text())": "int(FILE.read_text()[1:-1]) if FILE.exists() else 0"},
    ),
    "a best score that rises in play": (
        ALL_GO,
        {"Best: {self.best}": "Best: {max(self.best, self.score)}"},
    ),
    "two keys that turn it": (
        ALL_GO,
        {'screen.onkey(worm.north, "Up")': "", 'screen.onkey(worm.south, "Down")': ""}
        | {"worm.west": "lambda: worm.head.left(90)", "worm.east": "lambda: worm.head.right(90)"},
    ),
    "a sound and some printing": (
        ALL_GO,
        {AT_MEAL: f"{AT_MEAL}; import os; os.system('exit 1'); print('\\N{{SNAKE}}')"},
    ),
    "a new turtle on every move": (
        ALL_GO,
        {"worm.crawl()": "worm.crawl(); from turtle import Turtle; Turtle(visible=False)"},
    ),
    "a newer Python's teleport": (
        ALL_GO if sys.version_info >= (3, 12) else "????????",
        {"self.goto(random": "self.teleport(random"},
    ),
    "food that starts under the head": (ALL_GO, {"        self.jump()\n": ""}),
    "food that starts under the tail": (
        ALL_GO,
        {"        self.jump()\n": "", "(0, -20, -40)": "(40, 20, 0)"},
    ),
    "two scores and no best": (
        "GGGGGGG-",
        {"Best: {self.best}": "Bonus: {self.score * 7}", "FILE.write_text(str(self.best))": ""},
    ),
    "lives": (
        "GGGGGGG?",
        {"Best: ": "Lives: {self.lives}  Best: ", "self.score = 0  # Again.": "self.lives -= 1"}
        | {"self.best = int(": "self.lives = 3; self.best = int("},
    ),
    "no walls, by design": (
        "GGGGG-G?",
        {AT_WALL: "        worm.head.goto(*((c + 290) % 580 - 290 for c in worm.head.pos()))\n\n"},
    ),
    "a package that this Python lacks": ("????????", {"import time": "import time, playsound3"}),
}


@pytest.mark.portable
@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PROGRAMS / "lecture", ALL_GO),
        (PROGRAMS / "timer", "GGGGGGG-"),
        (PROGRAMS / "leapfrog", "GGGGGGG-"),
        (PROGRAMS / "sprout", "GGGGGGG-"),
        (ROOT / "docs" / "day21.py", "GGGGGGG-"),
        (ROOT / "docs" / "hard.py", "GGGGGGG-"),
        (ROOT / "tests" / "data" / "scripts-3.0.0" / "hard.py", "GGGGGGG-"),
        (ROOT / "src" / "snake_game" / "main.py", "GGGGGGG-"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_sound_game_passes(path, expected):
    findings = findings_of(path)
    assert signs(findings) == expected, told(findings)


@pytest.mark.display
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_matter_of_taste_is_no_fault(tmp_path, variant):
    expected, edits = VARIANTS[variant]
    assert all(old in source_of("lecture") for old in edits)
    folder = plant(tmp_path, "lecture", edits)
    (folder / "dot.gif").write_bytes(GIF)
    findings = findings_of(folder)
    assert signs(findings) == expected, told(findings)


@pytest.mark.display
@pytest.mark.parametrize(
    ("cut_from", "left_out", "expected"),
    [
        ("worm = ", "", "--------"),
        ("apple = ", "", "G-------"),
        ("    if worm.head.distance(apple)", r"apple =|points =|screen\.(on|listen)", "GG------"),
        ("    if worm.head.distance(apple)", "apple =|points =", "GGG-----"),
        ("        worm.grow()", "points =", "GGGG----"),
        ("    if abs(", r" +worm\.grow", "GGGGG--?"),
    ],
)
def test_each_lesson_on_the_way_is_go_and_the_rest_not_yet(tmp_path, cut_from, left_out, expected):
    main = plant(tmp_path, "lecture", {}) / "main.py"
    lines = main.read_text().partition(cut_from)[0].splitlines()
    kept = [line for line in lines if not (left_out and re.match(left_out, line))]
    main.write_text("\n".join([*kept, "screen.update()", "screen.exitonclick()"]))
    findings = findings_of(main)
    assert signs(findings) == expected, told(findings)
