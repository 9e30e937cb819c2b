"""The ground that the pieces stand on, and the one step that they all take."""

import math
import random
from collections.abc import Sequence
from functools import cache
from turtle import Screen, Turtle
from typing import Any, TypeVar

from snake_game.constants import DOWN, LEFT, MOVE_DISTANCE, RIGHT, UP, WALL_LIMIT

Position = tuple[float, float]
Found = TypeVar("Found", bound=Turtle)

WAYS = (UP, DOWN, LEFT, RIGHT)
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

    ## The snake that has won, if any.
    winner: Turtle | None = None
    ## The snake that ate each meal so far.
    eaters: Sequence[Any] = ()
    ## Whether a piece that is eaten comes back.
    restocks = True

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is past the limit, in x or in y."""
        x, y = position
        return abs(x) > WALL_LIMIT or abs(y) > WALL_LIMIT

    def free_place(self, kind: str = "fruit") -> Position:
        """Return a random position for that kind of piece, whole steps from the middle."""
        steps = WALL_LIMIT // MOVE_DISTANCE
        x, y = random.randint(-steps, steps), random.randint(-steps, steps)
        return (x * MOVE_DISTANCE, y * MOVE_DISTANCE)

    def far_place(self) -> Position:
        """Return a random position far from the snake, which starts in the middle."""
        place = self.free_place()
        while math.dist(place, (0, 0)) < WALL_LIMIT / 2:
            place = self.free_place()
        return place

    def are_free(self, positions: list[Position]) -> bool:
        """Tell whether all of them are empty floor."""
        return not any(self.is_wall(position) for position in positions)

    def steps_to_a_head(self, position: Position) -> float:
        """Return how far off the nearest snake is. Here, that is from where it starts."""
        return math.dist(position, (0, 0)) / MOVE_DISTANCE

    def open_ways(self, piece: Turtle) -> list[int]:
        """Return the headings in which the piece could take a step."""
        return [way for way in WAYS if not self.is_wall(ahead(piece.position(), way))]

    def step(self, piece: Turtle) -> None:
        """Take the piece one step in its heading, if that way is open."""
        if piece.heading() in self.open_ways(piece):
            piece.goto(ahead(piece.position(), piece.heading()))

    def pick(self, ways: list[int]) -> int:
        """Return one of the headings, at random."""
        return random.choice(ways)

    def find(self, kind: type[Found]) -> list[Found]:
        """Return every snake or piece of that class that is in the game."""
        return [each for each in Screen().turtles() if isinstance(each, kind) and each.isvisible()]

    def add(self, piece: Any, position: Position) -> None:  # noqa: ANN401 - a Piece, which needs us
        """Put a new piece into the game."""
        piece.goto(position)

    def remove(self, piece: Any) -> None:  # noqa: ANN401
        """Take a piece out of the game."""
        piece.hideturtle()

    def declare_winner(self, snake: Any) -> None:  # noqa: ANN401
        """End the game with a win."""
        self.winner = snake


LECTURE_PLAYFIELD = Playfield()
