"""A round as data: with the level, the seed and the turns, the rules do the rest again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import setup_named

## Rules that end any replay differently need the next number, and the old ones kept for old files.
RULES_VERSION: Final = 1
## Over nine hours at the highest speed.
MAX_MOVES: Final = 1_000_000


class Ending(StrEnum):
    """How a recording ends, in the word of its file."""

    UNFINISHED = "unfinished"
    WALL = "wall"
    TAIL = "tail"
    MONSTER = "monster"
    FILLED = "filled"
    GOAL = "goal"

    @property
    def in_words(self) -> str:
        """What the snake did, such as "hit the wall"."""
        return {
            Ending.UNFINISHED: "was left unfinished",
            Ending.WALL: "hit the wall",
            Ending.TAIL: "ran into itself",
            Ending.MONSTER: "met a monster",
            Ending.FILLED: "filled the board",
            Ending.GOAL: "reached the goal",
        }[self]


class Result(NamedTuple):
    """Where a round stands."""

    score: int = 0
    moves: int = 0
    ending: Ending = Ending.UNFINISHED

    @property
    def in_words(self) -> str:
        """Such as "score 7, 123 moves, hit the wall"."""
        return f"score {self.score}, {self.moves} moves, {self.ending.in_words}"


@dataclass(frozen=True)
class Replay:
    """A round of one snake, up to its end or to where it was left."""

    level: Level
    seed: int
    ## The new heading of each move that has one. The first move is number 1.
    turns: Mapping[int, int] = field(default_factory=dict)
    ## What it claims. Only playing it shows whether that is true.
    result: Result = field(default_factory=Result)
    ## The player's.
    name: str = ""
    date: str = ""
    ends_at_goal: bool = False
    ## Such as "campaign Pond" or "daily 2027-01-31"; "" for a round that stands alone.
    belongs_to: str = ""

    @property
    def title(self) -> str:
        """Such as "Classic, speed 10". A puzzle has no speed."""
        if self.level.puzzle:
            return self.level.name
        is_quick = self.level.is_bundled and setup_named(self.level.name)
        return f"{'Quick game' if is_quick else self.level.name}, speed {self.level.speed:g}"
