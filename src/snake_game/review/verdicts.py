"""The eight steps, and what can be said of each."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Step(IntEnum):
    """In the order of the lectures."""

    BODY = 1
    MOVING = 2
    KEYS = 3
    FOOD = 4
    SCORE = 5
    WALLS = 6
    TAIL = 7
    HIGH_SCORE = 8

    @property
    def title(self) -> str:
        """Its name in words."""
        return self.name.lower().replace("_", " ")


class Verdict(StrEnum):
    """No-Go needs a fault that was seen. Whatever is in doubt is Unknown."""

    GO = "go"
    NO_GO = "no-go"
    NOT_YET = "not yet"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    """A verdict with its reason, and the learner's line that has most to do with it."""

    verdict: Verdict
    message: str
    place: str = ""


class Tip(NamedTuple):
    """A flaw that the lecture's own game has too."""

    message: str
    place: str = ""


class CannotTell(Exception):
    """Ends a trial as Unknown, for the reason given."""


class NoGo(Exception):
    """Ends a trial at a fault: of its own step, or of the one that is named."""

    def __init__(self, message: str, place: str = "", step: Step | None = None) -> None:
        """Say what was done, what should have happened and what did, and give a hint."""
        self.finding, self.step = Finding(Verdict.NO_GO, message, place), step


def go(message: str) -> Finding:
    """Say what was seen to work."""
    return Finding(Verdict.GO, message)


def not_yet(message: str) -> Finding:
    """Say what there is still to build."""
    return Finding(Verdict.NOT_YET, message)
