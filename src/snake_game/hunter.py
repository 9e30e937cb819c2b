"""A monster with a mind of its own."""

from collections.abc import Sequence
from turtle import Turtle

from snake_game.constants import HUNTER_COLOR
from snake_game.monster import Monster
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position, ahead


class Hunter(Monster):
    """It inherits all but the choice of its step. At half a snake's speed, it can be outrun."""

    def __init__(
        self,
        prey: Sequence[Turtle],
        playfield: Playfield = LECTURE_PLAYFIELD,
        position: Position | None = None,
    ) -> None:
        """Appear as any Monster does, and hunt the nearest of those heads."""
        self.prey = prey
        super().__init__(playfield, position)
        self.color(HUNTER_COLOR)

    def choose(self, ways: list[int]) -> int:
        """Return the way that ends nearest to a head."""
        return min(ways, key=self._gap_after)

    def _gap_after(self, way: int) -> float:
        x, y = ahead(self.position(), way)
        return min((x - head.xcor()) ** 2 + (y - head.ycor()) ** 2 for head in self.prey)
