"""Points, boxes and outlines on the page, where (0, 0) is the middle and y grows upward."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

## An x and a y, in turtle steps.
Point = tuple[float, float]
## The corners of a shape, in order.
Outline = tuple[Point, ...]
## A point in either of the ways to write one.
Corner = TypeVar("Corner", bound=Point | complex)


class Box(NamedTuple):
    """An upright rectangle around the point (x, y)."""

    x: float
    y: float
    width: float
    height: float

    def holds(self, point: Point) -> bool:
        """Tell whether the point lies in the box."""
        x, y = point
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2

    def grown(self, margin: float) -> "Box":
        """Return the box with that much more on every side."""
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def outline(self, radius: float = 0) -> Outline:
        """Return the box's corners, rounded to that radius."""
        dx, dy = self.width / 2 - radius, self.height / 2 - radius
        corners = ((dx, dy), (-dx, dy), (-dx, -dy), (dx, -dy))
        return tuple(
            (self.x + x + along, self.y + y + up)
            for (x, y), arc in zip(corners, _arcs(radius), strict=True)
            for along, up in arc
        )


@lru_cache
def _arcs(radius: float) -> list[list[Point]]:
    """Return the four quarters of a circle around (0, 0)."""
    angles = (0, 30, 60, 90) if radius else (0,)
    return [[toward((0, 0), start + a, radius) for a in angles] for start in (0, 90, 180, 270)]


def toward(point: Point, heading: float, distance: float) -> Point:
    """Return the point that lies that far ahead."""
    angle = math.radians(heading)
    # Rounded, so that a hair's error in a sine never decides which pixel is painted.
    x, y = round(distance * math.cos(angle), 6), round(distance * math.sin(angle), 6)
    return (point[0] + x, point[1] + y)


def disc(x: float, y: float, radius: float, corners: int = 16) -> Outline:
    """Return a circle, or with few corners a regular polygon."""
    return tuple(toward((x, y), 360 * corner / corners, radius) for corner in range(corners))


def oval(x: float, y: float, half_width: float, half_height: float) -> Outline:
    """Return an upright ellipse."""
    return tuple((x + dx * half_width, y + dy * half_height) for dx, dy in disc(0, 0, 1, 24))


def star(points: int, outer: float, inner: float, middle: Point = (0, 0)) -> Outline:
    """Return a star with a point at the top."""
    radii = enumerate((outer, inner) * points)
    return tuple(toward(middle, 90 + 180 * corner / points, radius) for corner, radius in radii)


def scaled(outline: Outline, factor: float) -> Outline:
    """Return the outline, that many times as large about (0, 0)."""
    return tuple((x * factor, y * factor) for x, y in outline)


def flipped(outline: Outline) -> Outline:
    """Return the outline mirrored in the x axis, and reversed so that it can be appended."""
    return tuple((x, -y) for x, y in reversed(outline))


def joined(*outlines: Sequence[Corner]) -> tuple[Corner, ...]:
    """Make one outline of several, which is cheaper to draw. One inside another is a hole."""
    start = outlines[0][0]
    return tuple(point for outline in outlines for point in (*outline, outline[0], start))
