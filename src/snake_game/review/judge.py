"""Runs the trials, each once those that it builds on have passed, and gathers the findings."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

from snake_game.review.errors import explain, step_behind
from snake_game.review.program import Program
from snake_game.review.run import Closed, Halted
from snake_game.review.session import Session
from snake_game.review.trials import body, food, high_score, keys, score, tail, tips, walls
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, Tip, Verdict, not_yet


class Trial(NamedTuple):
    """How a step is tried."""

    play: Callable[[Session], Finding]
    needs: tuple[Step, ...]
    ## For an error's message: when it came.
    doing: str
    ## For whoever has it shown.
    watch: str


STEERED: Final = (Step.BODY, Step.MOVING, Step.KEYS)
## In the order of play. The walls come before the food, which must lie within them.
TRIALS: Final = {
    Step.BODY: Trial(body.try_body, (), "At the start", "whether the segments lie in a row"),
    Step.MOVING: Trial(
        body.try_moving,
        STEERED[:1],
        "As the snake moved",
        "the body as the head turns, and the ground behind it",
    ),
    Step.KEYS: Trial(
        keys.try_keys,
        STEERED[:2],
        "When a key was pressed",
        "the snake go round three squares; on the last, each side starts with the key for back",
    ),
    Step.WALLS: Trial(
        walls.try_walls,
        STEERED,
        "At a wall",
        "the snake run at each wall, in four games: right, up, left and down",
    ),
    Step.FOOD: Trial(
        food.try_food,
        STEERED,
        "At a meal",
        "the food as the head comes to it: on a cell, between cells, and in two corners",
    ),
    Step.SCORE: Trial(
        score.try_score, (*STEERED, Step.FOOD), "At a meal", "the score at each of two meals"
    ),
    Step.TAIL: Trial(
        tail.try_tail,
        (*STEERED, Step.FOOD),
        "As the snake grew and bit itself",
        "the tail at each meal, and then the head as it turns into the body",
    ),
    Step.HIGH_SCORE: Trial(
        high_score.try_high_score,
        (*STEERED, Step.FOOD, Step.SCORE, Step.WALLS),
        "Around a crash with a new best score",
        "both scores and the new snake after each crash, and the scores when it is run again",
    ),
}
TIPS: Final = (tips.two_quick_keys, tips.food_under_the_snake, tips.closing_the_window)


@contextmanager
def open_session(program: Program) -> Iterator[Session]:
    """Leave no process and no file behind, however the block ends."""
    with (
        tempfile.TemporaryDirectory(prefix="snake-review-", ignore_cleanup_errors=True) as scratch,
        closing(Session(program, Path(scratch).resolve())) as session,
    ):
        yield session


def judge(session: Session, on_progress: Callable[[], None]) -> dict[Step, Finding]:
    """Return a finding for every step."""
    for step in TRIALS:
        if step not in session.findings:
            session.findings[step] = _blocked(session, step) or _try(session, step)
        on_progress()
    return {step: session.findings[step] for step in Step}


def find_tips(session: Session) -> list[Tip]:
    """Return the lecture's flaws that this game has too."""
    found = []
    for look_for in TIPS:
        with suppress(CannotTell, Halted):
            found.append(look_for(session))
    return [tip for tip in found if tip]


def show(session: Session, step: Step) -> None:
    """Play a step's trial again, slowly and in view. If it was not played, play what stopped it."""
    session.end_run()
    session.is_shown = True
    with suppress(Closed):
        with suppress(CannotTell, NoGo, Halted):
            TRIALS[step].play(session)
        session.end_run()


def played_for(session: Session, step: Step) -> Step:
    """Return the step whose trial decided this one: its own, or the one that was in the way."""
    return next((need for need in TRIALS[step].needs if need not in session.usable), step)


def _blocked(session: Session, step: Step) -> Finding | None:
    need = played_for(session, step)
    if need is step:
        return None
    if session.findings[need].verdict is Verdict.NOT_YET and not _has_begun(session, step):
        return not_yet(f"This builds on step {need}.")
    faults = [each for each in Step if session.is_no_go(each)]
    if session.findings[need].verdict is not Verdict.NOT_YET and faults:
        return _behind(need if need in faults else faults[-1])
    return Finding(Verdict.UNKNOWN, f"It cannot be tried without step {need}.")


def _has_begun(session: Session, step: Step) -> bool:
    """Tell whether something of a step that cannot be played is there all the same."""
    assert session.player
    frame = session.player.frame
    return {
        Step.KEYS: bool(frame.keys),
        Step.FOOD: any(sprite.is_scattered for sprite in frame.sprites),
        Step.SCORE: bool(score.numbers_in(frame)),
        Step.WALLS: bool(frame.wall_test),
        Step.HIGH_SCORE: any(high_score.BEST.search(text.words) for text in frame.texts),
    }.get(step, False)


def _try(session: Session, step: Step) -> Finding:
    fault: NoGo | CannotTell
    try:
        return TRIALS[step].play(session)
    except (NoGo, CannotTell) as raised:
        fault = raised
    except Halted as halted:
        fault = explain(halted.ending, session.program, TRIALS[step].doing)
        if isinstance(fault, NoGo):
            fault.step = step_behind(halted.ending, step)
            # One fault gives one No-Go, in however many trials it comes up.
            for other, finding in session.findings.items():
                if (
                    finding.place == halted.ending.place
                    and halted.ending.message in finding.message
                ):
                    return _behind(other)
        if step is Step.BODY and session.player and session.player.has_answered:
            fault = CannotTell("Your program asks a question, and failed on the review's answer.")
    if isinstance(fault, CannotTell):
        return Finding(Verdict.UNKNOWN, str(fault))
    if fault.step in (None, step):
        return fault.finding
    assert fault.step
    session.findings[fault.step] = fault.finding
    return _behind(fault.step)


def _behind(step: Step) -> Finding:
    return Finding(Verdict.UNKNOWN, f"The No-Go of step {step} is in the way.")
