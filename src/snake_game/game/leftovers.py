"""In a duel a dead snake turns into fruit, and the rest play on."""

from snake_game.game.adoption import AdoptedFood
from snake_game.game.arena import Arena


class Leftover(AdoptedFood):
    """A fruit that is eaten once."""

    def refresh(self) -> None:
        """Leave the board for good, instead of appearing somewhere else."""
        self.leave()


class Leftovers:
    """A rule that lays a fruit on each cell that a dead snake's body lay on."""

    def __init__(self, arena: Arena) -> None:
        """Start with nobody dead."""
        self._arena, self._done = arena, 0

    def __call__(self) -> None:
        """Turn the snakes that died in this tick into fruit, unless the round is over."""
        arena = self._arena
        dead, self._done = list(arena.deaths)[self._done :], len(arena.deaths)
        for snake in () if arena.is_over else reversed(dead):
            bodies = [segment for other in arena.living for segment in other.segments]
            taken = set(arena.cells_of([*bodies, *arena.pieces]))
            for cell in dict.fromkeys(arena.cells_of(snake.segments[1:])):
                if cell not in taken:
                    arena.add(Leftover(), arena.grid.position(cell))
