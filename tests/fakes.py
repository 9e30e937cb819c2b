"""A small working turtle, with no window and no real time.

It keeps what a player would see (turtles, stamps, shapes, text) and delivers the keys that a test
presses. There is no catch-all: a call that is not here fails, as a misspelt one would in turtle.
"""

import cmath
import itertools
import math
import re
import sys
from collections import defaultdict, deque
from types import MappingProxyType, SimpleNamespace
from typing import NamedTuple


class Stamp(NamedTuple):
    shape: str
    point: tuple
    heading: float
    color: str
    size: tuple


class Fill(NamedTuple):
    outline: tuple
    color: str


class Stroke(NamedTuple):
    start: tuple
    end: tuple
    width: float
    color: str


class Text(NamedTuple):
    text: str
    point: tuple
    align: str
    color: str
    size: float

    @property
    def box(self):
        """Left, bottom, right and top."""
        width = text_width(self.text, self.size)
        left = self.point[0] - width * {"left": 0, "center": 0.5, "right": 1}[self.align]
        return (left, self.point[1], left + width, self.point[1] + self.size)


class Moving:
    """A polygon that was put straight on the canvas, and can be changed there."""

    def __init__(self, name, color):
        self.name, self.color = name, color
        self._pixels, self._scale, self.shift = (), 1, 0j

    def reshape(self, pixels, scale):
        self._pixels, self._scale, self.shift = pixels, scale, 0j

    @property
    def is_seen(self):
        """Whether it has two corners that differ."""
        return self._pixels[2:] != self._pixels[:-2]

    @property
    def outline(self):
        """In steps of the page, as complex numbers; empty while it is unseen."""
        pairs = zip(self._pixels[::2], self._pixels[1::2], strict=True)
        return [complex(x, -y) / self._scale + self.shift for x, y in pairs] if self.is_seen else []

    @property
    def middle(self):
        assert self.is_seen
        xs, ys = self._pixels[::2], self._pixels[1::2]
        z = complex(min(xs) + max(xs), -min(ys) - max(ys)) / 2 / self._scale + self.shift
        return (z.real, z.imag)

    @property
    def size(self):
        return max(math.dist(self.middle, (z.real, z.imag)) for z in self.outline)

    def covers(self, point):
        """By the even-odd rule, as Tk fills it."""
        corners = [z - complex(*point) for z in self.outline]
        return (
            sum(
                (a.imag > 0) != (b.imag > 0)
                and (a.real * b.imag - b.real * a.imag) / (b - a).imag > 0
                for a, b in itertools.pairwise(corners + corners[:1])
            )
            % 2
            == 1
        )


class Shown(NamedTuple):
    """A turtle as the last update drew it."""

    shape: str
    point: tuple
    color: str


def text_width(text, size):
    return len(text) * size / 2


class TclError(Exception):
    pass


class Terminator(Exception):
    pass


COLORS = {
    "black": "#000000",
    "white": "#ffffff",
    "blue": "#0000ff",
    "red": "#ff0000",
    "orange": "#ffa500",
    "green": "#008000",
    "yellow": "#ffff00",
    "purple": "#800080",
    "cyan": "#00ffff",
}
POLYGONS = {
    "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
    "circle": tuple(
        (10 * math.cos(n * math.tau / 20), 10 * math.sin(n * math.tau / 20)) for n in range(20)
    ),
    "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
    "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
    "turtle": ((0, 16), (-7, 0), (0, -8), (7, 0)),
}
SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
TK = SimpleNamespace(TclError=TclError)


class Canvas:
    """Stands for turtle's frame, the canvas in it, the window around it and Tk's fonts."""

    DISPLAY = (1280, 720)

    def __init__(self):
        self._canvas = self.tk = self
        self.ids = itertools.count(1)
        self.items = {}
        self._of_kind = defaultdict(set)
        self._named = defaultdict(list)
        self.lowered = {}
        self.fonts = {}
        self.handlers = {}
        self.pending = deque()
        self.timers = {}
        self.now = 1000.0
        self.size = (640, 480)
        self.corner = (0, 0)
        self.windowed_size = None
        self.has_quit = False
        self.system = "x11"
        self.dpi = 96
        self.layout = {}
        self.clipboard = None
        self.sounds = []
        # Timers fire only on whole multiples of this many seconds, if it is set.
        self.timer_beat = 0

    def add(self, item):
        number = next(self.ids)
        self.items[number] = item
        self._of_kind[type(item)].add(number)
        return number

    def erase(self, number):
        self._of_kind[type(self.items.pop(number, None))].discard(number)
        self.lowered.pop(number, None)

    def back_to_front(self, kind=object):
        if issubclass(Fill, kind):
            self._finish_rectangles()
        kinds = (numbers for each, numbers in self._of_kind.items() if issubclass(each, kind))
        return self._in_order(itertools.chain(*kinds))

    def polygons_named(self, start):
        groups = [numbers for name, numbers in self._named.items() if name.startswith(start)]
        return self._in_order(self.items.keys() & itertools.chain(*groups)) if groups else []

    def _in_order(self, numbers):
        order = sorted(numbers, key=lambda number: (self.lowered.get(number, number), number))
        return [self.items[number] for number in order]

    def send(self, sequence, **fields):
        self.pending.append(lambda: self.handlers[sequence](SimpleNamespace(**fields)))

    def resize(self, width, height):
        self.size = (width, height)
        self.send("<Configure>")

    # What follows is Tk's own interface.

    def delete(self, *tags):
        if tags == ("all",):
            for each in (self.items, self._of_kind, self._named, self.lowered):
                each.clear()
        for number in tags:
            self.erase(number)

    def find_all(self):
        return tuple(self.items)

    def _finish_rectangles(self):
        for number, item in self.items.items():
            if type(item) is tuple:
                corners, scale, color = item
                left, top, right, bottom = (each / scale for each in corners)
                outline = ((right, -top), (left, -top), (left, -bottom), (right, -bottom))
                self.items[number] = Fill(outline, color)
                self._of_kind[Fill].add(number)

    def bind(self, sequence, handler):
        self.handlers[sequence] = handler

    protocol = createcommand = bind

    def clipboard_clear(self):
        self.clipboard = ""

    def clipboard_append(self, text):
        self.clipboard += text

    def clipboard_get(self):
        if self.clipboard is None:
            raise TclError("CLIPBOARD selection doesn't exist")
        return self.clipboard

    def after(self, milliseconds, handler):
        number = next(self.ids)
        due = self.now + milliseconds / 1000
        self.timers[number] = (due + (self.timer_beat and -due % self.timer_beat), handler)
        return number

    def after_cancel(self, number):
        self.timers.pop(number, None)

    def quit(self):
        self.has_quit = True

    def geometry(self, place=None):
        if place:
            size, *corner = place.split("+")
            self.corner = tuple(map(int, corner))
            self.resize(*map(int, size.split("x")))
        return "{}x{}+{}+{}".format(*self.size, *self.corner)

    def attributes(self, name, value=None):
        assert name == "-fullscreen"
        if value is not None:
            size = self.DISPLAY if value else self.windowed_size
            self.windowed_size = self.size if value else None
            self.resize(*size)
        return self.windowed_size is not None

    def update(self):
        while self.pending:
            self.pending.popleft()()

    def winfo_rgb(self, color):
        color = COLORS.get(color, color)
        if not re.fullmatch("#[0-9a-f]{6}", str(color)):
            raise TclError(f'unknown color name "{color}"')
        return tuple(257 * channel for channel in bytes.fromhex(color[1:]))

    def __str__(self):
        return ".canvas"

    def _create(self, kind, pixels, *arguments):
        if kind == "line":
            return next(self.ids)
        options = dict(zip(arguments[::2], arguments[1::2], strict=True))
        scale, color = TurtleScreen.current.xscale, options["-fill"]
        if kind == "rectangle":
            # A floor has hundreds, which few tests look at, so each becomes a Fill only then.
            self.items[number := next(self.ids)] = (pixels, scale, color)
            return number
        if kind == "text":
            align = {"sw": "left", "se": "right"}.get(options.get("-anchor"), "center")
            point = (round((pixels[0] + 1) / scale, 9), round(-pixels[1] / scale, 9))
            size = self.fonts[options["-font"]] / scale
            return self.add(Text(options["-text"], point, align, color, size))
        if "-tags" not in options:
            corners = zip(pixels[::2], pixels[1::2], strict=True)
            return self.add(Fill(tuple((x / scale, -y / scale) for x, y in corners), color))
        (name,) = options["-tags"]
        self._named[name].append(number := self.add(Moving(name, color)))
        return number

    def _coords(self, number, pixels):
        item, scale = self.items[number], Screen().xscale
        if isinstance(item, Moving):
            item.reshape(pixels, scale)
        else:
            point = (pixels[0] / scale, -pixels[1] / scale - item.size / 2)
            self.items[number] = item._replace(point=point)

    def _move(self, number, x, y):
        self.items[number].shift += complex(x, -y) / Screen().xscale

    def _lower(self, number, below):
        self.lowered[number] = below - 1 / number

    _ACTIONS = MappingProxyType(
        {"create": _create, "coords": _coords, "move": _move, "lower": _lower, "delete": delete}
    )

    def call(self, command, action, name=None, *options):
        if command == ".canvas":
            return self._ACTIONS[action](self, name, *options)
        if command == "after":
            is_cancel = action == "cancel"
            return self.after_cancel(name) if is_cancel else self.after(action, self.handlers[name])
        if command == "label" or (command, action) == ("update", "idletasks"):
            return None
        if (command, action) == ("tk", "windowingsystem"):
            return self.system
        assert command == "font"
        if action == "names":
            return tuple(self.fonts)
        if action == "measure":
            return round(text_width(options[0], self.fonts[name]))
        self.fonts[name] = -options[options.index("-size") + 1]
        return name

    def splitlist(self, values):
        return values

    def winfo_toplevel(self):
        return self

    def winfo_width(self):
        return self.size[0]

    def winfo_height(self):
        return self.size[1]

    def winfo_screenwidth(self):
        return self.DISPLAY[0]

    def winfo_screenheight(self):
        return self.DISPLAY[1]

    def winfo_fpixels(self, distance):
        return self.dpi

    def winfo_id(self):
        return 0

    def _no_visible_effect(self, *arguments, **options):
        pass

    configure = place = pack_forget = unbind = minsize = _no_visible_effect
    scale = update_idletasks = unbind_all = _no_visible_effect


class Shape:
    def __init__(self, kind, data=None):
        assert kind in ("compound", "polygon")
        self._type, self._data = kind, data or []

    def addcomponent(self, outline, fill, rim=None):
        self._data.append((outline, fill, rim))


class TurtleScreen:
    current = None

    def __init__(self):
        self.canvas = Canvas()
        self.xscale = self.yscale = 1.0
        self._shapes = {name: Shape("polygon", data) for name, data in POLYGONS.items()}
        self.shown = []
        self.settings = {}
        self.is_open = True
        self._turtles = []
        # Called when there is nothing to do; a Player puts its own here, to take a turn.
        self.idle = self._jump_to_next_timer

    def _jump_to_next_timer(self):
        self.canvas.now = min(due for due, _ in self.canvas.timers.values())

    def mainloop(self):
        canvas = self.canvas
        canvas.has_quit = False
        while not canvas.has_quit:
            ripe = [number for number, (due, _) in canvas.timers.items() if due <= canvas.now]
            if canvas.pending:
                canvas.pending.popleft()()
            elif ripe:
                canvas.timers.pop(ripe[0])[1]()
            else:
                self.idle()

    def update(self):
        if not self.is_open:
            raise Terminator
        self.shown = [
            Shown(each.shape(), each.position(), each.fillcolor())
            for each in self._turtles
            if each.isvisible()
        ]
        self.canvas.update()

    def mode(self, mode):
        self.settings["mode"] = mode

    def tracer(self, every):
        self.settings["tracer"] = every

    def bgcolor(self, color):
        self.settings["bgcolor"] = color

    def title(self, title):
        self.settings["title"] = title

    def setup(self, width, height):
        self.canvas.size = (width, height)

    def onkey(self, handler, key):
        self.canvas.handlers[f"<KeyRelease-{key}>"] = lambda event: handler()

    def onkeypress(self, handler, key):
        self.canvas.handlers[f"<KeyPress-{key}>"] = lambda event: handler()

    def exitonclick(self):
        self.bye()

    def listen(self):
        self.settings["listen"] = True

    def getcanvas(self):
        return self.canvas

    def getshapes(self):
        return self._shapes

    def register_shape(self, name, shape):
        self._shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    addshape, onkeyrelease = register_shape, onkey

    def _never_called_by_the_game(self, *arguments):
        raise NotImplementedError

    onclick = onscreenclick = ontimer = bgpic = delay = _never_called_by_the_game

    def turtles(self):
        return self._turtles

    def bye(self):
        self.is_open = False


def Screen():  # noqa: N802 - turtle's own name
    if TurtleScreen.current is None:
        TurtleScreen.current = TurtleScreen()
    return TurtleScreen.current


class Vec2D(tuple):
    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))

    def __getnewargs__(self):
        return tuple(self)

    def rotate(self, angle):
        point = complex(*self) * cmath.rect(1, math.radians(angle))
        return Vec2D(point.real, point.imag)


class Turtle:
    def __init__(self, shape="classic", undobuffersize=1000, visible=True):
        assert undobuffersize >= 1, "real turtle cannot stamp without an undo buffer"
        self.screen = Screen()
        self.screen.turtles().append(self)
        self._cv = self.screen.canvas
        self.drawingLineItem = self.currentLineItem = self._item = 0
        self.turtle = self
        self.items = []
        self.stampItems = []
        self._position = (0, 0)
        self._orient = Vec2D(1, 0)
        self.shape(shape)
        self._stretch, self._outline, self._speed = (1, 1), 1, 3
        self._pencolor = self._fillcolor = "black"
        self._drawing, self._shown = True, visible
        self._fillpath = None
        # Only a turtle that has chosen a width means to draw lines.
        self._pensize = 0

    def getscreen(self):
        return self.screen

    def hideturtle(self):
        self._shown = False

    def showturtle(self):
        self._shown = True

    def isvisible(self):
        return self._shown

    def penup(self):
        self._drawing = False

    up = pu = penup

    def pendown(self):
        self._drawing = True

    def pen(self):
        colors = {"pencolor": self._pencolor, "fillcolor": self._fillcolor}
        return colors | {"outline": self._outline, "stretchfactor": self._stretch}

    def pensize(self, width):
        self._pensize = width

    def _never_called_by_the_game(self, *arguments):
        raise NotImplementedError

    dot = onclick = _never_called_by_the_game
    ht, pd = hideturtle, pendown

    def _getshapepoly(self, corners, is_compound):
        return tuple((x * self._stretch[0], y * self._stretch[1]) for x, y in corners)

    def speed(self, speed=None):
        if speed is not None:
            self._speed = SPEEDS.get(speed, speed)
        return self._speed

    def goto(self, x, y=None):
        before, self._position = self._position, tuple(x) if y is None else (x, y)
        if self._drawing:
            assert self._pensize, "the pen is down: this would leave a line"
            self._cv.add(Stroke(before, self._position, self._pensize, self._pencolor))
        if self._fillpath:
            self._fillpath.append(self._position)

    setpos = setposition = goto

    def forward(self, distance):
        """It drifts, as turtle's does."""
        angle = math.radians(self.heading())
        x, y = self._position
        self.goto(x + distance * math.cos(angle), y + distance * math.sin(angle))

    def backward(self, distance):
        self.forward(-distance)

    def setx(self, x):
        self.goto(x, self.ycor())

    def sety(self, y):
        self.goto(self.xcor(), y)

    def position(self):
        return self._position

    pos = position

    def xcor(self):
        return self._position[0]

    def ycor(self):
        return self._position[1]

    def distance(self, x, y=None):
        return math.dist(self._position, _point_of(x) if y is None else (x, y))

    def towards(self, other):
        x, y = _point_of(other)
        return math.degrees(math.atan2(y - self.ycor(), x - self.xcor())) % 360

    def left(self, angle):
        self.setheading(self.heading() + angle)

    def right(self, angle):
        self.setheading(self.heading() - angle)

    def setheading(self, heading):
        self._orient = Vec2D(1, 0).rotate(heading)

    def heading(self):
        return round(math.degrees(math.atan2(*self._orient[::-1])), 10) % 360

    def shape(self, name=None):
        if name is not None:
            assert name in self.screen.getshapes()
            self._shape = name
        return self._shape

    def shapesize(self, stretch_wid=None, stretch_len=None, outline=None):
        across = stretch_wid or self._stretch[0]
        self._stretch = (across, stretch_len or stretch_wid or self._stretch[1])
        self._outline = outline or self._outline
        return (*self._stretch, self._outline)

    def color(self, pen=None, fill=None):
        if pen is None:
            return self._pencolor, self._fillcolor
        self._pencolor, self._fillcolor = pen, pen if fill is None else fill
        return None

    def pencolor(self, color=None):
        self._pencolor = color or self._pencolor
        return self._pencolor

    def fillcolor(self, color=None):
        self._fillcolor = color or self._fillcolor
        return self._fillcolor

    def begin_fill(self):
        self._fillpath = [self._position]

    def end_fill(self):
        self.items.append(self._cv.add(Fill(tuple(self._fillpath), self._fillcolor)))
        self._fillpath = None

    def write(self, text, move=False, align="left", font=("Arial", 8, "normal")):
        assert not move
        is_named = isinstance(font, str)
        size = self._cv.fonts[font] / self.screen.xscale if is_named else abs(font[1])
        self.items.append(self._cv.add(Text(text, self._position, align, self._pencolor, size)))

    def stamp(self):
        size = tuple(stretch / self.screen.xscale for stretch in self._stretch)
        stamp = Stamp(self._shape, self._position, self.heading(), self._fillcolor, size)
        number = self._cv.add(stamp)
        self.stampItems.append(number)
        return number

    def clearstamp(self, number):
        if number in self.stampItems:
            self.stampItems.remove(number)
            self._cv.erase(number)

    def clearstamps(self, count=None):
        for number in self.stampItems[:count]:
            self.clearstamp(number)

    def clear(self):
        for number in self.items:
            self._cv.erase(number)
        self.items = []
        self.clearstamps()


def _point_of(thing):
    assert isinstance(thing, Turtle | tuple)
    return thing.position() if isinstance(thing, Turtle) else thing


class _Root:
    def withdraw(self):
        Screen().settings["hidden"] = True


_Screen = TurtleScreen


def install():
    """Take the place of turtle. Call it before any piece is imported."""
    sys.modules["turtle"] = sys.modules[__name__]


def reset():
    """Start again with a new, empty screen."""
    TurtleScreen.current = None
    return Screen()
