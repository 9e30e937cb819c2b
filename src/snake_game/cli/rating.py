"""The command `rate`: a player's pilot and ours play the same rounds, unseen."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import mean
from typing import Final, NamedTuple

from snake_game.core.autopilot.choice import COMPUTERS, Computer
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.text import plain
from snake_game.game.arena import Arena
from snake_game.game.events import Cause
from snake_game.game.piloting import let_steer
from snake_game.game.referee import CirclingGuard
from snake_game.main import tick
from snake_game.ui.window import Window

SEEDS: Final = range(1, 21)
## A round is cut off here, so a pilot must be quick as well as careful.
MOST_MOVES: Final = 3000
ENDINGS: Final = (Cause.WALL, Cause.TAIL, Cause.MONSTER, "circled", "alive")


class RatedRound(NamedTuple):
    """How a round went."""

    score: int
    ## One of ENDINGS.
    ending: str
    seed: int


def print_rating(window: Window, computer: Computer, level: Level, watch: str) -> None:
    """Rate the pilot against ours, and print the table and `watch`, a command to watch it."""
    results: dict[str, list[RatedRound]] = {}
    computers = (computer, *(each._replace(name=name) for name, each in COMPUTERS.items()))
    width = max(len(each.name) for each in computers)
    for each in computers:
        print(f"{each.name:{width}} ", end="", file=sys.stderr, flush=True)
        try:
            results[each.name] = [_play_unseen(window, each, level, seed) for seed in SEEDS]
        finally:
            print(file=sys.stderr)
    print(plain(f"{level.name}, seeds {SEEDS[0]} to {SEEDS[-1]}, up to {MOST_MOVES} moves a round"))
    _print_table(results, width)
    worst = min(results[computer.name])
    print(plain(f"To watch its worst round: python -m snake_game {watch} --seed {worst.seed}"))


def play_round(
    computer: Computer, level: Level, seed: int, between_moves: Callable[[], object] = lambda: None
) -> RatedRound:
    """Let the computer play one round."""
    arena, pilot = Arena(level, seed), computer.new_pilot(Dice(seed, "pilot"))
    arena.rules.append(CirclingGuard(arena))
    (snake,) = arena.snakes
    while not arena.is_over and arena.ticks < MOST_MOVES:
        between_moves()
        let_steer(pilot, arena, snake)
        tick(arena)
    ending = arena.deaths.get(snake, "circled" if arena.is_stopped else "alive")
    return RatedRound(arena.scoreboards[snake].score, ending, seed)


def _play_unseen(window: Window, computer: Computer, level: Level, seed: int) -> RatedRound:
    window.new_page()
    try:
        # Asking for an event is how the window notices Ctrl+C.
        result = play_round(computer, level, seed, lambda: window.next_event(0))
    except Fault as error:
        raise Fault(f"{error} (with --seed {seed})", error.lines_above) from error
    print(".", end="", file=sys.stderr, flush=True)
    return result


def _print_table(results: Mapping[str, Sequence[RatedRound]], width: int) -> None:
    def print_row(name: str, *columns: object) -> None:
        print(f"{name:{width}}" + "".join(f"{column:>8}" for column in columns))

    print_row("pilot", "mean", "worst", "best", *ENDINGS)
    for name, rounds in results.items():
        scores, endings = [each.score for each in rounds], Counter(each.ending for each in rounds)
        print_row(
            name,
            f"{mean(scores):.1f}",
            min(scores),
            max(scores),
            *(endings[each] for each in ENDINGS),
        )
