"""What opens the doors."""

from snake_game.constants import KEY_COLOR, KEY_SHAPE
from snake_game.door import Door
from snake_game.piece import Piece
from snake_game.snake import Snake


class Key(Piece):
    """A piece that acts on others: when the last key is taken, every door opens."""

    def __init__(self) -> None:
        """Appear as a yellow triangle."""
        super().__init__()
        self.shape(KEY_SHAPE)
        self.color(KEY_COLOR)

    def is_wanted(self) -> bool:
        """Return True: a key gives no point, but it is worth going for."""
        return True

    def meet(self, snake: Snake) -> None:
        """Leave the board. If this was the last key, remove every door too."""
        self.leave()
        if not self.playfield.find(Key):
            for door in self.playfield.find(Door):
                door.leave()
