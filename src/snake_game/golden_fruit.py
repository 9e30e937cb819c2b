"""The fruit that is worth a detour."""

from snake_game import constants
from snake_game.food import Food
from snake_game.playfield import FAR_AWAY


class GoldenFruit(Food):
    """A Food that comes now and then, runs out, and is worth more."""

    points = constants.GOLDEN_POINTS
    lifetime = constants.GOLDEN_STAY_TICKS

    def __init__(self) -> None:
        """Wait off the board."""
        super().__init__()
        self.color(constants.GOLDEN_FRUIT_COLOR)

    def refresh(self) -> None:
        """Leave the board for a while, where any other Food would come back at once."""
        self.goto(FAR_AWAY)
        self.ticks_left = constants.GOLDEN_AWAY_TICKS + self.lifetime

    def age(self) -> None:
        """Count down one tick: appear after the wait, shrink, and leave when time runs out."""
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            self.refresh()
        if self.ticks_left == self.lifetime:
            self.goto(self.playfield.free_place("golden fruit"))
        self.shapesize(0.2 + 0.8 * min(1, self.ticks_left / constants.GOLDEN_STAY_TICKS))
