"""The food: it lies still until it is eaten, and then appears somewhere else."""

from snake_game.constants import FOOD_COLLISION_DISTANCE, FOOD_COLOR, FOOD_SHAPE, FOOD_SIZE
from snake_game.piece import Piece
from snake_game.snake import Snake


class Food(Piece):
    """A fruit that gives one segment and one point. A Piece is a Turtle that can `refresh`."""

    points = 1
    reach = FOOD_COLLISION_DISTANCE

    def __init__(self) -> None:
        """Look as the lecture's food does."""
        super().__init__()
        self.shape(FOOD_SHAPE)
        self.shapesize(FOOD_SIZE, FOOD_SIZE)
        self.color(FOOD_COLOR)

    def meet(self, snake: Snake) -> None:
        """Be eaten."""
        super().meet(snake)
        self.refresh()
        snake.extend()
