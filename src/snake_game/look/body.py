"""The curve of a snake's body. It is pure geometry, in cells, with x + yj for a point.

The snake's trail is numbered: each step adds a link, one higher than the last. The body is the
stretch of the trail between two numbers, and gliding lets those be fractions.
"""

import cmath
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from snake_game.core.grid import OFFSETS, OPPOSITE, Cell, Grid

HALF_WIDTH: Final = 0.375
## How far the tip of the tail reaches past the middle of its cell.
TIP: Final = 0.4
## The length over which the tail narrows.
TAPER: Final = 2.4
## How much wider the body is where it holds a meal, and how far each way that reaches.
BULGE: Final = 0.36
BULGE_REACH: Final = 0.8
## How far a link reaches from its middle. They overlap, so that no rounding parts them.
LINK_REACH: Final = 0.54
## The straight pieces that make up a link that bends or changes its width.
SLICES: Final = 6

DIRECTIONS: Final = {heading: complex(x, -y) for heading, (x, y) in OFFSETS.items()}

## A point on the middle line, and the way from there to the body's left edge.
Rib = tuple[complex, complex]


def middle_of(cell: Cell) -> complex:
    """Return the cell's middle."""
    return complex(cell.column, -cell.row)


@dataclass(eq=False)
class Link:
    """The part of the trail that lies in one cell."""

    number: int
    middle: complex
    way_in: complex
    way_out: complex
    ## -1 for the half cell that leads into a teleporter, and 1 for the half that leads out.
    gate: int = 0


class Trail:
    """The cells that a snake has come through, from its tail's to its head's."""

    def __init__(self, grid: Grid, cells: Sequence[Cell]) -> None:
        """Start with a snake that lies on those cells, head first."""
        self._grid = grid
        cells = list(dict.fromkeys(cells))[::-1]
        headings = [grid.heading_between(*step) for step in pairwise(cells)]
        way = DIRECTIONS[headings[0]] if headings else 1 + 0j
        self.links = deque([Link(0, middle_of(cells[0]), way, way)])
        ## The numbers of the links in which a meal lies.
        self.meals: set[int] = set()
        ## The cell that the head is on.
        self.cell = cells[0]
        self._neck = self.head
        for cell, heading in zip(cells[1:], headings, strict=True):
            self.step(cell, heading)

    @property
    def head(self) -> Link:
        """The newest link."""
        return self.links[-1]

    def step(self, cell: Cell, heading: int) -> None:
        """Follow the head to that cell, which may lie beyond a teleporter or an edge."""
        last, way = self.head, DIRECTIONS[heading]
        last.way_out = way
        number, middle = last.number + 1, middle_of(cell)
        if self.cell.beside(heading) in self._grid.teleporters:
            self.links.append(Link(number, last.middle + way, way, way, gate=-1))
        if cell.beside(OPPOSITE[heading]) in self._grid.teleporters:
            self.links.append(Link(last.number, middle - way, way, way, gate=1))
        self.links.append(Link(number, middle, way, way))
        self.cell, self._neck = cell, last

    def heads_at(self, number: float) -> tuple[tuple[complex, float], tuple[complex, float]]:
        """Return the head's place and size, then those of a second head while it teleports."""
        neck, head = self._neck, self.head
        share = number - neck.number
        if share <= 0:
            return (neck.middle + neck.way_in * share, 1), (0j, 0)
        if head.middle == neck.middle + head.way_in:
            return (neck.middle + head.way_in * share, 1), (0j, 0)
        going = (neck.middle + head.way_in * share, math.sqrt(1 - share))
        coming = (head.middle - head.way_in * (1 - share), math.sqrt(share))
        return (going, coming) if share < 0.5 else (coming, going)

    def points_at(self, numbers: Sequence[float]) -> list[complex]:
        """Return the point on the body's middle line for each of those trail numbers."""
        links = {link.number: link for link in self.links if not link.gate}
        nearest = (links.get(round(number), self.links[0]) for number in numbers)
        pairs = zip(nearest, numbers, strict=True)
        return [_on_link(link, number - link.number, 0.5)[0] for link, number in pairs]

    def ribs(self, link: Link, tail: float, head: float) -> list[Rib]:
        """Return the body's cross-sections in that link, between `tail` and `head`."""
        number, tip = link.number, tail - TIP
        start = max(0 if link.gate > 0 else -LINK_REACH, tip - number)
        end = min(0 if link.gate < 0 else LINK_REACH, head - number)
        if start >= end:
            return []
        meals = self.meals.intersection((number - 1, number, number + 1))
        is_plain = link.way_in == link.way_out and not (meals or link.gate)
        if is_plain and number + start >= tip + TAPER:
            side = link.way_in * 1j * HALF_WIDTH
            return [(link.middle + link.way_in * along, side) for along in (start, end)]

        ribs = []
        # A turn is only known once the head is there, so its bend rounds off as the head goes on.
        radius = min(0.5, head - number)
        for slice_ in range(SLICES + 1):
            along = start + (end - start) * slice_ / SLICES
            point, way = _on_link(link, along, radius)
            width = _width(number + along, tip, meals)
            if link.gate:
                width *= math.sqrt(min(1, 2.5 * abs(along)))
            ribs.append((point, way * 1j * width))
        return ribs


def outline(ribs: Sequence[Rib], share: float) -> list[complex]:
    """Return the outline of a stripe that takes that share of the body's width."""
    left = [point + side * share for point, side in ribs]
    return left + [point - side * share for point, side in reversed(ribs)]


def _on_link(link: Link, along: float, radius: float) -> tuple[complex, complex]:
    """Return the point that far past the link's middle, and the direction there."""
    way_in, way_out = link.way_in, link.way_out
    if way_in == way_out or along <= -radius or radius <= 0:
        return link.middle + way_in * along, way_in
    if along >= radius:
        return link.middle + way_out * along, way_out
    turn = cmath.rect(1, cmath.phase(way_out / way_in) * (along + radius) / (2 * radius))
    pivot = link.middle + (way_out - way_in) * radius
    return pivot - way_out * turn * radius, way_in * turn


def _width(number: float, tip: float, meals: set[int]) -> float:
    width = HALF_WIDTH
    if number < tip + TAPER:
        width *= math.sin(math.pi / 2 * max(0, number - tip) / TAPER) ** 0.6
    if meals and (distance := min(abs(number - meal) for meal in meals)) < BULGE_REACH:
        width *= 1 + BULGE * math.cos(math.pi / 2 * distance / BULGE_REACH) ** 2
    return float(width)
