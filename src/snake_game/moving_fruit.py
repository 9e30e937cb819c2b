"""The fruit of Hard that will not lie still."""

from snake_game.constants import MOVING_FRUIT_COLOR
from snake_game.food import Food
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter


class MovingFruit(Food):
    """A Food, and so a Turtle, that wanders as a Monster does."""

    def __init__(self) -> None:
        """Appear as any Food does, but in red."""
        super().__init__()
        self.color(MOVING_FRUIT_COLOR)
        ## False while it is boxed in, and has no step to face.
        self.has_next_step = True

    def move(self, teleporters: list[Teleporter] | None = None) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        place = self.playfield.free_place_ahead(self)
        if place and self.has_next_step:
            self.goto(place)
        # Hard's playfield knows its teleporters. In a script of your own, pass them in.
        if teleporters:
            for teleporter in teleporters:
                teleporter.carry(self)
        self.face_next_step()

    def face_next_step(self) -> None:
        """Turn toward the next step."""
        ways = self.playfield.open_ways(self)
        self.has_next_step = len(ways) > 0
        if self.has_next_step:
            self.setheading(self.choose(ways))

    def choose(self, ways: list[int]) -> int:
        """Pick one of the open ways at random. A way is a heading, such as 90."""
        return self.playfield.pick(ways)

    def meet(self, snake: Snake) -> None:
        """Be eaten as any Food is, and face the first step from the new place."""
        super().meet(snake)
        self.face_next_step()
