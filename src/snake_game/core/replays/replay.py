"""A round as data: its level, seed and turns, from which it can be played again exactly."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import setup_named
from snake_game.core.text import counted

## Raise this for any rule change that alters a replay, and keep the old rules for old files.
RULES_VERSION: Final = 1
## Over nine hours at the highest speed.
MAX_MOVES: Final = 1_000_000


class Ending(StrEnum):
    """How a recorded round ended. Each value is the word used in the replay's file."""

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
    """A round's score, number of moves and ending so far."""

    score: int = 0
    moves: int = 0
    ending: Ending = Ending.UNFINISHED

    @property
    def in_words(self) -> str:
        """The result in words, such as "score 7, 123 moves, hit the wall"."""
        return f"score {self.score}, {counted(self.moves, 'move')}, {self.ending.in_words}"


@dataclass(frozen=True)
class Replay:
    """A round of one snake, up to its end or to where it was left."""

    level: Level
    seed: int
    ## The new heading for each move on which the snake turned. The first move is number 1.
    turns: Mapping[int, int] = field(default_factory=dict)
    ## The result that the replay claims. Only playing it shows whether that is true.
    result: Result = field(default_factory=Result)
    ## The player's name.
    name: str = ""
    date: str = ""
    ends_at_goal: bool = False
    ## Such as "campaign Pond" or "daily 2027-01-31"; "" for a round that stands alone.
    belongs_to: str = ""

    @property
    def title(self) -> str:
        """The level's name and speed, such as "Classic, speed 10". A puzzle has no speed."""
        if self.level.puzzle:
            return self.level.name
        is_quick = self.level.is_bundled and setup_named(self.level.name)
        return f"{'Quick game' if is_quick else self.level.name}, speed {self.level.speed:g}"
