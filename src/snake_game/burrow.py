"""The burrow: the exit that the snake must reach to finish a level."""

from snake_game.constants import BURROW_COLOR, BURROW_SHAPE
from snake_game.food import Food
from snake_game.piece import Piece
from snake_game.snake import Snake


class Burrow(Piece):
    """It opens when all the fruit is eaten, and ends the level. Until then it is only floor."""

    is_exit = True
    is_harmless = True

    def __init__(self) -> None:
        """Appear as a brown circle."""
        super().__init__()
        self.shape(BURROW_SHAPE)
        self.color(BURROW_COLOR)

    def is_wanted(self) -> bool:
        """Tell whether it is open: no fruit with points is left, except any with a lifetime."""
        foods = self.playfield.find(Food)
        return not any(food.points > 0 and not getattr(food, "lifetime", 0) for food in foods)

    def meet(self, snake: Snake) -> None:
        """Make the snake the winner, if the burrow is open."""
        if self.is_wanted():
            self.playfield.declare_winner(snake)
