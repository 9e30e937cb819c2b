"""The drawings: each a list of outlines with their colours, from back to front."""

from typing import Final

from snake_game.ui.geometry import Box, Outline, disc, oval, toward
from snake_game.ui.shapes import Art

_Parts = tuple[tuple[Outline, str], ...]

_FUR, _STRIPE, _CREAM, _PINK = "#ffa94d", "#d9701a", "#fff3dc", "#ff8fa8"
_INK, _WHITE, _STEEL = "#2b1d16", "#ffffff", "#c3cedc"
_SCALES, _FINS, _MEDICINE = "#4cb8f5", "#2280d1", "#ff5d8f"
_WOOD, _DARK_WOOD, _LEAF, _DARK_LEAF = "#a9825c", "#7a5a3c", "#5fb86f", "#3d8f52"
_CLOTH, _DARK_CLOTH = "#8f86c9", "#675da3"


def _arc(x: float, y: float, radius: float, start: int, end: int, width: float = 0.55) -> Outline:
    """Return a curved stroke, anticlockwise from one angle to the other."""
    angles = range(start, end + 1, 15)
    outer = [toward((x, y), angle, radius + width / 2) for angle in angles]
    inner = [toward((x, y), angle, radius - width / 2) for angle in reversed(angles)]
    return (*outer, *inner)


def _both_sides(*right_side: tuple[Outline, str]) -> _Parts:
    left_side = [(tuple((-x, y) for x, y in outline), color) for outline, color in right_side]
    return (*right_side, *left_side)


def _slanted(parts: _Parts, x: float = 0, y: float = 0, size: float = 1) -> _Parts:
    """Return the parts turned to point down and left, at that size around that point."""
    half = size * 0.707
    return tuple(
        (tuple((x + (dy - dx) * half, y - (dx + dy) * half) for dx, dy in outline), color)
        for outline, color in parts
    )


_SITTING_CAT: Final = (
    (_arc(5.2, -5.2, 3, -105, 30, width=1.8), _FUR),
    (disc(7.8, -3.7, 0.95), _CREAM),
    (oval(0, -5.2, 4.6, 4.1), _FUR),
    (oval(0, -5, 2.3, 3), _CREAM),
    *_both_sides(
        (oval(2.2, -8.5, 1.7, 1), _WHITE),
        (((1.5, 6.5), (6, 9.6), (6.4, 3)), _FUR),
        (((3.4, 6.5), (5.3, 8.1), (5.5, 4.8)), _PINK),
    ),
    (oval(0, 2.2, 6.7, 5), _FUR),
    (oval(0, -0.4, 3, 2), _CREAM),
    (((-0.6, 7.2), (0.6, 7.2), (0, 4.6)), _STRIPE),
    (((-1, 1.2), (1, 1.2), (0, 0)), _MEDICINE),
    *_both_sides(
        (((1.3, 7.1), (2.4, 6.8), (1.5, 5.3)), _STRIPE),
        (((4.3, 0.5), (9.2, 1.5), (9.2, 1.1), (4.3, 0.1)), _WHITE),
        (((4.3, -0.5), (8.9, -1), (8.9, -1.4), (4.3, -0.9)), _WHITE),
    ),
)
_SMILE: Final = _both_sides((_arc(0.95, -0.2, 0.95, 180, 345, width=0.45), _INK))
_EYES: Final = _both_sides((oval(3, 3, 1.3, 1.6), _INK), (disc(2.7, 3.6, 0.55), _WHITE))

_SYRINGE: Final = (
    (((5, 0.4), (12.5, 0.25), (12.5, -0.1), (5, -0.4)), _WHITE),
    (Box(5.6, 0, 2, 2.2).outline(), _STEEL),
    (Box(-8, 0, 4, 1.6).outline(), _STEEL),
    (Box(-10, 0, 1.3, 5).outline(0.6), _STEEL),
    (Box(-0.6, 0, 11, 5.6).outline(1), _WHITE),
    (Box(1, 0, 6.4, 4.2).outline(0.6), _MEDICINE),
    (Box(-6, 0, 1.3, 8.4).outline(0.6), _STEEL),
    *((Box(x, -1.7, 0.5, 2).outline(), _INK) for x in (-3.6, -1.6, 0.4, 2.4)),
)

## A ginger cat, sitting up and looking at the player.
CAT: Final = Art("cat", (*_SITTING_CAT, *_SMILE, *_EYES))

## With her eyes shut, rosy cheeks and her tongue out.
HAPPY_CAT: Final = Art(
    "happy cat",
    (
        *_SITTING_CAT,
        (oval(0, -1.6, 0.9, 1.1), _MEDICINE),
        *_SMILE,
        *_both_sides((_arc(3, 2.5, 1.3, 0, 180, width=0.7), _INK), (oval(4.6, 1.3, 1, 0.7), _PINK)),
    ),
)

## With a frown and a tear, and the Needle at her side.
CAUGHT_CAT: Final = Art(
    "caught cat",
    (
        *_SITTING_CAT,
        *_EYES,
        (_arc(0, -2, 1.3, 15, 165), _INK),
        ((*_arc(-4, -0.2, 0.45, 150, 390, width=0.9)[:17], (-4, 1.8)), _SCALES),
        *_slanted(_SYRINGE, 7, -3, size=0.5),
    ),
)

## A blue fish on a white plate.
FISH: Final = Art(
    "fish",
    (
        (oval(0, -4, 9.3, 3.8), _STEEL),
        (oval(0, -3.6, 8, 2.8), _WHITE),
        (((3, 0), (8.6, 4.2), (7.3, 0.4), (8.6, -3.2)), _FINS),
        (((-3, 3.4), (1, 6.4), (2.6, 2.4)), _FINS),
        (oval(-1.8, 0, 6.6, 4), _SCALES),
        (_arc(-6, 0, 3.6, -45, 45), _FINS),
        (((-0.8, -0.4), (2.2, 0.8), (1.8, -2.2)), _FINS),
        (disc(-5.3, 1, 1.3), _WHITE),
        (disc(-5.5, 1, 0.7), _INK),
    ),
)

## The vet's syringe, full of pink medicine.
NEEDLE: Final = Art("needle", _slanted(_SYRINGE))

## Each fills its cell, and is duller than the pieces that move.
FURNITURE: Final = (
    Art(
        "armchair",
        (
            *_both_sides((Box(5.5, -7.6, 1.8, 2.4).outline(0.5), _WOOD)),
            (Box(0, 2, 13, 13).outline(3), _DARK_CLOTH),
            (Box(0, 3, 9.5, 8).outline(2), _CLOTH),
            (Box(0, -4.5, 14, 4.5).outline(1), _DARK_CLOTH),
            (Box(0, -2.8, 10, 2.6).outline(1), _CLOTH),
            *_both_sides((Box(7, -2.4, 3.4, 8.6).outline(1.6), _CLOTH)),
        ),
    ),
    Art(
        "chest of drawers",
        (
            *_both_sides((Box(5.8, -7.8, 2, 2).outline(0.5), _DARK_WOOD)),
            (Box(0, 0, 15.5, 14.5).outline(0.8), _DARK_WOOD),
            (Box(0, 7.4, 17.5, 1.8).outline(0.8), _WOOD),
            *((Box(0, y, 13, 3.4).outline(0.5), _WOOD) for y in (3.9, -0.4, -4.7)),
            *((disc(0, y, 0.8), _CREAM) for y in (3.9, -0.4, -4.7)),
        ),
    ),
    Art(
        "plant",
        (
            *_both_sides(
                (((0, -3), (5.5, -1.6), (8.8, 2.6), (3.6, 1.4)), _DARK_LEAF),
                (((0, -3), (4.4, 2), (5.6, 7.6), (1.2, 3.4)), _LEAF),
            ),
            (oval(0, 3.4, 1.8, 5.6), _DARK_LEAF),
            (((-4.4, -3), (4.4, -3), (3.2, -9), (-3.2, -9)), _DARK_WOOD),
            (Box(0, -3, 10.4, 2.2).outline(0.6), _WOOD),
        ),
    ),
)

## For the menu.
EMBLEMS: Final = (NEEDLE, CAT, FISH)
