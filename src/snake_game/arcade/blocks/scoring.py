"""What a locked piece is worth, and the score, lines and level that add up from it."""

from enum import Enum
from typing import Final, NamedTuple

from snake_game.arcade.blocks import constants
from snake_game.arcade.blocks.piece import Piece
from snake_game.arcade.blocks.well import Well
from snake_game.core.grid import Cell

## Of the T's square, clockwise from the top left. After n turns it points at numbers n and n + 1.
CORNERS: Final = ((0, 0), (2, 0), (2, 2), (0, 2))


class Spin(Enum):
    """How a piece came to its place. Each value is a row of the score table."""

    ## Any way but a T-spin.
    NONE = constants.PLAIN_POINTS
    ## A T-spin with an open corner in front of it.
    MINI = constants.MINI_T_SPIN_POINTS
    ## A T that was turned into a tight place.
    FULL = constants.T_SPIN_POINTS


def spin_of(piece: Piece, well: Well, *, used_last_kick: bool) -> Spin:
    """Judge the turn that has just brought the piece to where it is."""
    corners = CORNERS[piece.turns :] + CORNERS[: piece.turns]
    filled = [well.is_filled(Cell(piece.column + x, piece.row + y)) for x, y in corners]
    if piece.kind != "T" or sum(filled) < 3:
        return Spin.NONE
    return Spin.FULL if all(filled[:2]) or used_last_kick else Spin.MINI


class Clear(NamedTuple):
    """What one piece achieved: lines, a T-spin, or both."""

    rows: list[int]
    spin: Spin
    ## True for a difficult clear that followed another.
    is_back_to_back: bool
    ## How many clears came before it in an unbroken run.
    combo: int
    ## All that it added to the score.
    points: int


class Score:
    """The figures beside the well."""

    def __init__(self, first_level: int = 1) -> None:
        """Start at nothing, on that level."""
        self._first_level = first_level
        ## From clears and from drops.
        self.points = 0
        self.lines = 0
        ## The latest piece that earned anything by locking.
        self.last_clear: Clear | None = None
        self._run = 0
        self._last_was_difficult = False

    @property
    def level(self) -> int:
        """Multiplies the points of a clear, and sets the speed."""
        return self._first_level + self.lines // constants.LINES_PER_LEVEL

    def count(self, rows: list[int], spin: Spin) -> None:
        """Score a piece that locked and filled those rows, at the level before they count."""
        points, combo, is_back_to_back = spin.value[len(rows)], 0, False
        if rows:
            is_difficult = len(rows) == 4 or spin is not Spin.NONE
            is_back_to_back = is_difficult and self._last_was_difficult
            self._last_was_difficult = is_difficult
            combo = self._run
        self._run = self._run + 1 if rows else 0

        if is_back_to_back:
            points = int(points * constants.BACK_TO_BACK_FACTOR)
        points = (points + combo * constants.COMBO_POINTS) * self.level
        if points:
            self.last_clear = Clear(rows, spin, is_back_to_back, combo, points)
        self.points += points
        self.lines += len(rows)
