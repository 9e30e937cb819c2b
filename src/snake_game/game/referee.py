"""Rules that end a round which could go on for ever."""

from typing import Final

from snake_game.game.arena import Arena

## A lap of every cell passes any fruit that lies still. One that wanders may take longer.
HUNGRY_LAPS: Final = 2
LEAST_HUNGRY_MOVES: Final = 500


class Referee:
    """Stops the round at a move limit. The living snake with the highest score wins."""

    def __init__(self, arena: Arena, moves: int) -> None:
        """Allow that many moves."""
        self._arena, self._last_tick = arena, moves

    @property
    def moves_left(self) -> int:
        """The number of moves until the limit."""
        return self._last_tick - self._arena.ticks

    def cut_to(self, moves: int) -> None:
        """Allow no more than that many moves from now."""
        self._last_tick = min(self._last_tick, self._arena.ticks + moves)

    def __call__(self) -> None:
        """Stop the round if no moves are left. In a tie, nobody wins."""
        arena = self._arena
        if self.moves_left <= 0 and not arena.is_over:
            arena.is_stopped = True
            most = max(arena.scoreboards[snake].score for snake in arena.living)
            leaders = [snake for snake in arena.living if arena.scoreboards[snake].score == most]
            if len(leaders) == 1:
                arena.declare_winner(leaders[0])


class CirclingGuard:
    """Stops a pilot that has gone for a long time without a meal."""

    def __init__(self, arena: Arena) -> None:
        """Set `patience`, the moves allowed without a meal, which grows with the board."""
        self._arena, self._best, self._last_meal = arena, 0, 0
        self.patience = max(LEAST_HUNGRY_MOVES, HUNGRY_LAPS * len(arena.grid.floor))

    def __call__(self) -> None:
        """Stop the round if the score has not passed its best for `patience` ticks."""
        arena = self._arena
        if (score := arena.scoreboards[arena.snakes[0]].score) > self._best:
            self._best, self._last_meal = score, arena.ticks
        elif arena.ticks - self._last_meal >= self.patience:
            arena.is_stopped = not arena.is_over
