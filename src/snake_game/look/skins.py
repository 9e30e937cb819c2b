"""What the snakes look like. The four differ in head, in stripe and in colour."""

from functools import cache
from typing import Final, NamedTuple

from snake_game.core.color import darker, lighter
from snake_game.look.art import INK, WHITE, pair, symmetric, together
from snake_game.ui.geometry import Box, Outline, disc, scaled
from snake_game.ui.shapes import Art

## Where the left eye lies on a head that faces right.
EYE: Final = (0.5, 5.2)
_CROSS: Final = symmetric(((-1.2, 0), (-3, 1.8), (-1.8, 3), (0, 1.2), (1.8, 3), (3, 1.8), (1.2, 0)))
PUPILS: Final = Art("pupils", ((pair(disc(*EYE, 2.2, 8)), INK),))
DEAD_EYES: Final = Art(
    "dead eyes", ((pair(tuple((x + EYE[0], y + EYE[1]) for x, y in _CROSS)), INK),)
)


class Skin(NamedTuple):
    """The look of one snake."""

    name: str
    color: str
    ## With the whites of the eyes. The nose ends on the cell's edge.
    head: Art
    ## Bands along the body, from the widest in: each a share of the body's width, and a colour.
    stripes: tuple[tuple[float, str], ...]
    has_mouth: bool = True

    @property
    def face(self) -> Art:
        """The head with its pupils as one picture, for pages with no animation."""
        return together(f"{self.head.name} at rest", self.head, PUPILS)

    @property
    def segment(self) -> Art:
        """One straight cell of the body, for pages with no animation."""
        bands = ((Box(3, 0, 26, 15 * share).outline(), color) for share, color in self.stripes)
        return Art(f"segment {self.name}", tuple(bands))


def make_skin(name: str, color: str, upper_half: Outline, *spine: tuple[float, str]) -> Skin:
    """Return a skin whose head is `upper_half` mirrored. `spine` adds up to three stripes."""
    head, rim = symmetric(upper_half), darker(color, 0.55)
    parts = (
        (head, rim),
        (scaled(head, 0.87), color),
        (pair(disc(*EYE, 4, 12)), WHITE),
    )
    return Skin(name, color, Art(f"head {name}", parts), ((1, rim), (0.8, color), *spine))


@cache
def round_headed(name: str, color: str) -> Skin:
    """Return the skin of the one-player game, in any colour."""
    head = ((-10, 3), (-8, 7.5), (-3.5, 10.3), (2, 10.3), (6.5, 8), (9.2, 5), (10.3, 1.5))
    return make_skin(name, color, head, (0.28, lighter(color, 0.45)))


GREEN: Final = round_headed("Green", "#3fcb68")
BLUE: Final = make_skin(
    "Blue",
    "#4db8ff",
    ((-9, 4), (-7, 11.5), (-1, 10.5), (5, 7), (11, 0.5)),
    (0.3, darker("#4db8ff", 0.45)),
)
ORANGE: Final = make_skin(
    "Orange",
    "#ffa42b",
    ((-9.5, 6), (-6, 7), (-5, 10.5), (8, 10.5), (10, 8.5)),
    (0.5, darker("#ffa42b", 0.55)),
    (0.26, "#ffa42b"),
)
PINK: Final = make_skin(
    "Pink", "#ffa0c0", ((-9, 4), (-14, 12), (-4, 9.5), (3, 10), (8, 6.5), (10.3, 2))
)
## In the order of the seats.
SKINS: Final = (GREEN, BLUE, ORANGE, PINK)
