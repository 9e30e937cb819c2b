"""Runs each step's trial after the steps that it needs, and gathers the findings."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from snake_game.review.errors import explain
from snake_game.review.frame import Conditions, End, Frame
from snake_game.review.rows import longest_row
from snake_game.review.run import Closed, Halted
from snake_game.review.session import Session
from snake_game.review.trials import body, food, high_score, keys, score, tail, tips, walls
from snake_game.review.verdicts import (
    CannotTell,
    Finding,
    Mishap,
    NoGo,
    Step,
    Tip,
    Verdict,
    not_yet,
)


class Trial(NamedTuple):
    """How a step is tried."""

    play: Callable[[Session], Finding]
    needs: tuple[Step, ...]
    ## The words that open an error's message, such as "At a meal".
    doing: str
    ## What `review --show` tells the learner to watch.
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
## A fault is a No-Go once seen under two of these. The second leaves `random` alone.
CONDITIONS: Final = (Conditions(), Conditions(22, has_wishes=False), Conditions(23), Conditions(24))


def judge(session: Session, on_progress: Callable[[], None]) -> dict[Step, Finding]:
    """Return a finding for every step."""
    for _ in judge_each(session):
        on_progress()
    return {step: session.findings[step] for step in Step}


def judge_each(session: Session) -> Iterator[Step]:
    """Yield each step once the session has a finding for it, in the order of play."""
    for step in TRIALS:
        if step not in session.findings:
            session.findings[step] = _blocked(session, step) or _try(session, step)
        yield step


def attempt(session: Session, step: Step, conditions: Conditions) -> Finding | NoGo | CannotTell:
    """Play a step's trial once, and return what came of it."""
    session.conditions, session.players = conditions, []
    outcome: Finding | NoGo | CannotTell
    try:
        outcome = TRIALS[step].play(session)
    except (NoGo, CannotTell) as raised:
        outcome = raised
        assert session.player
        if session.player.error and step is not Step.BODY and not session.may_be_waiting():
            outcome = explain(session.player.error, session.program, TRIALS[Step.KEYS].doing)
    except Halted as halted:
        outcome = explain(halted.ending, session.program, TRIALS[step].doing, session.copy.left_out)
        if step is Step.BODY and session.player and session.player.has_answered:
            outcome = CannotTell("Your program asks a question, and failed on the review's answer.")
    frames = [frame for player in session.players for frame in player.frames]
    session.lines.setdefault(step, {}).update((at, None) for each in frames for at in each.lines)
    _note_tips(session, frames)
    if isinstance(outcome, Finding) and outcome.verdict is Verdict.NOT_YET:
        return _never_called(session, frames) or outcome
    return outcome


def find_tips(session: Session) -> list[Tip]:
    """Return the tips that the trials gave, and those for the lecture's own flaws."""
    session.conditions, found = Conditions(), []
    for look_for in TIPS:
        with suppress(CannotTell, NoGo, Halted):
            found.append(look_for(session))
    faulty = {place for finding in session.findings.values() for place in finding.leads[:1]}
    given = [tip for tip in session.tips.values() if not tip.place or tip.place not in faulty]
    return [*given, *filter(None, found)]


def show(session: Session, step: Step) -> None:
    """Replay a step's trial slowly in a visible window, with the seed that showed its fault."""
    session.end_run()
    session.is_shown = True
    seen = [each[0] for trial, each in session.sightings.values() if trial is step]
    session.conditions = seen[0] if seen else Conditions()
    with suppress(Closed):
        with suppress(CannotTell, NoGo, Halted):
            TRIALS[step].play(session)
        session.end_run()


def played_for(session: Session, step: Step) -> Step:
    """Return the step whose trial decided this one: its own, or the one that was in the way."""
    if step in session.sightings:
        return session.sightings[step][0]
    return next((need for need in TRIALS[step].needs if need not in session.usable), step)


def _blocked(session: Session, step: Step) -> Finding | None:
    need = played_for(session, step)
    if need is step:
        return None
    if session.findings[need].verdict is Verdict.NOT_YET and not _has_begun(session, step):
        return not_yet(f"This builds on step {need}.")
    faults = [each for each in Step if session.is_no_go(each)]
    if session.findings[need].verdict is not Verdict.NOT_YET and faults:
        return behind(need if need in faults else faults[-1])
    return Finding(Verdict.UNKNOWN, f"It cannot be tried without step {need}.")


def _has_begun(session: Session, step: Step) -> bool:
    """Tell whether the program shows signs of a step whose trial cannot be played."""
    assert session.player
    frame = session.player.frame
    return {
        Step.KEYS: bool(frame.keys),
        Step.FOOD: any(sprite.is_scattered for sprite in frame.sprites),
        Step.SCORE: bool(score.numbers_in(frame)),
        Step.WALLS: bool(session.player.wall_tests),
        Step.HIGH_SCORE: len(score.numbers_in(frame)) > 1,
    }.get(step, False)


def _try(session: Session, step: Step) -> Finding:
    """Play until a trial has no mishap, or until a fault has been seen twice."""
    faults: dict[Conditions, NoGo] = {}
    for conditions in CONDITIONS:
        outcome = attempt(session, step, conditions)
        if isinstance(outcome, NoGo):
            if not faults:
                known = session.walls, session.food_id, set(session.usable)
            faults[conditions], error = outcome, outcome.finding.error
            if len(faults) > 1 or (error and error.kind == End.STUCK):
                session.walls, session.food_id, session.usable = known
                return _blame(session, step, faults)
        elif not faults and not isinstance(outcome, Mishap):
            break
    if faults:
        seen = next(iter(faults.values())).finding.message
        message = f"This was seen in only one game of {len(CONDITIONS)}: {seen}"
        return Finding(Verdict.UNKNOWN, message)
    return outcome if isinstance(outcome, Finding) else Finding(Verdict.UNKNOWN, str(outcome))


def _blame(session: Session, step: Step, faults: dict[Conditions, NoGo]) -> Finding:
    """Record the No-Go under the step at fault, unless that fault is already recorded."""
    fault = next(iter(faults.values()))
    blamed = fault.step or step
    same = [other for other, seen in session.findings.items() if _is_same(seen, fault.finding)]
    assert session.player
    player, is_last = session.player, step is Step.HIGH_SCORE and not session.is_no_go(Step.WALLS)
    if (
        same
        and is_last
        and fault.finding.error
        and player.own
        and not player.frame.holds(player.head.at * 1.3)
    ):
        # A crash with no score has gone well, so the error comes with the record.
        session.findings |= dict.fromkeys(same, behind(step))
    elif same or session.is_no_go(blamed):
        return behind([*same, blamed][0])
    session.findings[blamed], session.sightings[blamed] = fault.finding, (step, list(faults))
    return fault.finding if blamed is step else behind(blamed)


def _is_same(one: Finding, other: Finding) -> bool:
    """Tell whether two No-Gos differ only in when they came, as in "At a meal, ..."."""
    if one.error and other.error and one.error.message.startswith("NameError"):
        return one.error.message == other.error.message  # Wherever that name is used.
    first, second = ((each.leads[:1], each.message.partition(", ")[2]) for each in (one, other))
    return all(first) and first == second


def _never_called(session: Session, frames: list[Frame]) -> NoGo | None:
    """Return a No-Go if a function's only use lacks brackets, so that it never runs."""
    source = session.program.source
    for place, name in (pair for frame in frames for pair in frame.uncalled.items()):
        is_known = any(place in finding.leads for finding in session.findings.values())
        if not is_known and sorted(re.findall(rf"(def )?\b{name}\b", source)) == ["", "def "]:
            return NoGo(f"Your program names {name}, but nothing comes of that.", place)
    return None


def _note_tips(session: Session, frames: list[Frame]) -> None:
    for frame in frames:
        for place, name in frame.uncalled.items():
            session.give_tip(f"A line names {name}, but without brackets it is not called.", place)
        if frame.is_in_terminal and len(longest_row(frame)) > 1:
            session.give_tip(
                "input() stops the game until Enter is pressed. Steer with screen.listen() and"
                ' screen.onkey(snake.up, "Up") in its place.'
            )


def behind(step: Step) -> Finding:
    """Return the Unknown finding for any step that is blocked by the No-Go of `step`."""
    return Finding(Verdict.UNKNOWN, f"The No-Go of step {step} is in the way.")
