"""The food: it lies still until it is eaten, and then appears somewhere else."""

from turtle import Turtle

from snake_game.constants import FOOD_COLOR, FOOD_SHAPE, FOOD_SIZE
from snake_game.playfield import LECTURE_PLAYFIELD
from snake_game.snake import Snake


class Food(Turtle):
    """A fruit that gives one segment and one point."""

    points = 1
    ## It knows the walls and the free places. Hard and the levels replace this playfield.
    playfield = LECTURE_PLAYFIELD

    def __init__(self) -> None:
        """Appear as a small blue dot, on a random place."""
        super().__init__()
        self.shape(FOOD_SHAPE)
        self.penup()
        self.shapesize(stretch_len=FOOD_SIZE, stretch_wid=FOOD_SIZE)
        self.color(FOOD_COLOR)
        self.speed("fastest")
        self.refresh()

    def refresh(self) -> None:
        """Move to a random place."""
        self.goto(self.playfield.free_place())

    def meet(self, snake: Snake) -> None:
        """Be eaten: appear somewhere else, and make the snake longer."""
        self.refresh()
        snake.extend()
