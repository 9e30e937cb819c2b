"""The door: a wall that a key removes."""

from snake_game.constants import DOOR_COLOR, DOOR_SHAPE
from snake_game.piece import Piece
from snake_game.snake import Snake


class Door(Piece):
    """A Piece that blocks the snake like a wall, until the last Key is taken."""

    def __init__(self) -> None:
        """Appear as a yellow square."""
        super().__init__()
        self.shape(DOOR_SHAPE)
        self.color(DOOR_COLOR)

    def blocks(self, snake: Snake) -> bool:
        """Let no snake pass."""
        return True
