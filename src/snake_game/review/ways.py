"""The four ways in which a snake can go, and points in words."""

from typing import Final

from snake_game.review.verdicts import CannotTell

RIGHT: Final = 1 + 0j
UP: Final = 1j
LEFT: Final = -1 + 0j
DOWN: Final = -1j
WAYS: Final = {RIGHT: "right", UP: "up", LEFT: "left", DOWN: "down"}
## The key that takes a snake from one heading to another.
Steering = dict[tuple[complex, complex], str]


def spoken(point: complex) -> str:
    """Return "(20, -40)"."""
    return f"({round(point.real)}, {round(point.imag)})"


def way_of(stride: complex) -> complex:
    """Return the way in which a move goes."""
    way = min(WAYS, key=lambda way: abs(stride - way))
    if abs(stride / abs(stride) - way) > 0.01:
        raise CannotTell("The snake moves at a slant, which the review cannot follow.")
    return way
