"""The bundled puzzles: five sets of six, the easiest first. Each is a file in levels/puzzles."""

import json
from importlib import resources
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level


class PuzzleSet(NamedTuple):
    """Six puzzles in one theme."""

    name: str
    theme: str
    puzzles: tuple[str, ...]


SETS: Final = (
    PuzzleSet(
        "First steps",
        "meadow",
        ("Home", "Heave-ho", "Knock knock", "Not yet", "Last bite", "Small enough"),
    ),
    PuzzleSet(
        "Tight corners",
        "pond",
        ("Sidestep", "Revolving door", "Leap of faith", "Three bears", "Inside out", "Run rings"),
    ),
    PuzzleSet(
        "Think twice",
        "desert",
        ("Lawnmower", "Running stitch", "Four exits", "Elbow room", "Just fits", "Shake him off"),
    ),
    PuzzleSet(
        "Brain knots",
        "night",
        ("Second helping", "Moving day", "Conveyor", "Sentry", "Rations", "Willpower"),
    ),
    PuzzleSet(
        "Two by two",
        "lair",
        ("Trapdoor", "Return to sender", "Kennel", "Ring a roses", "Walkies", "Tidy up"),
    ),
)
## The names of all the puzzles, in order. The first is number 1.
PUZZLES: Final = tuple(name for each in SETS for name in each.puzzles)
## The puzzles whose sentence teaches a new rule. Any other's sentence would give its idea away.
LESSONS: Final = (
    *SETS[0].puzzles,
    "Revolving door", "Leap of faith", "Run rings", "Lawnmower", "Running stitch", "Conveyor",
)  # fmt: skip
## A shortest solution of each, with a letter for each move. tools/solve.py writes the file.
SOLUTIONS: Final = Path(str(resources.files("snake_game"))) / "levels" / "solutions.json"
HEADINGS: Final = {"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}


def teaches_a_rule(level: Level) -> bool:
    """Tell whether it is a bundled puzzle whose sentence is shown without being asked for."""
    return level.is_bundled and level.name in LESSONS


def solution_key(level: Level) -> str:
    """Return the puzzle's key in solutions.json, which changes with its board or its par."""
    return f"{level.name}, par {level.par}, board {fingerprint(level)}"


def solution_of(level: Level) -> tuple[int, ...]:
    """Return the headings of a shortest solution, or () unless it is bundled and unchanged."""
    stored = json.loads(SOLUTIONS.read_bytes()) if level.is_bundled else {}
    return tuple(HEADINGS[letter] for letter in stored.get(solution_key(level), ""))
