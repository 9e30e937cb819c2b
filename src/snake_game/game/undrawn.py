"""Versions of the course's classes that draw nothing, as the `look` package draws a round."""

from collections.abc import Sequence
from turtle import Turtle
from typing import Any, Final

from snake_game import scoreboard, snake
from snake_game.constants import DOWN, LEFT, RIGHT, SEGMENT_COLOR, TAIL_COLLISION_DISTANCE, UP
from snake_game.core.rules_check import is_as_released
from snake_game.playfield import Playfield, Position, ahead
from snake_game.ui.quick_turtle import gap_to_nearest, make_quick

## The snake's method for the key of each heading.
KEY_METHODS: Final = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}


class Writer:
    """A mixin whose `write` only stores the text, for the `look` package to draw."""

    ## What it wrote last, until it clears that.
    words = ""

    def write(self, arg: object, *_: Any, **__: Any) -> None:  # noqa: ANN401 - a font and such
        """Keep the text, in place of the one before."""
        self.words = str(arg)

    def clear(self) -> None:
        """Forget the text."""
        self.words = ""


# Mypy finds fault with any turtle that has two bases.
class HiddenSnake(Writer, snake.Snake):  # type: ignore[misc]
    """A Snake of hidden turtles. It is drawn in the player's skin until it is given a colour."""

    ## Whether `keep_head` has had to undo anything.
    was_head_restored = False

    def __init__(self, playfield: Playfield, positions: Sequence[tuple[int, int]]) -> None:
        """Lie on those positions, head first."""
        self.playfield, self.starting_positions = playfield, list(positions)
        super().__init__()
        if self.pen()["fillcolor"] == SEGMENT_COLOR:
            self.color("")

    def add_segment(self, position: Position) -> None:
        """Add a segment as snake.py does, and hide it."""
        super().add_segment(position)
        make_quick(self.segments[-1])

    def keep_head(self) -> None:
        """Undo it if a piece has reversed the segments, removed the head or named another."""
        if self.head is not self or not self.segments or self.segments[0] is not self:
            if self.segments[-1:] == [self]:
                self.segments.reverse()
            self.segments = [self, *(each for each in self.segments if each is not self)]
            self.head, self.was_head_restored = self, True


class Snake(HiddenSnake):
    """A faster HiddenSnake for long snakes, which behaves just as the released snake.py does."""

    def add_segment(self, position: Position) -> None:
        """Add a segment. Only the head gets a shape and a colour, as setting a colour is slow."""
        if not self.segments:
            super().add_segment(position)
            return
        segment = self.unused_turtles.pop() if self.unused_turtles else Turtle()
        make_quick(segment)
        segment.penup()
        segment.goto(position)
        self.segments.append(segment)

    def move(self) -> None:
        """Move the last segment to the neck and step on, instead of shifting every segment."""
        if len(self.segments) > 1:
            self.segments.insert(1, self.segments.pop())
            self.segments[1].goto(self.position())
        self.take_next_turn()
        self.goto(ahead(self.position(), self.heading()))

    def touches(self, others: Sequence[Turtle]) -> bool:
        """Tell whether the head is on any of the turtles, faster than snake.py does."""
        return gap_to_nearest(self, others) < TAIL_COLLISION_DISTANCE


class Scoreboard(scoreboard.Scoreboard):
    """A Scoreboard that keeps the score and writes nothing on the screen."""

    def update_scoreboard(self) -> None:
        """Write nothing."""


def new_snake(playfield: Playfield, positions: Sequence[tuple[int, int]]) -> HiddenSnake:
    """Return the fast Snake; or a HiddenSnake if snake.py was edited, so that the edits run."""
    return (Snake if is_as_released("snake.py") else HiddenSnake)(playfield, positions)


def press_key(steered: snake.Snake, heading: int) -> None:
    """Call `up`, `down`, `left` or `right`, as `onkey` does. A piece may have swapped them."""
    getattr(steered, KEY_METHODS[heading])()
