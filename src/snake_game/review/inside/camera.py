"""Watches real turtle, and says what a person would see."""

import turtle
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Final

from snake_game.review.frame import Frame, Measure, SeenTurtle, Text
from snake_game.review.inside.hooks import Code, Hooked, around, callers
from snake_game.review.inside.luck import Luck
from snake_game.review.inside.tracer import Tracer

## Colours that differ by less than this in red, green and blue, of 65535, look the same.
LEAST_CONTRAST: Final = 4000
## A turtle that is stretched further than this may be a panel behind others.
PANEL_STRETCH: Final = 4
## In pixels. A turtle that goes no further is walking.
LONGEST_WALK: Final = 45


@dataclass
class Track:
    """What a turtle has done."""

    ## The turtle is kept alive here, so that Python cannot reuse its id().
    turtle: Any
    id: int
    moved_by: str
    ## The frame in which `random` gave it its position, or None.
    scattered_in: int | None = None
    ## Where each line on the canvas starts, and its colour.
    lines: dict[int, tuple[tuple[float, float], str]] = field(default_factory=dict)
    has_marks: bool = False
    is_drawing: bool = False
    is_animated: bool = False


class Camera:
    """Takes frames from turtle's private attributes, as a learner may override any method."""

    def __init__(self, code: Code, luck: Luck, tracer: Tracer, is_rounded: bool) -> None:
        """Hook turtle's calls that move, draw and measure."""
        self.screen: Any = None
        self.has_news = False
        self.size = (0.0, 0.0)
        self._code, self._luck, self._tracer, self._is_rounded = code, luck, tracer, is_rounded
        self._tracks: dict[int, Track] = {}
        self._texts: dict[int, tuple[Text, str]] = {}
        ## The canvas items of the texts that no frame has had yet.
        self._new_texts: list[int] = []
        self._stamps: dict[int, SeenTurtle] = {}
        self._measures: list[Measure] = []
        self._frames = self._paints = 0
        self._has_filled = False
        self._first_title: str | None = None
        self._rgb = cache(lambda color: self.screen.cv.winfo_rgb(color))
        around(turtle.RawTurtle, "_goto")(partial(tracer.untraced, self._on_goto))
        if hasattr(turtle.RawTurtle, "teleport"):
            around(turtle.RawTurtle, "teleport")(self._on_teleport)
        around(turtle.RawTurtle, "_drawturtle")(self._on_paint)
        around(turtle.RawTurtle, "_write")(self._on_write)
        around(turtle.RawTurtle, "stamp", "dot", "end_fill")(self._on_mark)
        around(turtle.TNavigator, "distance")(partial(tracer.untraced, self._on_distance))
        around(turtle.TNavigator, "xcor", "ycor", "heading")(
            partial(tracer.untraced, self._on_reading)
        )

    def take(self) -> Frame:
        """Return the screen as it is now."""
        screen = self.screen
        items = set(screen.cv.find_all())
        # An error, such as a wrong name for its shape, may have left one half made.
        turtles = list({id(t): t for t in screen._turtles if "turtle" in vars(t)}.values())
        has_backdrop = (
            self._has_filled
            or screen._bgpicname != "nopic"
            or any(each._shown and min(each._stretchfactor) > PANEL_STRETCH for each in turtles)
        )
        ground = None if has_backdrop else screen.cv.cget("bg")
        wiped = tuple(self._texts[item][0] for item in self._new_texts if item not in items)
        self._texts = {item: text for item, text in self._texts.items() if item in items}
        self._stamps = {item: stamp for item, stamp in self._stamps.items() if item in items}
        copies = Counter(text[:3] for text, _ in self._texts.values())
        texts = {
            text[:3]: text._replace(
                stands_out=self._differs(color, ground), copies=copies[text[:3]]
            )
            for text, color in self._texts.values()
        }.values()
        # Some keep the score in the title bar.
        title = Text(screen.cv.winfo_toplevel().title(), 0, 0, 0, -1, True, "")
        self._first_title = self._first_title or title.words
        frame = Frame(
            sprites=(*(self._sprite(t, ground, items) for t in turtles), *self._stamps.values()),
            texts=tuple(texts) if title.words == self._first_title else (*texts, title),
            wiped=wiped,
            half_width=self.size[0] / 2,
            half_height=self.size[1] / 2,
            has_backdrop=has_backdrop,
            paints=self._paints,
            measures=tuple(self._measures),
        )
        self._frames += 1
        self._measures, self._new_texts, self.has_news = [], [], False
        return frame

    def _sprite(self, pen: Any, ground: str | None, items: set[int]) -> SeenTurtle:
        track, shape = self._track(pen), pen.turtle.shapeIndex
        is_picture = self.screen._shapes[shape]._type != "polygon"
        colors = (pen._fillcolor, pen._pencolor)
        starts = [
            start
            for item, (start, color) in track.lines.items()
            if item in items and self._differs(color, ground)
        ]
        return SeenTurtle(
            track.id,
            *_seen_at(pen._position),
            str(shape),
            is_shown=bool(pen._shown) and shape != "blank",
            stands_out=is_picture or any(self._differs(color, ground) for color in colors),
            is_scattered=track.scattered_in is not None,
            has_marks=track.has_marks,
            line_start=starts[0] if starts else (),
            moved_by=track.moved_by,
            is_drawing=track.is_drawing,
            is_animated=track.is_animated,
        )

    def _differs(self, color: str, ground: str | None) -> bool:
        if not color or ground is None:
            return bool(color)
        pairs = zip(self._rgb(color), self._rgb(ground), strict=True)
        return any(abs(one - other) > LEAST_CONTRAST for one, other in pairs)

    def _track(self, pen: Any) -> Track:
        if id(pen) not in self._tracks:
            self._tracks[id(pen)] = Track(pen, len(self._tracks), "")
        return self._tracks[id(pen)]

    def _on_goto(self, goto: Hooked, pen: Any, end: Any) -> None:
        # Convert first, so that a position that is not a number fails before it is stored.
        start, seen = _seen_at(pen._position), _seen_at(end)
        goto(pen, turtle.Vec2D(*seen) if self._is_rounded else end)
        track = self._note_move(pen, start)
        track.is_drawing = pen._drawing and start != seen
        if track.is_drawing:
            track.lines.setdefault(pen.currentLineItem, (start, pen._pencolor))

    def _on_teleport(self, teleport: Hooked, pen: Any, *arguments: object, **named: object) -> None:
        start = _seen_at(pen._position)
        teleport(pen, *arguments, **named)
        self._note_move(pen, start)

    def _note_move(self, pen: Any, start: tuple[float, float]) -> Track:
        track, screen = self._track(pen), pen.screen
        track.moved_by, self.has_news = self._code.place(), True
        track.is_animated = screen._tracing == 1 and screen._delayvalue > 0
        old, new = complex(*start), complex(*pen._position)
        is_following = abs(new - old) <= LONGEST_WALK or any(
            each._position == pen._position for each in screen._turtles if each is not pen
        )
        if self._luck.has_placed(old, new, is_following and track.scattered_in is None):
            track.scattered_in = self._frames
        elif track.scattered_in != self._frames:
            track.scattered_in = None
        return track

    def _on_paint(self, paint: Hooked, pen: Any) -> None:
        self._paints += 1
        paint(pen)

    def _on_write(self, write: Hooked, pen: Any, words: str, *style: object) -> object:
        end = write(pen, words, *style)
        track, (x, y) = self._track(pen), _seen_at(pen._position)
        _, top, _, bottom = pen.screen.cv.bbox(pen.items[-1])
        height = (bottom - top) / (words.count("\n") + 1)
        text = Text(words, x, y, height, track.id, True, self._code.place(), item=pen.items[-1])
        self._texts[pen.items[-1]] = (text, pen._pencolor)
        self._new_texts.append(pen.items[-1])
        self.has_news = track.has_marks = True
        return end

    def _on_mark(self, mark: Hooked, pen: Any, *arguments: object, **named: object) -> object:
        item = mark(pen, *arguments, **named)
        self.has_news = self._track(pen).has_marks = True
        self._has_filled |= mark.__name__ == "end_fill"
        if isinstance(item, int):
            self._paints += 1  # A stamp is drawn at once, whatever the tracer.
            stamp = self._sprite(pen, self.screen.cv.cget("bg"), set())
            self._stamps[item] = stamp._replace(id=-item, is_shown=True)
        return item

    def _on_distance(self, distance: Hooked, pen: Any, x: Any, y: Any = None) -> object:
        gap, other = distance(pen, x, y), x
        if not isinstance(x, turtle.RawTurtle):
            point = x if y is None else (x, y)
            other = next((t for t in reversed(self.screen._turtles) if t._position == point), None)
        if other is not None:
            pair = (self._track(pen).id, self._track(other).id)
            self._measures.append(Measure(*pair, float(gap), self._code.place()))
            self._tracer.note(self._measures[-1])
        return gap

    def _on_reading(self, read: Hooked, pen: Any) -> object:
        value = read(pen)
        # Turtle reads these too, as in `teleport`.
        askers = (e for e in callers() if e.f_globals is vars(turtle) or self._code.file_of(e))
        if (asker := next(askers, None)) and self._code.file_of(asker):
            id_ = self._track(pen).id
            measure = Measure(id_, id_, float(value), self._code.place(), read.__name__)
            if self._tracer.note(measure):
                self._measures.append(measure)
        return value


def _seen_at(position: Any) -> tuple[float, float]:
    """Return the position rounded, to drop float drift such as 280.00000000000006."""
    return round(float(position[0]), 6), round(float(position[1]), 6)
