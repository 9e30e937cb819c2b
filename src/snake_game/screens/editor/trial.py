"""The autopilot's hidden trial of a level, from which the editor suggests a goal and a par."""

from collections.abc import Callable, Sequence
from statistics import median_high
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.levels.level import Level
from snake_game.core.levels.par import par_for
from snake_game.game.arena import Arena
from snake_game.game.piloting import let_steer
from snake_game.main import tick
from snake_game.ui.card import Line, ask, leave_on_esc, show_card, tell
from snake_game.ui.clock import now
from snake_game.ui.events import Leave
from snake_game.ui.window import Window

SEEDS: Final = (1, 2, 3)
## The move limits of a trial round: a minute at the usual speed, or five with a goal.
MOVES: Final = 600
MOVES_FOR_A_GOAL: Final = 3000
## The share of the pilot's score that a person is asked for.
GOAL_SHARE: Final = 0.75
## How often the progress card is redrawn and Esc is checked.
LOOK_SECONDS: Final = 0.05

## For each point that the pilot scored in a round, the move on which it came.
Run = list[int]


class Offer(NamedTuple):
    """A suggested goal, in points, and par, in moves."""

    goal: int
    par: int


def fly(level: Level, seed: int, before_move: Callable[[Arena], None]) -> Run:
    """Play one autopilot round, to a death, the goal or the move limit, and return its Run."""
    # The pilot that fills a board takes long ways round, which would make any par too easy.
    arena, pilot, run = Arena(level, seed), CarefulPilot(), Run()
    (snake,), moves = arena.snakes, MOVES_FOR_A_GOAL if level.can_be_cleared else MOVES
    while not arena.is_over and arena.ticks < moves and not 0 < level.goal <= len(run):
        before_move(arena)
        let_steer(pilot, arena, snake)
        tick(arena)
        run += [arena.ticks] * (arena.scoreboards[snake].score - len(run))
    if level.has_exit:
        # Only the way out counts.
        return [arena.ticks] if arena.goal.clear else []
    return run


def offer_for(level: Level, runs: Sequence[Run]) -> Offer | None:
    """Suggest a goal and a par from the runs, or None if most of them scored nothing."""
    score = median_high(map(len, runs))
    if not score:
        return None
    goal = level.goal if 0 < level.goal <= score else max(1, int(score * GOAL_SHARE))
    goal = min(goal, constants.GOALS[-1])
    return Offer(goal, par_for(median_high(run[goal - 1] for run in runs if len(run) >= goal)))


def try_level(window: Window, level: Level) -> Offer | None:
    """Run the trial on a playable level, and return the offer if the player takes it."""
    try:
        runs = [fly(level, seed, _reporter(window, seed)) for seed in SEEDS]
    except Leave:
        return None
    if level.has_exit:
        return _offer_par(window, [moves for run in runs for moves in run])
    *others, last = (str(len(run)) for run in runs)
    scores = Line(f"In {len(runs)} rounds it scored {', '.join(others)} and {last}.")
    if not (offer := offer_for(level, runs)):
        advice = Line("Try more room, or fewer monsters.")
        tell(window, "Too hard for the autopilot", scores, advice)
        return None
    missed = f"Your goal of {level.goal} was too much for it." if offer.goal < level.goal else ""
    meaning = (
        f"Score {offer.goal} to clear the level, and within {offer.par} moves for three stars."
    )
    lines = [scores, Line(missed, constants.GOLD_COLOR), Line(meaning, constants.TEXT_COLOR)]
    keys = {"Enter": "Use them", "Esc": "No thanks"}
    is_taken = ask(window, f"Goal {offer.goal}, par {offer.par}?", lines, keys) == "enter"
    return offer if is_taken else None


def _offer_par(window: Window, clears: Sequence[int]) -> Offer | None:
    """Suggest only a par, for a level with an exit. Return it if the player accepts."""
    if not clears:
        advice = Line("Play the level yourself, and set par to your moves.")
        tell(window, "The autopilot never got home", advice)
        return None
    offer = Offer(0, par_for(median_high(clears)))
    lines = [Line(f"It got home in {len(clears)} of {len(SEEDS)} rounds.")]
    keys = {"Enter": "Use it", "Esc": "No thanks"}
    return offer if ask(window, f"Par {offer.par}?", lines, keys) == "enter" else None


def _reporter(window: Window, seed: int) -> Callable[[Arena], None]:
    """Return a callback that shows a round's progress now and then, and raises Leave on Esc."""
    due = now()

    def report(arena: Arena) -> None:
        nonlocal due
        if now() >= due:
            score = arena.scoreboards[arena.snakes[0]].score
            place = f"Round {SEEDS.index(seed) + 1} of {len(SEEDS)}"
            progress = Line(f"{place}: move {arena.ticks}, score {score}")
            show_card(window, "The autopilot is trying it", [progress], {"Esc": "Stop"})
            leave_on_esc(window)
            due = now() + LOOK_SECONDS

    return report
