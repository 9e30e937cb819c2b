"""How well does the autopilot play, and how long does it think?

Needs no display: main.tick runs the game's own pieces on the tests' fake turtle. All parts take
about 15 minutes; `--only hard` runs one of them.
"""

import math
import time
from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import mean, median
from typing import Final, NamedTuple

from tests import fakes

fakes.install()

# Only now may anything import turtle.
# ruff: noqa: E402
from benchmarks.maze import maze
from benchmarks.report import Report, run_parts
from snake_game import constants
from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.autopilot.hasty import HastyPilot
from snake_game.core.levels.level import CLASSIC, HARD, Level, rows_of, starting_snake
from snake_game.game.arena import Arena
from snake_game.game.piloting import let_steer
from snake_game.main import tick

## No value in the pilots was chosen by playing this seed or a later one.
FIRST_SEED: Final = 5000
## The mean on 30 by 30 of the best method in github.com/twanvl/snake.
BEST_PUBLISHED_MOVES: Final = 47_918
## A whole tick at the highest speed.
TICK_MILLISECONDS: Final = 1000 // constants.SPEEDS[-1]


class Run(NamedTuple):
    """A round that a pilot has played."""

    score: int
    is_won: bool
    ## The processor time of each decision, with the board state that it looked at.
    milliseconds: Sequence[float]


def empty_level(width: int, height: int) -> Level:
    """Return Classic at another size."""
    return Level(f"{width} by {height}", rows_of(width, height, starting_snake(width, height)))


def run_pilot(level: Level, pilot: Pilot, seed: int, goal: float = math.inf) -> Run:
    """Let the pilot play one round, unseen, or until it has that many points."""
    fakes.reset()
    # The garbage collector would walk a list of millions of times, in the middle of a decision.
    arena, milliseconds = Arena(level, seed), array("d")
    (snake,) = arena.snakes

    while not arena.is_over and arena.scoreboards[snake].score < goal:
        start = time.process_time()
        let_steer(pilot, arena, snake)
        milliseconds.append((time.process_time() - start) * 1000)
        tick(arena)
    return Run(arena.scoreboards[snake].score, arena.is_filled, milliseconds)


def run_rounds(level: Level, rounds: int, make: Callable[[Level], Pilot] = pilot_for) -> list[Run]:
    """Play that many rounds, each with its own seed and a new pilot."""
    return [run_pilot(level, make(level), FIRST_SEED + number) for number in range(rounds)]


def report_times(report: Report, name: str, runs: Iterable[Run], limit: float) -> None:
    """Print the mean decision beside its limit, and the longest beside a tick."""
    times = [each for run in runs for each in run.milliseconds]
    report.at_most(f"{name}: mean decision, ms", sum(times) / len(times), limit)
    report.at_most(f"{name}: longest decision, ms", max(times), TICK_MILLISECONDS)


def measure_empty(report: Report) -> None:
    """Count the moves to a win on 30 by 30 and on Classic."""
    for level, limit in ((empty_level(30, 30), BEST_PUBLISHED_MOVES), (CLASSIC, 60_000)):
        runs = run_rounds(level, 30)
        moves = [len(run.milliseconds) for run in runs]
        report.at_least(f"{level.name}: wins", sum(each.is_won for each in runs), len(runs))
        report.at_most(
            f"{level.name}: mean moves ({min(moves)} to {max(moves)})", mean(moves), limit
        )
        report_times(report, level.name, runs, 0.5)


def measure_hard(report: Report) -> None:
    """Compare the autopilot's scores on Hard with those of the shortest way."""
    runs = run_rounds(HARD, 50)
    score = median(run.score for run in runs)
    hasty = median(run.score for run in run_rounds(HARD, 50, lambda _: HastyPilot()))
    report.at_least("Hard: median score", score, 100)
    report.at_least(f"Hard: times the hasty pilot's median of {hasty:g}", score / hasty, 2)
    report_times(report, "Hard", runs, 2)


def measure_largest(report: Report) -> None:
    """Time the decisions on 60 by 40: empty, with Hard's pieces, and as a maze."""
    empty = empty_level(constants.LEVEL_WIDTHS[-1], constants.LEVEL_HEIGHTS[-1])
    (run,) = run_rounds(empty, 1)
    report.at_least(f"{empty.name}: wins (in {len(run.milliseconds)} moves)", run.is_won, 1)
    report_times(report, empty.name, [run], 0.5)
    crowded = replace(HARD, name=f"{empty.name} with Hard's pieces", rows=empty.rows)
    for level in (crowded, maze()):
        report_times(report, level.name, run_rounds(level, 2), 2)


def main() -> None:
    """Run the part that the command line names, or all of them."""
    parts = {"empty": measure_empty, "hard": measure_hard, "largest": measure_largest}
    run_parts(parts, __doc__)


if __name__ == "__main__":
    main()
