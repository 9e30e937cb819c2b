"""The fruit of hard mode that will not lie still."""

from snake_game.constants import MOVING_FRUIT_COLOR
from snake_game.food import Food
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position
from snake_game.wanderer import Wanderer


class MovingFruit(Food, Wanderer):  # type: ignore[misc]
    """It inherits twice: it is eaten as any Food is, and roams as any Wanderer does."""

    def __init__(
        self, playfield: Playfield = LECTURE_PLAYFIELD, position: Position | None = None
    ) -> None:
        """Appear as any Food does, and face the first step."""
        super().__init__(playfield, position)
        self.color(MOVING_FRUIT_COLOR)
        self.face()

    def refresh(self) -> None:
        """Move to a random place, and face the first step from there."""
        super().refresh()
        self.face()
