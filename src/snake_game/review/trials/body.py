"""Steps 1 and 2: there is a snake, and it moves."""

import re
from collections import Counter
from typing import Final

from snake_game.review.frame import Frame
from snake_game.review.player import Outcome, Player
from snake_game.review.rows import count_of, longest_row
from snake_game.review.run import Halted
from snake_game.review.session import Session
from snake_game.review.trials.keys import NOTHING_BOUND, learn_steering
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.ways import spoken

## Only this many are sure to have come onto the head's path by the end of the trial.
MOST_FOLLOWERS: Final = 8
## Ways to wait that the review does not see.
OTHER_WAITS: Final = re.compile(r"tick\(|wait\(|datetime")


def try_body(session: Session) -> Finding:
    """Step 1: several segments lie in a row."""
    player = session.launch()
    try:
        is_moving = player.find_snake()
    except Halted:
        # An error in the loop is not this step's, if the snake was there to be seen before it.
        if not any(len(longest_row(frame)) > 1 and frame.paints for frame in player.frames):
            raise
        is_moving = False
    if is_moving:
        for _ in range(3):
            player.move()
        row = max(player.row, player.body, key=count_of)
    else:
        row = max(map(longest_row, player.frames), key=count_of)
    if not is_moving and count_of(row) < 2 and session.may_be_waiting():
        raise CannotTell("No snake appeared. The game may wait for something that is not a key.")
    if row and not player.frame.paints:
        raise NoGo(
            "The segments should be on the screen, but it stays empty. After tracer(0), turtle"
            " draws only when you ask it to.",
            row[0].moved_by,
        )
    # The background may have got its colour after the segments were made.
    now = {sprite.id: sprite for sprite in player.frame.sprites}
    unseen = [segment for segment in row if not now.get(segment.id, segment).stands_out]
    if unseen and len(row) - len(unseen) < 2 and (is_moving or count_of(row) > 1):
        raise NoGo(
            "The segments are there, but they cannot be seen: they have the colour of the"
            " background. Look at the colour of each.",
            unseen[0].moved_by,
        )
    if not is_moving and count_of(row) < 2:
        return _no_row(player.frame)
    session.usable.add(Step.BODY)
    if count_of(row) < 2:
        return not_yet("The snake is a single turtle. The lecture's starts as three in a row.")
    return go(f"{count_of(row)} segments lie in a row.")


def try_moving(session: Session) -> Finding:
    """Step 2: it moves by itself, the body follows round a bend, and no line is left."""
    player = session.launch()
    if not player.find_snake():
        return _no_movement(session, player)
    before, row = player.frame, player.row[:MOST_FOLLOWERS]
    if any(player.move() is not Outcome.MOVED for _ in range(2)):
        return _no_movement(session, player)
    if player.frame.paints == before.paints:
        raise NoGo(
            "The snake moves, but the picture stands still. After tracer(0), turtle draws only"
            " when you ask it to, and it has to be asked after every move.",
            player.head.moved_by,
        )
    has_waited = player.frame.waits > before.waits or OTHER_WAITS.search(session.program.source)
    if not session.steering and learn_steering(session):
        player = session.play()
    has_turned = _take_a_bend(player)
    if count_of(player.body) < count_of(row):
        is_heaped = len(player.body) >= count_of(row)
        what = "they lay on top of each other" if is_heaped else "they left its path"
        last = next((each for each in player.frame.sprites if each.id == row[-1].id), player.head)
        raise NoGo(
            f"The {count_of(row)} segments should follow the head one behind the other, but {what}."
            " Look at where each segment is sent, and at which of them moves first.",
            last.moved_by,
        )
    session.usable.add(Step.MOVING)
    if drawer := next((segment for segment in player.body if segment.line_start), None):
        raise NoGo(
            "The snake should leave nothing behind, but it draws a line. A turtle's pen is down"
            " until you say otherwise.",
            drawer.moved_by,
        )
    if player.frame.is_animated and player.length > 1:
        raise NoGo(
            "The snake should move as one, but its segments move one at a time, so it"
            " shrinks and stretches. Look at what screen.tracer() does.",
            player.head.moved_by,
        )
    if not has_waited and player.step >= 10:
        raise NoGo(
            "The snake moves as fast as the computer can, and is gone before anyone can steer."
            " Nothing in the loop waits.",
            player.head.moved_by,
        )
    bend = " round a bend." if has_turned else ". No key turns it, so no bend was tried."
    return go(f"It moves by itself, and the body follows{bend}")


def _take_a_bend(player: Player) -> bool:
    """Turn if a key will do it, and go on until a short snake is round the bend."""
    first = player.heading
    for way in (first * 1j, first * -1j):
        if player.heading == first and (first, way) in player.steering:
            player.survive(player.move(player.steering[first, way]))
    for _ in range(max(4, player.moves_for(120))):
        player.survive(player.move())
    return player.heading != first


def _no_movement(session: Session, player: Player) -> Finding:
    """Tell a snake that does not move yet from one that dies on its first moves."""
    frames, at_once = player.frames, "The game was over as soon as the snake moved"
    if player.frame.bound_nothing and not player.frame.keys:
        raise NoGo(NOTHING_BOUND, player.frame.bound_nothing, Step.KEYS)
    if any(frame.wrote_at_wall for frame in frames):
        message = f"{at_once}, far from any wall. Look at each < and > in your test of the walls."
        raise NoGo(message, player.frame.wall_test, Step.WALLS)
    row = {segment.id for segment in max(map(longest_row, frames), key=count_of)}
    measures = [each for each in player.measures.values() if {each.one, each.other} <= row]
    if own := next((each for each in measures if each.one == each.other), None):
        hint = "Your test of the tail also measures from the head to the head. How far is that?"
        raise NoGo(f"{at_once}, though it had bitten nothing. {hint}", own.place, Step.TAIL)
    first, last = ({(each.id, each.at) for each in frame.sprites} for frame in _ends(frames))
    has_stirred = any(id_ in row for id_, _ in first - last)
    if has_stirred and measures:
        nearest = min(measures, key=lambda measure: measure.gap)
        if nearest.gap < 1:
            hint = "Look at which segment moves first, and at which way the head faces."
            raise NoGo(
                f"{at_once}: the head and a segment were in one place. {hint}", nearest.place
            )
        hint = f"The nearest segment was {nearest.gap:.0f} from the head. What counts as a bite?"
        raise NoGo(f"{at_once}, though it had bitten nothing. {hint}", nearest.place, Step.TAIL)
    if session.may_be_waiting():
        raise CannotTell(
            "The snake did not move. The game may wait for something that is not a key."
        )
    is_looping = len(frames) > 2 and frames[-1].rests > frames[-3].rests
    if not (has_stirred or is_looping):
        return not_yet("The snake stands still. Next comes a loop that moves it.")
    mover = next((each for each in player.frame.sprites if each.id in row), None)
    what = f"it stopped near {spoken(mover.at)}" if mover and has_stirred else "it stands still"
    raise NoGo(
        f"The snake should keep moving by itself, but {what}. Look at what your loop calls each"
        " time round, and at what ends it.",
        mover.moved_by if mover else "",
    )


def _ends(frames: list[Frame]) -> tuple[Frame, Frame]:
    """Return the first frame with the whole snake in it, and the last frame."""
    return max(frames, key=lambda frame: count_of(longest_row(frame))), frames[-1]


def _no_row(frame: Frame) -> Finding:
    if frame.has_backdrop or any(
        sprite.has_marks and sprite.line_start for sprite in frame.sprites
    ):
        raise CannotTell(
            "No snake of turtles appeared. The review cannot follow one that is drawn."
        )
    pieces = [each for each in frame.sprites if not (each.is_scattered or each.has_marks)]
    shapes = Counter(piece.shape for piece in pieces if piece.shape != "classic")
    alike = [piece for piece in pieces if shapes[piece.shape] > 1]
    if not alike:
        return not_yet("There is no row of segments yet. Start with three squares, side by side.")
    if not any(piece.is_shown for piece in alike):
        what = "they are hidden"
    else:
        what = "they lie on top of each other" if count_of(alike) == 1 else "they lie apart"
    message = f"The {len(alike)} segments should lie side by side in a row, but {what}."
    raise NoGo(f"{message} Look at what is done to each as it is made.", alike[-1].moved_by)
