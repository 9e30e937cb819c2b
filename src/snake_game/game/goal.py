"""A level's goal: reaching it clears the level, and fewer moves earn more stars."""

from snake_game.core.levels.level import Level
from snake_game.core.levels.par import stars_for
from snake_game.game.events import Cleared
from snake_game.snake import Snake


class Goal:
    """Knows whether a one-snake round has reached its level's goal."""

    def __init__(self, level: Level) -> None:
        """Start with the level not cleared."""
        self._level = level
        ## Whether the round ends at the goal. Otherwise play goes on, for a high score.
        self.ends_round = False
        self.clear: Cleared | None = None

    def reach(self, snake: Snake, moves: int) -> Cleared | None:
        """Note that the goal is reached. Return a Cleared event the first time, then None."""
        if self.clear:
            return None
        self.clear = Cleared(snake, moves, stars_for(self._level, moves))
        return self.clear
