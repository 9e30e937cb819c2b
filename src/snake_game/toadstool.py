"""The meal that makes a snake shorter."""

from snake_game.constants import TOADSTOOL_COLOR, TOADSTOOL_SEGMENTS
from snake_game.food import Food
from snake_game.snake import Snake


class Toadstool(Food):
    """A Food that gives no point, and makes the snake shorter instead of longer."""

    points = 0
    is_harmless = True

    def __init__(self) -> None:
        """Appear as any Food does, but in its own colour."""
        super().__init__()
        self.color(TOADSTOOL_COLOR)

    def meet(self, snake: Snake) -> None:
        """Shorten the snake, though never below two segments, and appear somewhere else."""
        for _ in range(TOADSTOOL_SEGMENTS):
            if len(snake.segments) > 2:
                snake.shorten()
        self.refresh()
