"""Recording a round is listening to it; replaying one is steering it."""

from dataclasses import replace

from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.game.arena import Arena
from snake_game.game.events import Rewound, RoundEvent, Ticked


class Recorder:
    """Notes the way that each move went. Keys that moved nothing are not part of a round."""

    def __init__(self, arena: Arena, start: Replay) -> None:
        """Add to a recording that has come as far as the arena."""
        self._arena, self._start = arena, start
        # As one value, so that no other thread sees the turns of one way with the end of another.
        self._record = list(start.turns.items()), result_of(arena)
        self._heading = round(arena.snakes[0].heading())
        arena.listeners.append(self._hear)

    def so_far(self) -> Replay:
        """Return the round up to its last whole tick. Another thread may ask at any time."""
        all_turns, result = self._record
        turns = {move: heading for move, heading in all_turns[:] if move <= result.moves}
        return replace(self._start, turns=turns, result=result)

    def _hear(self, event: RoundEvent) -> None:
        if isinstance(event, Ticked | Rewound):
            heading, turns = round(self._arena.snakes[0].heading()), self._record[0]
            if isinstance(event, Rewound):
                turns = list(event.turns.items())
            elif heading != self._heading:
                turns.append((self._arena.ticks, heading))
            self._heading, self._record = heading, (turns, result_of(self._arena))


def result_of(arena: Arena) -> Result:
    """Return where a one-snake round stands."""
    (snake,), ending = arena.snakes, Ending.UNFINISHED
    if snake in arena.deaths:
        ending = Ending(arena.deaths[snake])
    elif arena.winner:
        ending = Ending.FILLED if arena.is_filled else Ending.GOAL
    return Result(arena.scoreboards[snake].score, arena.ticks, ending)


def arena_for(replay: Replay) -> Arena:
    """Set the replay's round up, with nobody to see it."""
    arena = Arena(replay.level, replay.seed)
    arena.goal.ends_round = replay.ends_at_goal
    return arena


def has_more(arena: Arena, replay: Replay) -> bool:
    """Tell whether the replay has another move for the arena."""
    return not arena.is_over and arena.ticks < replay.result.moves


def steer_as_recorded(arena: Arena, replay: Replay) -> None:
    """Turn the snake as it was turned before the coming move."""
    if (heading := replay.turns.get(arena.ticks + 1)) is not None:
        arena.snakes[0].turn(heading)
