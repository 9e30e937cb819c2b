"""A falling piece: which cells it covers, and where a turn may take it."""

from functools import cache
from typing import Final, NamedTuple

from snake_game.arcade.blocks.constants import I_KICKS, KICKS, SHAPES, STATES, WELL_WIDTH
from snake_game.core.grid import Cell

CLOCKWISE: Final = 1
ANTICLOCKWISE: Final = -1


class Piece(NamedTuple):
    """Four cells. A piece never changes: a move or a turn gives a new one, to try in the well."""

    ## Its letter, a key of SHAPES.
    kind: str
    ## Of the left edge of the square within which it turns.
    column: int
    ## Of that square's upper edge.
    row: int
    ## Clockwise quarter turns since it appeared, from 0 to 3.
    turns: int = 0

    @property
    def cells(self) -> list[Cell]:
        """The cells of the well that it covers."""
        return [Cell(self.column + x, self.row + y) for x, y in _shape(self.kind, self.turns)]

    @property
    def bottom(self) -> int:
        """The row of its lowest cell."""
        return max(cell.row for cell in self.cells)

    def moved(self, right: int = 0, down: int = 0) -> "Piece":
        """Return the piece that many cells away."""
        return self._replace(column=self.column + right, row=self.row + down)

    def turned(self, direction: int) -> list["Piece"]:
        """Return the five places in which to try a quarter turn, in order."""
        turned = self._replace(turns=(self.turns + direction) % len(STATES))
        before, after = STATES[self.turns], STATES[turned.turns]
        table = I_KICKS if self.kind == "I" else KICKS
        kicks = table.get(before + after) or [(-x, -y) for x, y in table[after + before]]
        return [turned, *(turned.moved(right=x, down=-y) for x, y in kicks)]


def new_piece(kind: str) -> Piece:
    """Return the piece as it appears: in the middle of the two hidden rows above the well."""
    return Piece(kind, column=(WELL_WIDTH - len(SHAPES[kind])) // 2, row=-2)


@cache
def _shape(kind: str, turns: int) -> list[tuple[int, int]]:
    rows = SHAPES[kind]
    if turns:
        return [(len(rows) - 1 - y, x) for x, y in _shape(kind, turns - 1)]
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
