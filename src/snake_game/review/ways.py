"""The four directions that a snake can go in, and points formatted for messages."""

from typing import Final

from snake_game.review.verdicts import CannotTell

RIGHT: Final = 1 + 0j
UP: Final = 1j
LEFT: Final = -1 + 0j
DOWN: Final = -1j
WAYS: Final = {RIGHT: "right", UP: "up", LEFT: "left", DOWN: "down"}
## The key that takes a snake from one heading to another.
Steering = dict[tuple[complex, complex], str]


class Slant(CannotTell):
    """The snake has moved in none of the four ways."""


def spoken(point: complex) -> str:
    """Return the point as text for a message, such as "(20, -40)"."""
    return f"({round(point.real)}, {round(point.imag)})"


def way_of(stride: complex) -> complex:
    """Return a move's direction, one of WAYS. Raise Slant if it is none of them."""
    way = min(WAYS, key=lambda way: abs(stride - way))
    if abs(stride / abs(stride) - way) > 0.01:
        raise Slant("The snake moves at a slant, which the review cannot follow.")
    return way
