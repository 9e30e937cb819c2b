"""Steps 1 and 2: there is a snake, and it moves."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import Final

from snake_game.review.frame import CELL_PIXELS, Frame, SeenTurtle
from snake_game.review.player import TrialPlayer
from snake_game.review.rows import count_of, longest_row
from snake_game.review.run import Halted
from snake_game.review.session import Session
from snake_game.review.trials.keys import NOTHING_BOUND, learn_steering
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.watcher import PATIENCE_SECONDS, Outcome
from snake_game.review.ways import Slant, spoken

## Only this many are sure to have come onto the head's path by the end of the trial.
MOST_FOLLOWERS: Final = 8
## In a second. Any faster, the lecture's snake would be at the wall in under half of one.
FASTEST_PIXELS: Final = 600
## A `while` with a move in its block.
MOVING_LOOP: Final = (
    r"(?m)^([ \t]*)while .*\n(\1[ \t].*\n|\n)*?\1[ \t].*[\W_](forward|fd|move)\w*\("
)


def try_body(session: Session) -> Finding:
    """Step 1: several segments lie in a row."""
    player = session.launch()
    try:
        is_moving = player.find_snake()
    except Halted:
        # An error in the loop is not this step's, if the snake was there to be seen before it.
        if not any(count_of(longest_row(frame)) > 1 and frame.paints for frame in player.frames):
            raise
        is_moving = False
    if is_moving:
        for _ in range(3):
            player.move()
        row = max(player.row, player.body, key=count_of)
    else:
        row = _first_row(player.frames)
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
            " background.",
            unseen[0].moved_by,
        )
    if not is_moving and count_of(row) < 2:
        pieces = {each.id for each in player.frame.sprites if not each.is_scattered}
        if player.decision and player.decision.what != "distance":
            player.check_crash("The game was over at once", pieces)
        return _no_row(player)
    session.usable.add(Step.BODY)
    left = [each for each in row if now.get(each.id) == each and each.is_seen]
    if (
        is_moving
        and count_of([each for each in left if each not in player.body]) > 1
        and player.length >= count_of(row)
    ):
        raise NoGo("The snake moved off, but a second one stayed at the start.", left[0].moved_by)
    if count_of(row) < 2:
        _check_no_heap(player)
        return not_yet("The snake is a single turtle. The lecture's starts as three in a row.")
    return go(f"{count_of(row)} segments lie in a row.")


def try_moving(session: Session) -> Finding:
    """Step 2: it moves by itself, the body follows round a bend, and no line is left."""
    player = session.launch()
    if not player.find_snake():
        return _no_movement(session, player)
    if not player.frame.bound_nothing:  # Step 3 tells of keys that were called at the start.
        _check_no_false_start(player)
    before, row = player.frame, player.row[:MOST_FOLLOWERS]
    if any(player.move() is not Outcome.MOVED for _ in range(2)):
        return _no_movement(session, player)
    if player.frame.paints == before.paints:
        raise NoGo(
            "The snake moves, but the picture stands still. After tracer(0), turtle draws only"
            " when you ask it to, and it has to be asked after every move.",
            player.head.moved_by,
        )
    _check_gaps(player)
    has_waited = player.frame.waits > before.waits + 1
    if not session.steering and learn_steering(session):
        player = session.play()
    first = player.heading
    if not _turn(player):
        player = session.play()  # What the key has done is for step 3 to tell.
    for _ in range(max(4, player.moves_for(100))):
        outcome = player.move()
        if outcome is not Outcome.MOVED and player.has_bitten_itself:
            message = "The snake went round one bend, and its head ran into a segment."
            raise NoGo(message, *(each.moved_by for each in reversed(player.row)))
        player.survive(outcome)
    has_turned = player.heading != first
    if count_of(player.body) < count_of(row):
        is_heaped = len(player.body) >= count_of(row)
        what = "they lay on top of each other" if is_heaped else "they left its path"
        last = next((each for each in player.frame.sprites if each.id == row[-1].id), player.head)
        raise NoGo(
            f"The {count_of(row)} segments should follow the head one behind the other, but"
            f" {what}.",
            last.moved_by,
        )
    _check_gaps(player)
    check_no_growth(player, 5)
    session.usable.add(Step.MOVING)
    if drawer := next(filter(player.frame.shows_line, player.body), None):
        raise NoGo(
            "The snake should leave nothing behind, but it draws a line. A turtle's pen is down"
            " until you say otherwise.",
            drawer.moved_by,
        )
    if player.head.is_animated and player.length > 1:
        raise NoGo(
            "The snake should move as one, but its segments move one at a time, so it"
            " shrinks and stretches. Turtle shows each of those moves, unless tracer is 0.",
            player.head.moved_by,
        )
    if player.step >= 10:
        _check_pace(player, has_waited)
    bend = " round a bend." if has_turned else ". No key turns it, so no bend was tried."
    return go(f"It moves by itself, and the body follows{bend}")


def _check_no_heap(player: TrialPlayer) -> None:
    """Raise NoGo if a lone head has left several turtles of its shape where it started."""
    look = (player.trail[0], player.head.shape, True)
    heap = [each for each in player.frame.sprites if (each.at, each.shape, each.is_seen) == look]
    if len(heap) > 1 and player.head not in heap:
        message = f"The head moved off, but {len(heap)} segments stayed in a heap at the start."
        raise NoGo(message, player.head.moved_by, heap[0].moved_by)


def _check_pace(player: TrialPlayer, has_waited: bool) -> None:
    """Raise NoGo if the loop never waits, or if its last four moves were too quick to steer."""
    gone = "and is gone before anyone can steer."
    if not has_waited:
        message = f"The snake moves as fast as the computer can, {gone} Nothing in the loop waits."
        raise NoGo(message, player.head.moved_by)
    before, now = player.frames[player.marks[-4] - 1], player.frame
    seconds = now.clock - before.clock
    if 4 * player.step > FASTEST_PIXELS * seconds and now.untimed_waits == before.untimed_waits:
        message = f"The snake makes four moves in {seconds:.2f} seconds, {gone}"
        raise NoGo(message, *_last_lines(player.frames))


def _check_no_false_start(player: TrialPlayer) -> None:
    """Raise NoGo if the snake that moves is a second one, because the first bit itself at once."""
    first = {segment.id for segment in _first_row(player.frames)} - player.own
    if (test := player.decision) and test.what == "distance" and {test.one, test.other} <= first:
        message = "The game started again as soon as the snake moved, as if it had bitten itself."
        raise NoGo(message, test.place, test=test if test.one == test.other else None)


def _first_row(frames: list[Frame]) -> list[SeenTurtle]:
    """Return the longest row of all the frames, as it first lay."""
    return max(map(longest_row, frames), key=count_of)


def _check_gaps(player: TrialPlayer) -> None:
    """Raise NoGo if the first three segments are unevenly spaced after a straight run."""
    behind = sorted({round(abs(each.at - player.head.at)) for each in player.body})[:3]
    gaps = sorted(far - near for near, far in pairwise(behind))
    if gaps and gaps[-1] > 1.5 * max(gaps[0], CELL_PIXELS):
        message = f"The segments should stay together, but they lay {gaps[0]} and {gaps[-1]} apart."
        raise NoGo(message, player.head.moved_by)


def check_no_growth(player: TrialPlayer, moves: int) -> None:
    """Raise NoGo if the snake has grown in each of its last moves."""
    counts = [len(player.frames[mark - 1].sprites) for mark in player.marks[-moves:]]
    if len(set(counts)) == len(counts) and player.length > len(player.row) + len(counts):
        message = "The snake should grow with a meal, but it grows in every move, meal or not."
        raise NoGo(message, *_last_lines(player.frames), step=Step.TAIL)


def _last_lines(frames: list[Frame]) -> list[str]:
    """Return the last eight lines newly reached before keys were tried, latest first."""
    lines = [place for each in frames if each.clock < PATIENCE_SECONDS for place in each.lines]
    return lines[:-9:-1]


def _turn(player: TrialPlayer) -> bool:
    """Turn if a key will do it. Return whether the snake is still on its way."""
    first = player.heading
    keys = [player.steering.get((first, first * turn)) for turn in (1j, -1j)]
    with suppress(Slant):
        return all(
            player.heading != first or {player.move(key), player.move()} == {Outcome.MOVED}
            for key in filter(None, keys)
        )
    return False


def _no_movement(session: Session, player: TrialPlayer) -> Finding:
    """Return Not yet if no loop moves the snake. Raise NoGo if it died or is stuck."""
    frames, at_once = player.frames, "The game was over as soon as the snake moved"
    if player.frame.bound_nothing and not player.frame.keys:
        raise NoGo(NOTHING_BOUND, player.frame.bound_nothing, step=Step.KEYS)
    row = {segment.id for segment in _first_row(frames)}
    player.marks = [0]
    player.check_crash(at_once, row, least_gap=1)
    if (test := player.decision) and test.is_between(row):
        movers = [each.moved_by for each in player.frame.sprites if each.id in row]
        raise NoGo(f"{at_once}: the head and a segment were in one place.", *movers)
    first, last = ({(each.id, each.at) for each in frame.sprites} for frame in _ends(frames))
    has_stirred = any(id_ in row for id_, _ in first - last)
    if session.may_be_waiting():
        raise CannotTell(
            "The snake did not move. The game may wait for something that is not a key."
        )
    is_looping = len(frames) > 2 and frames[-1].rests > frames[-3].rests
    if not (has_stirred or is_looping or session.has_code(MOVING_LOOP)):
        return not_yet("The snake stands still. Next comes a loop that moves it.")
    mover = next((each for each in player.frame.sprites if each.id in row), None)
    what = f"it stopped near {spoken(mover.at)}" if mover and has_stirred else "it stands still"
    raise NoGo(f"The snake should keep moving by itself, but {what}.", *_last_lines(frames))


def _ends(frames: list[Frame]) -> tuple[Frame, Frame]:
    """Return the first frame with the whole snake in it, and the last frame."""
    return max(frames, key=lambda frame: count_of(longest_row(frame))), frames[-1]


def _no_row(player: TrialPlayer) -> Finding:
    frame = player.frame
    if frame.has_backdrop or any(
        sprite.has_marks and sprite.line_start for sprite in frame.sprites
    ):
        raise CannotTell(
            "No snake of turtles appeared. The review cannot follow one that is drawn."
        )
    pieces = [each for each in frame.sprites if not (each.is_scattered or each.has_marks)]
    shapes = Counter(piece.shape for piece in pieces if piece.shape != "classic")
    alike = [piece for piece in pieces if shapes[piece.shape] > 1]
    if not alike and player.measures:
        message = "Your program tests for a meal or a bite, but no snake was seen to move."
        raise NoGo(message, *(each.place for each in player.measures.values()))
    if not alike:
        return not_yet("There is no row of segments yet. Start with three squares, side by side.")
    if not any(piece.is_shown for piece in alike):
        what = "they are hidden"
    else:
        what = "they lie on top of each other" if count_of(alike) == 1 else "they lie apart"
    message = f"The {len(alike)} segments should lie side by side in a row, but {what}."
    raise NoGo(message, alike[-1].moved_by)
