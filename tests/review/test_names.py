"""What a name may have been meant to be, with the odds of each."""

from tests.review.offering import cases, new_line, offers, whole_file


@cases(
    {
        "a.xcor()": {2: "a.ycor()"},
        "len": {},
        "self": {},
        "foward": {1.5: "forward"},
        "foward / foward": {},
        "foward ! 'foward'": {8: "forward"},
        "penpu / penpu ! 'penup'": {8: "penup"},
        "setz": {1.5: "sety", 0.5: "setx", 0.3: "setup"},
        "qqqa / qqqb / qqqc / qqqd / qqqe": {1.5: "qqqd", 0.5: "qqqc", 0.3: "qqqb"},
        "qqqa / qqqa / qqqb / qqqb ! 'qqqa'": {8: "qqqa"},
        "qqqa / qqqa / qqqb / qqqb ! 'qqxx'": {},
        "qqqa / qqqb / qqqb ! 'qqqa'": {},
        "qqqxx / qqqyy": {1.5: "qqqxx"},
        "qqxxx / qqyyy": {},
        "x = y = score = x = y = score / x": {0.6: "y", 0.08: "score"},
        "new_x = new_y = n = 1 / new_x": {0.6: "new_y", 0.08: "n"},
        "ab = ac = 1 / ab": {0.6: "ac"},
        "ab = acde = 1 / ab": {0.08: "acde"},
        "ab = abcdef = 1 / ab": {0.6: "abcdef"},
        "ab = n = 1 / ab ! 'ab'": {0.6: "n"},
        "self.x = self.y = z = 1 / self.x": {0.6: "self.y"},
        "x = y = 1 / a.x": {0.6: "x.x; y.x"},
        "self.x = y = 1 / x": {0.6: "y"},
        "x = 1 / y = 1 / 0 / 0 / 0 / 0 / @q, q / 0 / 0 / 0 / z = 1 / w = 1": {
            0.6: "q, y; q, z; y, q; z, q"
        },
        "x = 1 / def f(): /  @y, y /  z = 1 / w = 1": {0.6: "y, z; z, y"},
    }
)
def test_a_name_is_offered_its_twins_and_its_likes(code, expected):
    assert offers(code, "Look at each of its names.", new_line) == expected


@cases(
    {
        "x = a.xcor": {50: "x = a.xcor()"},
        "x = xcor": {0.3: "x = xcor()"},
        "xcor": {50: "xcor()"},
        "a.xcor = 1": {},
        "f(color=1)": {},
        "f(1, color=1)": {},
        "a.xcor == 1": {50: "a.xcor() == 1"},
        "x = Screen": {50: "x = Screen()"},
        "def f(): 0 / x = f": {50: "x = f()"},
        "class A: 0 / x = A": {50: "x = A()"},
        "def f(): 0 / onkey(f)": {0.3: "onkey(f())"},
        "def f(): 0 / f = 1 / x = f": {0.3: "x = f()"},
        "x = Turtle.xcor": {0.3: "x = Turtle().xcor; x = Turtle.xcor()"},
        "from turtle import Turtle": {},
        "xcor + 1": {0.3: "xcor() + 1"},
        "f(a=b.xcor)": {50: "f(a=b.xcor())"},
    }
)
def test_a_function_may_lack_its_brackets(code, expected):
    assert offers(code, "Look at its brackets.", new_line) == expected


@cases(
    {
        "class A: /  def f(self): /   penup()": {50: "self.penup()"},
        "class A: /  def f(self): /   f()": {50: "self.f()"},
        "class A: /  def f(self): /   x": {},
        "class A: /  def f(self): /   self.x /   x": {5: "self.x"},
        "class A: /  def f(self): /   x = 1 ! 'x'": {5: "self.x = 1"},
        "class A: /  def f(self): /   x ! 'x'": {},
        "class A: /  def f(self): /   x = 1": {},
        "class A: /  def f(self): /   x == 1 ! 'x'": {},
        "class A: /  def f(self): /   self.x = 1 /   x": {50: "self.x"},
        "class A: /  def f(self): /   self.x = 1 /   x = 2": {50: "self.x = 2"},
        "class A: /  def f(self): /   self.x = 1 /   x = 2 /   x": {2: "self.x"},
        "class A: /  def f(self): /   self.x = 1 /   x /   x": {50: "self.x"},
        "class A: /  def f(self): /   for pos in 1: /    pos": {0.1: "self.pos"},
        "class A: /  def f(self): /   pos = 1": {0.1: "self.pos = 1"},
        "x = 1 / class A: /  def f(self): /   self.x = 1 /   x": {0.1: "self.x"},
        "a, x = 1 / class A: /  def f(self): /   self.x = 1 /   x": {0.1: "self.x"},
        "from a import b, sleep / class A: /  def f(self): /   sleep()": {0.1: "self.sleep()"},
        "class A: /  def f(self): /   super()": {0.1: "self.super()"},
        "class A: /  def f(self): /   Turtle()": {0.1: "self.Turtle()"},
        "class A: /  def f(self): /   a.penup()": {},
        "class A: /  def f(self): /   g(color=1)": {},
        "class A: /  def f(self): /   g(1, color=1)": {},
        "class A: /  def f(self): /   g(color)": {0.1: "g(self.color)"},
        "def f(): /  penup()": {},
        "penup()": {},
    }
)
def test_a_name_in_a_method_may_lack_its_self(code, expected):
    assert offers(code, "Look at what needs self. before it.", new_line) == expected


@cases(
    {
        "n = 0 / def f(): /  g() /  @n += 1 /  h()": {
            10: "n = 0 / def f(): /  global n /  g() /  n += 1 /  h()"
        },
        "n = 0 / def f(): /  n = 1": {10: "n = 0 / def f(): /  global n /  n = 1"},
        "n = 0 / def f(): /  m = 1": {},
        "n = 0 / n = 1": {},
        "m = 0 / n = 0 / def f(): /  if a: /   m -= 1": {
            10: "m = 0 / n = 0 / def f(): /  global m /  if a: /   m -= 1"
        },
    }
)
def test_a_name_that_a_function_sets_may_be_global(code, expected):
    assert offers(code, "the word global", whole_file) == expected
