"""The lecture's game with no turtle and no process. It takes the review's orders, as a Run does.

A place in its code is the name of what was moved, written or bound there, such as "turtle 2". The
lines that a test leads to are "meal", "wall" and "bite".
"""

from itertools import count
from pathlib import Path
from typing import ClassVar

from snake_game.review.frame import (
    CLOSE,
    End,
    Frame,
    Measure,
    ProgramEnd,
    SeenTurtle,
    Text,
    copy_of,
)
from snake_game.review.ways import DOWN, LEFT, RIGHT, UP, WAYS

HEAD, ROCK, FOOD, PEN = 0, 99, 100, 101
MOST_FRAMES = 1000


def turtle(id_, at, shape="square", **looks):
    name = {HEAD: "head", FOOD: "food", PEN: "pen"}.get(id_, f"turtle {id_}")
    plain = SeenTurtle(id_, at.real, at.imag, shape, True, True, False, False, (), name)
    return plain._replace(**looks)


def text(words, **looks):
    return Text(words, 0, 260, 20, PEN, True, "score")._replace(**looks)


class Game:
    source = ""
    row = (0, -20, -40)
    heading, step = RIGHT, 20
    keys: ClassVar = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}
    walls: ClassVar = dict.fromkeys(WAYS, 280)
    # In pixels: how far out the food can land, and how near a meal and a bite must be.
    spread, mouth, bite = 280, 15, 10
    words = "Score: {score}  Best: {best}"
    # What best.txt holds before the review.
    record = "41"
    is_on = has_food = True
    # More turtles; and other values for the fields of a turtle by its id, the score, and a frame.
    others = ()
    looks: ClassVar = {}
    writing: ClassVar = {}
    facts: ClassVar = {}
    # How many runs have begun, this one included.
    runs = 0
    seed = None

    def __init__(self):
        self.frame, self.has_run = Frame(), set()
        self.turtles, self.texts, self.ids = {}, [], count()
        self.wish = self.ending = None
        self.frames = self.ticks = self.score = self.meals = self.crashes = 0

    def begin(self, setup):
        self.file, self.seed = Path(setup.root, "best.txt"), setup.seed
        self.copy = copy_of(self.file, Path(setup.disk))
        type(self).runs += 1

    def linger(self):
        pass

    close = linger

    def next(self, order):
        if self.frame.ending:
            return self.frame
        assert self.frames < MOST_FRAMES, "the review plays on and on"
        self.wish = complex(*order.wish) if order.wish else self.wish
        self.measures, self.lines, self.decisions = [], [], []
        if not self.frames:
            self.set_up()
        elif CLOSE in order.keys:
            self.close_window()
        elif self.is_on:
            for key in order.keys:
                self.press(key)
            self.ticks += 1
            self.tick()
        self.frames += 1
        self.frame = self.picture()
        return self.frame

    def picture(self):
        return Frame(
            (*self.turtles.values(), *self.others),
            tuple(self.texts),
            half_width=300,
            half_height=300,
            paints=1 + self.ticks,
            measures=tuple(self.measures),
            lines=tuple(self.lines),
            decisions=tuple(self.decisions),
            # A frame takes a whole second, so the review's patience ends after few of them.
            clock=self.frames,
            rests=self.ticks,
            waits=self.ticks,
            keys={key: f"key {key}" for key in self.keys},
            is_listening=True,
            files=(str(self.file),),
            ending=self.ending,
        )._replace(**self.facts)

    def at(self, id_):
        return self.turtles[id_].at

    def change(self, id_, **looks):
        self.turtles[id_] = self.turtles[id_]._replace(**looks)

    def put(self, id_, at):
        self.turtles[id_] = SeenTurtle(id_, at.real, at.imag, *self.turtles[id_][3:])

    def make(self, at, id_=None, **looks):
        id_ = next(self.ids) if id_ is None else id_
        self.turtles[id_] = turtle(id_, at, **looks | self.looks.get(id_, {}))
        return id_

    def gap_to(self, id_):
        gap = abs(self.at(self.head) - self.at(id_))
        self.measures.append(Measure(self.head, id_, gap, f"distance to {id_}"))
        return gap

    def leads_to(self, line, is_true):
        if is_true and line not in self.has_run:
            self.has_run.add(line)
            self.lines.append(line)
            self.decisions += self.measures[-1:]
        return is_true

    def set_up(self):
        self.lay_out()
        if self.has_food:
            self.food = self.make(0, FOOD, shape="circle", is_scattered=True)
            self.drop_food()
        self.make(260j, PEN, shape="classic", is_shown=False, has_marks=True)
        self.best = self.load()
        self.write()

    def lay_out(self):
        self.parts = [self.make(at) for at in self.row]
        self.head, self.heading = min(self.parts, default=None), type(self).heading

    def press(self, key):
        if self.keys.get(key, -self.heading) != -self.heading:
            self.heading = self.keys[key]

    def tick(self):
        self.crawl()
        if self.has_food and self.leads_to("meal", self.is_at_food()):
            self.eat()
        if self.leads_to("wall", self.is_at_wall()):
            self.hit_wall()
        elif self.leads_to("bite", self.is_bitten()):
            self.hit_tail()

    def crawl(self):
        self.follow()
        self.advance()

    def follow(self):
        for part, leader in zip(self.parts[:0:-1], self.parts[-2::-1], strict=True):
            self.put(part, self.at(leader))

    def advance(self):
        self.put(self.head, self.at(self.head) + self.heading * self.step)

    def is_at_food(self):
        return self.gap_to(self.food) < self.mouth

    def is_at_wall(self):
        head = self.at(self.head)
        for way, limit in self.walls.items():
            what, value = ("xcor", head.real) if way.real else ("ycor", head.imag)
            self.measures.append(Measure(self.head, self.head, value, "wall test", what))
            if (head / way).real > limit:
                return True
        return False

    def is_bitten(self):
        return self.bite and any(self.gap_to(part) < self.bite for part in self.parts[1:])

    def eat(self):
        self.meals += 1
        self.drop_food()
        self.grow()
        self.count()

    def drop_food(self):
        wish, self.wish = 130 - 170j if self.wish is None else self.wish, None
        x, y = (max(-self.spread, min(self.spread, round(c))) for c in (wish.real, wish.imag))
        self.put(self.food, complex(x, y))

    def grow(self):
        self.parts.append(self.make(self.at(self.parts[-1])))

    def count(self):
        self.score += 1
        self.write()

    def write(self):
        self.clear()
        if self.words:
            self.texts.append(text(self.words.format(**vars(self)), **self.writing))

    def clear(self):
        self.texts = []

    def hit_wall(self):
        self.crash()

    def hit_tail(self):
        self.crash()

    def crash(self):
        self.crashes += 1
        self.keep_best()
        self.reset_score()
        self.clear_away()
        self.lay_out()

    def keep_best(self):
        if self.score > self.best:
            self.best = self.score
            self.save()

    def reset_score(self):
        self.score = 0
        self.write()

    def clear_away(self):
        for part in self.parts:
            self.put(part, 900 + 900j)

    def load(self):
        return int(self.copy.read_text())

    def save(self):
        self.copy.write_text(str(self.best))

    def close_window(self):
        self.ending = ProgramEnd(End.ERROR_ON_CLOSING, "Terminator", "update")
