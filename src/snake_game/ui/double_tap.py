"""Drop the second half of a double click or a double Enter: it was aimed at the screen before."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from snake_game.ui.clock import now
from snake_game.ui.events import Event, KeyPress, Mouse, is_click, pressed

## How far apart two taps of one finger may land, in steps.
FINGER_WIDTH: Final = 25


class DoubleTaps:
    """Detects the second tap of a double click, a double Enter or a double Space."""

    def __init__(self) -> None:
        """Let every tap through, until `dropped_for` sets a time."""
        self._seconds = 0.0
        self._first: Event | None = None
        self._shown_at = math.inf

    @contextmanager
    def dropped_for(self, seconds: float) -> Iterator[None]:
        """In this block, a tap that is repeated within that time counts once."""
        before, self._seconds = self._seconds, seconds
        try:
            yield
        finally:
            self._seconds = before

    def note_waiting(self) -> None:
        """Start timing from now, if this is the game's first wait for input since the tap."""
        self._shown_at = min(self._shown_at, now())

    def is_second(self, event: Event, *, is_typing: bool) -> bool:
        """Note the event, and tell whether it repeats the last tap so soon that it is dropped."""
        if not (is_click(event) or pressed(event)):
            return False
        if self._repeats(event) and now() - self._shown_at < self._seconds:
            return True
        choosing_keys = ("enter",) if is_typing else ("enter", "space")
        self._first = event if is_click(event) or pressed(event) in choosing_keys else None
        self._shown_at = math.inf
        return False

    def _repeats(self, event: Event) -> bool:
        if isinstance(event, Mouse) and isinstance(self._first, Mouse):
            return math.dist(event.point, self._first.point) < FINGER_WIDTH
        return isinstance(self._first, KeyPress) and pressed(event) == self._first.name
