"""Plays as a person would: finds the snake by how it moves, and steers it with its keys."""

import re
from enum import Enum, auto
from typing import Final

from snake_game.review.frame import CELL_PIXELS, CLOSE, Frame, Measure, Order, Sprite
from snake_game.review.rows import count_of, row_at
from snake_game.review.run import Run
from snake_game.review.verdicts import CannotTell
from snake_game.review.ways import Steering, spoken, way_of

## In the program's own time. A snake that stands for this long has stopped.
PATIENCE_SECONDS: Final = 12
## In pixels. A turtle that goes further at once has jumped.
LONGEST_STEP: Final = 60
## A game that makes new turtles this often, with no snake on the move, keeps starting again.
MOST_REBIRTHS: Final = 8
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


class Player:
    """Follows one run. `head` and what comes after it hold once the snake has been found."""

    head: Sprite
    heading: complex
    step: float
    ## Each point that the head has been on.
    trail: list[complex]
    ## The segments as they lay before the first move.
    row: list[Sprite]
    ## The turtles that have come onto the head's path, and the head, as of the last move.
    body: list[Sprite]

    def __init__(self, run: Run, steering: Steering) -> None:
        """Look at nothing yet."""
        self.run, self.steering = run, steering
        self.wish: complex | None = FIRST_FOOD
        self.frames: list[Frame] = []
        self.measures: dict[tuple[int, int], Measure] = {}
        self.has_answered = False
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
        """How many segments can be told apart."""
        return count_of([segment for segment in self.body if segment.is_seen])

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
        while waited < PATIENCE_SECONDS and not self.frame.ending and self.frame.question is None:
            before = self.frame
            changed = self._look(Order(keys))
            keys = ()
            waited += min(self.frame.clock - before.clock, 1)
            if outcome := self._follow(before, changed):
                return outcome
        return Outcome.ENDED

    def go(self, way: complex) -> Outcome:
        """Make one move that way."""
        outcome = (
            self.move() if way == self.heading else self.move(self.steering[self.heading, way])
        )
        if outcome is Outcome.MOVED and self.heading != way:
            raise CannotTell(f"At {spoken(self.head.at)} the snake did not go as it was steered.")
        return outcome

    def walk(self, way: complex, moves: int = 1) -> None:
        """Make moves that the snake should survive."""
        for _ in range(moves):
            self.survive(self.go(way))

    def survive(self, outcome: Outcome) -> None:
        """Give up the trial, unless the snake has simply moved."""
        if outcome is not Outcome.MOVED:
            where = spoken(self.head.at)
            raise CannotTell(f"The game ended near {where}, and the review cannot tell why.")

    def moves_for(self, pixels: float) -> int:
        """Return how many moves go that far, and at least one."""
        return max(1, round(pixels / self.step))

    def way_to(self, target: complex, food: Sprite) -> complex:
        """Return the way that brings the head nearest to the target, and into nothing but food."""
        own = self.own
        in_the_way = [
            (sprite.at, 0.9 * self.step if sprite.id in own else 25)
            for sprite in self.frame.sprites
            if sprite.is_seen and (sprite.id in own or abs(sprite.at - food.at) > 45)
        ]

        def cost(way: complex) -> tuple[bool, float, float]:
            point = self.head.at + way * self.step
            is_blocked = any(abs(point - at) < room for at, room in in_the_way)
            return is_blocked, round(abs(target - point), 3), abs(point)

        return min((self.heading, self.heading * 1j, self.heading * -1j), key=cost)

    def close_window(self) -> None:
        """Close the window, and let the program come to its end."""
        self._look(Order((CLOSE,)))
        for _ in range(PATIENCE_SECONDS):
            self._look(Order())

    def _look(self, order: Order) -> list[Sprite]:
        """Take the next frame, and return the turtles that are new in it or have moved."""
        before = {(sprite.id, sprite.at) for sprite in self.frame.sprites}
        if self.wish is not None:
            order, self.wish = order._replace(wish=(self.wish.real, self.wish.imag)), None
        frame = self.run.next(order)
        self.frames.append(frame)
        self.measures |= {(measure.one, measure.other): measure for measure in frame.measures}
        changed = [sprite for sprite in frame.sprites if (sprite.id, sprite.at) not in before]
        self._moved |= {sprite.id for sprite in changed}
        return changed

    def _watch(self, *keys: str) -> bool:
        """A head is what comes onto two fresh points in a row, by two equal steps."""
        known = {sprite.at for sprite in self.frame.sprites if sprite.is_shown}
        last_fresh: set[complex] = set()
        start = self.frame
        waited, rebirths = 0.0, 0
        while waited < PATIENCE_SECONDS and rebirths < MOST_REBIRTHS and not self.frame.ending:
            before = self.frame
            changed = self._look(Order(keys, answer=self._answer()))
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

    def _rank(self, head: Sprite, stride: complex) -> tuple[int, float]:
        """Prefer the turtle with the most others behind it, and then the shortest step."""
        behind = head.at - 2 * stride
        near = [each for each in self.frame.sprites if abs(each.at - behind) <= LONGEST_STEP]
        return sum(each.is_shown for each in near), -abs(stride)

    def _adopt(self, head: Sprite, stride: complex, start: Frame) -> None:
        self.step, first = abs(stride), head.at - 2 * stride
        self.trail = [first, first + stride]
        self.row = [each for each in row_at(start, first) if ((each.at - first) / stride).real < 1]
        # What lies under the head may be food that has not been moved yet.
        is_alone = sum(segment.at == first for segment in self.row) == 1
        self.own |= {segment.id for segment in self.row if is_alone or segment.at != first}
        self._arrive(head, stride)

    def _arrive(self, head: Sprite, stride: complex) -> None:
        self.head, self.heading = head, way_of(stride)
        self.trail.append(head.at)
        cell = max(self.step, CELL_PIXELS)
        path = self.trail[: -2 * len(self.frame.sprites) * self.moves_for(cell) : -1]
        self.body = [
            sprite
            for sprite in self.frame.sprites
            if sprite.id in self._moved
            and sprite.is_shown
            and not sprite.is_scattered
            and any(abs(sprite.at - point) < 0.75 * cell for point in path)
        ]
        self.own |= {segment.id for segment in self.body if segment.at in path}

    def _answer(self) -> str:
        """Take the first choice that a dialog offers."""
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

    def _follow(self, before: Frame, changed: list[Sprite]) -> Outcome | None:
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
