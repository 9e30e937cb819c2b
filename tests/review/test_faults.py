"""One planted fault gets its own step's No-Go and no other, in each style that can have it."""

import pytest

from tests.review.planting import STYLES, findings_of, plant, signs, source_of, told

# The step, some words of its message, and the edits: one for each style where they differ.
FAULTS = {
    "misspelt module": (1, "No module named 'appel'", {"from apple import": "from appel import"}),
    "full path elsewhere": (1, "full path", {'"best.txt"': '"/home/nobody/snake/best.txt"'}),
    "missing file": (1, "must be there", {'"best.txt"': '"record.txt"'}),
    "empty file": (1, "not a number", {"best.txt": "", "FILE = ": "FILE = "}),
    "no super": (1, "Turtle part", {"super().__init__()\n": "pass\n"}),
    "own turtle.py": (1, "own turtle.py", {"turtle.py": "", "screen = ": "screen = "}),
    "own random.py": (1, "own random.py", {"random.py": "", "screen = ": "screen = "}),
    "syntax error": (1, "SyntaxError", {"screen.listen()": "screen.listen("}),
    "white on white": (1, "colour", {"screen.bgcolor(": "str("}),
    "no update": (1, "tracer(0)", {"screen.update()": "pass"}),
    "one update": (
        2,
        "picture stands still",
        {"while True:\n    screen.update()": "screen.update()\nwhile True:"}
        | {"            screen.update()\n": ""},
    ),
    "no tracer": (2, "one at a time", {"screen.tracer(0)": "pass"}),
    "no sleep": (2, "Nothing in the loop waits", {"time.sleep(0.1)": "pass", " sleep(0.1)": " id"}),
    "no penup": (2, "draws a line", {"part.penup()": "pass"}),
    "loop the wrong way": (
        2,
        "on top of each other",
        {"range(len(self.parts) - 1, 0, -1)": "range(1, len(self.parts))"},
    ),
    "empty loop": (2, "left its path", {" - 1, 0, -1)": " - 1, 0)"}),
    "rigid body": (
        2,
        "left its path",
        {".goto(self.parts[number - 1].position())": ".forward(20)"},
    ),
    "head first": (
        2,
        "in one place",
        {"        self.head.forward(20)\n": ""}
        | {"def crawl(self):\n": "def crawl(self):\n        self.head.forward(20)\n"},
    ),
    "forward in the loop": (
        2,
        "stay together",
        {"        self.head.fo": "            self.head.fo"},
    ),
    "move not called": (2, "stands still", {"worm.crawl()": "worm.crawl"}),
    "a method for a number": (
        2,
        "method itself",
        {"1].position())\n        self": "1].xcor, 0)\n        self"},
    ),
    "error in the move": (2, "AttributeError", {"].position())\n": "].place())\n"}),
    "no listen": (
        3,
        "never hears",
        {"screen.listen()\nscreen.onkey(": "screen.onkey("} | {"screen.listen()\nfor": "for"},
    ),
    "called, not given": (
        3,
        "brackets",
        {f"worm.{way},": f"worm.{way}()," for way in ("north", "south", "west", "east")}
        | {"lambda heading=heading: steer": "steer"},
    ),
    "one key called": (3, "brackets", {"worm.north,": "worm.north(),"}),
    "no guard": (3, "straight back", {"- heading) != 180": "- heading) != 1", "(-x, -y)": "0"}),
    "a key moves before it turns": (
        3,
        "first moves it a step on",
        {"            self.head.setheading(": "            self.crawl(); self.head.setheading("},
    ),
    "keys swapped": (3, "should turn the snake left", {'west, "Left"': 'east, "Left"'}),
    "a key missing": (
        3,
        "turned the snake down",
        {'screen.onkey(worm.south, "Down")': "", 'screen.onkey(lambda: game.aim(0, -20), "k")': ""},
    ),
    "hidden food": (
        4,
        "hidden",
        {'self.color("red")': 'self.color("red"); self.hideturtle()'}
        | {'crumb.color("red")': "crumb.hideturtle()"},
    ),
    "black food": (4, "colour", {'self.color("red")': "pass", 'b.color("red")': 'b.color("navy")'}),
    "eaten within 10": (4, "as near as it can, 14.1", {"(apple) < 15": "(apple) < 10"}),
    "food beyond the wall": (
        4,
        "(300, 300)",
        {"randint(-280, 280)": "randint(-300, 300)", "range(-13, 14)": "range(-15, 16)"},
    ),
    "food beyond the border": (4, "hits the wall", {"(-230, 231, 10)": "(-250, 251, 10)"}),
    "food outside": (4, "outside the window", {"randint(-280, 280)": "randint(-500, 500)"}),
    "food stays": (4, "it stayed", {"apple.jump()": "pass", "        drop_crumb()\n": ""}),
    "food draws": (4, "draws a line", {"self.penup()  # The apple's.": "", "crumb.penup()": ""}),
    "no clear": (5, "on top of", {".clear()": ".clear"}),
    "black score": (
        5,
        "colour",
        {'self.color("yellow")': "pass", 'self.pen.color("yellow")': "pass"},
    ),
    "score above the window": (5, "outside", {"(0, 260)": "(0, 320)", "(0, 215)": "(0, 290)"}),
    "score cut off": (5, "outside", {"(0, 260)": "(0, 296)"}),
    "score stays": (
        5,
        "should rise",
        {"score += 1": "score + 1", "eaten += 10": "pass"} | {"total += 1": "total + 1"},
    ),
    "an arrow in view": (5, "as an arrow", {"(visible=False)": "()"}),
    "a line at the end": (5, "draws a line", {"sign.home()": "sign.pendown(); sign.home()"}),
    "game over in every move": (
        6,
        "in every move",
        {"    worm.crawl()": "    worm.crawl(); over.write('GAME OVER')"}
        | {"points = Points()": "points = Points(); over = apple.clone(); over.home(); over.ht()"},
    ),
    "game over is not called": (
        6,
        "nothing comes",
        {'.write("Ende")': ".write", '.write("The end")': ".write"},
    ),
    "the wrong flag": (
        6,
        "noticed the wall",
        {"is_on = False": "game_is_on = False", "playing = False": "is_playing = False"},
    ),
    "only the score starts again": (
        6,
        "noticed the wall",
        {"        worm.start_again()\n\n": "\n"},
    ),
    "no bottom wall": (
        6,
        "Heading down, the snake left the window and the game went on. The other three walls work.",
        {"ycor() < -2": "ycor() < -92", "y < -235": "y < -9235"},
    ),
    "wall too near": (6, "edge is at 300", {"xcor()) > 2": "xcor()) > 1"}),
    "wall too far": (6, "far outside", {"ycor() > 2": "ycor() > 3", "y > 235": "y > 335"}),
    "wall the wrong way": (6, "far from any wall", {"ycor() < -2": "ycor() > -2"}),
    "head in the tail": (7, "had bitten nothing", {"[1:]": ""}),
    "bite from afar": (7, "had bitten nothing", {"(part) < 10": "(part) < 25"}),
    "a bite by drift": (7, "had bitten nothing", {"forward(20)": "forward(10)"}),
    "no bite": (7, "it went on", {"(part) < 10": "(part) < 0", "(b) < 5": "(b) < 0"}),
    "no growth": (
        7,
        "as long as before",
        {"worm.grow()": "pass", "add_bit(bits[-1].position())": "pass"}
        | {"self.chain.append(self.link(end))": "pass"},
    ),
    "grows on its head": (
        7,
        "should have lived",
        {"(self.parts[-1].position())": "(self.head.position())", "link(end)": "link(front.pos())"}
        | {"(bits[-1].position())": "(bits[0].position())"},
    ),
    "best is text at a bite": (
        7,
        "always text",
        {"points.start_again()  # A bite.": "points.best = str(points.best); points.start_again()"},
    ),
    "head not set again": (8, "never did", {"self.head = self.parts[0]  # The new one.": ""}),
    "head not set again after a question": (
        8,
        "never did",
        {"self.head = self.parts[0]  # The new one.": ""}
        | {"worm.start_again()\n\n": "screen.textinput('', 'y/n'); worm.start_again()\n"},
    ),
    "old snake stays": (8, "old snake stayed", {"part.goto(900, 900)": "pass"}),
    "only the old head goes": (
        8,
        "old snake stayed",
        {"part.goto(900, 900)": "part.goto(900, 900); break"},
    ),
    "best not saved": (8, "No file has it", {"FILE.write_text(str(self.best))": "pass"}),
    "best not read": (8, "It is in the file", {"int(FILE.read_text())": "0"}),
    "best falls": (8, "with a lower score", {"self.score > self.best": "True"}),
    "score not reset": (8, "should be 0 again", {"self.score = 0  # Again.": ""}),
    "saved to a missing folder": (
        8,
        "full path",
        {"FILE.write_text(": 'Path("/home/nobody/snake/best.txt").write_text('},
    ),
}
# What is seen belongs to another step, until the search has found the line: the first program
# draws nothing before its first move, and the second keeps its test's answer in a name.
ELSEWHERE = {
    ("error in the move", "timer"): (1, "AttributeError"),
    ("wall the wrong way", "leapfrog"): (2, "it stopped"),
}
CASES = [
    (fault, style)
    for fault, (_, _, edits) in FAULTS.items()
    for style in STYLES
    if any(old in source_of(style) for old in edits if not old.endswith((".py", ".txt")))
]


def test_each_fault_can_be_planted():
    assert {fault for fault, _ in CASES} == set(FAULTS)


@pytest.mark.display
@pytest.mark.parametrize(("fault", "style"), CASES)
def test_a_fault_gets_its_own_no_go_and_no_other(tmp_path, fault, style):
    step, words, edits = FAULTS[fault]
    step, words = ELSEWHERE.get((fault, style), (step, words))
    findings = findings_of(plant(tmp_path, style, edits))
    assert [n for n, sign in enumerate(signs(findings), 1) if sign == "X"] == [step], told(findings)
    assert words in findings[step].message
