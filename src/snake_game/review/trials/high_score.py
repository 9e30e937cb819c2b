"""Step 8: starting again, and the high score."""

import re
from cmath import phase
from contextlib import suppress
from pathlib import Path
from typing import Final

from snake_game.review.frame import Frame, copy_of, lines_in
from snake_game.review.player import TrialPlayer
from snake_game.review.session import OTHER_INPUT, Session
from snake_game.review.trials.keys import go_round_a_square
from snake_game.review.trials.meals import Eater
from snake_game.review.trials.score import (
    check_not_overwritten,
    check_not_wiped,
    numbers_in,
    quoted,
    score_place,
)
from snake_game.review.trials.walls import run_into_wall
from snake_game.review.verdicts import CannotTell, Finding, Mishap, NoGo, Step, Verdict, go, not_yet
from snake_game.review.watcher import QUIT_KEYS, Outcome
from snake_game.review.ways import WAYS, spoken

MOST_MEALS: Final = 12
MOST_FILE_BYTES: Final = 200
IN_A_NEW_GAME: Final = "After a crash the game started again. Heading"


def try_high_score(session: Session) -> Finding:
    """Check that a restarted game can be steered, and that the best score is saved.

    The best score is known by what it does, in any language: it comes from a file, or it takes a
    score's value and keeps it.
    """
    player = _moving(session.play())
    if session.findings[Step.SCORE].verdict is Verdict.NOT_YET:
        _check_restarts(session, player)
        return not_yet(f"This builds on step {Step.SCORE}.")
    usual = numbers_in(player.frame)
    if records := _low_records(player.frame):
        player = _moving(session.play(records))
    first, start, homes = player.frame, numbers_in(player.frame), [player.trail[0]]
    stored = [label for label in start if start[label] != usual.get(label)]
    risen = _set_a_record(session, player, is_known=bool(stored))
    crash = len(player.frames)
    before, has_restarted = numbers_in(player.frame), _crash(session, player)
    after, bests = numbers_in(player.frame), _peaks(player, first, risen)
    homes.append(player.trail[0])
    if has_restarted:
        _check_one_food(player, first)
        check_not_wiped(player.frames[crash:], "After a crash")
        if start and not after:
            message = "After a crash the game started again, but with no score on the screen."
            raise NoGo(message, score_place(first))
    if any(after.get(label) == before[label] - 1 for label in before.keys() - risen):
        raise CannotTell("The game has lives, so the review cannot tell when it is over.")
    score = min(
        risen, key=lambda label: (label in stored, after.get(label, 0), start.get(label, 0))
    )
    keepers = stored or [
        label
        for label in start.keys() - ({score} if has_restarted else risen)
        if after.get(label) in bests and after[label] != start[label]
    ]
    best = next((after[each] for each in keepers if after.get(each) in bests), bests[0])
    if has_restarted:
        if keepers:
            _check_best(player.frame, best, score, "After a crash")
        if keepers and start.get(score) == 0:
            _check_cleared(player.frame, score, "After a crash")
        go_round_a_square(player, 1j, IN_A_NEW_GAME)
        Eater(player, session.food_id).eat()
        if _crash(session, player):
            _check_homes(player, [*homes, player.trail[0]])
            best = max(best, *_peaks(player, first, {score}))
            when = "After a second game, with a lower score"
            if stored or (keepers and _is_saved(session, best)):
                _check_best(player.frame, best, score, when)
            if start.get(score) == 0 and (keepers or after.get(score) == 0):
                _check_cleared(player.frame, score, when)
            keepers = stored or [e for e in keepers if numbers_in(player.frame).get(e) == best]
    for key in sorted(set(QUIT_KEYS) & set(player.frame.keys)):
        player.move(key)
    player.close_window()
    if not keepers and not _is_saved(session, best):
        still = [start[label] for label in start.keys() - risen if after.get(label) == start[label]]
        if any(number >= best for number in still):
            raise CannotTell(f"The review could not beat the record in {quoted(first)}.")
        if 0 in still or (len(set(bests)) < len(bests) and not has_restarted):
            raise CannotTell(f"In {quoted(first)}, no number was seen to keep the best score.")
        restart = "The game starts again, but keeps" if has_restarted else "The game keeps"
        return not_yet(f"{restart} no high score. That comes on day 24.")
    _check_second_run(session, best, is_on_view=bool(keepers))
    restart = "It starts again and can be steered, and the" if has_restarted else "The"
    return go(f"{restart} best score is still there in a second run.")


def _moving(player: TrialPlayer) -> TrialPlayer:
    player.survive(player.move())
    return player


def _low_records(frame: Frame) -> dict[Path, bytes]:
    """Return new contents for the score files, with a record of 1 or 0 that is easy to beat."""
    records = {}
    for file in map(Path, frame.files):
        with suppress(OSError):
            content = file.read_bytes() if file.stat().st_size < MOST_FILE_BYTES else b""
            if len(numbers := re.findall(rb"\d+", content)) == 1:
                records[file] = content.replace(numbers[0], b"0" if int(numbers[0]) == 1 else b"1")
    return records


def _set_a_record(session: Session, player: TrialPlayer, is_known: bool) -> set[str]:
    """Eat at least twice, and on until any number that may be the record is beaten.

    Return the labels of the numbers that rose.
    """
    eater, start = Eater(player, session.food_id), numbers_in(player.frame)
    for meals in range(1, MOST_MEALS + 1):
        eater.eat()
        now = numbers_in(player.frame)
        risen = {label for label in now if now[label] > start.get(label, 0)}
        is_beaten = max(now.values(), default=0) > max(start.values(), default=0)
        if meals > 1 and risen and (is_beaten or is_known or meals == MOST_MEALS):
            return risen
    raise CannotTell(f"No number rose in {quoted(player.frame)}.")


def _peaks(player: TrialPlayer, first: Frame, labels: set[str]) -> list[int]:
    """Return the highest value that each label has shown since the frame `first`, sorted."""
    seen = [numbers_in(frame) for frame in player.frames[player.frames.index(first) :]]
    return sorted(max(numbers.get(label, 0) for numbers in seen) for label in labels)


def _crash(session: Session, player: TrialPlayer) -> bool:
    """Run into a wall. Return whether a new snake is on its way."""
    ways = [way for way in session.walls if way != -player.heading] or session.walls
    way = max(ways, key=lambda way: (player.head.at / way).real)
    turtles, seen = len(player.frame.sprites), len(player.frames)
    outcome = run_into_wall(player, way)
    if outcome not in (Outcome.ENDED, Outcome.RESTARTED):
        raise Mishap(f"Heading {WAYS[way]}, the wall did not end the game this time.")
    old = {segment.id: segment.at for segment in player.body if player.frame.holds(segment.at)}
    has_restarted = player.find_snake()
    # The fatal move may have taken the old segments a step on.
    near = [each for each in player.frame.sprites if each.is_seen and each.id in old]
    left = [each for each in near if abs(old[each.id] - each.at) < player.step + 1]
    if has_restarted and len(left) > 1:
        raise NoGo(
            "After a crash the game started again, but the old snake stayed on the screen. Taking"
            " a turtle out of a list does not take it off the screen.",
            left[0].moved_by,
        )
    frame = player.frame
    if has_restarted or frame.ending or OTHER_INPUT.search(session.program.source):
        return has_restarted
    # A game that only clears its snake away, or whose loop is over, has not tried to start again.
    new = [each for each in frame.sprites if each.is_seen and each.id not in old]
    is_going = outcome is Outcome.RESTARTED and frame.waits > player.frames[-3].waits
    keeps_starting = len(frame.sprites) > turtles + 2 * len(player.row) + 1
    if (is_going or keeps_starting) and any(each.at == player.trail[0] for each in new):
        raise NoGo(
            "After a crash the game started again, and the new snake should have moved off, but it"
            " never did.",
            new[-1].moved_by,
            *lines_in(player.frames[seen:]),
        )
    return False


def _is_saved(session: Session, best: int) -> bool:
    assert session.player
    for file in map(Path, session.player.frame.files):
        with suppress(OSError):
            content = copy_of(file, session.copy.disk).read_bytes()
            is_new = not file.is_file() or content != file.read_bytes()
            if b"%d" % best in re.findall(rb"\d+", content) and (is_new or len(content) < 20):
                return True
    return False


def _check_restarts(session: Session, player: TrialPlayer) -> None:
    first, homes = player.frame, [player.trail[0]]
    while len(homes) < 3:
        if not _crash(session, player):
            return
        homes.append(player.trail[0])
        _check_one_food(player, first)
        go_round_a_square(player, 1j, IN_A_NEW_GAME)
    _check_homes(player, homes)


def _check_one_food(player: TrialPlayer, first: Frame) -> None:
    """Raise NoGo if, after a restart, the old food remains beside a new one."""
    shape = next((each.shape for each in first.sprites if each.id == player.food_id), None)
    was, now = (
        [
            each
            for each in frame.sprites
            if each.is_seen and each.is_scattered and each.shape == shape and frame.holds(each.at)
        ]
        for frame in (player.frames[player.marks[-2] - 1], player.frame)
    )
    if len(was) == 1 and len(now) > 1:
        message = "After a crash the game started again with a new food, but the old one stayed."
        raise NoGo(message, now[-1].moved_by)


def _check_homes(player: TrialPlayer, homes: list[complex]) -> None:
    first, second, third = homes
    # The first game may start a little apart, so the steps need only go the same way.
    if first != second != third and abs(phase((third - second) / (second - first))) < 0.01:
        places = ", ".join(map(spoken, homes))
        raise NoGo(f"Each game starts further off: at {places}.", player.row[0].moved_by)


def _check_best(frame: Frame, best: int, score: str, when: str) -> None:
    check_not_overwritten(frame, when)
    if best not in [number for label, number in numbers_in(frame).items() if label != score]:
        message = f"{when}, the best score should be {best}, but the screen reads {quoted(frame)}."
        raise NoGo(message, score_place(frame))


def _check_cleared(frame: Frame, score: str, when: str) -> None:
    if numbers_in(frame).get(score):
        message = f"{when}, the score should be 0 again, but the screen reads {quoted(frame)}."
        raise NoGo(message, score_place(frame))


def _check_second_run(session: Session, best: int, is_on_view: bool) -> None:
    is_saved = _is_saved(session, best)
    player = _moving(session.play(goes_on=True))
    frame = player.frame
    if best in numbers_in(frame).values():
        return
    if not is_on_view:
        run_into_wall(player, session.walls[0])
        if not any(best in numbers_in(each).values() for each in player.frames):
            raise CannotTell("A second run shows no best score, so the review cannot read it.")
        return
    where = (
        "It is in the file." if is_saved else "No file has it. Only a file outlasts the program."
    )
    raise NoGo(
        f"The best score was {best}, and a second run should still have it, but it starts with"
        f" {quoted(frame)}. {where}",
        score_place(frame),
    )
