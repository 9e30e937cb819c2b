"""All that can be chosen about a one-snake round before it begins."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from snake_game.core.dice import new_seed
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.players import current_player
from snake_game.core.storage.round_keeper import new_file_name
from snake_game.screens.play.page import RoundPage
from snake_game.ui.page import Keys


class Briefing(NamedTuple):
    """What the ready screen says and offers, in a round that is part of something larger."""

    title: str
    line: str
    keys: Keys
    ## Is given one of those keys, and returns the line to show from then on. It may raise Restart.
    on_key: Callable[[str], str]


@dataclass(frozen=True)
class Plan:
    """A level, and how it is to be played."""

    level: Level
    ## None for a new one in each round.
    seed: int | None = None
    ghost: Replay | None = None
    ## Such a round is judged by its moves, and sets no high score.
    ends_at_goal: bool = False
    ## See `Replay.belongs_to`.
    belongs_to: str = ""
    ## Each is given the page before the first move that is played on it, to listen or to draw.
    extras: Sequence[Callable[[RoundPage], None]] = ()
    briefing: Briefing | None = None

    def new_replay(self) -> Replay:
        """Return the recording of a round that has made no move yet."""
        date = datetime.date.today().isoformat()
        return Replay(
            self.level,
            new_seed() if self.seed is None else self.seed,
            name=current_player().name,
            date=date,
            ends_at_goal=self.ends_at_goal,
            # Its moves must not be compared with the scores of the level's other rounds.
            belongs_to=self.belongs_to or ("a race to the goal" if self.ends_at_goal else ""),
            kept_as=new_file_name(self.level.name, date),
        )


def race_against(ghost: Replay) -> Plan:
    """Return the plan of that run's round, with the run as its ghost.

    It belongs to nothing: a file may say anything, and must not earn a campaign's stars.
    """
    return Plan(ghost.level, ghost.seed, ghost, ghost.ends_at_goal)
