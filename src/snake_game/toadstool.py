"""The meal that makes a snake shorter."""

from snake_game.constants import TOADSTOOL_COLOR, TOADSTOOL_SEGMENTS
from snake_game.food import Food
from snake_game.snake import Snake


class Toadstool(Food):
    """It is eaten as any Food is, but it does not call Food's `meet`: it has one of its own."""

    points = 0
    is_harmless = True

    def __init__(self) -> None:
        """Look as any Food does, but for the colour."""
        super().__init__()
        self.color(TOADSTOOL_COLOR)

    def meet(self, snake: Snake) -> None:
        """Take segments away, but leave the head its neck."""
        for _ in range(TOADSTOOL_SEGMENTS):
            if len(snake.segments) > 2:
                snake.shorten()
        self.refresh()
