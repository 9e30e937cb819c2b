"""What opens the doors."""

from snake_game.constants import KEY_COLOR, KEY_SHAPE
from snake_game.door import Door
from snake_game.piece import Piece
from snake_game.snake import Snake


class Key(Piece):
    """A piece that acts on others: when the last key is taken, every door opens."""

    def __init__(self) -> None:
        """Look small and bright."""
        super().__init__()
        self.shape(KEY_SHAPE)
        self.color(KEY_COLOR)

    def is_wanted(self) -> bool:
        """It gives no point, but it is worth going for."""
        return True

    def meet(self, snake: Snake) -> None:
        """Be taken."""
        self.leave()
        if not self.playfield.find(Key):
            for door in self.playfield.find(Door):
                door.leave()
