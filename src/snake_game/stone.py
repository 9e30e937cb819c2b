"""The stone that each meal leaves behind."""

from snake_game.constants import MOVE_DISTANCE, STONE_COLOR, STONE_SAFE_STEPS, STONE_SHAPE
from snake_game.piece import Piece
from snake_game.playfield import FAR_AWAY, Position
from snake_game.snake import Snake


class Stone(Piece):
    """Waits off the board for a meal, drops behind the snake that ate it, and is then a wall."""

    def __init__(self, meal: int = 0) -> None:
        """Wait for the meal of that number, counted from 0."""
        super().__init__()
        self.shape(STONE_SHAPE)
        self.color(STONE_COLOR)
        self.meal = meal
        ## Where the snake's tail has been since that meal.
        self.trail: list[Position] = []
        self.refresh()

    def refresh(self) -> None:
        """Wait off the board."""
        self.goto(FAR_AWAY)

    def blocks(self, snake: Snake) -> bool:
        """Be a wall to every snake."""
        return True

    def age(self) -> None:
        """Once its meal is eaten, follow the tail, and drop two steps behind it if that is fair."""
        if self.position() != FAR_AWAY or self.meal >= len(self.playfield.eaters):
            return
        if not self.trail:
            self.playfield.add(Stone(self.meal + 1), FAR_AWAY)
        snake = self.playfield.eaters[self.meal]
        self.trail = [*self.trail[-2:], snake.segments[-1].position()]
        if not snake.is_alive:
            self.leave()
        elif self.is_fair(self.trail[0]):
            self.goto(self.trail[0])

    def is_fair(self, place: Position) -> bool:
        """Tell whether a stone may drop here: all around is free, and no head is near."""
        (x, y), sides = place, (-MOVE_DISTANCE, 0, MOVE_DISTANCE)
        around = [(x + right, y + up) for right in sides for up in sides]
        field = self.playfield
        return field.are_free(around) and field.steps_to_a_head(place) > STONE_SAFE_STEPS
