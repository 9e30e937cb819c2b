"""A level's goal: reaching it clears the level, and fewer moves earn more stars."""

from snake_game.core.levels.par import stars_for
from snake_game.game.arena import Arena
from snake_game.game.events import Ate, Cleared, RoundEvent


class Goal:
    """Listens to a one-snake round, and tells it once when the goal is reached."""

    def __init__(self, arena: Arena, *, ends_round: bool = False) -> None:
        """Let play go on for a high score afterwards, unless the clear `ends_round`."""
        self._arena, self.ends_round = arena, ends_round
        self.clear: Cleared | None = None
        if arena.level.goal and len(arena.snakes) == 1:
            arena.listeners.append(self._hear)

    def _hear(self, event: RoundEvent) -> None:
        arena = self._arena
        is_meal = isinstance(event, Ate) and not self.clear
        if is_meal and arena.scoreboards[arena.snakes[0]].score >= arena.level.goal:
            self.clear = Cleared(arena.snakes[0], arena.ticks, stars_for(arena.level, arena.ticks))
            arena.tell(self.clear)
            if self.ends_round:
                arena.declare_winner(arena.snakes[0])
