"""Step 8: starting again, and the high score."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Final

from snake_game.review.frame import Frame, copy_of
from snake_game.review.player import QUIT_KEYS, Outcome, Player
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater
from snake_game.review.trials.score import check_not_overwritten, numbers_in, quoted, score_place
from snake_game.review.trials.walls import run_into_wall
from snake_game.review.verdicts import CannotTell, Finding, NoGo, go, not_yet
from snake_game.review.ways import WAYS

BEST: Final = re.compile(r"(?i)high|best|record|\b(hi|hs|top)\b")
MOST_MEALS: Final = 12
MOST_FILE_BYTES: Final = 200


def try_high_score(session: Session) -> Finding:
    """After a restart it can be steered again, the best score stays, and a second run has it."""
    disk = _disk_without_record(session)
    player = session.play(disk)
    player.survive(player.move())
    start = player.frame
    is_on_view = any(BEST.search(text.words) for text in start.texts)
    _set_a_record(session, player, is_on_view)
    has_restarted = _crash(session, player)
    best = _best_seen(player, start)
    words = " ".join(text.words for frame in player.frames for text in frame.texts)
    if has_restarted:
        _check_steering(player)
    if not BEST.search(words) and not _is_saved(best, disk):
        restart = "The game starts again, but keeps" if has_restarted else "The game keeps"
        return not_yet(f"{restart} no high score. That comes on day 24.")
    if re.search(r"(?i)\bli(fe|ves)\b", words):
        raise CannotTell("The game has lives, so the review cannot tell when it is over.")
    if has_restarted and is_on_view:
        _check_scores(player.frame, start, best, "After a crash")
        Eater(player, session.food_id).eat()
        has_restarted_again = _crash(session, player)
        best = _best_seen(player, start)
        if has_restarted_again:
            _check_scores(player.frame, start, best, "After a second game, with a lower score")
    for key in set(QUIT_KEYS) & set(player.frame.keys):
        player.move(key)
    player.close_window()
    _check_second_run(session, disk, best, is_on_view)
    restart = "It starts again and can be steered, and the" if has_restarted else "The"
    return go(f"{restart} best score is still there in a second run.")


def _disk_without_record(session: Session) -> Path:
    """A stored record may take hours to beat, so the program gets a copy that says 0."""
    disk = session.new_disk()
    assert session.player
    for file in map(Path, session.player.frame.files):
        with suppress(OSError):
            if file.stat().st_size < MOST_FILE_BYTES:
                zeroed, numbers = re.subn(rb"\d+", b"0", file.read_bytes())
                if numbers == 1:
                    copy_of(file, disk).write_bytes(zeroed)
    return disk


def _set_a_record(session: Session, player: Player, is_on_view: bool) -> None:
    """Eat at least twice, until the score is above every number at the start."""
    eater, start = Eater(player, session.food_id), numbers_in(player.frame)
    for meals in range(1, MOST_MEALS + 1):
        eater.eat()
        risen = numbers_in(player.frame) - start
        if meals > 1 and len(risen) > 1 and is_on_view:
            raise CannotTell("Several numbers on the screen change. Which is the score is unclear.")
        if meals > 1 and risen and (max(risen) > max(start, default=0) or not is_on_view):
            return
    raise CannotTell(f"The review could not beat the record in {quoted(player.frame)}.")


def _best_seen(player: Player, start: Frame) -> int:
    """The way to a wall may lead over more food, so the best is read and not counted."""
    frames = player.frames[player.frames.index(start) :]
    return max(number for frame in frames for number in numbers_in(frame) - numbers_in(start))


def _crash(session: Session, player: Player) -> bool:
    """Run into a wall. Return whether a new snake is on its way."""
    ways = [way for way in session.walls if way != -player.heading] or session.walls
    way = max(ways, key=lambda way: (player.head.at / way).real)
    outcome = run_into_wall(player, way)
    if outcome not in (Outcome.ENDED, Outcome.RESTARTED):
        raise CannotTell(f"Heading {WAYS[way]}, the wall did not end the game this time.")
    old = {segment.id: segment.at for segment in player.body if player.frame.holds(segment.at)}
    has_restarted = player.find_snake()
    left = [each for each in player.frame.sprites if each.is_seen and old.get(each.id) == each.at]
    if has_restarted and len(left) > 1:
        raise NoGo(
            "After a crash the game started again, but the old snake stayed on the screen. Taking"
            " a turtle out of a list does not take it off the screen.",
            left[0].moved_by,
        )
    if has_restarted or outcome is Outcome.ENDED or session.may_be_waiting():
        return has_restarted
    # A game that only clears its snake away, or whose loop is over, has not tried to start again.
    frame = player.frame
    has_new_snake = any(each.is_seen and each.at == player.trail[0] for each in frame.sprites)
    if has_new_snake and frame.waits > player.frames[-3].waits and not frame.ending:
        raise NoGo(
            "After a crash the game started again, and the new snake should have moved off, but it"
            " never did. Which turtle is the head after the reset?",
            player.head.moved_by,
        )
    return False


def _is_saved(best: int, disk: Path) -> bool:
    return any(b"%d" % best in file.read_bytes() for file in disk.iterdir())


def _check_steering(player: Player) -> None:
    heading = player.heading
    key = player.steering[heading, heading * 1j]
    player.survive(player.move(key))
    if player.heading == heading:
        raise NoGo(
            f"After a crash the game started again, and the key {key} should have turned the new"
            " snake, but it went straight on. Which turtle do the keys turn after the reset?",
            player.head.moved_by,
        )


def _check_scores(frame: Frame, start: Frame, best: int, when: str) -> None:
    check_not_overwritten(frame, when)
    numbers, place = numbers_in(frame), score_place(frame)
    if best not in numbers:
        message = f"{when}, the best score should be {best}, but the screen reads {quoted(frame)}."
        raise NoGo(f"{message} Look at when the two are compared, and written.", place)
    if numbers_in(start)[0] > 1 and 0 not in numbers:
        message = f"{when}, the score should be 0 again, but the screen reads {quoted(frame)}."
        raise NoGo(f"{message} Look at when it is set back, and written.", place)


def _check_second_run(session: Session, disk: Path, best: int, is_on_view: bool) -> None:
    player = session.play(disk)
    player.survive(player.move())
    frame = player.frame
    if best in numbers_in(frame):
        return
    if not is_on_view:
        run_into_wall(player, session.walls[0])
        if not any(best in numbers_in(each) for each in player.frames):
            raise CannotTell("A second run shows no best score, so the review cannot read it.")
        return
    is_saved = _is_saved(best, disk)
    hint = "It is in the file, so look at how it is read." if is_saved else "No file has it."
    raise NoGo(
        f"The best score was {best}, and a second run should still have it, but it starts with"
        f" {quoted(frame)}. {hint}{'' if is_saved else ' Only a file outlasts the program.'}",
        score_place(frame),
    )
