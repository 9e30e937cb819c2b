"""The snake: it moves, turns, grows, and knows when it has crashed."""

from collections.abc import Sequence
from turtle import Turtle

from snake_game import constants
from snake_game.constants import DOWN, LEFT, RIGHT, TAIL_COLLISION_DISTANCE, UP
from snake_game.playfield import LECTURE_PLAYFIELD, Position, ahead


class Snake(Turtle):
    """The snake: this turtle is its head, and every other segment is a turtle too."""

    starting_positions = constants.STARTING_POSITIONS
    ## It knows the walls. Hard and the levels replace this playfield.
    playfield = LECTURE_PLAYFIELD

    def __init__(self) -> None:
        """Lay the snake on its starting positions."""
        super().__init__()
        self.head = self
        self.segments: list[Turtle] = []
        # Only the extra methods, further down, use these four.
        self.is_alive = True
        self.unused_turtles: list[Turtle] = [self.head]
        self.turns: list[int] = []
        ## The head's position when a key was pressed, until the next move.
        self.position_at_key: Position | None = None
        self.create_snake()

    # ---- The lectures' methods ----

    def create_snake(self) -> None:
        """Put a segment on each starting position."""
        self.forget_last_game()
        for position in self.starting_positions:
            self.add_segment(position)
        self.face_away_from_neck()

    def add_segment(self, position: Position) -> None:
        """Add a segment at that position, as the new end of the tail."""
        segment = self.new_segment()
        segment.shape(constants.SEGMENT_SHAPE)
        segment.color(constants.SEGMENT_COLOR)
        segment.penup()
        segment.goto(position)
        self.segments.append(segment)

    def extend(self) -> None:
        """Grow by one segment, which waits on the last one's place until the snake moves on."""
        self.add_segment(self.segments[-1].position())

    def move(self) -> None:
        """Give each segment the place of the one before it, and take the head one step on."""
        for number in range(len(self.segments) - 1, 0, -1):
            new_x = self.segments[number - 1].xcor()
            new_y = self.segments[number - 1].ycor()
            self.segments[number].goto(new_x, new_y)
        self.take_next_turn()
        self.head.goto(ahead(self.head.position(), self.head.heading()))

    def up(self) -> None:
        """Head up."""
        self.turn(UP)

    def down(self) -> None:
        """Head down."""
        self.turn(DOWN)

    def left(self, angle: float | None = None) -> None:
        """Head left. With an angle, as in `left(90)`, turn by it like any turtle."""
        if angle is None:
            self.turn(LEFT)
        else:
            super().left(angle)

    def right(self, angle: float | None = None) -> None:
        """Head right. With an angle, as in `right(90)`, turn by it like any turtle."""
        if angle is None:
            self.turn(RIGHT)
        else:
            super().right(angle)

    def hits_wall(self) -> bool:
        """Tell whether the head is in a wall."""
        return self.playfield.is_wall(self.head.position())

    def hits_tail(self) -> bool:
        """Tell whether the head is on another segment. A snake of two cannot bite itself."""
        return len(self.segments) > 2 and self.touches(self.segments[1:])

    def touches(self, others: Sequence[Turtle]) -> bool:
        """Tell whether the head is on any turtle in the list."""
        is_touching = False
        for other in others:
            if self.head.distance(other) < TAIL_COLLISION_DISTANCE:
                is_touching = True
        return is_touching

    def reset(self) -> None:
        """Start again, as on day 24."""
        self.create_snake()

    # ---- Beyond the lectures: quick keys. Each move takes one turn, and a second one waits ----

    def turn(self, heading: int) -> None:
        """Queue a turn, unless it is straight on or straight back, or the queue is full."""
        if self.position_at_key and self.position_at_key != self.head.position():
            self.turns = []  # Your own code has moved the head, in place of `move`.
        last_heading = self.head.heading()
        if self.turns:
            last_heading = self.turns[-1]
        # Straight on and straight back differ from the last heading by 0 or by 180.
        is_sideways = heading % 180 != last_heading % 180
        if is_sideways and len(self.turns) < constants.MAX_QUEUED_TURNS:
            self.turns.append(heading)
            self.position_at_key = self.head.position()
            self.head.setheading(self.turns[0])

    def take_next_turn(self) -> None:
        """Take the first turn out of the queue, if there is one, and head that way."""
        if self.turns:
            self.head.setheading(self.turns.pop(0))
        self.position_at_key = None

    # ---- Beyond the lectures: what another piece can do to the snake ----

    def die(self) -> None:
        """Let the loop know that the game is over."""
        self.is_alive = False

    def shorten(self) -> None:
        """Lose one segment, but never the head."""
        if len(self.segments) > 1:
            self.remove_segment()

    # ---- Beyond the lectures: starting again. Turtles cannot be deleted, so they are reused ----

    def forget_last_game(self) -> None:
        """Remove all segments and all waiting turns, and bring the snake to life."""
        while self.segments:
            self.remove_segment()
        self.is_alive = True
        self.turns = []

    def face_away_from_neck(self) -> None:
        """Point the head away from the second segment, as a level may start it any way round."""
        if len(self.segments) > 1:
            self.head.setheading(self.segments[1].towards(self.head))
        else:
            self.head.setheading(RIGHT)

    def new_segment(self) -> Turtle:
        """Return a spare turtle, or else a new one. The first call returns the head."""
        if not self.unused_turtles:
            self.unused_turtles.append(Turtle())
        segment = self.unused_turtles.pop()
        segment.speed("fastest")
        segment.showturtle()
        return segment

    def remove_segment(self) -> None:
        """Hide the last segment, and keep its turtle for `new_segment`."""
        segment = self.segments.pop()
        segment.hideturtle()
        self.unused_turtles.append(segment)
