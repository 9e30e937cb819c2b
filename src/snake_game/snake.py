"""The snake: it moves, turns, grows, and knows when it has crashed."""

import math
from collections.abc import Sequence
from turtle import Turtle

from snake_game import constants
from snake_game.constants import DOWN, LEFT, RIGHT, TAIL_COLLISION_DISTANCE, UP
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position, ahead


class Snake(Turtle):
    """This turtle is the head, and every other segment is a turtle too."""

    def __init__(
        self,
        playfield: Playfield = LECTURE_PLAYFIELD,
        positions: Sequence[Position] = constants.STARTING_POSITIONS,
    ) -> None:
        """Lay the snake on its starting positions, head first."""
        super().__init__(undobuffersize=1, visible=False)
        self.playfield = playfield
        self.starting_positions = positions
        self.head = self
        self.segments: list[Turtle] = []
        # A screen never lets go of a turtle, so the segments of an old snake are used again.
        self._spares: list[Turtle] = []
        self.create_snake()

    def create_snake(self) -> None:
        """Put the snake as it starts, heading away from its neck."""
        for segment in self.segments[1:]:
            segment.hideturtle()
            self._spares.append(segment)
        self.segments = []
        for position in self.starting_positions:
            self.add_segment(position)
        self.setheading(self.segments[1].towards(self) if len(self.segments) > 1 else RIGHT)
        self._turned_at: Position | None = None
        self._waiting_turns: list[int] = []

    def add_segment(self, position: Position) -> None:
        """Add a segment at that position, as the new end of the tail. The first is the head."""
        segment: Turtle = self
        if self.segments:
            segment = (
                self._spares.pop() if self._spares else Turtle(undobuffersize=1, visible=False)
            )
        segment.shape(constants.SEGMENT_SHAPE)
        segment.color(constants.SEGMENT_COLOR)
        segment.penup()
        segment.speed("fastest")
        segment.goto(position)
        if self.playfield.is_drawn:
            segment.showturtle()
        self.segments.append(segment)

    def extend(self) -> None:
        """Grow by one segment, which waits on the last one's place until the snake moves on."""
        self.add_segment(self.segments[-1].position())

    def reset(self) -> None:
        """Start again, as on day 24."""
        self.create_snake()

    def move(self) -> None:
        """Give each segment the place of the one before it, and take the head one step on."""
        if self.playfield.is_drawn:
            for number in range(len(self.segments) - 1, 0, -1):
                self.segments[number].goto(self.segments[number - 1].position())
        elif len(self.segments) > 1:
            # Hidden segments are all alike, so it is enough to take the last one to the neck.
            self.segments.insert(1, self.segments.pop())
            self.segments[1].goto(self.position())

        if self._waiting_turns and self._turned_at is None:
            self.setheading(self._waiting_turns.pop(0))
        self._turned_at = None
        self.goto(ahead(self.position(), self.heading()))

    def hits_wall(self) -> bool:
        """Tell whether the head is in a wall."""
        return self.playfield.is_wall(self.position())

    def hits_tail(self) -> bool:
        """Tell whether the head is on another segment. A snake of two cannot bite itself."""
        return len(self.segments) > 2 and self.touches(self.segments[1:])

    def touches(self, others: Sequence[Turtle]) -> bool:
        """Tell whether the head is on any of them. `math.dist` is a quicker `distance`."""
        head = self.position()
        return any(math.dist(head, other.position()) < TAIL_COLLISION_DISTANCE for other in others)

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
        if self._turned_at not in (None, self.position()):
            # Your own code has moved the head, in place of `move`.
            self._turned_at, self._waiting_turns = None, []
        last = self._waiting_turns[-1] if self._waiting_turns else self.heading()
        if heading % 180 == last % 180:
            return
        turns_so_far = (self._turned_at is not None) + len(self._waiting_turns)
        if turns_so_far == 0:
            self._turned_at = self.position()
            self.setheading(heading)
        elif turns_so_far < constants.MAX_QUEUED_TURNS:
            self._waiting_turns.append(heading)
