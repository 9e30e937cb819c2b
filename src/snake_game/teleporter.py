"""The teleporters of hard mode. Where a step through one leads is in Grid.step."""

from turtle import Turtle

from snake_game.core.grid import Cell
from snake_game.look import art
from snake_game.ui.board import Board
from snake_game.ui.geometry import toward
from snake_game.ui.shapes import make_ready, stamp


class Teleporter(Turtle):
    """One of a pair. Whatever steps onto it comes out beyond the other, with its heading kept."""

    def __init__(self, board: Board, cell: Cell, partner: Cell) -> None:
        """Stand on the cell, with a dotted trail that meets the partner's halfway."""
        super().__init__(undobuffersize=1)
        make_ready(self)
        here, there, size = board.point(cell), board.point(partner), board.cell_size
        self.goto(here)
        way, halfway = self.towards(there), self.distance(there) / 2
        dots = round(2 * halfway / size)
        for dot in range(1, dots + 1):
            stamp(self, art.TRAIL, toward(here, way, halfway * dot / dots), size)
        stamp(self, art.TELEPORTER, here, size)
