"""In a duel a dead snake turns into fruit, and the rest play on."""

from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.game.events import Died, RoundEvent, Ticked
from snake_game.playfield import FAR_AWAY
from snake_game.snake import Snake


class Leftover(Food):
    """A fruit that is eaten once."""

    playfield: Arena

    def refresh(self) -> None:
        """Leave the board for good."""
        self.goto(FAR_AWAY)
        self.playfield.foods.remove(self)


class Leftovers:
    """Listens to a round, and lays a fruit on each cell that a dead snake's body lay on."""

    def __init__(self, arena: Arena) -> None:
        """Start with nobody dead."""
        self._arena = arena
        self._dead: list[Snake] = []

    def __call__(self, event: RoundEvent) -> None:
        """Wait for the end of the tick: only then is it known whether anyone plays on."""
        if isinstance(event, Died):
            self._dead.append(event.snake)
        elif isinstance(event, Ticked) and not self._arena.is_over:
            while self._dead:
                self._turn_into_fruit(self._dead.pop())

    def _turn_into_fruit(self, dead: Snake) -> None:
        arena = self._arena
        bodies = [segment for snake in arena.living for segment in snake.segments]
        taken = set(arena.cells_of([*bodies, *arena.monsters, *arena.foods]))
        for cell in dict.fromkeys(arena.cells_of(dead.segments[1:])):
            if cell not in taken:
                arena.foods.append(Leftover(arena, arena.grid.position(cell)))
