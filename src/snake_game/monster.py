"""The monster of hard mode."""

from snake_game.constants import MONSTER_COLOR, MONSTER_SHAPE
from snake_game.wanderer import Wanderer


class Monster(Wanderer):
    """A wanderer that kills the snake when it meets the head."""

    is_deadly = True

    def __init__(self) -> None:
        """Look like a monster. Any deadly piece appears far from the snake."""
        super().__init__()
        self.shape(MONSTER_SHAPE)
        self.color(MONSTER_COLOR)
