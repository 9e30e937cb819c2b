"""The course's classes as a round of the full game uses them: `look` draws, so they do not."""

from collections.abc import Sequence
from turtle import Turtle

from snake_game import scoreboard, snake
from snake_game.constants import TAIL_COLLISION_DISTANCE
from snake_game.playfield import Playfield, Position
from snake_game.ui.quick_turtle import gap_to_nearest, make_quick


class Snake(snake.Snake):
    """A hidden snake, which stays quick when it is long."""

    def __init__(self, playfield: Playfield, positions: Sequence[tuple[int, int]]) -> None:
        """Lie on those positions, head first."""
        self.playfield, self.starting_positions = playfield, list(positions)
        super().__init__()

    def add_segment(self, position: Position) -> None:
        """Add one with no shape or colour: turtle would ask the display about each colour."""
        segment = self.spares.pop() if self.spares else Turtle()
        make_quick(segment)
        segment.penup()
        segment.goto(position)
        self.segments.append(segment)

    def pull_body(self) -> None:
        """Take the last segment to the neck. That is enough, as hidden ones are all alike."""
        if len(self.segments) > 1:
            self.segments.insert(1, self.segments.pop())
            self.segments[1].goto(self.position())

    def touches(self, others: list[Turtle]) -> bool:
        """Give the same answer more quickly."""
        return gap_to_nearest(self, others) < TAIL_COLLISION_DISTANCE


class Scoreboard(scoreboard.Scoreboard):
    """It only counts."""

    def update_scoreboard(self) -> None:
        """Write nothing."""
