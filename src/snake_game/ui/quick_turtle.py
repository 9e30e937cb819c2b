"""A turtle that is never drawn can step, turn and be found far more quickly."""

import math
from collections.abc import Iterable, Iterator
from itertools import repeat
from operator import attrgetter
from turtle import Turtle, Vec2D
from typing import Any, Final

_DIRECTIONS: Final = {0: Vec2D(1, 0), 90: Vec2D(0, 1), 180: Vec2D(-1, 0), 270: Vec2D(0, -1)}
_HEADINGS: Final = {direction: float(heading) for heading, direction in _DIRECTIONS.items()}


def positions_of(turtles: Iterable[Turtle]) -> Iterator[tuple[float, float]]:
    """Return each turtle's position, faster than calling `position()` on each."""
    return map(attrgetter("_position"), turtles)


def gap_to_nearest(turtle: Turtle, others: Iterable[Turtle]) -> float:
    """Return the distance to the nearest of the others, faster than calling `distance`."""
    return min(map(math.dist, repeat(turtle.position()), positions_of(others)), default=math.inf)


def make_quick(turtle: Any) -> None:  # noqa: ANN401 - a Turtle, with what it does not document
    """Hide the turtle, and give it a faster `goto`, `setheading` and `heading` that never draw."""

    def goto(x: Any, y: float | None = None) -> None:  # noqa: ANN401
        turtle._position = tuple.__new__(Vec2D, x if y is None else (x, y))

    def setheading(heading: float) -> None:
        turtle._orient = _DIRECTIONS.get(heading) or _DIRECTIONS[0].rotate(heading)  # type: ignore[call-overload]

    def heading() -> float:
        return _HEADINGS[way] if (way := turtle._orient) in _HEADINGS else Turtle.heading(turtle)

    turtle.hideturtle()
    for quick in (goto, setheading, heading):
        # A class's own method of that name must still be called.
        if getattr(type(turtle), quick.__name__) is getattr(Turtle, quick.__name__):
            setattr(turtle, quick.__name__, quick)
