"""A wall that will not stay."""

from snake_game.constants import DOOR_COLOR, DOOR_SHAPE
from snake_game.piece import Piece
from snake_game.snake import Snake


class Door(Piece):
    """It changes one answer of a Piece: it blocks. A Key takes it away."""

    def __init__(self) -> None:
        """Fill a cell."""
        super().__init__()
        self.shape(DOOR_SHAPE)
        self.color(DOOR_COLOR)

    def blocks(self, snake: Snake) -> bool:
        """Let no snake pass."""
        return True
