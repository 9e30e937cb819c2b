"""What the pieces of Snake look like. Each kind differs from the others in shape."""

from typing import Final, NamedTuple

from snake_game import constants
from snake_game.ui.geometry import Box, Outline, disc, flipped, joined
from snake_game.ui.shapes import Art

_DARK: Final = constants.SCREEN_BACKGROUND_COLOR
_LIGHT: Final = constants.TEXT_COLOR


def _whole(upper_half: Outline) -> Outline:
    return upper_half + flipped(upper_half)


def _pair(upper_one: Outline) -> Outline:
    return joined(upper_one, flipped(upper_one))


class Skin(NamedTuple):
    """The look of one snake."""

    ## Its eyes show the heading.
    head: Art
    ## Narrower than a cell and reaching to the segment ahead, so that the body reads as a path.
    segment: Art


# A head is redrawn on every tick, so it is one outline, with holes for its eyes.
_ROUND_HEAD: Final = _whole(((-9, 7), (-6, 10), (3, 10), (8, 7), (10, 3)))
_ROUND_EYE: Final = ((1, 3), (2, 2), (5, 2), (6, 3), (6, 6), (5, 7), (2, 7), (1, 6))
_POINTED_HEAD: Final = _whole(((-9, 4), (-6, 10), (0, 9), (11, 0)))
_SLANTED_EYE: Final = ((-3, 7), (4, 2), (-3, 2))

## Green, with a round head and square segments.
GREEN: Final = Skin(
    Art("head", ((joined(_ROUND_HEAD, _pair(_ROUND_EYE)), constants.HEAD_COLOR),)),
    Art(
        constants.SEGMENT_SHAPE,
        colors=(constants.SNAKE_RIM_COLOR, constants.SNAKE_COLOR),
        stretch=(0.7, 1),
        lead=3,
    ),
)

## The second snake of a duel: blue, with a pointed head and beads for segments.
BLUE: Final = Skin(
    Art("rival head", ((joined(_POINTED_HEAD, _pair(_SLANTED_EYE)), constants.RIVAL_HEAD_COLOR),)),
    Art(
        "rival segment",
        (
            (Box(7, 0, 14, 6).outline(), constants.RIVAL_COLOR),
            (disc(0, 0, 8), constants.RIVAL_COLOR),
            (disc(0, 0, 3, corners=8), _DARK),
        ),
    ),
)

## The lecture's small blue dot, with a light rim.
FOOD: Final = Art(
    constants.FOOD_SHAPE,
    colors=(constants.FOOD_RIM_COLOR, constants.FOOD_COLOR),
    rim=2,
    stretch=(constants.FOOD_SIZE, constants.FOOD_SIZE),
)

## A berry that points where it will go, with its leaves behind.
MOVING_FRUIT: Final = Art(
    "moving fruit",
    (
        (_whole(((-10, 0), (-7, 2), (-10, 7), (-3, 4))), constants.SNAKE_COLOR),
        (_whole(((-6, 2), (-4, 6), (0, 7), (5, 5), (10, 0))), constants.MOVING_FRUIT_COLOR),
    ),
)

_MONSTER_BODY: Final = _whole(
    ((-10, 0), (-6, 3), (-10, 8), (-4, 7), (-3, 10), (4, 10), (10, 5), (4, 3), (7, 0))
)
_MONSTER_ARROW: Final = _whole(((14, 0), (12, 5), (19, 0)))

## Spikes behind, jaws in front, and an arrow on the cell that it will step to.
MONSTER: Final = Art(
    "monster",
    (
        (joined(_MONSTER_BODY, _MONSTER_ARROW), constants.MONSTER_COLOR),
        (_pair(disc(0, 4.5, 3.4, corners=8)), _LIGHT),
        (_pair(disc(1.5, 4.5, 1.9, corners=4)), _DARK),
    ),
)

## Rings, the same for both of the pair.
TELEPORTER: Final = Art(
    "teleporter",
    (
        (disc(0, 0, 10.5), constants.TELEPORTER_COLOR),
        (disc(0, 0, 7.5), _DARK),
        (disc(0, 0, 5, corners=4), constants.TELEPORTER_COLOR),
    ),
)

## One cell of wall. A board in play draws its walls as boxes, which is quicker.
WALL: Final = Art(constants.SEGMENT_SHAPE, colors=("", constants.WALL_COLOR))

## One dot of the trail between two teleporters.
TRAIL: Final = Art("trail", ((Box(0, 0, 2, 2).outline(), constants.TRAIL_COLOR),))

_CROSS: Final = _whole(((-2.5, 0), (-8, 5.5), (-5.5, 8), (0, 2.5), (5.5, 8), (8, 5.5), (2.5, 0)))

## Wide enough for the ring to show around "GAME OVER", when the crash is beneath that.
CRASH_RADIUS: Final = 27
_RING: Final = joined(disc(0, 0, CRASH_RADIUS, 32), disc(0, 0, CRASH_RADIUS - 3, 32))

## Marks the place where a snake died.
CRASH: Final = Art(
    "crash",
    (
        (_RING, constants.GOLD_COLOR),
        (disc(0, 0, 10), _DARK),
        (_CROSS, constants.GOLD_COLOR),
    ),
)
