"""Each slip of a beginner's is undone by one of the changes, which says what to look at."""

import pytest

from snake_game.review.changes import changes_in, without
from snake_game.review.names import EVIDENT
from snake_game.review.source_file import SourceFile

GAME = '''"""A game: 1 < 2."""
from time import sleep
from turtle import Screen, Turtle
DOWN = 270
screen = Screen()
screen.tracer(0)
total = 0


class Snake(Turtle):
    def __init__(self):
        super().__init__()
        self.penup()
        self.parts = [self]  # 3 > 2
        self.score = 0
        self.best = int(open("best.txt").read())

    def move(self):
        for n in range(len(self.parts) - 1, 0, -1):
            new_x, new_y = self.parts[n - 1].xcor(), self.parts[n - 1].ycor()
            self.parts[n].goto(new_x, new_y)
        self.forward(20)

    def north(self):
        if self.heading() != DOWN:
            self.setheading(90)

    def south(self):
        self.setheading(DOWN)

    def again(self):
        self.score = 0
        self.count()
        sleep(1)

    def count(self):
        global total
        total += 1
        self.score += 1
        self.clear()
        self.write(f"Score: {self.score}")


def greet():
    print("Hello")


snake = Snake()
screen.onkey(snake.north, "Up")
screen.onkey(snake.south, "Down")
is_on = True
while is_on:
    screen.update()
    snake.move()
    greet()
    if snake.xcor() > 280 or snake.xcor() < -280:
        is_on = False
        snake.count()
        snake.again()
    for part in snake.parts[1:]:
        if snake.distance(part) < 10:
            is_on = False
            break
screen.exitonclick()
'''
# What is to be looked at, and the slips that it undoes: the right text and the wrong one.
SLIPS = {
    "its indentation": [
        ("screen.exitonclick", "    screen.exitonclick"),
        ("screen.exitonclick", "            screen.exitonclick"),
        ("        snake.count", "    snake.count"),
        ("        self.forward", "            self.forward"),
        ("        self.clear", "      self.clear"),
        ("            self.setheading", "        self.setheading"),
    ],
    "its comparison": [
        ("> 280", "< 280"),
        ("!= DOWN", "== DOWN"),
        (" or ", " and "),
        ("while is_on", "while not is_on"),
    ],
    "its brackets": [
        ("snake.move()", "snake.move"),
        ("heading() !=", "heading !="),
        ("= Snake()", "= Snake"),
        ("snake.north,", "snake.north(),"),
    ],
    "what needs self. before it": [
        ("self.forward", "forward"),
        ("self.parts = ", "parts = "),
        ("{self.score}", "{score}"),
    ],
    "self comes first": [("def move(self)", "def move()")],
    "its spelling": [("def __init__", "def __int__"), ("def __init__", "def _init_")],
    "its sign": [("score += 1", "score =+ 1"), ("score += 1", "score -= 1"), ("l += 1", "l + 1")],
    "its numbers": [
        ("< -280", "< 280"),
        ("1, 0, -1", "1, 1, -1"),
        ("= 270", "= 90"),
        ("< 10", "< 25"),
    ],
    "its names": [
        ("1].ycor", "1].xcor"),
        ("is_on = True", "is_on = False"),
        ("new_x, new_y)", "new_x, new_x)"),
        ("self.forward", "self.foward"),
    ],
    "where its range or slice begins and ends": [("[1:]", ""), ("parts) - 1", "parts)")],
    "its order": [("goto(new_x, new_y)", "goto(new_y, new_x)")],
    "how it ends": [("while is_on:", "while is_on"), ("tracer(0)", "tracer(0")],
    "what stands before its string": [('f"Score', '"Score')],
    "the name of its key": [('"Up"', '"up"')],
    "what is text there": [('int(open("best.txt").read())', 'open("best.txt").read()')],
    "the word global": [("        global total\n", "")],
    "missing after": [
        ("        super().__init__()\n", ""),
        ("        self.penup()\n", ""),
        ("screen.tracer(0)\n", ""),
        ('screen.onkey(snake.south, "Down")\n', ""),
        ("    screen.update()\n", ""),
        ("    snake.move()\n", ""),
        ("        snake.count()\n", ""),
        ("        is_on = False\n", ""),
        ("            break\n", ""),
        ("        self.score += 1\n", ""),
        ("        self.score = 0\n        self.count()", "        self.count()"),
        ("        self.count()\n", ""),
        ("        snake.again()\n", ""),
        ("    greet()\n", ""),
    ],
    "what should come before it": [
        ("self.score += 1\n        self.clear()", "self.clear()\n        self.score += 1"),
    ],
    "missing before": [("        self.clear()\n", "")],
    "whether it belongs": [("    snake.move()\n", "    snake.move()\n    snake.move()\n")],
}


def mends_of(right, wrong):
    assert right in GAME
    changes = changes_in([SourceFile("main.py", GAME.replace(right, wrong, 1))], "")
    return [change for change in changes if statements(change.text) == statements(GAME)]


def statements(text):
    return [line for line in text.split("\n") if line.strip() not in ("", "pass")]


@pytest.mark.parametrize(
    ("advice", "right", "wrong"), [(what, *slip) for what in SLIPS for slip in SLIPS[what]]
)
def test_a_slip_is_undone(advice, right, wrong):
    assert any(advice in change.advice for change in mends_of(right, wrong))


def test_a_change_is_about_the_slips_line_and_shows_it_mended():
    (change,) = mends_of("snake.move()", "snake.move")
    assert change.source.lines[change.line] == "    snake.move"
    assert change.answer == ("    snake.move()",)
    assert change.odds == EVIDENT


@pytest.mark.parametrize(
    ("right", "wrong", "is_a_guess", "ends_the_game"),
    [
        ("        is_on = False\n", "", True, True),
        ("            break\n", "", False, False),
        ("        self.clear()\n", "", True, False),
        ("        is_on = False", "        is_on = True", False, False),
        ("goto(new_x, new_y)", "goto(new_y, new_x)", False, False),
    ],
)
def test_only_an_added_line_can_be_a_guess_or_end_the_game(right, wrong, is_a_guess, ends_the_game):
    change = max(mends_of(right, wrong), key=lambda change: change.odds)
    assert (change.is_a_guess, change.ends_the_game) == (is_a_guess, ends_the_game)


def test_a_place_counts_lines_as_an_editor_does():
    assert SourceFile("main.py", GAME).place(0) == "main.py:1"


def test_a_string_of_many_lines_and_a_backslash_continue_a_statement():
    source = SourceFile("a.py", 'a = F"""{b} #\nc"""  # d\ne = \\\n  r"{f}"\n\ng = [\n{\n}\n]\nh')
    assert source.code[:4] == ['a = ·"""{b}··', '·"""', "e = \\", '  ·"···"']
    assert source.starts == {0: 0, 1: 0, 2: 2, 3: 2, 5: 5, 6: 5, 7: 5, 8: 5, 9: 9}


def test_an_else_belongs_to_the_if_before_it():
    source = SourceFile("a.py", "if a:\n  if b:\n    c\n  else:\n    d\nelse:\n  e\nf")
    assert [source.end_of(line) for line in (0, 1, 2, 7)] == [7, 5, 3, 8]
    assert [source.headers(line) for line in (0, 2, 4, 6)] == [[], [1, 0], [3, 0], [5]]


def test_nothing_is_evident_in_a_game_that_is_right():
    evident = [
        each for each in changes_in([SourceFile("main.py", GAME)], "") if each.odds >= EVIDENT
    ]
    assert [change.new for change in evident] == []


def test_an_attribute_that_the_error_names_and_nothing_sets_is_added():
    source = SourceFile("a.py", "def __init__(self):\n    self.parts.append(1)")
    texts = [change.text for change in changes_in([source], "no attribute 'parts'")]
    assert "def __init__(self):\n    self.parts = []\n    self.parts.append(1)" in texts


@pytest.mark.parametrize(
    ("code", "added"),
    [
        ("while on:\n  if a:\n    on = True", "on = False"),
        ("class A:\n  def f(self): 0\nclass B:\n  def g(self):\n    h()\na = A()", "    a.f()"),
    ],
)
def test_no_line_is_added_to_undo_a_wrong_one_or_far_from_where_it_belongs(code, added):
    changes = changes_in([SourceFile("a.py", code)], "")
    assert not [each for each in changes if each.adds_a_line and added in each.text]


def test_an_object_that_the_error_names_is_made_of_the_class_that_nothing_uses():
    code = "class A: 0\nclass B: 0\ns = Screen()\na = A()\nb.show()"
    changes = changes_in([SourceFile("a.py", code)], "name 'b' is not defined")
    assert [each.new for each in changes if each.odds == 30] == [["a = A()", "b = B()"]]


def test_a_constant_that_the_error_names_is_added_beside_the_others():
    changes = changes_in([SourceFile("a.py", "DOWN = 270\nface(UP)")], "name 'UP' is not defined")
    added = {each.new[-1] for each in changes if each.adds_a_line}
    assert added == {f"UP = {number}" for number in (0, 90, 180, 270, 20)}


def test_a_function_is_known_with_spaces_round_its_brackets():
    changes = changes_in([SourceFile("a.py", "def  grow ( ):\n  0\nif fed:\n  eat()")], "")
    assert ["  eat()", "  grow()"] in [each.new for each in changes]


def test_of_two_spellings_the_rarer_is_changed():
    code = "dat = 1\ndata = 2\ndef f():\n  print(data)"
    changes = changes_in([SourceFile("a.py", code)], "name 'data' is not defined")
    assert [each.new for each in changes if each.odds == 8] == [["data = 1"]]


def test_a_lost_count_is_looked_for_last_in_a_method_that_its_class_calls():
    code = "class A:\n  def show(self):\n    f()\n  def eat(self):\n    self.show()\nn = 0"
    odds = {
        each.line: each.odds
        for each in changes_in([SourceFile("a.py", code)], "")
        if each.new[-1] == "    n += 1"
    }
    assert odds[4] > odds[2]


def test_no_comment_or_docstring_is_changed():
    for change in changes_in([SourceFile("main.py", GAME)], "an error"):
        assert "1 < 2" in change.text
        assert "# 3 > 2" in change.text


def test_both_ends_of_a_range_change_together_over_two_lines():
    source = SourceFile("food.py", "x = randint(-300, 300)\ny = randint(-300, 300)")
    texts = [change.text for change in changes_in([source], "")]
    assert "x = randint(-280, 280)\ny = randint(-280, 280)" in texts


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (0, "pass\n\n\n\n\n"),
        (1, "for a in b:\n    if False:\n\n        d()\n    e()\n"),
        (3, "for a in b:\n    if (c or\n        a):\n        pass\n    e()\n"),
    ],
)
def test_a_statement_is_taken_out_and_every_other_line_keeps_its_number(line, text):
    source = SourceFile("main.py", "for a in b:\n    if (c or\n        a):\n        d()\n    e()\n")
    assert without(source, line).text == text
