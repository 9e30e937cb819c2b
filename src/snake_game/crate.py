"""A wall that can be pushed."""

from snake_game.constants import CRATE_COLOR, CRATE_SHAPE
from snake_game.piece import Piece
from snake_game.snake import Snake


class Crate(Piece):
    """The head pushes it along. With anything behind it, it is as hard as a wall."""

    def __init__(self) -> None:
        """Appear as a light brown square."""
        super().__init__()
        self.shape(CRATE_SHAPE)
        self.color(CRATE_COLOR)

    def blocks(self, snake: Snake) -> bool:
        """Tell whether the crate cannot be pushed the way that the snake is heading."""
        return snake.heading() not in self.playfield.open_ways(self)

    def meet(self, snake: Snake) -> None:
        """Slide one cell in the snake's heading. If another head is there, the pusher dies."""
        self.setheading(snake.heading())
        self.playfield.step(self)
        # A way counts as open even if a head is there, as a monster must be able to step onto one.
        for other in self.playfield.find(Snake):
            if other.touches([self]):
                self.goto(snake.position())
                snake.die()
