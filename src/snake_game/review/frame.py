"""What the learner's process and the review tell each other, as one line of JSON each time.

A point is a complex number, x + yj, so that `abs` is a distance and `* 1j` is a left turn.
A place is a line of the learner's code, as "snake.py:12", or "" if none is known.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Final, NamedTuple, Self

## The lecture's step.
CELL_PIXELS: Final = 20
## Among the keys to press, this one closes the window.
CLOSE: Final = "<close>"


def copy_of(file: Path, disk: Path) -> Path:
    """Return the path of a real file's copy in the scratch folder `disk`."""
    return disk.joinpath(file.anchor.encode().hex(), *file.parts[1:])


def original_of(path: Path, disk: Path) -> Path:
    """Return the real path of a copy in `disk`. Any other path is returned as it is."""
    with suppress(ValueError):
        anchor, *parts = path.relative_to(disk).parts
        return Path(bytes.fromhex(anchor).decode(), *parts)
    return path


class Conditions(NamedTuple):
    """The conditions under which a trial is played."""

    seed: int = 21
    ## Whether the review may choose the results of `random`, to place the food and save time.
    has_wishes: bool = True
    ## Whether positions are rounded, which takes away the drift of `forward`.
    is_rounded: bool = False


class RunSetup(NamedTuple):
    """How to run the program. Its file and the two folders are the real ones."""

    program: str
    ## The folder that the file name in a place, such as "snake.py:12", is relative to.
    root: str
    working_folder: str
    disk: str
    ## The id of the review's process.
    review: int
    is_shown: bool = False
    seed: int = 21
    is_rounded: bool = False
    ## The processor time that the program may use between two frames.
    most_seconds: float = 5


class Order(NamedTuple):
    """What to do before the next frame."""

    keys: tuple[str, ...] = ()
    ## The x and y that `random` should give next, as nearly as the program's ranges allow.
    wish: tuple[float, ...] = ()
    ## The reply to the dialog, if the last frame had a question.
    answer: str = ""


class SeenTurtle(NamedTuple):
    """A snapshot of one turtle or stamp in a frame."""

    id: int
    x: float
    y: float
    shape: str
    is_shown: bool
    ## Whether its colour differs from the background's.
    stands_out: bool
    ## Whether its position came from `random`.
    is_scattered: bool
    ## Whether it has written, stamped, dotted or filled something.
    has_marks: bool
    ## Where the first line that it drew, of those that can be seen, starts; or empty.
    line_start: tuple[float, ...]
    moved_by: str
    ## Whether its last move drew a line, and whether turtle showed that move on its way.
    is_drawing: bool = False
    is_animated: bool = False

    @property
    def at(self) -> complex:
        """Its position, as x + yj."""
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
    ## The height of one line of the text, in pixels.
    height: float
    writer: int
    stands_out: bool
    written_by: str
    ## How many times these words lie on this spot.
    copies: int = 1
    ## Its item on the canvas. The same words, written again, get another.
    item: int = 0


class Measure(NamedTuple):
    """A call of `distance` from one turtle to another; or of `xcor`, `ycor` or `heading`."""

    one: int
    ## The same turtle again, unless it is a distance.
    other: int
    value: float
    place: str
    what: str = "distance"

    def is_between(self, turtles: set[int]) -> bool:
        """Tell whether it is the distance from one of those turtles to another of them."""
        is_pair = self.what == "distance" and self.one != self.other
        return is_pair and {self.one, self.other} <= turtles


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


class ProgramEnd(NamedTuple):
    """How a program ended."""

    kind: str
    message: str = ""
    place: str = ""
    ## The learner's lines that were running, the innermost last.
    calls: tuple[str, ...] = ()


def _ending(sent: ProgramEnd | None) -> ProgramEnd | None:
    return sent and ProgramEnd(sent[0], sent[1], sent[2], tuple(sent[3]))


class Frame(NamedTuple):
    """A snapshot of the screen when the program pauses, and what ran since the last one."""

    sprites: tuple[SeenTurtle, ...] = ()
    texts: tuple[Text, ...] = ()
    ## What was written and taken away again since the last frame, so that nobody saw it.
    wiped: tuple[Text, ...] = ()
    half_width: float = 0
    half_height: float = 0
    ## Whether a picture or a filled shape lies behind the game.
    has_backdrop: bool = False
    ## How often a turtle or a stamp has been drawn.
    paints: int = 0
    ## Since the last frame: each distance, and each other measure that a line compared.
    measures: tuple[Measure, ...] = ()
    ## The places that have run for the first time, and the measures whose `if` led to one.
    lines: tuple[str, ...] = ()
    decisions: tuple[Measure, ...] = ()
    ## The new places that name a function without calling it, like `snake.move`, with the name.
    uncalled: dict[str, str] = {}  # noqa: RUF012 - never changed
    ## An error in a key's function. Tk prints it, and the game goes on.
    error: ProgramEnd | None = None
    ## The program's own time, in seconds; and how often it has rested, and waited.
    clock: float = 0
    rests: int = 0
    waits: int = 0
    ## The waits that its clock does not show: turtle's own delay, and a loop that only works.
    untimed_waits: int = 0
    ## Each key that has a function, with the place that bound it.
    keys: dict[str, str] = {}  # noqa: RUF012 - never changed
    ## Where each key's function begins, if it is the learner's own.
    key_functions: dict[str, str] = {}  # noqa: RUF012 - never changed
    ## A place that gave None to a key with no function, as `onkey(snake.up(), "Up")` does.
    bound_nothing: str = ""
    is_listening: bool = False
    ## The files that it has opened, other than code.
    files: tuple[str, ...] = ()
    ## What it asks in a dialog or in the terminal, if it waits for an answer.
    question: str | None = None
    is_in_terminal: bool = False
    ending: ProgramEnd | None = None

    @classmethod
    def read(cls, line: bytes) -> Self:
        """Rebuild a frame from its JSON."""
        frame = cls(*json.loads(line))
        return frame._replace(
            sprites=tuple(SeenTurtle(*sprite) for sprite in frame.sprites),
            texts=tuple(Text(*text) for text in frame.texts),
            wiped=tuple(Text(*text) for text in frame.wiped),
            measures=tuple(Measure(*measure) for measure in frame.measures),
            decisions=tuple(Measure(*measure) for measure in frame.decisions),
            error=_ending(frame.error),
            ending=_ending(frame.ending),
        )

    def edge(self, direction: complex) -> float:
        """Return how far the window's edge is from its middle, that way."""
        return self.half_width if direction.real else self.half_height

    def shows_line(self, sprite: SeenTurtle) -> bool:
        """Tell whether a turtle's line is surely in view. An old one may lie under a backdrop."""
        return bool(sprite.line_start) and (sprite.is_drawing or not self.has_backdrop)

    def holds(self, point: complex, margin: float = 0) -> bool:
        """Tell whether the point is in the window, or no more than the margin outside it."""
        return max(abs(point.real) - self.half_width, abs(point.imag) - self.half_height) <= margin


def lines_in(frames: Iterable[Frame]) -> list[str]:
    """Return the places that ran for the first time in those frames, in order."""
    return [place for frame in frames for place in frame.lines]
