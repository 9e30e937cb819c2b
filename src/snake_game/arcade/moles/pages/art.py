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
from snake_game.ui.geometry import Box, Outline, disc, star, toward
from snake_game.ui.shapes import Art

## How many pictures a mole takes to rise.
RISE_STEPS: Final = 6

_MOUTH: Final = Box(0, -5, 16, 6)


def _oval(x: float, y: float, width: float, height: float) -> Outline:
    return tuple((x + dx * width / 2, y + dy * height / 2) for dx, dy in disc(0, 0, 1, 40))


def _star(x: float, y: float, radius: float, points: int, waist: float = 0.45) -> Outline:
    return star(points, radius, radius * waist, (x, y))


_HEART: Final = (
    (0, -9),
    *(toward((4.5, 3.5), angle, 5) for angle in range(-45, 136, 30)),
    (0, 5.5),
    *(toward((-4.5, 3.5), angle, 5) for angle in range(45, 226, 30)),
)
_SHIELD: Final = ((0, 10), (8, 7), (8, -1), (5, -6.5), (0, -10), (-5, -6.5), (-8, -1), (-8, 7))
_FACE: Final = (
    (_oval(0, -0.3, 7, 5), moles.MUZZLE_COLOR),
    (_oval(0, 1, 2.8, 2), "#d9486b"),
    (Box(0, -1.3, 1.8, 1.4).outline(), TEXT_COLOR),
)
_CROWN: Final = ((-3.4, 5.5), (-4.2, 10), (-1.8, 8), (0, 10.6), (1.8, 8), (4.2, 10), (3.4, 5.5))
_OPEN_EYES: Final = tuple((disc(x, 3.6, 0.8), PAGE_COLOR) for x in (-2.1, 2.1))
_SHUT_EYES: Final = tuple((Box(x, 3.4, 2.2, 0.6).outline(), PAGE_COLOR) for x in (-2.1, 2.1))
_BODIES: Final = {
    Kind.PLAIN: ((_oval(0, -4, 12, 22), moles.FUR_COLOR), *_FACE),
    # The crown tells it from the others by more than its colour.
    Kind.GOLDEN: ((_oval(0, -4, 12, 22), moles.GOLDEN_FUR_COLOR), *_FACE, (_CROWN, TEXT_COLOR)),
}
_BOMB: Final = (
    (Box(0, 5.5, 2.4, 3).outline(), moles.MUZZLE_COLOR),
    (_oval(0, -1, 13, 13), DANGER_COLOR),
    (_oval(0, -1, 11.4, 11.4), moles.IRON_COLOR),
    (disc(-2.2, 1.2, 1.2), TEXT_COLOR),
    (_star(0.8, 8, 2.8, 6), GOLD_COLOR),
)

HOLE: Final = Art(
    "hole", ((_oval(0, -5.2, 20, 9), moles.EARTH_COLOR), (_oval(*_MOUTH), PAGE_COLOR))
)
STARS: Final = Art(
    "stars", tuple((_star(x, y, 1.8, 5), GOLD_COLOR) for x, y in ((-8, 2), (-6, 6), (8, 1)))
)
BLAST: Final = Art(
    "blast", ((_star(0, 0, 12, 10, 0.6), DANGER_COLOR), (_star(0, 0, 7, 8, 0.6), GOLD_COLOR))
)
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
LOST_HEART: Final = Art("lost heart", ((tuple((x / 2, y / 2) for x, y in _HEART), WALL_COLOR),))
ICONS: Final = {
    Item.BOMB: Art("bomb", _BOMB),
    Item.FREEZE: Art("freeze", ((_star(0, 0, 10, 6, 0.3), moles.FROST_COLOR),)),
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
    return _MOUTH.y - _MOUTH.height / 2 * math.sqrt(1 - (2 * x / _MOUTH.width) ** 2)
