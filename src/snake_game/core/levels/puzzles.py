"""Our puzzles: four sets of six, the easiest first. Each is a file in levels/puzzles."""

from typing import Final, NamedTuple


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
)
## Their names. The first is number 1.
PUZZLES: Final = tuple(name for each in SETS for name in each.puzzles)
