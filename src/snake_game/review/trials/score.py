"""Step 5: the score."""

import re
from collections import Counter
from itertools import combinations, pairwise
from typing import Final

from snake_game.review.frame import CELL_PIXELS, Frame, Text
from snake_game.review.player import TrialPlayer
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.ways import spoken

## Text rises from its position. It is legible if this share of its height is in the window.
LEGIBLE_SHARE: Final = 0.55
MEALS: Final = 2


def numbers_in(frame: Frame) -> dict[str, int]:
    """Return the numbers that are written on the screen, by the words before each."""
    numbers: dict[str, int] = {}
    texts = sorted(_scores(frame), key=lambda text: (text.x, text.y))
    # A text and its shadow count once.
    for text in dict.fromkeys(each.words for each in texts if _is_legible(frame, each)):
        for words, number in re.findall(r"(\D*)(\d{1,9})", text):
            label = "".join(filter(str.isalpha, words)).lower()
            while label in numbers:
                label += "+"
            numbers[label] = int(number)
    return numbers


def quoted(frame: Frame) -> str:
    """Return the legible texts that contain numbers, in quotes, for a message."""
    lines = [" ".join(text.words.split()) for text in _scores(frame) if _is_legible(frame, text)]
    return " and ".join(f'"{line}"' for line in dict.fromkeys(lines)) or "nothing"


def score_place(frame: Frame) -> str:
    """Return the line that last wrote a number."""
    return next((text.written_by for text in reversed(_scores(frame))), "")


def check_not_overwritten(frame: Frame, when: str) -> None:
    """Raise NoGo if a new score is written on top of an old one."""
    if frame.has_backdrop:
        return  # The old one may have been painted over.
    for old, new in combinations([text for text in _scores(frame) if text.stands_out], 2):
        is_same = old.words.startswith(new.words.rstrip()) or new.words.startswith(old.words)
        if (old.x, old.y) == (new.x, new.y) and old.writer == new.writer and not is_same:
            raise NoGo(
                f'{when}, "{new.words}" is written on top of "{old.words}", and should have taken'
                " its place. What a turtle writes stays until it is taken away.",
                new.written_by,
            )


def check_not_wiped(frames: list[Frame], when: str) -> None:
    """Raise NoGo if a score was written in those frames, and the last of them shows none."""
    wiped = [text for frame in frames for text in frame.wiped if re.search(r"\d", text.words)]
    if wiped and not _scores(frames[-1]):
        message = f'{when}, "{wiped[-1].words}" is written, but taken away before it can be seen.'
        raise NoGo(message, wiped[-1].written_by, step=Step.SCORE)


def try_score(session: Session) -> Finding:
    """The score can be read, and rises with a meal, in place of the old one."""
    player = session.play()
    player.survive(player.move())
    eater = Eater(player, session.food_id)
    frames = [player.frame]
    for _ in range(MEALS):
        eater.eat()
        frames.append(player.frame)
    texts = [text for frame in frames for text in _scores(frame)]
    if unfilled := next((text for text in player.frame.texts if "{" in text.words), None):
        message = f'The screen reads "{unfilled.words}", and should have a number for the braces.'
        raise NoGo(message, unfilled.written_by)
    check_not_wiped(player.frames[player.marks[2] :], "After a meal")
    _check_written_at_once(session, player.frames[: player.marks[2]])
    has_changed = len({tuple(text.words for text in _scores(frame)) for frame in frames}) > 1
    has_zero = any(re.search(r"\b0\b", text.words) for text in texts)
    # A number that is written once at the start, and again at each meal, is meant to be the score.
    writings = {text.item for frame in player.frames for text in _scores(frame)}
    is_rewritten = len(writings) == len(frames) > len(_scores(frames[-1]))
    if not (has_changed or has_zero or is_rewritten):
        if re.search(r"Label|create_text", session.program.source):
            raise CannotTell("The review can read only what a turtle writes.")
        session.usable.add(Step.SCORE)  # A restart can be judged without one.
        return not_yet("No score is written on the screen.")
    if not any(numbers_in(frame) for frame in frames[1:]):
        text = texts[-1]
        what = "most of it is outside the window" if text.stands_out else "its colour hides it"
        what = what if _scores(frames[-1]) else "it is gone after a meal"
        raise NoGo(f'"{text.words}" should be there to read, but {what}.', text.written_by)
    for meals, frame in enumerate(frames):
        check_not_overwritten(frame, "After a meal" if meals else "At the start")
        if meals and not _rise(frames[meals - 1 : meals + 1]):
            raise NoGo(
                f"The score should rise with a meal, but it read {quoted(frames[meals - 1])} before"
                f" and {quoted(frame)} after.",
                score_place(frame),
            )
    _check_not_ticking(player)
    session.usable.add(Step.SCORE)
    _check_writers(frames[0], {text.writer for text in texts})
    return go(f"It went from {quoted(frames[0])} to {quoted(frames[-1])} in two meals.")


def _check_written_at_once(session: Session, frames: list[Frame]) -> None:
    """Raise NoGo if the game starts with no score, and with a function that lacks its brackets."""
    assert session.player
    if not _scores(frames[-1]) and _scores(session.player.frame):
        file = score_place(session.player.frame).rpartition(":")[0]
        for place, name in (pair for frame in frames for pair in frame.uncalled.items()):
            if place.startswith(f"{file}:") and f"def {name}(" in session.program.source:
                message = f"There is no score before the first meal. Your program names {name}"
                raise NoGo(f"{message}, but nothing comes of that.", place)


def _check_not_ticking(player: TrialPlayer) -> None:
    """Raise NoGo if the score rises equally in every move, with or without a meal."""
    seen = [numbers_in(player.frames[mark - 1]) for mark in player.marks[2:]]
    rises = [
        {after.get(label, 0) - before.get(label, 0) for before, after in pairwise(seen)}
        for label in seen[-1]
    ]
    if all(len(each) == 1 for each in rises) and any(each != {0} for each in rises):
        message = "The score should rise with a meal, but it rises in every move, meal or not."
        raise NoGo(message, score_place(player.frame))


def _check_writers(frame: Frame, writers: set[int]) -> None:
    """Raise NoGo if the scoreboard shows its turtle or a line, or writes in the middle."""
    for sprite in (each for each in frame.sprites if each.id in writers):
        leads = (sprite.moved_by, score_place(frame))
        if tuple(sprite.line_start) == (0, 0) and frame.shows_line(sprite):
            message = "The score's turtle draws a line from the middle of the screen to its place."
            raise NoGo(f"{message} Its pen is down until you say otherwise.", *leads)
        if sprite.is_seen and sprite.shape == "classic" and frame.holds(sprite.at):
            where = spoken(sprite.at)
            raise NoGo(f"The score's turtle itself is in view, as an arrow at {where}.", *leads)
    for text in _scores(frame):
        if abs(complex(text.x, text.y)) < 2 * CELL_PIXELS and 0 < text.height < 3 * CELL_PIXELS:
            message = f'"{text.words}" is written in the middle of the field, where the snake runs.'
            moves = (each.moved_by for each in frame.sprites if each.id == text.writer)
            raise NoGo(message, *filter(None, moves), text.written_by)


def _rise(frames: list[Frame]) -> bool:
    before, after = (Counter(numbers_in(frames[end]).values()) for end in (0, -1))
    # "Score:-0" has a dash, but no minus.
    had_dash, has_dash = (bool(re.search(r"-\d", quoted(frames[end]))) for end in (0, -1))
    if has_dash and before and not had_dash:
        return False
    return max(after - before, default=0) > min(before - after, default=0)


def _scores(frame: Frame) -> list[Text]:
    return [text for text in frame.texts if re.search(r"\d", text.words)]


def _is_legible(frame: Frame, text: Text) -> bool:
    middle = complex(text.x, text.y + LEGIBLE_SHARE * text.height)
    return text.stands_out and frame.holds(middle)
