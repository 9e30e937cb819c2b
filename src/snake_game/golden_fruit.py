"""The fruit that is worth a detour."""

from snake_game import constants
from snake_game.food import Food
from snake_game.playfield import FAR_AWAY, LECTURE_PLAYFIELD, Playfield


class GoldenFruit(Food):
    """A Food that comes now and then, runs out, and is worth more."""

    points = constants.GOLDEN_POINTS

    def __init__(self, playfield: Playfield = LECTURE_PLAYFIELD) -> None:
        """Wait off the board."""
        super().__init__(playfield, FAR_AWAY)
        self.color(constants.GOLDEN_FRUIT_COLOR)
        self.refresh()

    def refresh(self) -> None:
        """Leave the board for a while, where any other Food would come back at once."""
        self.goto(FAR_AWAY)
        self.ticks_left = constants.GOLDEN_AWAY_TICKS + constants.GOLDEN_STAY_TICKS

    def age(self) -> None:
        """Let one tick pass: it comes when its time is near, and shrinks until that is up."""
        self.ticks_left -= 1
        if self.ticks_left == 0:
            self.refresh()
        elif self.ticks_left == constants.GOLDEN_STAY_TICKS:
            self.goto(self.playfield.free_place("golden fruit"))
        self.shapesize(0.2 + 0.8 * min(1, self.ticks_left / constants.GOLDEN_STAY_TICKS))
