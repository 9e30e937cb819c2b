"""The monster of hard mode."""

from turtle import Turtle

from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.wander import IsFree, Wander
from snake_game.look import art
from snake_game.ui.board import Board
from snake_game.ui.shapes import make_ready, repaint


class Monster(Turtle):
    """A wanderer that kills the snake when it meets the head."""

    def __init__(self, board: Board, dice: Dice, start: Cell) -> None:
        """Take the starting cell. It is drawn once it has a way to face."""
        super().__init__(undobuffersize=1)
        make_ready(self)
        self._board = board
        ## Where it stands.
        self.cell = start
        ## Its next step, which a player can read from the way that it faces.
        self.wander = Wander(board.grid, dice)

    def move(self, is_free: IsFree) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        self.cell = self.wander.step(self.cell, is_free)
        self.face(is_free)

    def face(self, is_free: IsFree) -> None:
        """Pick the next step, and show it."""
        self.wander.plan(self.cell, is_free)
        self.setheading(self.wander.heading)
        self._board.put(self, art.MONSTER, self.cell)
        repaint()
