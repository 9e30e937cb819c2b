"""The looks that a player can give their snake, and the stars that unlock each."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.core.color import darker
from snake_game.core.storage import settings
from snake_game.core.storage.players import Player, playing
from snake_game.look.art import INK
from snake_game.look.skins import BLUE, GREEN, ORANGE, PINK, SKINS, Skin, make_skin


class Look(NamedTuple):
    """A skin that can be chosen."""

    skin: Skin
    ## The stars that unlock it.
    stars: int
    ## The duel colour that it resembles. No other snake in that duel then wears this colour.
    seat: Skin


_BEE: Final = make_skin(
    "Bee",
    "#e8bb17",
    ((-9.5, 4), (-6, 9.5), (2, 10.3), (6, 8.5), (12, 12.5), (13, 11), (8.3, 6), (10.3, 1.5)),
    (0.58, INK),
    (0.3, "#e8bb17"),
)
_SHARK: Final = make_skin(
    "Shark",
    "#8fb9e8",
    ((-9.5, 5), (-5, 6.5), (1, 6), (2, 12.5), (8, 12.5), (10, 4)),
    (0.42, "#f2f8ff"),
)
_DRAGON: Final = make_skin(
    "Dragon",
    "#35c795",
    ((-9, 4), (-15, 7), (-8, 7.5), (-12, 13), (-3, 10), (3, 9.5), (7, 5.5), (11, 4.5), (11, 1)),
    (0.48, darker("#35c795", 0.55)),
    (0.24, "#ffd84a"),
)
_RAINBOW: Final = make_skin(
    "Rainbow",
    "#ff93c4",
    ((-10, 3), (-11, 8), (-7, 8.5), (-6, 13), (-2, 10.5), (2, 13), (4, 9.5), (8.5, 7), (10.3, 2)),
    (0.62, "#ffe14d"),
    (0.42, "#4fe08a"),
    (0.2, "#4d8dff"),
)
LOOKS: Final = (
    Look(GREEN, 0, GREEN),
    Look(BLUE, 0, BLUE),
    Look(ORANGE, 5, ORANGE),
    Look(PINK, 15, PINK),
    Look(_BEE, 30, ORANGE),
    Look(_SHARK, 50, BLUE),
    Look(_DRAGON, 80, GREEN),
    Look(_RAINBOW, 120, PINK),
)


def look_of(player: Player) -> Look | None:
    """Return the look that the player has chosen, if any."""
    name = settings.current().looks.get(str(player.id))
    return next((look for look in LOOKS if look.skin.name == name), None)


def own_skin() -> Skin:
    """Return the skin of whoever is playing."""
    look = look_of(playing()) if settings.current().looks else None
    return look.skin if look else GREEN


def choose_look(look: Look) -> None:
    """Store the look as the current player's choice."""
    settings.change(looks={str(playing().id): look.skin.name})


def duel_skins(seats: Sequence[tuple[Skin, Look | None]]) -> list[Skin]:
    """Given each seat's own colour and its player's look, return what each snake wears.

    Of two looks that could be confused, the first is worn. The other snake takes a free colour.
    """
    free, worn = list(SKINS), dict[int, Skin]()
    wishes = [(place, look.skin, look.seat) for place, (_, look) in enumerate(seats) if look]
    wishes += [(place, own, own) for place, (own, _) in enumerate(seats)]
    wishes += [(place, any_, any_) for place in range(len(seats)) for any_ in SKINS]
    for place, skin, color in wishes:
        if place not in worn and color in free:
            worn[place] = skin
            free.remove(color)
    return [worn[place] for place in range(len(seats))]
