"""The rules that a duel adds to a round, whether it is seen or not."""

from collections.abc import Sequence

from snake_game.constants import DUEL_MOVES
from snake_game.core.autopilot.choice import Computer
from snake_game.core.dice import Dice
from snake_game.core.levels.level import Level
from snake_game.core.levels.starts import Start, starts_for
from snake_game.game.arena import Arena
from snake_game.game.leftovers import Leftovers
from snake_game.game.piloting import let_steer
from snake_game.game.referee import Referee

## A computer, or a person: the number of their set of keys, from 0.
Duellist = Computer | int


def starts_in_round(level: Level, snakes: int, number: int) -> list[Start]:
    """Return each snake's start in round `number`, from 0. The starts rotate by one a round."""
    starts = starts_for(level, snakes)
    return [starts[(seat + number) % snakes] for seat in range(snakes)]


class Duel:
    """One round for several snakes."""

    def __init__(self, arena: Arena, players: Sequence[Duellist]) -> None:
        """Give each of the arena's snakes to a player."""
        self._arena = arena
        seats = list(zip(arena.snakes, players, strict=True))
        ## The set of keys of each snake that a person steers.
        self.people = {snake: player for snake, player in seats if isinstance(player, int)}
        self._pilots = {
            snake: player.new_pilot(Dice(arena.seed, f"pilot {seat}"))
            for seat, (snake, player) in enumerate(seats)
            if isinstance(player, Computer)
        }
        self.referee = Referee(arena, DUEL_MOVES)
        arena.rules += [self.referee, Leftovers(arena)]

    def steer_computers(self) -> None:
        """Let each living computer steer its snake. None can see what another has chosen."""
        for snake in self._arena.living:
            if snake in self._pilots:
                let_steer(self._pilots[snake], self._arena, snake)
