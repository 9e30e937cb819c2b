"""What the key, the door, the crate, the toadstool and the burrow look like.

Each has a dark rim around a light body, so that it shows on every floor and differs from a wall.
"""

from typing import Final

from snake_game import constants
from snake_game.core.color import darker, lighter
from snake_game.look.art import INK, WHITE, symmetric, upright
from snake_game.ui.geometry import Box, Outline, disc, joined, oval, scaled, star, toward
from snake_game.ui.shapes import Art


def _bar(x: float, y: float, width: float, height: float) -> Outline:
    return Box(x, y, width, height).outline()


def _key(rim: float, color: str) -> tuple[tuple[Outline, str], ...]:
    bars = (Box(3, 0, 11, 2.6), Box(7.2, -2.4, 2.2, 4), Box(3.6, -2, 2, 3.2))
    outlines = (disc(-4.6, 0, 4.2 + rim), *(bar.grown(rim).outline() for bar in bars))
    return tuple((outline, color) for outline in outlines)


KEY: Final = Art("key", (*_key(1, INK), *_key(0, constants.KEY_COLOR), (disc(-4.8, 0, 1.8), INK)))

## In the key's colour, with a keyhole.
DOOR: Final = Art(
    "door",
    (
        (Box(0, 0, 20, 20).outline(2), INK),
        (Box(0, 0, 18, 18).outline(1.5), darker(constants.DOOR_COLOR, 0.3)),
        (Box(0, 0, 14.4, 14.4).outline(1.5), constants.DOOR_COLOR),
        (disc(0, 2, 2.8), INK),
        (((-1, 1), (1, 1), (2.2, -5), (-2.2, -5)), INK),
    ),
)

_SLAT: Final = ((-6.4, -4.2), (4.2, 6.4), (6.4, 6.4), (6.4, 4.2), (-4.2, -6.4), (-6.4, -6.4))
CRATE: Final = Art(
    "crate",
    (
        (Box(0, 0, 18.6, 18.6).outline(1), INK),
        (_bar(0, 0, 16.8, 16.8), constants.CRATE_COLOR),
        (_bar(0, 0, 12, 12), darker(constants.CRATE_COLOR, 0.45)),
        (_SLAT, constants.CRATE_COLOR),
        (tuple((-x, y) for x, y in _SLAT), lighter(constants.CRATE_COLOR, 0.2)),
    ),
)

_CAP: Final = upright(symmetric(((-1.5, 0), (-1.5, 8.4), (0.5, 9.4), (5, 7.2), (8, 3.6), (8.8, 0))))
TOADSTOOL: Final = Art(
    "toadstool",
    (
        (Box(0, -4, 8, 10.4).outline(2.4), INK),
        (Box(0, -4, 6, 8.4).outline(1.8), "#fff3d9"),
        (_CAP, INK),
        (tuple((x * 0.89, y * 0.81 + 0.7) for x, y in _CAP), constants.TOADSTOOL_COLOR),
        (joined(disc(-4.6, 2, 1.6), disc(0.2, 5, 1.8), disc(4.6, 1.8, 1.4)), WHITE),
    ),
)

_CLODS: Final = tuple(
    toward((0, 0), 15 * step, 9.6 - 0.9 * (step % 3 == 0)) for step in range(360 // 15)
)
_MOUND: Final = ((_CLODS, INK), (scaled(_CLODS, 0.91), constants.BURROW_COLOR))
## Boarded up.
SHUT_BURROW: Final = Art(
    "shut burrow",
    (
        *_MOUND,
        (disc(0, 0, 6.4, 20), INK),
        (joined(*(_bar(x, 0, 1.7, 13 - abs(x) / 2) for x in (-3.7, 0, 3.7))), "#d9d2c5"),
    ),
)
## A black hole, with light all round it.
OPEN_BURROW: Final = Art(
    "open burrow",
    (
        (star(12, 13.6, 9.8), INK),
        (star(12, 12.2, 9), constants.GOLD_COLOR),
        *_MOUND,
        (disc(0, 0, 6.8, 20), darker(constants.BURROW_COLOR, 0.55)),
        (oval(0, -0.9, 6.1, 5.7), "#000000"),
    ),
)
