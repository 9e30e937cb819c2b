"""How often does the careful pilot reach a goal, and in how many moves?

It plays the levels in benchmarks/levels, which are made of hunters and dead ends. Needs no display,
and takes about 20 seconds.
"""

from pathlib import Path
from statistics import median
from typing import Final

from benchmarks.autopilot import FIRST_SEED, fly, report_times
from benchmarks.report import Report
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.levels.library import open_level

ROUNDS: Final = 30
## In points, for a level that sets none.
GOAL: Final = 40
## A hunter can keep a snake in a pocket for ever, where it chases its own tail.
MOST_MOVES: Final = 3000


def main() -> None:
    """Play each level up to the goal."""
    report, all_flights = Report(), []
    files = sorted(Path(__file__).with_name("levels").glob("*.txt"))
    for level in map(open_level, files):
        goal = level.goal or GOAL
        seeds = range(FIRST_SEED, FIRST_SEED + ROUNDS)
        flights = [fly(level, CarefulPilot(), seed, goal, MOST_MOVES) for seed in seeds]
        moves = [len(flight.milliseconds) for flight in flights if flight.score >= goal]
        what = f"{level.name}: clears of {goal} (median moves {median(moves or [0]):.0f})"
        report.at_least(what, len(moves), ROUNDS * 0.9)
        all_flights += flights
    report_times(report, "All", all_flights, 2)
    report.finish()


if __name__ == "__main__":
    main()
