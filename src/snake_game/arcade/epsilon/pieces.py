"""The three turtles on the board."""

from turtle import Turtle

from snake_game.arcade.epsilon import art
from snake_game.core.grid import Cell
from snake_game.ui.board import Board
from snake_game.ui.shapes import Art, make_stamp_only


class BoardPiece(Turtle):
    """A turtle that knows its cell and its board."""

    picture: Art

    def __init__(self, board: Board, cell: Cell) -> None:
        """Appear on that cell."""
        super().__init__(undobuffersize=1)
        make_stamp_only(self)
        self.board = board
        self.move_to(cell)

    def move_to(self, cell: Cell) -> None:
        """Leave its cell, and stand on that one, in front of whatever is there."""
        self.cell = cell
        self.board.put(self, self.picture, cell)


class Food(BoardPiece):
    """A fish on a plate."""

    picture = art.FISH


class Epsilon(BoardPiece):
    """The cat."""

    ## Her face changes when a round ends.
    picture = art.CAT

    def eat(self, food: Food) -> None:
        """Take the food off the board, and purr."""
        food.clearstamps()
        self.picture = art.HAPPY_CAT
        self.move_to(self.cell)

    def get_caught(self, needle: "Needle") -> None:
        """Sulk, with the Needle beside her on the one cell."""
        needle.clearstamps()
        self.picture = art.CAUGHT_CAT
        self.move_to(self.cell)


class Needle(BoardPiece):
    """The vet's syringe, which follows her on Hard and in a run."""

    picture = art.NEEDLE
