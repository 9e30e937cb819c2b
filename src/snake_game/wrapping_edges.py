"""The edges of a board that has no wall around it."""

from snake_game.constants import MOVE_DISTANCE, WALL_LIMIT
from snake_game.playfield import FAR_AWAY, Position
from snake_game.teleporter import Teleporter

LECTURE_CORNER = (-WALL_LIMIT, WALL_LIMIT)
LECTURE_SIDE = 2 * WALL_LIMIT + MOVE_DISTANCE


class WrappingEdges(Teleporter):
    """A Teleporter that lies all around the board: leave at one side, come in at the other."""

    def __init__(
        self,
        top_left: Position = LECTURE_CORNER,
        size: Position = (LECTURE_SIDE, LECTURE_SIDE),
    ) -> None:
        """Surround a board of that width and height, whose first cell lies on `top_left`."""
        super().__init__(FAR_AWAY)
        self.top_left, self.size = top_left, size

    def way_out(self, position: Position, heading: float) -> Position:
        """Return the position, brought back onto the board."""
        (x, y), (left, top), (width, height) = position, self.top_left, self.size
        return (left + (x - left) % width, top - (top - y) % height)
