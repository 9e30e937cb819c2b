"""The hunter: a monster that chases the snake."""

from collections.abc import Sequence
from turtle import Turtle

from snake_game.constants import HUNTER_COLOR
from snake_game.monster import Monster
from snake_game.playfield import ahead
from snake_game.snake import Snake


class Hunter(Monster):
    """A Monster that steps toward its prey. At half a snake's speed, it can be outrun."""

    chases = True

    def __init__(self, prey: Sequence[Turtle] = ()) -> None:
        """Hunt the nearest of those turtles; with none, the nearest snake."""
        super().__init__()
        self.color(HUNTER_COLOR)
        self.prey = prey

    def choose(self, ways: list[int]) -> int:
        """Return the way that ends nearest to a head."""
        heads = self.prey or self.playfield.find(Snake)

        def gap_after(way: int) -> float:
            x, y = ahead(self.position(), way)
            return min(((x - it.xcor()) ** 2 + (y - it.ycor()) ** 2 for it in heads), default=0)

        return min(ways, key=gap_after)
