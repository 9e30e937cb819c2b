"""The pictures of Holey Moley, each in a square of 20 by 20 steps."""

import math
from functools import cache
from typing import Final

from snake_game.arcade.moles import constants as moles
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Kind
from snake_game.constants import (
    DANGER_COLOR,
    GOLD_COLOR,
    PAGE_COLOR,
    TEXT_COLOR,
    WALL_COLOR,
)
from snake_game.ui.geometry import Box, disc, flipped, oval, scaled, star, toward
from snake_game.ui.shapes import Art

## How many pictures a mole takes to rise.
RISE_STEPS: Final = 6

## The dark oval from which a mole rises.
_OPENING_Y, _OPENING_HALF_WIDTH, _OPENING_HALF_HEIGHT = -5, 8, 3


_HEART: Final = (
    (0, -9),
    *(toward((4.5, 3.5), angle, 5) for angle in range(-45, 136, 30)),
    (0, 5.5),
    *(toward((-4.5, 3.5), angle, 5) for angle in range(45, 226, 30)),
)
_SHIELD: Final = ((0, 10), (8, 7), (8, -1), (5, -6.5), (0, -10), (-5, -6.5), (-8, -1), (-8, 7))
## One arm of six, with its two twigs: how far out each corner lies, and how far to the side.
_ARM: Final = ((1.4, -0.8), (5, -0.8), (7, -3.4), (8.2, -2.5), (6.9, -0.8), (10, -0.8))
_SNOWFLAKE: Final = tuple(
    toward(toward((0, 0), heading, out), heading + 90, aside)
    for heading in range(30, 390, 60)
    for out, aside in (*_ARM, *flipped(_ARM))
)
_FACE: Final = (
    (oval(0, -0.3, 3.5, 2.5), moles.MUZZLE_COLOR),
    (oval(0, 1, 1.4, 1), "#d9486b"),
    (Box(0, -1.3, 1.8, 1.4).outline(), TEXT_COLOR),
)
_CROWN: Final = ((-3.4, 5.5), (-4.2, 10), (-1.8, 8), (0, 10.6), (1.8, 8), (4.2, 10), (3.4, 5.5))
_OPEN_EYES: Final = tuple((disc(x, 3.6, 0.8), PAGE_COLOR) for x in (-2.1, 2.1))
_SHUT_EYES: Final = tuple((Box(x, 3.4, 2.2, 0.6).outline(), PAGE_COLOR) for x in (-2.1, 2.1))
_BODIES: Final = {
    Kind.PLAIN: ((oval(0, -4, 6, 11), moles.FUR_COLOR), *_FACE),
    # The crown tells it from the others by more than its colour.
    Kind.GOLDEN: ((oval(0, -4, 6, 11), moles.GOLDEN_FUR_COLOR), *_FACE, (_CROWN, TEXT_COLOR)),
}
_BOMB: Final = (
    (Box(0, 5.5, 2.4, 3).outline(), moles.MUZZLE_COLOR),
    (oval(0, -1, 6.5, 6.5), DANGER_COLOR),
    (oval(0, -1, 5.7, 5.7), moles.IRON_COLOR),
    (disc(-2.2, 1.2, 1.2), TEXT_COLOR),
    (star(6, 2.8, 1.3, (0.8, 8)), GOLD_COLOR),
)

HOLE: Final = Art(
    "hole",
    (
        (oval(0, -5.2, 10, 4.5), moles.EARTH_COLOR),
        (oval(0, _OPENING_Y, _OPENING_HALF_WIDTH, _OPENING_HALF_HEIGHT), PAGE_COLOR),
    ),
)
STARS: Final = Art(
    "stars", tuple((star(5, 1.8, 0.8, point), GOLD_COLOR) for point in ((-8, 2), (-6, 6), (8, 1)))
)
BLAST: Final = Art("blast", ((star(10, 12, 7.2), DANGER_COLOR), (star(8, 7, 4.2), GOLD_COLOR)))
## With its head on the point, as it lands.
MALLET: Final = Art(
    "mallet",
    (
        (Box(8, 0, 14, 2.2).outline(1), moles.FUR_COLOR),
        (Box(0, 0, 7, 12).outline(1.5), TEXT_COLOR),
        (Box(0, 0, 7, 7).outline(), DANGER_COLOR),
    ),
)
## A heart that is lost: smaller, as well as grey.
LOST_HEART: Final = Art("lost heart", ((scaled(_HEART, 0.5), WALL_COLOR),))
ICONS: Final = {
    Item.BOMB: Art("bomb", _BOMB),
    Item.FREEZE: Art("freeze", ((_SNOWFLAKE, moles.FROST_COLOR),)),
    Item.SHIELD: Art("shield", ((_SHIELD, moles.SHIELD_COLOR),)),
    Item.HEALTH: Art("heart", ((_HEART, DANGER_COLOR),)),
}


@cache
def rising(step: int, kind: Kind = Kind.PLAIN, *, is_dazed: bool = False) -> Art:
    """Return a mole or a bomb that is so many of the RISE_STEPS out of its hole."""
    depth = 14 * (1 - step / RISE_STEPS)
    eyes = _SHUT_EYES if is_dazed else _OPEN_EYES
    parts = [
        (tuple((x, max(y - depth, _rim(x))) for x, y in outline), color)
        for outline, color in (_BOMB if kind is Kind.BOMB else (*_BODIES[kind], *eyes))
        if any(y - depth > _rim(x) for x, y in outline)
    ]
    return Art(f"mole {step} {kind} {is_dazed}", tuple(parts))


def _rim(x: float) -> float:
    """Return the height of the hole's near edge, which hides all below it."""
    return _OPENING_Y - _OPENING_HALF_HEIGHT * math.sqrt(1 - (x / _OPENING_HALF_WIDTH) ** 2)


## For the menu.
EMBLEMS: Final = tuple(
    Art(f"{kind.name} in its hole", HOLE.parts + rising(RISE_STEPS, kind).parts)
    for kind in (Kind.GOLDEN, Kind.PLAIN, Kind.BOMB)
)
