"""The ground that the pieces stand on, and the one step that they all take."""

import math
import random
from functools import cache
from turtle import Turtle

from snake_game.constants import DOWN, LEFT, MOVE_DISTANCE, RIGHT, UP, WALL_LIMIT

Position = tuple[float, float]

## Where a piece waits while it is off the board.
FAR_AWAY = (-100_000, -100_000)


def ahead(position: Position, heading: float) -> Position:
    """Return where one step ends. `forward` would drift, and put 280.00000000000006 in the wall."""
    (x, y), (right, up) = position, _step_in(heading)
    return (x + right, y + up)


@cache
def _step_in(heading: float) -> Position:
    angle = math.radians(heading)
    return round(MOVE_DISTANCE * math.cos(angle), 6), round(MOVE_DISTANCE * math.sin(angle), 6)


class Playfield:
    """The lecture's empty square. A level is played on a subclass, which knows its own walls."""

    ## Whether turtle draws the pieces. The full game hides them, and paints its own picture.
    is_drawn = True

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is past the limit, in x or in y."""
        x, y = position
        return abs(x) > WALL_LIMIT or abs(y) > WALL_LIMIT

    def free_place(self, kind: str = "fruit") -> Position:
        """Return a random position for that kind of piece, whole steps from the middle."""
        steps = WALL_LIMIT // MOVE_DISTANCE
        x, y = random.randint(-steps, steps), random.randint(-steps, steps)
        return (x * MOVE_DISTANCE, y * MOVE_DISTANCE)

    def open_ways(self, piece: Turtle) -> list[int]:
        """Return the headings in which the piece could take a step."""
        ways = (UP, DOWN, LEFT, RIGHT)
        return [way for way in ways if not self.is_wall(ahead(piece.position(), way))]

    def pick(self, ways: list[int]) -> int:
        """Return one of the headings, at random."""
        return random.choice(ways)


LECTURE_PLAYFIELD = Playfield()
