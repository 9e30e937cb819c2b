"""Records a round by listening to its events, and replays one by steering its snake."""

from dataclasses import replace

from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.game.arena import Arena
from snake_game.game.events import Rewound, RoundEvent, Ticked


class Recorder:
    """Records each move on which the snake turned. Keys that changed nothing are left out."""

    def __init__(self, arena: Arena, start: Replay) -> None:
        """Listen to the arena, and continue `start`, the replay of its moves so far."""
        self._arena, self._start = arena, start
        # One tuple, so that another thread never sees old turns together with a new result.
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
    """Return the score, the moves and the ending of a one-snake round so far."""
    (snake,), ending = arena.snakes, Ending.UNFINISHED
    if snake in arena.deaths:
        ending = Ending(arena.deaths[snake])
    elif arena.winner:
        ending = Ending.FILLED if arena.is_filled else Ending.GOAL
    return Result(arena.scoreboards[snake].score, arena.ticks, ending)


def arena_for(replay: Replay) -> Arena:
    """Return a new arena with the replay's level and seed. Nothing is drawn."""
    arena = Arena(replay.level, replay.seed)
    arena.goal.ends_round = replay.ends_at_goal
    return arena


def has_more(arena: Arena, replay: Replay) -> bool:
    """Tell whether the replay has another move for the arena."""
    return not arena.is_over and arena.ticks < replay.result.moves


def steer_as_recorded(arena: Arena, replay: Replay) -> None:
    """Make the turn that the replay has for the next move, if it has one."""
    if (heading := replay.turns.get(arena.ticks + 1)) is not None:
        arena.snakes[0].turn(heading)
