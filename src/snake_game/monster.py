"""The monster of hard mode."""

from snake_game.constants import MONSTER_COLOR, MONSTER_SHAPE
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position
from snake_game.wanderer import Wanderer


class Monster(Wanderer):
    """A wanderer that kills the snake when it meets the head."""

    def __init__(
        self, playfield: Playfield = LECTURE_PLAYFIELD, position: Position | None = None
    ) -> None:
        """Appear on that position, or on a random one far from the snake in the middle."""
        super().__init__(MONSTER_SHAPE, undobuffersize=1, visible=playfield.is_drawn)
        self.playfield = playfield
        self.penup()
        self.color(MONSTER_COLOR)
        self.speed("fastest")
        self.goto(position or max((playfield.free_place() for _ in range(6)), key=self.distance))
        self.face()
