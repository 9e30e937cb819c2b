"""Keys and answers reach a program when they would from a person."""

import pytest

from snake_game.review.frame import Order

pytestmark = pytest.mark.display

NOTING = "got = []; note = lambda word: lambda: got.append(word); screen.listen()"
UP = "screen.onkey(note('up'), 'Up')"
TICK = "time.sleep(1); screen.update()"
# Each has what is noted when Up and then Down are pressed at the first frame.
PRESSES = {
    "in order": (f"screen.onkey(note('down'), 'Down'); {UP}; {TICK}", ["up", "down"]),
    "press before release": (
        f"{UP}; screen.onkeypress(note('press'), 'Up'); screen.onkeypress(note('any')); {TICK}",
        ["press", "up", "any"],
    ),
    "not in a sleep": (f"{UP}; time.sleep(1)", []),
    "not lost in two sleeps": (f"{UP}; time.sleep(1); {TICK}", ["up"]),
    "not once unbound": (f"{UP}; screen.onkey(None, 'Up'); screen.onkeypress(None); {TICK}", []),
    "not while nothing is drawn": (f"{UP}; pen.forward(1); pen.forward(1)", []),
    "when a turtle is animated": (f"{UP}; screen.tracer(1, 0); time.sleep(1); pen.left(9)", ["up"]),
    "between two walks": (f"{UP}; screen.tracer(99); pen.forward(1); pen.forward(1)", ["up"]),
}
# Each has the question, whether it is in the terminal, and what the program gets for "easy".
QUESTIONS = {
    "input('Name?')": ("Name?", True, "easy"),
    "input()": ("", True, "easy"),
    "screen.textinput('Title', 'Level?')": ("Level?", False, "easy"),
    "screen.numinput('Title', prompt='Speed?')": ("Speed?", False, 1.0),
    "screen.numinput('Title', 'Speed?', 5, 3, 9)": ("Speed?", False, 5.0),
    "screen.numinput('Title', 'Speed?', None, 3)": ("Speed?", False, 3.0),
    "tkinter.messagebox.showinfo('Title', 'Ready')": ("ok", False, "easy"),
}


@pytest.mark.parametrize("case", PRESSES)
def test_keys_arrive_when_tk_would_pass_them_on(snippet, case):
    source, noted = PRESSES[case]
    assert snippet.value(f"{NOTING}\n{source}\ngot", Order(("Up", "Down"))) == noted


def test_the_keys_of_whoever_watches_do_nothing(snippet):
    source = f"""
        {NOTING}; {UP}
        screen.cv._canvas.bind("<KeyRelease-Up>", lambda _: got.append("pressed"), add=True)
        screen.cv.focus_force(); screen.cv.update()
        screen.cv._canvas.event_generate("<KeyRelease-Up>")
        got
    """
    assert snippet.value(source, is_shown=True) == ["pressed"]


def test_no_key_arrives_unless_the_screen_listens(snippet):
    frame = snippet.last_frame(f"screen.onkey(lambda: 1 / 0, 'Up'); {TICK}", Order(("Up",)))
    assert not frame.is_listening


@pytest.mark.parametrize(("function", "line"), [("fail", 2), ("lambda key: 0", 3)])
def test_an_error_in_a_keys_function_is_noted_and_the_game_goes_on(snippet, function, line):
    source = f"def fail(): 1 / 0\nscreen.listen(); screen.onkey({function}, 'Up')\n{TICK}"
    assert snippet.last_frame(source, Order(("Up",))).error.place == f"main.py:{line}"


def test_an_error_ends_a_game_that_runs_in_a_keys_function(snippet):
    source = f"screen.listen(); screen.onkey(lambda: screen.update() or 1 / 0, 'Up'); {TICK}"
    assert snippet.ending(source, Order(("Up",))).message.startswith("ZeroDivisionError")


def test_a_frame_has_each_key_with_the_line_that_bound_it(snippet):
    frame = snippet.last_frame("""
        screen.onkey(print, "Up"); screen.onkeypress(print); screen.listen()
        screen.onkeypress(print, "w"); screen.onkey(None, "w")
        screen.onkey(print, "a"); screen.onkey(None, "a")
    """)
    assert frame.keys == {"Up": "main.py:2", "space": "main.py:2", "w": "main.py:3"}
    assert frame.bound_nothing == ""
    assert frame.is_listening


def test_a_frame_has_where_each_keys_function_begins(snippet):
    frame = snippet.last_frame("""
        class Snake:
            def up(self): pass
        screen.onkey(Snake().up, "Up"); screen.onkey(print, "w"); screen.onkey(pen.home, "h")
    """)
    assert frame.key_functions == {"Up": "main.py:3", "w": "", "h": ""}


def test_a_call_in_the_place_of_a_function_is_noted(snippet):
    source = "screen.onkey(print, 'Down')\nscreen.onkey(print(), 'Up')"
    assert snippet.last_frame(source).bound_nothing == "main.py:3"


def test_tk_still_refuses_a_wrong_name_for_a_key(snippet):
    assert 'keysym "up"' in snippet.ending("screen.onkey(print, 'up')").message


@pytest.mark.parametrize("call", QUESTIONS)
def test_a_question_is_a_frame_and_gets_its_answer(snippet, call):
    question, is_in_terminal, answer = QUESTIONS[call]
    source = f"import tkinter.messagebox; input(repr({call}))"
    asked, told, _ = snippet.frames(source, Order(answer="easy"))
    assert asked.question == question
    assert asked.is_in_terminal is is_in_terminal
    assert told.question == repr(answer)
