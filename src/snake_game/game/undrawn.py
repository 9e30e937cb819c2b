"""The course's classes as a round of the full game uses them: `look` draws, so they do not."""

from collections.abc import Sequence

from snake_game import scoreboard, snake
from snake_game.playfield import Playfield, Position


class Snake(snake.Snake):
    """A hidden snake, which costs as little to move when it is long as when it is short."""

    def __init__(self, playfield: Playfield, positions: Sequence[tuple[int, int]]) -> None:
        """Lie on those positions, head first."""
        self.playfield, self.starting_positions = playfield, list(positions)
        super().__init__()

    def add_segment(self, position: Position) -> None:
        """Add a hidden one, which keeps no long memory for `undo`."""
        super().add_segment(position)
        self.segments[-1].hideturtle()
        self.segments[-1].setundobuffer(1)

    def pull_body(self) -> None:
        """Take the last segment to the neck. That is enough, as hidden ones are all alike."""
        if len(self.segments) > 1:
            self.segments.insert(1, self.segments.pop())
            self.segments[1].goto(self.position())


class Scoreboard(scoreboard.Scoreboard):
    """It only counts."""

    def update_scoreboard(self) -> None:
        """Write nothing."""
