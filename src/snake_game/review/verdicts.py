"""The eight steps, and what can be said of each."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from snake_game.review.frame import Measure, ProgramEnd


class Step(IntEnum):
    """The eight steps of building Snake, in the order of the lectures."""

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
    """The result of a step. No-Go needs a fault that was seen; a doubt gives Unknown."""

    GO = "go"
    NO_GO = "no-go"
    NOT_YET = "not yet"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    """A verdict, with what was seen."""

    verdict: Verdict
    message: str
    ## The learner's line that is known to have to do with it, such as that of an error.
    place: str = ""
    ## Where the search for the line begins. These are never shown.
    leads: tuple[str, ...] = ()
    ## The test that decided, which is named if no change mends the fault.
    test: Measure | None = None
    ## The error, if that is what was seen.
    error: ProgramEnd | None = None
    ## Where the function of the key that did it begins, which is named if no change mends it.
    key_function: str = ""


class Tip(NamedTuple):
    """A flaw that no step is about, with its remedy."""

    message: str
    place: str = ""


class CannotTell(Exception):
    """Ends a trial as Unknown, for the reason given."""


class Mishap(CannotTell):
    """Ends a trial that may go better with other luck, as when a monster was in the way."""


class NoGo(Exception):
    """Ends a trial with a fault, which belongs to the trial's own step or to `step`."""

    def __init__(
        self, message: str, *leads: str, step: Step | None = None, test: Measure | None = None
    ) -> None:
        """Build the No-Go finding. `leads` are the places where the line search starts."""
        self.finding, self.step = Finding(Verdict.NO_GO, message, "", leads, test), step


def go(message: str) -> Finding:
    """Return a Go finding, whose message says what was seen to work."""
    return Finding(Verdict.GO, message)


def not_yet(message: str) -> Finding:
    """Return a Not yet finding, whose message says what is still to build."""
    return Finding(Verdict.NOT_YET, message)
