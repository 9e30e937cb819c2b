"""The food: it lies still until it is eaten, and then appears somewhere else."""

from collections.abc import Callable, Sequence
from turtle import Turtle

from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.look import art
from snake_game.ui.board import CLASSIC_BOARD, Board
from snake_game.ui.shapes import make_ready, repaint


class Food(Turtle):
    """A fruit that gives one segment and one point."""

    def __init__(
        self,
        board: Board = CLASSIC_BOARD,
        dice: Dice | None = None,
        free_cells: Callable[[], Sequence[Cell]] | None = None,
        start: Cell | None = None,
    ) -> None:
        """Appear on `start`, or on one of the `free_cells`; with neither, on any cell."""
        super().__init__(undobuffersize=1)
        make_ready(self)
        self._board = board
        self._dice = dice or Dice()
        self._free_cells = free_cells or (lambda: board.grid.floor)
        ## Where it lies; None once the board has no room left for it.
        self.cell = start
        if start:
            self._draw(start)
        else:
            self.refresh()

    def refresh(self) -> None:
        """Move to a random free cell, or leave the board if there is none."""
        cells = self._free_cells()
        self.remove()
        if cells:
            self.cell = self._dice.pick(cells)
            self._draw(self.cell)

    def remove(self) -> None:
        """Leave the board."""
        self.cell = None
        self.clearstamps()
        repaint()

    def _draw(self, cell: Cell) -> None:
        self._board.put(self, art.FOOD, cell)
        repaint()
