"""What every moving picture needs: where the cells lie, the layers, and the moment to show."""

from typing import Final, NamedTuple

from snake_game.core.grid import Cell
from snake_game.look.themes import Theme
from snake_game.ui.board import Board
from snake_game.ui.sprites import Layer

## When two things step onto one cell, they touch at this share of their steps.
MEETING: Final = 0.45


class Moment(NamedTuple):
    """The instant that a frame shows: how far the step has come, and the time."""

    ## How far the pieces have glided, from 0 on the cells before to 1 on those that the rules hold.
    glide: float
    ## In seconds. It stands still in a pause.
    time: float


class Surface:
    """A board on the page, with a layer for each kind of thing above it."""

    def __init__(self, board: Board, theme: Theme, *, is_smooth: bool) -> None:
        """Lay the layers over whatever the page holds so far."""
        self.board = board
        self.theme = theme
        ## False for whole steps with no effects.
        self.is_smooth = is_smooth
        self.size = board.cell_size
        self._origin = complex(*board.point(Cell(0, 0)))
        self.ground, self.fruit = Layer(), Layer()
        ## One for each stripe, so that no link's rim lies over its neighbour.
        self.stripes = [Layer() for _ in range(5)]
        self.heads, self.monsters, self.effects = Layer(), Layer(), Layer()

    def point(self, place: complex) -> complex:
        """Return where a place, counted in cells, lies on the page."""
        return self._origin + place * self.size


def ease(share: float) -> float:
    """Ease a share from 0 to 1 in and out (smoothstep). Shares outside that are clamped."""
    share = max(0, min(share, 1))
    return share * share * (3 - 2 * share)
