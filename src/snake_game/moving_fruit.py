"""The fruit of hard mode that will not lie still."""

from collections.abc import Callable, Sequence

from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.wander import IsFree, Wander
from snake_game.food import Food
from snake_game.look import art
from snake_game.ui.board import Board
from snake_game.ui.shapes import repaint


class MovingFruit(Food):
    """Food that wanders as a monster does, and is eaten if it steps onto the head."""

    def __init__(
        self,
        board: Board,
        dice: Dice,
        free_cells: Callable[[], Sequence[Cell]],
        is_free: IsFree,
        start: Cell | None = None,
    ) -> None:
        """Appear as any Food does. `is_free` says where it may step."""
        self._is_free = is_free
        ## Its next step.
        self.wander = Wander(board.grid, dice)
        super().__init__(board, dice, free_cells, start)

    def move(self) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        if self.cell:
            ## Where it stands; None once the board has no room left for it.
            self.cell = self.wander.step(self.cell, self._is_free)
            self._draw(self.cell)

    def _draw(self, cell: Cell) -> None:
        """Pick the next step, and show it."""
        self.wander.plan(cell, self._is_free)
        self.setheading(self.wander.heading)
        self._board.put(self, art.MOVING_FRUIT, cell)
        repaint()
