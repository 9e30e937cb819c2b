"""Watches a run as a person would: finds the snake by how it moves, and follows it."""

import re
from enum import Enum, auto
from typing import Final

from snake_game.review.frame import (
    CELL_PIXELS,
    CLOSE,
    Frame,
    Measure,
    Order,
    ProgramEnd,
    SeenTurtle,
)
from snake_game.review.rows import count_of, row_at
from snake_game.review.run import Run
from snake_game.review.verdicts import CannotTell, Mishap
from snake_game.review.ways import spoken, way_of

## A snake that stands still for this long, by the program's simulated clock, has stopped.
PATIENCE_SECONDS: Final = 12
## In pixels. A turtle that goes further at once has jumped.
LONGEST_STEP: Final = 60
## A game that makes new turtles this often, with no snake on the move, keeps starting again.
MOST_REBIRTHS: Final = 8
## In pixels, between the head and another piece: so near, that piece may have ended the game.
REACH: Final = 45
## The first food is asked for here, off the paths of the trials that are not about it.
FIRST_FOOD: Final = -100 - 80j
## The keys that may start a game, the likeliest first; and those that may close it.
START_KEYS: Final = ("space", "Return", "r", "Right", "d", "Up", "w")
QUIT_KEYS: Final = ("q", "Q", "Escape", "e", "x", "n")


class Outcome(Enum):
    """What came of waiting for the snake's next move."""

    MOVED = auto()
    WRAPPED = auto()
    RESTARTED = auto()
    ENDED = auto()


class Watcher:
    """Follows one run of the program. `head` to `body` are set once the snake is found."""

    head: SeenTurtle
    heading: complex
    step: float
    ## The head's last move, even one at a slant.
    stride: complex
    ## Each point that the head has been on.
    trail: list[complex]
    ## The segments as they lay before the first move.
    row: list[SeenTurtle]
    ## The turtles that have come onto the head's path, and the head, as of the last move.
    body: list[SeenTurtle]

    def __init__(self, run: Run, has_wishes: bool = True) -> None:
        """Start before the first frame."""
        self.run, self.has_wishes = run, has_wishes
        self.wish: complex | None = FIRST_FOOD
        self.frames: list[Frame] = []
        self.measures: dict[tuple[int, int], Measure] = {}
        ## The measures of coordinates and headings that a line has compared, the last of each.
        self.readings: dict[tuple[str, str, int], Measure] = {}
        ## How many frames there were before each move, and before each wait for one.
        self.marks = [0]
        ## The last error in a key's function, since the snake was found.
        self.error: ProgramEnd | None = None
        self.has_answered = False
        ## The ids of the food that is being hunted, and of the other turtles that walk about.
        self.food_id: int | None = None
        self.wanderers: set[int] = set()
        ## Whether every move has been of the same length.
        self.is_regular = True
        ## The ids of all that have been segments.
        self.own: set[int] = set()
        self._moved: set[int] = set()

    @property
    def frame(self) -> Frame:
        """What is on the screen now."""
        return self.run.frame

    @property
    def length(self) -> int:
        """The number of visible segments, counting those on one spot as one."""
        return count_of([segment for segment in self.body if segment.is_seen])

    @property
    def lately(self) -> list[Frame]:
        """The frames since the move before the last. A crash shows a frame after its cause."""
        return self.frames[self.marks[-2:][0] :]

    @property
    def decision(self) -> Measure | None:
        """The latest measure in `lately` whose `if` led to a line that had not run before."""
        tests = [each for frame in self.lately for each in frame.decisions]
        return next((each for each in reversed(tests) if self._is_about_the_snake(each)), None)

    @property
    def wall_tests(self) -> list[Measure]:
        """The comparisons of one turtle's coordinate, on lines that measure no other turtle."""
        tests = [each for each in self.readings.values() if self._is_about_the_snake(each)]
        shared = {a.place for a in tests for b in tests if a.place == b.place and a.one != b.one}
        return [each for each in tests if each.place not in shared]

    @property
    def has_border(self) -> bool:
        """Whether the program has drawn something that may mark a field of its own."""
        # The end of a game may clear it away, so each frame since the first move counts.
        first = self.marks[:2][-1]
        return any(
            frame.has_backdrop
            or any(e.line_start and not (e.is_scattered or e.id in self.own) for e in frame.sprites)
            for frame in (*self.frames[first:], self.frame)
        )

    def find_snake(self) -> bool:
        """Wait for a snake to move, and try the keys if none does. Return whether one has."""
        if self._watch():
            return True
        keys = dict.fromkeys([*START_KEYS, *self.frame.keys])
        return any(
            self._watch(key) for key in keys if key in self.frame.keys and key not in QUIT_KEYS
        )

    def move(self, *keys: str) -> Outcome:
        """Press the keys, and wait for the next move."""
        waited = 0.0
        self.marks.append(len(self.frames))
        while waited < PATIENCE_SECONDS and not self.frame.ending and self.frame.question is None:
            before = self.frame
            changed = self._next_frame(Order(keys))
            keys = ()
            waited += min(self.frame.clock - before.clock, 1)
            self._note_wanderers(before, changed)
            if outcome := self._follow(before, changed):
                return outcome if outcome is Outcome.MOVED else self._unless_hit(outcome)
        return self._unless_hit(Outcome.ENDED)

    def moves_for(self, pixels: float) -> int:
        """Return how many moves go that far, and at least one."""
        return max(1, round(pixels / self.step))

    def close_window(self) -> None:
        """Close the window, and let the program come to its end."""
        self._next_frame(Order((CLOSE,)))
        for _ in range(PATIENCE_SECONDS):
            self._next_frame(Order())

    def _is_about_the_snake(self, test: Measure) -> bool:
        """Tell whether a measure may end the game: not a heading, nor of wanderers alone."""
        return test.what != "heading" and not {test.one, test.other} <= self.wanderers

    def _is_inside(self, sprite: SeenTurtle) -> bool:
        """Tell whether a turtle is too far inside the window to be part of a wall."""
        return self.frame.holds(sprite.at * 1.3)

    def _unless_hit(self, outcome: Outcome) -> Outcome:
        """Return the outcome, or raise Mishap if a monster or the like may have caused it."""
        test, head = self.decision, self.head.at
        if test and (test.what != "distance" or {test.one, test.other} <= self.own):
            return outcome
        gaps = [each for frame in self.lately for each in frame.measures if each.what == "distance"]
        touched = {id_ for each in gaps if each.value < REACH for id_ in (each.one, each.other)}
        if any(
            each.is_seen
            and each.id not in {*self.own, self.food_id}
            and abs(each.at - head) < REACH + self.step
            and (each.id in self.wanderers or (each.id in touched and self._is_inside(each)))
            for each in self.frames[self.marks[-1] - 1].sprites
        ):
            raise Mishap(f"The game ended near {spoken(head)}, where something lay in the way.")
        return outcome

    def _note_wanderers(self, before: Frame, changed: list[SeenTurtle]) -> None:
        was = {sprite.id: sprite.at for sprite in before.sprites}
        self.wanderers |= {
            sprite.id
            for sprite in changed
            if sprite.id in was.keys() - self.own
            and abs(sprite.at - was[sprite.id]) <= REACH < abs(was[sprite.id] - self.head.at) / 2
            and sprite.at not in self.trail
        }

    def _next_frame(self, order: Order) -> list[SeenTurtle]:
        """Take the next frame, and return the turtles that are new in it or have moved."""
        before = {(sprite.id, sprite.at) for sprite in self.frame.sprites}
        if self.wish is not None and self.has_wishes:
            order, self.wish = order._replace(wish=(self.wish.real, self.wish.imag)), None
        try:
            frame = self.run.next(order)
        finally:
            self.frames.append(self.frame)
        self.error = frame.error or self.error
        for measure in frame.measures:
            if measure.what == "distance":
                self.measures[measure.one, measure.other] = measure
            else:
                self.readings[measure.place, measure.what, measure.one] = measure
        changed = [sprite for sprite in frame.sprites if (sprite.id, sprite.at) not in before]
        self._moved |= {sprite.id for sprite in changed}
        return changed

    def _watch(self, *keys: str) -> bool:
        """Press the keys and wait for a head: a turtle that takes two equal steps onward."""
        known = {sprite.at for sprite in self.frame.sprites if sprite.is_shown}
        last_fresh: set[complex] = set()
        start = self.frame
        waited, rebirths = 0.0, 0
        while waited < PATIENCE_SECONDS and rebirths < MOST_REBIRTHS and not self.frame.ending:
            before = self.frame
            changed = self._next_frame(Order(keys, answer=self._answer()))
            keys = ()
            waited += 1 if self.frame.question else min(self.frame.clock - before.clock, 1)
            rebirths += len(self.frame.sprites) > len(before.sprites) + 1
            fresh = [sprite for sprite in changed if sprite.is_shown and sprite.at not in known]
            origins = {sprite.at for sprite in start.sprites if sprite.is_shown}
            leads = [
                (sprite, sprite.at - last)
                for sprite in fresh
                for last in last_fresh
                if abs(sprite.at - last) <= LONGEST_STEP
                and self.frame.holds(sprite.at)
                and any(abs(2 * last - sprite.at - origin) < 0.01 for origin in origins)
            ]
            if leads:
                self._moved = {sprite.id for sprite in changed}
                self._adopt(*max(leads, key=lambda lead: self._rank(*lead)), start)
                return True
            if fresh:
                last_fresh, start = {sprite.at for sprite in fresh}, before
                known |= last_fresh
        return False

    def _rank(self, head: SeenTurtle, stride: complex) -> tuple[int, float]:
        """Return a possible head's rank: most turtles behind it, then the shortest step."""
        behind = head.at - 2 * stride
        near = [each for each in self.frame.sprites if abs(each.at - behind) <= LONGEST_STEP]
        return sum(each.is_shown for each in near), -abs(stride)

    def _adopt(self, head: SeenTurtle, stride: complex, start: Frame) -> None:
        self.step, first = abs(stride), head.at - 2 * stride
        self.trail, self.error = [first, first + stride], None
        row = [each for each in row_at(start, first) if ((each.at - first) / stride).real < 1]
        now = {(sprite.id, sprite.at) for sprite in self.frame.sprites}

        def may_be_food(piece: SeenTurtle) -> bool:
            """Tell whether a piece has not moved, and has an odd shape or lies apart."""
            is_odd = sum(each.shape == piece.shape for each in row) == 1
            is_aside = len(row) == 2 and piece.at != first - stride
            return (piece.id, piece.at) in now and (is_odd or is_aside)

        self.row = [each for each in row if not may_be_food(each)]
        # What lies under the head may be food that has not been moved yet.
        is_alone = sum(segment.at == first for segment in self.row) == 1
        self.own |= {segment.id for segment in self.row if is_alone or segment.at != first}
        self._arrive(head, stride)

    def _arrive(self, head: SeenTurtle, stride: complex) -> None:
        self.head, self.stride = head, stride
        self.heading = way_of(stride)
        self.trail.append(head.at)
        cell = max(self.step, CELL_PIXELS)
        path = self.trail[: -2 * len(self.frame.sprites) * self.moves_for(cell) : -1]
        self.body = [
            sprite
            for sprite in self.frame.sprites
            if sprite.id in self._moved
            and sprite.is_shown
            and not sprite.is_scattered
            and sprite.id not in self.wanderers
            and any(abs(sprite.at - point) < 0.75 * cell for point in path)
        ]
        self.own |= {segment.id for segment in self.body if segment.at in path}

    def _answer(self) -> str:
        """Return the reply to an open dialog: the first choice that it offers, or "yes"."""
        if (question := self.frame.question) is None:
            return ""
        if self.frame.is_in_terminal:
            raise CannotTell(
                f"Your program waits for input in the terminal ({question.strip()[:60]!r}), so it"
                " was stopped. The review can only press keys in the window."
            )
        self.has_answered = True
        choice = re.search(r"""(?<!\w)['"](\w+)['"]|(\w+) */|\b(\d+)\b|(\w+)(?:,| or )""", question)
        return choice[choice.lastindex or 0].lower() if choice else "yes"

    def _follow(self, before: Frame, changed: list[SeenTurtle]) -> Outcome | None:
        """Find the head in a new frame. Some games make another turtle the head on each move."""
        head = next((each for each in self.frame.sprites if each.id == self.head.id), None)
        was = self.head.at
        if head is None or not head.is_shown or head.at == was:
            taken = {sprite.at for sprite in before.sprites if sprite.id in self._moved}
            arrivals = [
                sprite
                for sprite in changed
                if sprite.is_shown
                and not sprite.is_scattered
                and sprite.id not in self.wanderers
                and abs(abs(sprite.at - was) - self.step) < 0.01
                and sprite.at != self.trail[-2]
                and (sprite.at not in taken or not any(each.at == was for each in changed))
            ]
            born = {each.id for each in changed} - {each.id for each in before.sprites}
            is_new_snake = any(each.id in born and each.at == self.trail[0] for each in changed)
            if not arrivals:
                is_gone = head is None or not head.is_shown or (is_new_snake and len(born) > 1)
                return Outcome.RESTARTED if is_gone else None
            head = max(arrivals, key=lambda sprite: sprite.at not in taken)
        stride = head.at - was
        if abs(stride) > 2.5 * self.step:
            is_across = abs((head.at + was) / self.heading - 2j * (was / self.heading).imag) < 80
            return Outcome.WRAPPED if is_across and abs(stride) > 160 else Outcome.RESTARTED
        if abs(abs(stride) - self.step) > 0.01:
            self.is_regular = False
            self.trail.append(was + stride / 2)
        self._arrive(head, stride)
        return Outcome.MOVED
