"""The snake: it moves, turns, grows, and knows when it has crashed."""

from turtle import Turtle

from snake_game import constants
from snake_game.constants import DOWN, LEFT, RIGHT, TAIL_COLLISION_DISTANCE, UP
from snake_game.playfield import LECTURE_PLAYFIELD, Position, ahead


class Snake(Turtle):
    """This turtle is the head, and every other segment is a turtle too."""

    playfield = LECTURE_PLAYFIELD
    starting_positions = constants.STARTING_POSITIONS

    def __init__(self) -> None:
        """Lay the snake on its starting positions."""
        super().__init__()
        self.head = self
        self.segments: list[Turtle] = []
        # A screen never lets go of a turtle, so each that is not needed waits here to be used.
        self.spares: list[Turtle] = [self.head]
        self.create_snake()

    def create_snake(self) -> None:
        """Put the snake as it starts, heading away from its neck."""
        while self.segments:
            self.remove_segment()
        for position in self.starting_positions:
            self.add_segment(position)
        self.setheading(self.segments[1].towards(self) if len(self.segments) > 1 else RIGHT)
        self.is_alive = True
        self.turns: list[int] = []
        self.turned_at: Position | None = None

    def add_segment(self, position: Position) -> None:
        """Add a segment at that position, as the new end of the tail. The first is the head."""
        segment = self.spares.pop() if self.spares else Turtle()
        segment.shape(constants.SEGMENT_SHAPE)
        segment.color(constants.SEGMENT_COLOR)
        segment.penup()
        segment.speed("fastest")
        segment.goto(position)
        segment.showturtle()
        self.segments.append(segment)

    def remove_segment(self) -> None:
        """Take the last segment away."""
        self.segments[-1].hideturtle()
        self.spares.append(self.segments.pop())

    def extend(self) -> None:
        """Grow by one segment, which waits on the last one's place until the snake moves on."""
        self.add_segment(self.segments[-1].position())

    def shorten(self) -> None:
        """Lose one segment, but never the head."""
        if len(self.segments) > 1:
            self.remove_segment()

    def die(self) -> None:
        """Let the loop know that the game is over."""
        self.is_alive = False

    def reset(self) -> None:
        """Start again, as on day 24."""
        self.create_snake()

    def move(self) -> None:
        """Pull the body along, and take the head one step on."""
        self.pull_body()
        if self.turns:
            self.setheading(self.turns.pop(0))
        self.turned_at = None
        self.goto(ahead(self.position(), self.heading()))

    def pull_body(self) -> None:
        """Give each segment the place of the one before it."""
        for number in range(len(self.segments) - 1, 0, -1):
            self.segments[number].goto(self.segments[number - 1].position())

    def hits_wall(self) -> bool:
        """Tell whether the head is in a wall."""
        return self.playfield.is_wall(self.position())

    def hits_tail(self) -> bool:
        """Tell whether the head is on another segment. A snake of two cannot bite itself."""
        return len(self.segments) > 2 and self.touches(self.segments[1:])

    def touches(self, others: list[Turtle]) -> bool:
        """Tell whether the head is on any of them."""
        for other in others:  # noqa: SIM110 - this is the lecture's loop
            if self.distance(other) < TAIL_COLLISION_DISTANCE:
                return True
        return False

    def up(self) -> None:
        """Head up."""
        self.turn(UP)

    def down(self) -> None:
        """Head down."""
        self.turn(DOWN)

    def left(self, angle: float | None = None) -> None:
        """Head left; or, given an angle, turn by it as any turtle does."""
        return self.turn(LEFT) if angle is None else super().left(angle)

    def right(self, angle: float | None = None) -> None:
        """Head right; or, given an angle, turn by it as any turtle does."""
        return self.turn(RIGHT) if angle is None else super().right(angle)

    def turn(self, heading: int) -> None:
        """Turn, but never straight back. A move takes one turn, so two quick keys make a U-turn."""
        if self.turned_at and self.turned_at != self.position():
            self.turns = []  # Your own code has moved the head, in place of `move`.
        last = self.turns[-1] if self.turns else self.heading()
        if heading % 180 != last % 180 and len(self.turns) < constants.MAX_QUEUED_TURNS:
            self.turns.append(heading)
            self.turned_at = self.position()
            self.setheading(self.turns[0])
