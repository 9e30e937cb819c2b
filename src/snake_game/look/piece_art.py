"""Which picture a piece has: its kind's art, or else its turtle's own shape, colour and size."""

from collections.abc import Callable
from functools import cache
from typing import Final

from snake_game import constants
from snake_game.burrow import Burrow
from snake_game.core.color import contrast
from snake_game.core.kinds import BY_LETTER, Kind
from snake_game.crate import Crate
from snake_game.door import Door
from snake_game.food import Food
from snake_game.game.adoption import plain_class
from snake_game.game.bundled import CLASSES
from snake_game.game.leftovers import Leftover
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
from snake_game.key import Key
from snake_game.look import art, prop_art
from snake_game.look.themes import Theme
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.piece import Piece
from snake_game.stone import Stone
from snake_game.toadstool import Toadstool
from snake_game.ui.shapes import Art, TurtleShape, shape_of

## Each class's picture. It is looked up by the exact class, so a subclass does not inherit it.
ART: Final[dict[type, Callable[[Theme], Art]]] = {
    Food: lambda theme: theme.fruit,
    Leftover: lambda theme: theme.fruit,
    MovingFruit: lambda _: art.MOVING_FRUIT,
    Monster: lambda theme: art.monster(theme.monster),
    Hunter: lambda theme: art.hunter(theme.monster),
    GoldenFruit: lambda _: art.PRIZE,
    Stone: lambda _: art.STONE,
    Key: lambda _: prop_art.KEY,
    Door: lambda _: prop_art.DOOR,
    Crate: lambda _: prop_art.CRATE,
    Toadstool: lambda _: prop_art.TOADSTOOL,
    Burrow: lambda _: prop_art.SHUT_BURROW,
}
## The shape and the colour that each class sets. A piece with any other is drawn without ART.
USUAL_LOOKS: Final[dict[type, tuple[str, str]]] = {
    Food: (constants.FOOD_SHAPE, constants.FOOD_COLOR),
    Leftover: (constants.FOOD_SHAPE, constants.FOOD_COLOR),
    MovingFruit: (constants.FOOD_SHAPE, constants.MOVING_FRUIT_COLOR),
    Monster: (constants.MONSTER_SHAPE, constants.MONSTER_COLOR),
    Hunter: (constants.MONSTER_SHAPE, constants.HUNTER_COLOR),
    GoldenFruit: (constants.FOOD_SHAPE, constants.GOLDEN_FRUIT_COLOR),
    Stone: (constants.STONE_SHAPE, constants.STONE_COLOR),
    Key: (constants.KEY_SHAPE, constants.KEY_COLOR),
    Door: (constants.DOOR_SHAPE, constants.DOOR_COLOR),
    Crate: (constants.CRATE_SHAPE, constants.CRATE_COLOR),
    Toadstool: (constants.FOOD_SHAPE, constants.TOADSTOOL_COLOR),
    Burrow: (constants.BURROW_SHAPE, constants.BURROW_COLOR),
}
## A rim is the shape itself, shifted each of these ways. That suits any outline.
RIM_SHIFTS: Final = ((1, 1), (1, -1), (-1, 1), (-1, -1))
RIM_WIDTH: Final = 1.5
## A colour with less contrast than this against the floor needs a rim to be seen.
LEAST_CONTRAST: Final = 3


def has_art(piece: Piece) -> bool:
    """Tell whether the piece's class is in ART, and its shape, colour and size are unchanged."""
    kind = plain_class(type(piece))
    if kind not in USUAL_LOOKS:
        return kind in ART
    (shape, color), pen = USUAL_LOOKS[kind], piece.pen()
    size = constants.FOOD_SIZE if issubclass(kind, Food) else 1
    # One that runs out shrinks by itself, and its ring shows that.
    is_resized = not piece.lifetime and pen["stretchfactor"] != (size, size)
    is_recolored = not pen["fillcolor"] == pen["pencolor"] == color
    return not (is_resized or is_recolored or piece.shape() != shape)


def looks_of(piece: Piece) -> object:
    """Return all that decides the picture of a piece with art. It is quicker than `art_of`."""
    return piece.pen(), piece.shape(), piece.lifetime, piece.is_exit and piece.is_wanted()


def art_of(piece: Piece, theme: Theme) -> Art:
    """Return the piece's picture as it is now."""
    if not has_art(piece):
        return _as_art(type(piece).__name__, shape_of(piece), theme)
    if isinstance(piece, Burrow) and piece.is_wanted():
        return prop_art.OPEN_BURROW
    return ART[plain_class(type(piece))](theme)


@cache
def art_of_kind(kind: Kind, theme: Theme) -> Art:
    """Return the picture of a new piece of that kind. One with no art needs an open window."""
    if draw := ART.get(plain_class(CLASSES[kind])):
        return draw(theme)
    piece = CLASSES[kind]()
    piece.hideturtle()
    return art_of(piece, theme)


@cache
def still_pictures(theme: Theme) -> dict[str, Art]:
    """Return the picture for each letter that a map can have, the snake's and the wall's aside."""
    teleporters = art.TELEPORTERS.items()
    return {
        **{tile: art.together(f"{pair[0].name} at rest", *pair) for tile, pair in teleporters},
        **{letter: art_of_kind(kind, theme) for letter, kind in BY_LETTER.items()},
    }


def _as_art(name: str, looks: TurtleShape, theme: Theme) -> Art:
    """Turn a turtle's shape into Art, with a rim if it has little contrast with the floor."""
    floor, rims = theme.floor[0], []
    colors = filter(None, (looks.pen_color, *(color for _, color in looks.parts)))
    if looks.pen_color:
        rims.append((looks.pen_color, looks.pen_width))
    if all(contrast(color, floor) < LEAST_CONTRAST for color in colors):
        rims.insert(
            0, (art.WHITE if theme.is_dark else art.INK, RIM_WIDTH + sum(it for _, it in rims))
        )
    parts = [
        (tuple((x + right * width, y + up * width) for x, y in outline), color)
        for color, width in rims
        for outline, _ in looks.parts
        for right, up in RIM_SHIFTS
    ]
    parts += [(outline, color or floor) for outline, color in looks.parts]
    return Art(f"{name} {hash(tuple(parts))}", tuple(parts), photo=looks.photo)
