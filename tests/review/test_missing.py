"""The lines that may be missing after a line, with the odds of each."""

from tests.review.offering import cases, new_line, offers, whole_file


@cases(
    {
        "t = Turtle()": {1.5: 't.color("white"); t.hideturtle(); t.penup()'},
        "@t = Turtle() / t.penup()": {1.5: 't.color("white"); t.hideturtle()'},
        '@t = Turtle() / t.color("red")': {1.5: "t.hideturtle(); t.penup()"},
        "s = Screen()": {1.5: 's.bgcolor("black"); s.listen(); s.tracer(0)'},
        "s = Screen() / while on:": {0.7: "s.update(); time.sleep(0.1)"},
        "while on:": {},
        "s = Screen() / if on:": {},
    }
)
def test_what_the_course_does_to_a_new_turtle_or_screen(code, expected):
    assert offers(code, "A line is missing after it.", new_line) == expected


@cases(
    {
        "@def __init__(self): /  self.a.b() ! 'a'": {
            30: "self.a = 0; self.a = []",
            1.5: "super().__init__()",
        },
        "@def __init__(self): /  self.a = 1 ! 'a'": {1.5: "super().__init__()"},
        "@def __init__(self): /  self.a.b() ! 'c'": {1.5: "super().__init__()"},
        "def a(): 0 / @def __init__(self): /  self.a ! 'a'": {
            1.5: "super().__init__()",
            0.21: "a()",
        },
        "@def f(self): /  self.a ! 'a'": {1.2: "f()"},
        "class A: 0 / class B: 0 / @a = A() / b, c ! 'b'": {30: "b = B()"},
        "class B: 0 / @a = A() / b ! 'b'": {},
        "class A: 0 / class B: 0 / @a = A() / self.b ! 'b'": {},
        "class A: 0 / class B: 0 / @a = A() / b = 1 ! 'b'": {},
        "class A: 0 / class B: 0 / @a = A() ! 'b'": {},
        "@A = 1 / B, c ! 'B' 'c'": {5: "B = 0; B = 180; B = 20; B = 270; B = 90"},
        "@a = 1 / B ! 'B'": {},
    }
)
def test_what_the_error_names_and_nothing_sets(code, expected):
    assert offers(code, "A line is missing after it.", new_line) == expected


@cases(
    {
        'def f(): 0 / def g(): 0 / "Down", "Left" / onkey(f, "Up")': {10: 'onkey(g, "Right")'},
        'def f(): 0 / def g(): 0 / "s", "d" / onkey(f, "w")': {10: 'onkey(g, "a")'},
        'def f(): 0 / def g(): 0 / onkey(f, "space")': {},
        'def f(): 0 / def g(): 0 / g / onkey(f, "Up")': {},
        'def up(): 0 / def w(): 0 / def g(): 0 / "s", "d" / onkey(up, "w")': {
            10: 'onkey(g, "a"); onkey(w, "a")'
        },
    }
)
def test_a_key_that_is_not_bound(code, expected):
    assert offers(code, "A line is missing after it.", new_line) == expected


@cases(
    {
        "def f(): 0 / if a: /  b": {4: "f()"},
        "def f(): 0 / f() / if a: /  b": {0.7: "f()"},
        "def f(): 0 / if a: /  @b /  c": {1.2: "f()"},
        "def f(): 0 / @if a: /  b": {1.2: "f()"},
        "def f(): 0 / if a: /  f() /  b": {},
        "def f(): 0 / if a: /  @b / f()": {0.7: "f()"},
        "def f(): 0 / onclick(f) / if a: /  b": {},
        "def f(): 0 / def g(): 0 / if a: /  @if b: /   c": {1.2: "f(); g()"},
        "def f(): 0 / b": {},
        "class A: /  def f(self): 0 / a = A() / a.f() / if b: /  c": {0.3: "a.f()"},
        "def f(): 0 / class A: /  def g(): 0 / a = A() / class B: /  def h(self): /   b": {
            4: "f(); self.h()"
        },
        "def f(a): 0 / def _g(): 0 / if a: /  b": {},
        "class A: /  def f(self): 0 /  def g(self): /   b": {4: "self.f(); self.g()"},
        "class A: /  def f(self): 0 /  def g(self): /   @b / A.f, A.g": {0.7: "self.f(); self.g()"},
        "class A: /  def f(self): 0 /  def g(self): 0 / a = A() / if b: /  c": {4: "a.f(); a.g()"},
        "class A: /  def f(self): 0 /  def g(self): 0 /  b = 1": {},
        "class A: /  def f(): 0 / class B: /  def h(a): /   self.a = A()": {4: "self.a.f()"},
        "class A: /  def f(): 0 / a = A() / class B: /  def h(a): /   b": {},
    }
)
def test_a_call_of_the_programs_own(code, expected):
    assert offers(code, "A line is missing after it.", new_line) == expected


@cases(
    {
        "while on: /  if a: /   b": {2: "on = False"},
        "while True: /  if a: /   b": {},
        "while on: /  b": {},
        "for a in b: /  if a: /   b": {1: "break"},
        "for a in b: /  c": {},
        "n = 0 / if a: /  b": {2: "n += 1"},
        "n = 0 / n += 1 / if a: /  b": {},
        "n = 0 / if a: /  n = 2": {},
        "n = 0 / def f(a): /  @b / self.f(1)": {0.1: "n += 1"},
        "self.a = [] / self.b = self.a[0] / self.c = 5 / class A: /  def f(a): /   b": {
            0.7: "self.a = []; self.b = self.a[0]"
        },
        "class A: /  def f(self, a): /   self.a = [] /  def __init__(self): /   b": {},
        "self.a = [] / def f(a): /  b": {},
        "self.x = X / self.y = Y / self.x -= 1 /   self.h() /  @def f(a): /   self.h()": {
            2: "self.x = X"
        },
        "self.x = X / self.x -= 1 /  @def f(a): /   self.h()": {},
        "self.x = X / self.x -= 1 /   h() /  @def f(a): /   h()": {},
        "self.x = X / self.x -= 1 /   self.h() /  @def __init__(a): /   self.h()": {
            1.5: "super().__init__()"
        },
    }
)
def test_a_value_that_ends_counts_or_starts_again(code, expected):
    assert offers(code, "A line is missing after it.", new_line) == expected


@cases(
    {
        "@def __init__( /    a): /  b /   c": {
            1.5: "def __init__( /    a): /  super().__init__() /  b /   c"
        },
        "if a: /  @t = Turtle( /   1) / t.penup(t.color(1))": {
            1.5: "if a: /  t = Turtle( /   1) /  t.hideturtle() / t.penup(t.color(1))"
        },
        "def __init__():": {1.5: "def __init__(): / super().__init__()"},
    }
)
def test_a_line_is_added_with_the_indentation_of_its_place(code, expected):
    assert offers(code, "A line is missing after it.", whole_file) == expected


@cases(
    {
        "if a: /  @pen.write( /  1) / b": {0.4: "if a: /  pen.clear() /  pen.write( /  1) / b"},
        "x = pen.write(1)": {},
    }
)
def test_a_text_may_not_have_been_cleared(code, expected):
    assert offers(code, "A line is missing before it.", whole_file) == expected
