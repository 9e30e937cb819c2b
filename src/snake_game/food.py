"""The food: it lies still until it is eaten, and then appears somewhere else."""

from turtle import Turtle

from snake_game.constants import FOOD_COLOR, FOOD_SHAPE, FOOD_SIZE
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position


class Food(Turtle):
    """A fruit that gives one segment and one point."""

    points = 1

    def __init__(
        self, playfield: Playfield = LECTURE_PLAYFIELD, position: Position | None = None
    ) -> None:
        """Appear on that position, or on a random one."""
        super().__init__(FOOD_SHAPE, undobuffersize=1, visible=playfield.is_drawn)
        self.playfield = playfield
        self.penup()
        self.shapesize(FOOD_SIZE, FOOD_SIZE)
        self.color(FOOD_COLOR)
        self.speed("fastest")
        self.goto(position or playfield.free_place())

    def refresh(self) -> None:
        """Move to a random place."""
        self.goto(self.playfield.free_place())
