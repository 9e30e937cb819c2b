"""Does each strength beat the one below, and is every start as good as the others?

Needs no display, and takes about ten minutes; `--only strengths` runs one part.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from tests import fakes

fakes.install()

# Only now may anything import turtle.
# ruff: noqa: E402
from benchmarks.autopilot import FIRST_SEED
from benchmarks.report import Report, run_parts
from snake_game.constants import DUEL_STRENGTHS
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.library import find_level
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel, starts_in_round
from snake_game.main import play

ROUNDS: Final = 200
## The level and the number of snakes of each test of the starts.
TABLES: Final = (
    ("Classic", 2),
    ("Hard", 4),
    ("Pond", 3),
    ("Hourglass", 4),
    ("Spiral", 3),
    ("Lair", 2),
)
## A fair start wins this many standard deviations over its share about once in 700 tries.
CLEARLY: Final = 3


def winner_of(level: Level, strengths: Sequence[str], number: int) -> int | None:
    """Play the round of that number unseen, and return the winner's seat."""
    fakes.reset()
    arena = Arena(level, FIRST_SEED + number, starts_in_round(level, len(strengths), number))
    play(arena, Duel(arena, [COMPUTERS[strength] for strength in strengths]).steer_computers)
    return arena.snakes.index(arena.winner) if arena.winner else None


def measure_strengths(report: Report) -> None:
    """Count the rounds that the stronger wins. A draw counts against it."""
    for level in (CLASSIC, HARD):
        for pair in pairwise(DUEL_STRENGTHS):
            wins = sum(winner_of(level, pair, number) == 1 for number in range(ROUNDS))
            report.at_least(f"{level.name}: {pair[1]} beats {pair[0]}", wins, ROUNDS * 3 / 4)


def measure_starts(report: Report) -> None:
    """Count the wins of each start, among medium computers."""
    for name, snakes in TABLES:
        level = find_level(name)
        seats = (winner_of(level, ["medium"] * snakes, number) for number in range(ROUNDS))
        wins = Counter(
            (seat + number) % snakes for number, seat in enumerate(seats) if seat is not None
        )
        share = wins.total() / snakes
        limit = math.floor(share + CLEARLY * math.sqrt(share * (1 - 1 / snakes)))
        counts = [wins[start] for start in range(snakes)]
        report.at_most(f"{name}: most wins of a start {counts}", max(counts), limit)


def main() -> None:
    """Run the part that the command line names, or both."""
    parts = {"strengths": measure_strengths, "starts": measure_starts}
    run_parts(parts, __doc__)


if __name__ == "__main__":
    main()
