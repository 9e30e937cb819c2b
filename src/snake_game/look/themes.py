"""The worlds that a level can be set in: each has its floor, its walls and a little scenery."""

from functools import cache
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.color import darker, lighter, luminance
from snake_game.core.levels.level import CLASSIC, Level
from snake_game.look import art
from snake_game.look.skins import GREEN, Skin, round_headed
from snake_game.look.wardrobe import own_skin
from snake_game.ui.geometry import Box, Outline, disc, joined, oval, scaled, star, toward
from snake_game.ui.shapes import ART_SIZE, Art, hex_of, outline_of

_DARK_MONSTER: Final = "#2c1654"
_PALE_MONSTER: Final = "#f6f1ff"
## A floor that gives less light than this is a dark one.
_DIM: Final = 0.1


class Theme(NamedTuple):
    """The colours and the scenery of a board."""

    ## Around the board; dark, so that the score and the keys can be read.
    page: str
    ## The two colours of its chessboard.
    floor: tuple[str, str]
    wall: str
    ## Scattered over the floor, and faint, so that none is taken for a piece.
    scenery: tuple[Art, ...] = ()
    ## Scattered over the walls.
    ornaments: tuple[Art, ...] = ()
    fruit: Art = art.FRUIT
    skin: Skin = GREEN
    ## Worn by each cell of the body.
    segment_mark: Outline = ()

    @property
    def is_dark(self) -> bool:
        """Whether the floor is dark."""
        return _is_dark(self.floor[0])

    @property
    def monster(self) -> str:
        """The monsters' colour: as far from the floor's, the fruit's and the snakes' as can be."""
        return _PALE_MONSTER if self.is_dark else _DARK_MONSTER


# Each monster asks in every frame.
@cache
def _is_dark(color: str) -> bool:
    return luminance(color) < _DIM


def _art(name: str, color: str, *outlines: Outline) -> Art:
    return Art(name, ((joined(*outlines), color),))


def _flower(name: str, color: str) -> Art:
    petals = [disc(*toward((0, 1), 90 + 72 * petal, 3), 2, 6) for petal in range(5)]
    return Art(name, ((joined(*petals), color), (disc(0, 1, 1.6, 6), "#ffd95a")))


def _wave(y: float) -> Outline:
    crest = [(x, y + (1.4 if x % 2 else -0.6)) for x in range(-6, 7, 3)]
    return (*crest, *((x, y - 1.4) for x, y in reversed(crest)))


_TUFT: Final = ((-5, -5), (-7, 2), (-2.5, -2), (0, 6), (2, -2), (7, 3), (5, -5))
_CRACK: Final = ((-8, 5), (-2, 2.5), (0, -1), (4, -1), (8, -6), (3, -2.5), (-1, -2.5), (-3, 1.2))
_BONE: Final = art.symmetric(
    ((-6, 0), (-7, 2.4), (-4.5, 2.4), (-4, 1), (4, 1), (4.5, 2.4), (7, 2.4))
)
_FIR: Final = art.upright(art.symmetric(((-6, 0), (-6, 6), (0, 2), (0, 4.5), (8, 0))))
_BRICKS: Final = (Box(-3, 3, 9, 4).outline(), Box(3, -2, 9, 4).outline())

THEMES: Final = {
    "meadow": Theme(
        "#12240f",
        ("#d2eb9c", "#c7e38d"),
        "#3f7d3a",
        (_art("tuft", "#aed173", _TUFT), _flower("daisy", "#eef9d6")),
        (_flower("blossom", "#fbe9f2"), _art("leaves", "#58994a", disc(-3, 2, 4), disc(5, 0, 3))),
    ),
    "pond": Theme(
        "#0c2030",
        ("#b6e6f2", "#a9deed"),
        "#2f7f7a",
        (
            _art("waves", "#d9f4fa", _wave(3), _wave(-2)),
            _art("ripple", "#91cfe3", oval(0, 0, 8, 5), oval(0, 0, 6.4, 3.6)),
        ),
        (
            _art("lily pad", "#5fb884", ((0, 1), *disc(0, 1, 6.5, 12)[1:])),
            _flower("lily", "#ffe3f1"),
        ),
    ),
    "desert": Theme(
        "#2b1a0d",
        ("#f7e3b0", "#f1d9a0"),
        "#a8683a",
        (
            _art("dune", "#e2c486", _wave(2), _wave(-3)),
            _art("pebbles", "#dcbb7c", oval(-3, -2, 3.5, 2.4), oval(4, 2, 2.2, 1.6)),
        ),
        (_art("sandstone", "#c08150", *_BRICKS), _art("split", "#7f4a26", _CRACK)),
    ),
    "night": Theme(
        "#070a1a",
        ("#171f45", "#1c2550"),
        "#46579e",
        (
            _art("star", "#46549a", star(4, 5.5, 1.5)),
            _art("stardust", "#3a4788", disc(-4, 3, 1.4, 6), disc(4, -3, 1.4, 6)),
        ),
        (_art("moonlit stones", "#5a6cb8", *_BRICKS),),
    ),
    "lair": Theme(
        "#140a0c",
        ("#2a1c22", "#32222a"),
        "#6f5560",
        (_art("bone", "#54414a", _BONE), _art("crack", "#170e12", _CRACK)),
        (_art("old stones", "#846873", *_BRICKS), _art("ember", "#f08a3c", _CRACK)),
    ),
    "snow": Theme(
        "#121a28",
        ("#f3f7fc", "#e8eff8"),
        "#5c7699",
        (_art("snowflake", "#c9d9ec", star(6, 6, 1.6)), _art("drift", "#d4e1f0", _wave(0))),
        (_art("fir", "#2f5d57", _FIR), _art("ice blocks", "#7c95b6", *_BRICKS)),
    ),
}
## Its pieces show well on a panel.
PANEL_THEME: Final = THEMES["night"]


def theme_of(level: Level) -> Theme:
    """Return the level's theme. It needs the window to be open."""
    return _lecture_theme() if is_classic(level) else named_theme_of(level)


def is_classic(level: Level) -> bool:
    """Tell whether it is the lecture's board, which looks as the lecture's constants say."""
    return (level.name, level.rows) == (CLASSIC.name, CLASSIC.rows) and not level.theme


def named_theme_of(level: Level) -> Theme:
    """Return the theme that the level names, or else the first, with the player's own snake."""
    return THEMES[level.theme or constants.THEME_NAMES[0]]._replace(skin=own_skin())


def _lecture_theme() -> Theme:
    """Return a theme whose floor, food and snake follow the lecture's constants."""
    floor, food = hex_of(constants.SCREEN_BACKGROUND_COLOR), hex_of(constants.FOOD_COLOR)
    is_dark = _is_dark(floor)
    size = constants.FOOD_SIZE * ART_SIZE / constants.MOVE_DISTANCE
    dot = outline_of(constants.FOOD_SHAPE)
    # The lecture's blue is too dark to find on black without a rim.
    rim = lighter(food, 0.8) if is_dark else darker(food, 0.6)
    name = f"fruit {constants.FOOD_SHAPE} {food}"
    fruit = Art(name, ((scaled(dot, size + 0.22), rim), (scaled(dot, size), food)))
    # The lecture's white squares become our own green snake. Any other colour or shape shows.
    color, shape = hex_of(constants.SEGMENT_COLOR), outline_of(constants.SEGMENT_SHAPE)
    is_square = all(abs(x) == abs(y) for x, y in shape)
    return Theme(
        floor if luminance(floor) < _DIM / 5 else constants.PAGE_COLOR,
        (floor, lighter(floor, 0.06) if is_dark else darker(floor, 0.05)),
        constants.WALL_COLOR,
        fruit=fruit,
        skin=GREEN if color == art.WHITE else round_headed(color, color),
        segment_mark=() if is_square else shape,
    )
