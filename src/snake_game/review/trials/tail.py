"""Step 7: the tail."""

from contextlib import suppress
from itertools import pairwise
from typing import Final

from snake_game.review.frame import Measure, lines_in
from snake_game.review.player import TrialPlayer
from snake_game.review.rows import count_of
from snake_game.review.session import Session
from snake_game.review.trials.body import check_no_growth
from snake_game.review.trials.keys import refuse_to_reverse
from snake_game.review.trials.meals import Eater
from snake_game.review.trials.score import check_not_wiped, numbers_in, quoted
from snake_game.review.trials.walls import check_ending, new_words, run_into_wall
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, Verdict, go, not_yet
from snake_game.review.watcher import Outcome
from snake_game.review.ways import spoken

## Some games grow only with every second or third meal.
MEALS_TO_GROW: Final = 3
MOST_MEALS: Final = 20


def try_tail(session: Session) -> Finding:
    """The snake grows with a meal and survives that; biting itself ends or restarts the game."""
    player = session.play()
    player.walk(player.heading, 2)
    eater = Eater(player, session.food_id)
    length = max(player.length, count_of(player.row))
    turtles = {sprite.id for sprite in player.frame.sprites}
    eater.eat()
    fed = len(player.marks)
    for _ in range(MEALS_TO_GROW - 1):
        eater.eat()
    if player.length <= length:
        return _no_growth(player, turtles | {eater.food.id})
    check_no_growth(player, len(player.marks) - fed)
    _look_for_a_flash(session, player)
    if length == 1 and not session.is_no_go(Step.KEYS):
        refuse_to_reverse(player)
    if session.findings[Step.BODY].verdict is Verdict.NOT_YET:
        session.findings[Step.BODY] = go("It starts as one segment, and grows into a row.")
    width = player.moves_for(20)
    # The loop below ends on the segment that is this far behind the head.
    bitten = 2 * (width + 2)
    for _ in range(MOST_MEALS):
        if player.length < bitten + 2:
            eater.eat()
    new = [each for each in player.frame.sprites if each.id not in turtles and each.is_seen]
    strays = [each for each in new if each not in player.body and not each.is_scattered]
    if player.length < bitten + 2 and len(strays) > MEALS_TO_GROW:
        raise NoGo(
            "The snake grows at first, but later segments do not follow it.", strays[0].moved_by
        )
    before = player.frame
    outcome, was_bitten = _bite(player, width)
    if outcome is not Outcome.MOVED:
        check_ending(session, player, "At a bite")
        bite = player.marks[-2]
        # Playing on also brings out an error that follows the restart.
        with suppress(CannotTell):
            if outcome is Outcome.RESTARTED and player.find_snake():
                check_not_wiped(player.frames[bite:], "After a bite")
                _check_score_restarts(session, player, bite)
        verb = "restarts" if outcome is Outcome.RESTARTED else "ends"
        return go(f"It grows with a meal, and biting itself {verb} the game.")
    if not was_bitten:
        raise CannotTell("The review could not make the snake bite itself.")
    if session.is_no_go(Step.WALLS) and not session.walls:
        raise CannotTell("A bite did not end the game, but nor does a wall. Mend step 6 first.")
    frames = player.frames[player.marks[-4] :]
    tests = [each for frame in frames for each in frame.measures if {*each[:2]} <= player.own]
    nearest = min((each for each in tests if each.what == "distance"), key=_gap, default=None)
    lines = lines_in(frames)
    is_heeded = any(each in tests for frame in frames for each in frame.decisions)
    what = "noticed it, and went on" if new_words(before, player.frame) else "went on"
    raise NoGo(
        f"The snake grows. When it was steered into its own body, near {spoken(player.head.at)},"
        f" the game should have ended, but it {what}.",
        *lines,
        *(nearest[3:4] if nearest else ()),
        test=nearest if nearest and nearest.value < 1 and not is_heeded else None,
    )


def _check_score_restarts(session: Session, player: TrialPlayer, bite: int) -> None:
    """Raise NoGo if the bite in that frame left the score, and a wall then takes it back to 0."""
    before, kept = player.frames[bite - 1], numbers_in(player.frame)
    lines = lines_in(player.frames[bite:])
    if not (session.walls and any(kept.values()) and kept == numbers_in(before)):
        return
    message = f"After a bite the game started again, but the screen still read {quoted(before)}."
    run_into_wall(player, session.walls[0])
    after = numbers_in(player.frame) if player.find_snake() else {}
    if any(kept[label] and after.get(label) == 0 for label in kept):
        raise NoGo(f"{message} A wall takes the score back to 0.", *lines)


def _gap(measure: Measure) -> float:
    return measure.value


def _look_for_a_flash(session: Session, player: TrialPlayer) -> None:
    for before, frame in pairwise(player.frames[player.marks[1] :]):
        for new in frame.sprites[len(before.sprites) :]:
            is_drawn = new.is_seen and frame.paints > before.paints
            if is_drawn and new.id in player.own and new.at == 0 and 0 not in player.trail[-9:]:
                session.give_tip(
                    "A new segment flashes in the middle of the screen. Send it to the last"
                    " segment's position() as you make it."
                )


def _no_growth(player: TrialPlayer, old: set[int]) -> Finding:
    new = [each for each in player.frame.sprites if each.id not in old and each.shape != "classic"]
    new = [
        each for each in new if each.id in player.own or (each.is_seen and not each.is_scattered)
    ]
    if not new and not _has_bite_test(player):
        return not_yet("The snake does not grow with a meal.")
    if not new:
        what = "it is as long as before"
    else:
        what = f"the new segments {'do not follow it' if new[-1].is_seen else 'cannot be seen'}"
    message = f"After {MEALS_TO_GROW} meals the snake should be longer, but {what}."
    raise NoGo(message, *(each.moved_by for each in new[-1:]))


def _has_bite_test(player: TrialPlayer) -> bool:
    return any(set(pair) <= player.own for pair in player.measures)


def _bite(player: TrialPlayer, width: int) -> tuple[Outcome, bool]:
    """Loop back into the body. Return what came of it, and whether the head was on a segment."""
    ahead = player.heading
    side = min((ahead * 1j, ahead * -1j), key=lambda way: -abs(player.head.at + way))
    segments = _count_segments(player)
    player.walk(ahead, 3)
    player.walk(side, width)
    player.walk(-ahead, 2)
    player.walk(-side, width - 1)
    outcome = player.go(-side)
    was_bitten = sum(abs(each.at - player.head.at) < 1 for each in player.body) > 1
    for _ in range(2):
        outcome = player.move() if outcome is Outcome.MOVED else outcome
    # A bite that cuts the tail off is a rule of the learner's own.
    return outcome, was_bitten and _count_segments(player) >= segments


def _count_segments(player: TrialPlayer) -> int:
    """Return the number of visible segments, counting two on one spot as two."""
    return sum(segment.is_seen for segment in player.body)
