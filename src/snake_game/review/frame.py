"""What the learner's process and the review tell each other, as one line of JSON each time.

A point is a complex number, x + yj, so that `abs` is a distance and `* 1j` is a left turn.
A place is a line of the learner's code, as "snake.py:12", or "" if none is known.
"""

import json
import os
import zlib
from enum import StrEnum
from pathlib import Path
from typing import Final, NamedTuple, Self

## The lecture's step.
CELL_PIXELS: Final = 20
## Among the keys to press, this one closes the window.
CLOSE: Final = "<close>"


def copy_of(file: Path, scratch: Path) -> Path:
    """Return the file that the program gets in the place of one that it writes."""
    return scratch / str(zlib.crc32(os.fsencode(os.path.normcase(file))))


class Setup(NamedTuple):
    """How to run the program."""

    program: str
    ## Code under this folder is the learner's.
    root: str
    ## Where the files that it writes go instead.
    scratch: str
    is_shown: bool


class Order(NamedTuple):
    """What to do before the next frame."""

    keys: tuple[str, ...] = ()
    ## The x and y that chance should give next, as nearly as the program's own ranges allow.
    wish: tuple[float, ...] = ()
    ## For the frame's question.
    answer: str = ""


class Sprite(NamedTuple):
    """A turtle, or a stamp."""

    id: int
    x: float
    y: float
    shape: str
    is_shown: bool
    ## Whether its colour differs from the background's.
    stands_out: bool
    ## Whether it was put here by chance.
    is_scattered: bool
    ## Whether it has written, stamped, dotted or filled something.
    has_marks: bool
    ## Where the first line that it drew, of those that can be seen, starts; or empty.
    line_start: tuple[float, ...]
    moved_by: str

    @property
    def at(self) -> complex:
        """Its point."""
        return complex(self.x, self.y)

    @property
    def is_seen(self) -> bool:
        """Whether a person would see it, if it is in the window."""
        return self.is_shown and self.stands_out


class Text(NamedTuple):
    """Something written on the screen."""

    words: str
    x: float
    y: float
    ## Of one line of it.
    height: float
    writer: int
    stands_out: bool
    written_by: str


class Measure(NamedTuple):
    """A call of `distance`, from one turtle to another."""

    one: int
    other: int
    gap: float
    place: str


class End(StrEnum):
    """Why a program is no longer running."""

    EXIT = "exit"
    ERROR = "error"
    ## It raised an error, but only once its window was closed.
    ERROR_ON_CLOSING = "error on closing"
    ## It passed a limit of time, memory or printing.
    STUCK = "stuck"
    ## It did something that may be right, but that the review cannot follow or allow.
    UNSUPPORTED = "unsupported"
    NO_TK = "no tk"


class Ending(NamedTuple):
    """How a program ended."""

    kind: str
    message: str = ""
    place: str = ""
    ## The files and functions of the learner's that were running.
    calls: str = ""


class Frame(NamedTuple):
    """The screen when the program rests, and what it has done on the way there."""

    sprites: tuple[Sprite, ...] = ()
    texts: tuple[Text, ...] = ()
    half_width: float = 0
    half_height: float = 0
    ## Whether a picture or a filled shape lies behind the game.
    has_backdrop: bool = False
    ## Whether turtle shows each step of each turtle, as it does without `tracer(0)`.
    is_animated: bool = False
    ## How often a turtle has been drawn.
    paints: int = 0
    ## Since the last frame.
    measures: tuple[Measure, ...] = ()
    ## The last place that compared a coordinate with a wall's.
    wall_test: str = ""
    ## Whether such a test was the last before the first writing, since the last frame.
    wrote_at_wall: bool = False
    ## The program's own time, in seconds; and how often it has rested, and waited.
    clock: float = 0
    rests: int = 0
    waits: int = 0
    ## Each key that has a function, with the place that bound it.
    keys: dict[str, str] = {}  # noqa: RUF012 - never changed
    ## A place that gave None to a key with no function, as `onkey(snake.up(), "Up")` does.
    bound_nothing: str = ""
    is_listening: bool = False
    ## The files that it has opened, other than code.
    files: tuple[str, ...] = ()
    ## What it asks in a dialog or in the terminal, if it waits for an answer.
    question: str | None = None
    is_in_terminal: bool = False
    ending: Ending | None = None

    @classmethod
    def read(cls, line: bytes) -> Self:
        """Rebuild a frame from its JSON."""
        frame = cls(*json.loads(line))
        return frame._replace(
            sprites=tuple(Sprite(*sprite) for sprite in frame.sprites),
            texts=tuple(Text(*text) for text in frame.texts),
            measures=tuple(Measure(*measure) for measure in frame.measures),
            ending=frame.ending and Ending(*frame.ending),
        )

    def edge(self, direction: complex) -> float:
        """Return how far the window's edge is from its middle, that way."""
        return self.half_width if direction.real else self.half_height

    def holds(self, point: complex, margin: float = 0) -> bool:
        """Tell whether the point is in the window, or no more than the margin outside it."""
        return max(abs(point.real) - self.half_width, abs(point.imag) - self.half_height) <= margin
