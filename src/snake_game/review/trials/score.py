"""Step 5: the score."""

import re
from collections import Counter
from itertools import combinations
from typing import Final

from snake_game.review.frame import Frame, Text
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet

## Words stand on their point. They can be read if this share of their height is in the window.
LEGIBLE_SHARE: Final = 0.55
MEALS: Final = 2


def numbers_in(frame: Frame) -> Counter[int]:
    """Return the numbers that are written on the screen."""
    words = " ".join(dict.fromkeys(text.words for text in frame.texts if _is_legible(frame, text)))
    return Counter(map(int, re.findall(r"\d{1,9}", words)))


def quoted(frame: Frame) -> str:
    """Return the writing that holds numbers."""
    lines = [" ".join(text.words.split()) for text in _scores(frame) if _is_legible(frame, text)]
    return " and ".join(f'"{line}"' for line in dict.fromkeys(lines)) or "nothing"


def score_place(frame: Frame) -> str:
    """Return the line that last wrote a number."""
    return next((text.written_by for text in reversed(_scores(frame))), "")


def check_not_overwritten(frame: Frame, when: str) -> None:
    """Refuse two different scores in one place."""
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
    if not any(re.search(r"(?i)score|\b0\b", text.words) for text in texts) and not _rise(frames):
        if re.search(r"Label|create_text", session.program.source):
            raise CannotTell("The review can read only what a turtle writes.")
        return not_yet("No score is written on the screen.")
    if not any(numbers_in(frame) for frame in frames[1:]):
        text = texts[-1]
        what = "most of it is outside the window" if text.stands_out else "its colour hides it"
        what = what if _scores(frames[-1]) else "it is gone after a meal"
        message = f'"{text.words}" should be there to read, but {what}.'
        raise NoGo(f"{message} Look at what its turtle does before it writes.", text.written_by)
    for meals, frame in enumerate(frames):
        check_not_overwritten(frame, "After a meal" if meals else "At the start")
        if meals and not _rise(frames[meals - 1 : meals + 1]):
            raise NoGo(
                f"The score should rise with a meal, but it read {quoted(frames[meals - 1])} before"
                f" and {quoted(frame)} after. Is it raised, and then written again?",
                score_place(frame),
            )
    session.usable.add(Step.SCORE)
    writers = {text.writer for text in texts}
    for sprite in frames[0].sprites:
        if sprite.id in writers and tuple(sprite.line_start) == (0, 0):
            message = "The score's turtle draws a line from the middle of the screen to its place."
            raise NoGo(f"{message} Its pen is down until you say otherwise.", sprite.moved_by)
    return go(f"It went from {quoted(frames[0])} to {quoted(frames[-1])} in two meals.")


def _rise(frames: list[Frame]) -> bool:
    before, after = numbers_in(frames[0]), numbers_in(frames[-1])
    return max(after - before, default=0) > min(before - after, default=0)


def _scores(frame: Frame) -> list[Text]:
    return [text for text in frame.texts if re.search(r"\d", text.words)]


def _is_legible(frame: Frame, text: Text) -> bool:
    middle = complex(text.x, text.y + LEGIBLE_SHARE * text.height)
    return text.stands_out and frame.holds(middle)
