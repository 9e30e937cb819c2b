"""The timing of a visible round: when the next frame is due, and when the next tick."""

import math
from typing import Final

from snake_game.constants import FRAME_SECONDS, SPEEDS
from snake_game.look.surface import Moment
from snake_game.ui.clock import FramePacer, Stopwatch
from snake_game.ui.events import Event
from snake_game.ui.window import Window

## What + and - go through in a round that is only watched, beside the level's own speed.
PACES: Final = (1, 2, 5, 10, 30, 60, 120, 240, 480, 960)
## A frame that comes this much before a tick's deadline is that tick's frame.
EARLY_SECONDS: Final = 0.0015
## Above a person's top speed, up to this much lost time is made up for, at twice the pace.
CATCH_UP_SECONDS: Final = 0.5


class Pace:
    """Times a round's frames and ticks. Each tick falls on a frame, so keys match the picture."""

    def __init__(self, window: Window, speed: float) -> None:
        """Start with the first tick due."""
        self._window = window
        ## In moves a second. It may be changed at any time.
        self.speed = speed
        ## The factor on the speed, in a level that gets quicker with each meal.
        self.haste = 1.0
        self._paces = sorted({*PACES, speed})
        ## How far the pieces have moved toward their new cells, from 0. At 1 a tick is due.
        self.glide = 1.0
        self._time, self._ticks_left = 0.0, 1
        self.resume()

    @property
    def moment(self) -> Moment:
        """What the screen should show now."""
        return Moment(max(0, min(self.glide, 1)), self._time)

    def change_speed(self, step: int) -> None:
        """Go on to the next of the paces, or with -1 to the one before."""
        place = self._paces.index(self.speed) + step
        self.speed = self._paces[max(0, min(place, len(self._paces) - 1))]

    def resume(self) -> None:
        """Restart the clocks after a wait, so that the time spent waiting does not count."""
        self._frames, self._stopwatch = FramePacer(), Stopwatch()

    def take_tick(self) -> bool:
        """Tell whether a tick is due, and if so count it as made."""
        is_due = self.glide >= 1 - EARLY_SECONDS * min(self.speed, 1 / FRAME_SECONDS)
        is_due = is_due and self._ticks_left > 0
        self.glide -= is_due
        self._ticks_left -= is_due
        return is_due

    def wait(self, *, is_still: bool = False) -> Event | None:
        """Wait for an event; but only until the next frame, unless the picture is still."""
        event = self._window.next_event(math.inf if is_still else self._frames.deadline())
        if is_still:
            self.resume()
        elif event is None:
            self._advance()
        return event

    def _advance(self) -> None:
        seconds = self._stopwatch.count_frame()
        self._time += seconds
        # A late frame makes no burst of moves that a person would have had to steer.
        kept = 1.5 * FRAME_SECONDS if self.speed <= SPEEDS[-1] else CATCH_UP_SECONDS
        speed = self.speed * self.haste
        self.glide = min(self.glide + seconds * speed, max(1.5, 1 + kept * speed))
        self._ticks_left = math.ceil(2 * FRAME_SECONDS * speed)
