"""Is the campaign fair, and does it grow harder from world to world?

Needs no display. `--record NAME` sets a changed level's par and writes its three-star replay.
"""

import argparse
from collections.abc import Callable, Iterable
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from statistics import median_high
from typing import Final

from tests import fakes

fakes.install()

# Only now may anything import turtle.
# ruff: noqa: E402
from benchmarks.late_pilot import LatePilot
from benchmarks.report import Report
from snake_game.core.autopilot.board_state import Pilot
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.dice import Dice
from snake_game.core.levels.campaign import FIRST_WORLDS, STAGES, WORLDS, Stage
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import BUNDLED_FOLDER, SUFFIX, bundled_level, save_level
from snake_game.core.levels.par import par_for
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending, Replay
from snake_game.game.piloting import let_steer
from snake_game.game.recording import Recorder, arena_for
from snake_game.main import tick

## No level, goal or order was chosen by playing this seed or a later one.
FIRST_SEED: Final = 70_000
ROUNDS: Final = 50
## A round that lasts longer than this, at the level's speed, is not a clear.
LONGEST_SECONDS: Final = 300
REPLAYS: Final = Path(__file__).parent.parent / "tests" / "data" / "campaign"

PilotMaker = Callable[[Level, int], Pilot]


def autopilot(level: Level, _: int) -> Pilot:
    """Return the pilot that `--autopilot` gives."""
    return pilot_for(level)


def late_pilot(level: Level, seed: int) -> Pilot:
    """Return the stand-in for a person."""
    return LatePilot(level.speed, Dice(seed, "slips"))


def run_pilot(level: Level, seed: int, make: PilotMaker) -> Replay:
    """Let a pilot play one round, unseen, up to the goal."""
    fakes.reset()
    start = Replay(level, seed, ends_at_goal=True)
    arena, pilot = arena_for(start), make(level, seed)
    recorder = Recorder(arena, start)
    while not arena.is_over and arena.ticks < LONGEST_SECONDS * level.speed:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    return recorder.so_far()


def clears(level: Level, seeds: Iterable[int], make: PilotMaker) -> list[int]:
    """Play a round on each seed, and return the moves of those that reached the goal."""
    results = (run_pilot(level, seed, make).result for seed in seeds)
    return [result.moves for result in results if result.ending is Ending.GOAL]


def record(stage: Stage) -> None:
    """Set the par from the autopilot's round on the stage's seed, and keep that round."""
    replay = run_pilot(bundled_level(stage.name), stage.seed, autopilot)
    if replay.result.ending is not Ending.GOAL:
        raise SystemExit(f"{stage.name}: {replay.result.in_words}; change the level or its seed")
    level = replace(replay.level, par=par_for(replay.result.moves))
    save_level(level, BUNDLED_FOLDER / (stage.name + SUFFIX))
    text = format_replay(replace(replay, level=level))
    (REPLAYS / (stage.name + SUFFIX)).write_text(text, encoding="utf-8", newline="\n")
    print(f"{stage.name}: {replay.result.in_words}; par {level.par}")


def try_stage(stage: Stage) -> tuple[list[int], int]:
    """Return the moves of the autopilot's clears, and the number of the late pilot's."""
    level, seeds = bundled_level(stage.name), range(FIRST_SEED, FIRST_SEED + ROUNDS)
    return clears(level, seeds, autopilot), len(clears(level, seeds, late_pilot))


def measure(report: Report) -> None:
    """Print each level's clears, and hold each world's below the last's, up to the ending."""
    before = ROUNDS * len(WORLDS[0].stages)
    with Pool() as pool:
        results = pool.imap(try_stage, STAGES)
        for world in WORLDS:
            in_world = 0
            for stage, (moves, late) in zip(world.stages, results, strict=False):
                what = f"{stage.name} (median {median_high(moves or [0])} moves; late pilot {late})"
                report.at_least(f"{what}: clears", len(moves), 0.9 * ROUNDS)
                if stage.number == 1:
                    report.at_least(f"{stage.name}: late pilot's clears", late, 0.9 * ROUNDS)
                in_world += late
            if world in FIRST_WORLDS:
                report.at_most(f"{world.name}: late pilot's clears", in_world, before - 1)
            before = in_world


def main() -> None:
    """Measure the campaign, or record the levels that the command line names."""
    stages = {stage.name: stage for stage in STAGES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", nargs="+", choices=stages, metavar="NAME")
    if names := parser.parse_args().record:
        for name in names:
            record(stages[name])
    else:
        measure(report := Report())
        report.finish()


if __name__ == "__main__":
    main()
