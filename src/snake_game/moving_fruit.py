"""The fruit of hard mode that will not lie still."""

from snake_game.constants import MOVING_FRUIT_COLOR
from snake_game.food import Food
from snake_game.wanderer import Wanderer


class MovingFruit(Food, Wanderer):  # type: ignore[misc]
    """It inherits twice: it is eaten as any Food is, and roams as any Wanderer does."""

    def __init__(self) -> None:
        """Look as any Food does, but for the colour."""
        super().__init__()
        self.color(MOVING_FRUIT_COLOR)
