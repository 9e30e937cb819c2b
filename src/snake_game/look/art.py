"""What the pieces look like. Each kind differs from the others in shape and in lightness."""

import math
from functools import cache
from typing import Final

from snake_game import constants
from snake_game.core.color import darker, lighter, luminance
from snake_game.core.levels.level import Tile
from snake_game.ui.geometry import Box, Outline, disc, flipped, joined, oval, scaled, star, toward
from snake_game.ui.shapes import ART_SIZE, Art

INK: Final = "#16121f"
WHITE: Final = "#ffffff"
FRUIT_COLOR: Final = "#e3242f"
LEAF_COLOR: Final = "#3aa845"


def symmetric(upper_half: Outline) -> Outline:
    """Complete an outline with its mirror image below the x axis."""
    return upper_half + flipped(upper_half)


def pair(upper_one: Outline) -> Outline:
    """Return the outline and its mirror image below the x axis, as one."""
    return joined(upper_one, flipped(upper_one))


def upright(outline: Outline) -> Outline:
    """Turn an outline that faces right so that it faces up."""
    return tuple((-y, x) for x, y in outline)


_APPLE: Final = upright(
    symmetric(((-8, 0), (-9, 3), (-7, 6.5), (-3, 8.7), (1.5, 9), (5, 7), (6.5, 3.5), (5, 0)))
)


def apple(name: str, color: str) -> Art:
    """Return an apple of that colour."""
    return Art(
        name,
        (
            (_APPLE, darker(color, 0.45)),
            (scaled(_APPLE, 0.86), color),
            (((-5.5, -1), (-5.8, 2), (-3.5, 4), (-2.5, 2.5), (-4, 1.5)), lighter(color, 0.7)),
            (((-0.8, 3.5), (-1.8, 9.5), (0.2, 9.5), (0.8, 3.5)), "#6b4423"),
            (((0, 6.5), (2, 10), (7, 10.5), (5, 6.8)), LEAF_COLOR),
        ),
    )


FRUIT: Final = apple("fruit", FRUIT_COLOR)

_BERRY: Final = symmetric(((-7, 0), (-7, 4), (-4.5, 7.8), (0, 7.8), (6, 4.5), (10.5, 1)))
_SEEDS: Final = ((-1.5, 3.8), (-1.5, -3.8), (1.5, 0), (4.5, 2.4), (4.5, -2.4))

## A strawberry that points where it will go.
MOVING_FRUIT: Final = Art(
    "moving fruit",
    (
        (_BERRY, darker(FRUIT_COLOR, 0.45)),
        (scaled(_BERRY, 0.85), FRUIT_COLOR),
        (joined(*(Box(x, y, 1.6, 1.4).outline() for x, y in _SEEDS)), "#ffe9a8"),
        (symmetric(((-11, 1), (-8, 1.5), (-10, 7), (-5.5, 4.5), (-5, 2), (-2.5, 0))), LEAF_COLOR),
    ),
)

_HORNED: Final = upright(
    symmetric(
        ((-7, 0), (-10, 3), (-7, 5.5), (-10, 9), (0, 9.5), (4, 8.5), (11, 9), (7, 4.5), (8, 0))
    )
)


_WINGED: Final = upright(
    symmetric(((-10, 0), (-5, 3.5), (-7, 6.5), (-2, 7.5), (-3, 11), (9, 11), (4, 5), (7, 0)))
)


@cache
def monster(color: str) -> Art:
    """Return a horned head with fangs, whose face shows on a dark colour and on a pale one."""
    is_dark = luminance(color) < 0.2
    eyes = upright(pair(((4.5, 7), (1.5, 1.2), (-0.8, 2), (-0.8, 6))))
    fangs = upright(pair(((-3, 1), (-3, 5), (-6.5, 3))))
    face = ((eyes, "#ffe14d" if is_dark else INK), (fangs, WHITE if is_dark else INK))
    return Art(f"monster {color}", ((_HORNED, color), *face))


@cache
def hunter(color: str) -> Art:
    """Return a bat with one great eye."""
    eye = ((disc(0, 0, 5.4), INK), (disc(0, 0, 4.4), "#ff9d2e"), (oval(0, 0, 1.4, 3.8), INK))
    return Art(f"hunter {color}", ((_WINGED, color), *eye))


## The golden fruit, which is also the emblem of what can be won.
PRIZE: Final = apple("golden fruit", constants.GOLDEN_FRUIT_COLOR)


_ROCK: Final = ((-10, -5), (-9, 3), (-4, 9), (4, 9.5), (9.5, 3), (10, -6), (5, -9.5), (-6, -9.5))

## Dark at its rim and pale on top, so that it shows on any floor.
STONE: Final = Art(
    "stone",
    (
        (_ROCK, INK),
        (scaled(_ROCK, 0.86), darker(constants.STONE_COLOR, 0.25)),
        (
            ((-7.7, 2.6), (-3.4, 7.7), (3.4, 8.2), (8, 2.6), (3, -3), (-4, -3)),
            constants.STONE_COLOR,
        ),
        (((-5.5, 2.5), (-2.7, 6), (2, 6.3), (-1.5, 2)), lighter(constants.STONE_COLOR, 0.6)),
    ),
)


@cache
def time_ring(share: float) -> Art:
    """Return the ring around a piece that has that share of its time left."""

    def arc(outer: float, inner: float) -> Outline:
        angles = [90 + 360 * share * step / 20 for step in range(21)]
        outside = [toward((0, 0), angle, outer) for angle in angles]
        return (*outside, *(toward((0, 0), angle, inner) for angle in reversed(angles)))

    parts = ((arc(15, 10.5), INK), (arc(14, 11.5), constants.GOLDEN_FRUIT_COLOR))
    return Art(f"time ring {share}", parts)


_STEP_ARROW: Final = symmetric(((15, 0), (12.5, 5.5), (20, 0)))


@cache
def step_arrow(color: str) -> Art:
    """Return the arrow that a monster puts on the cell that it will step to."""
    return Art(f"step arrow {color}", ((_STEP_ARROW, color),))


@cache
def waiting_arrow(color: str) -> Art:
    """Return the hollow arrow that shows that a puzzle's hunter skips the next move."""
    hole = symmetric(((15.7, 0), (14, 3.7), (19, 0)))
    return Art(f"waiting arrow {color}", ((joined(_STEP_ARROW, hole), color),))


def _spiral_arm(start: float) -> Outline:
    steps = range(6)
    outer = [toward((0, 0), start + 26 * step, 1.5 + 1.25 * step) for step in steps]
    inner = [
        toward((0, 0), start + 26 * step + 50 * math.sin(step / 2), 1.25 * step) for step in steps
    ]
    return (*outer, *reversed(inner))


def teleporter(name: str, rim: Outline, color: str) -> tuple[Art, Art]:
    """Return a teleporter's rim, and the swirl that turns in it."""
    parts = ((scaled(rim, 1.1), INK), (rim, color), (scaled(rim, 0.76), INK))
    swirl = scaled(joined(*map(_spiral_arm, (0, 120, 240))), 0.9)
    return Art(f"teleporter {name}", parts), Art(f"swirl {name}", ((swirl, color),))


TELEPORTERS: Final = {
    Tile.TELEPORTER: teleporter("ring", disc(0, 0, 10.5, 20), constants.TELEPORTER_COLOR),
    Tile.SECOND_TELEPORTER: teleporter("diamond", disc(0, 0, 13, 4), "#3fe0d0"),
    Tile.THIRD_TELEPORTER: teleporter("box", Box(0, 0, 18.5, 18.5).outline(), "#ff9d5c"),
}

## Marks the spot where a snake crashed. It is hollow, so that it hides nothing.
CRASH: Final = Art(
    "crash",
    (
        (joined(star(10, 19, 13), disc(0, 0, 9.5)), INK),
        (joined(star(10, 16.5, 11.8), disc(0, 0, 10.5)), constants.GOLD_COLOR),
    ),
)

## Lies on each segment of a puzzle's snake.
BEAD: Final = Art("bead", ((disc(0, 0, 3.2), INK), (disc(0, 0, 2.3), WHITE)))

## The icon for edges that wrap.
OPEN_EDGE: Final = Art(
    "open edge",
    ((joined(*(Box(x, 0, 3, 3).outline() for x in (-18, -6, 6, 18))), constants.ACCENT_COLOR),),
)

## Stands for a speed that rises.
LIGHTNING: Final = Art(
    "lightning",
    ((((3, 10), (-7, -2), (-1, -2), (-3, -10), (7, 3), (1, 3)), constants.GOLD_COLOR),),
)

## Stands for the world of the night.
MOON: Final = Art(
    "moon", (((*disc(0, 0, 10, 24)[3:22], *disc(5, 0, 7.3, 24)[19:4:-1]), "#ffeeb0"),)
)

EARNED_STAR: Final = Art("earned star", ((star(5, 10, 4.4), constants.GOLD_COLOR),))
## Hollow, so that it differs by more than its colour.
MISSED_STAR: Final = Art(
    "missed star", ((joined(star(5, 10, 4.4), star(5, 6, 2.6)), constants.MUTED_COLOR),)
)

PADLOCK: Final = Art(
    "padlock",
    (
        (joined(disc(0, 3, 6), disc(0, 3, 3.4)), constants.MUTED_COLOR),
        (Box(0, -3.5, 16, 11).outline(2), constants.MUTED_COLOR),
    ),
)

_TOOTH: Final = ((-14, 6.5), (-8, 10), (8, 10), (14, 6.5))
GEAR: Final = Art(
    "gear",
    (
        (disc(0, 0, 7.4, 32), constants.MUTED_COLOR),
        *(
            (
                tuple(toward((0, 0), 45 * tooth + turn, reach) for turn, reach in _TOOTH),
                constants.MUTED_COLOR,
            )
            for tooth in range(8)
        ),
        (disc(0, 0, 3.2, 24), constants.PANEL_COLOR),
    ),
)

## One step of the path that the autopilot plans.
PATH_ARROW: Final = Art(
    "path arrow",
    (
        (((7, 0), (-5.5, 6.5), (-2.5, 0), (-5.5, -6.5)), INK),
        (((4.5, 0), (-3.5, 4.2), (-1, 0), (-3.5, -4.2)), constants.GOLD_COLOR),
    ),
)


def together(name: str, *pictures: Art) -> Art:
    """Return several pictures as one, for a page that holds them still."""
    return Art(name, tuple(part for picture in pictures for part in picture.parts))


## Dark inside, with a tongue and two fangs. It opens around the tip of the nose.
MOUTH: Final = Art(
    "mouth",
    (
        (oval(-2, 0, 4.5, 7), "#4a0d1c"),
        (pair(((-1, 2), (-1, 5.5), (2.5, 3.5))), WHITE),
    ),
)


@cache
def wall(color: str) -> Art:
    """Return one cell of wall, for a page that shows it by itself."""
    return Art(f"wall {color}", ((Box(0, 0, ART_SIZE, ART_SIZE).outline(), color),))
