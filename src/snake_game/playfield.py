"""The ground that the pieces stand on, and the one step that they all take."""

import math
import random
from collections.abc import Sequence
from turtle import Screen, Turtle
from typing import Any, TypeVar

from snake_game.constants import DOWN, LEFT, MOVE_DISTANCE, RIGHT, UP, WALL_LIMIT

# These two names are only for type hints.
Position = tuple[float, float]
Found = TypeVar("Found", bound=Turtle)

WAYS = (UP, DOWN, LEFT, RIGHT)
## Where a piece waits while it is off the board.
FAR_AWAY = (-100000, -100000)


def ahead(position: Position, heading: float) -> Position:
    """Return the position one step on. `forward` would drift, and 280.00000000000006 is a wall."""
    x, y = position
    if heading == RIGHT:
        return (x + MOVE_DISTANCE, y)
    if heading == LEFT:
        return (x - MOVE_DISTANCE, y)
    if heading == UP:
        return (x, y + MOVE_DISTANCE)
    if heading == DOWN:
        return (x, y - MOVE_DISTANCE)
    # A slanting step, which only a script of your own takes.
    angle = math.radians(heading)
    return (x + MOVE_DISTANCE * math.cos(angle), y + MOVE_DISTANCE * math.sin(angle))


class Playfield:
    """The lecture's empty square. A level is played on a subclass, which knows its own walls."""

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is past the limit, in x or in y."""
        x, y = position
        return abs(x) > WALL_LIMIT or abs(y) > WALL_LIMIT

    def free_place(self, kind: str = "fruit") -> Position:
        """Return a random position on the grid. Only a level's playfield uses `kind`."""
        steps = WALL_LIMIT // MOVE_DISTANCE
        x, y = random.randint(-steps, steps), random.randint(-steps, steps)
        return (x * MOVE_DISTANCE, y * MOVE_DISTANCE)

    def far_place(self) -> Position:
        """Return a random position far from the snake, which starts in the middle."""
        place = self.free_place()
        while math.dist(place, (0, 0)) < WALL_LIMIT / 2:
            place = self.free_place()
        return place

    def end_of_step(self, position: Position, heading: float) -> Position | None:
        """Return where a step from the position ends, or None if that way is not open."""
        place = ahead(position, heading)
        if self.is_wall(place):
            return None
        return place

    def free_place_ahead(self, piece: Turtle) -> Position | None:
        """Return where a step in the piece's heading ends, or None if that way is not open."""
        return self.end_of_step(piece.position(), piece.heading())

    def open_ways(self, piece: Turtle) -> list[int]:
        """Return the headings in which the piece could take a step."""
        ways = []
        for way in WAYS:
            if self.end_of_step(piece.position(), way):
                ways.append(way)
        return ways

    def pick(self, ways: list[int]) -> int:
        """Return one of the headings, at random."""
        return random.choice(ways)

    # ---- The six classes need nothing below. It is for the later pieces, and for your own ----

    ## The snake that has won, if any.
    winner: Turtle | None = None
    ## The snake that ate each meal so far.
    eaters: Sequence[Any] = ()
    ## Whether a piece that is eaten comes back.
    restocks = True
    ## A piece may set it: at 2 the game is twice as quick.
    speed_factor: float = 1

    def step(self, piece: Turtle) -> None:
        """Take the piece one step in its heading, if that way is open."""
        place = self.free_place_ahead(piece)
        if place:
            piece.goto(place)

    def are_free(self, positions: list[Position]) -> bool:
        """Tell whether all the positions are empty floor."""
        return not any(self.is_wall(position) for position in positions)

    def steps_to_a_head(self, position: Position) -> float:
        """Return the steps to the nearest head. This playfield assumes a head at (0, 0)."""
        return math.dist(position, (0, 0)) / MOVE_DISTANCE

    def find(self, kind: type[Found]) -> list[Found]:
        """Return every snake or piece of that class that is in the game."""
        return [each for each in Screen().turtles() if isinstance(each, kind) and each.isvisible()]

    def add(self, piece: Turtle, position: Position) -> None:
        """Put a new piece into the game."""
        piece.goto(position)

    def remove(self, piece: Turtle) -> None:
        """Take a piece out of the game."""
        piece.hideturtle()

    def declare_winner(self, snake: Turtle) -> None:
        """End the game with a win."""
        self.winner = snake


LECTURE_PLAYFIELD = Playfield()
