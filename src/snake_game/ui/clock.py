"""The time, a steady beat, the frames, and a stopwatch."""

from time import perf_counter
from typing import Final

from snake_game.constants import FRAME_SECONDS, LONGEST_FRAME_SECONDS

## Windows' timers wake up to 16 ms late. That is no stall, however quick the beat.
COARSEST_TIMER_SECONDS: Final = 0.02


def now() -> float:
    """Return the time in seconds. Only the difference between two of these means anything."""
    return perf_counter()


class Clock:
    """Counts from deadline to deadline, so the time spent drawing never slows the game."""

    def __init__(self, period: float) -> None:
        """Beat every `period` seconds, starting now."""
        ## The seconds between two ticks.
        self.period = period
        self.due = now()

    def tick(self) -> None:
        """Set the next deadline. After a stall, count from now instead of catching up."""
        if now() - self.due > max(self.period / 2, COARSEST_TIMER_SECONDS):
            self.due = now()
        self.due += self.period


class FramePacer:
    """Keeps 60 frames a second, however late a timer wakes and however many keys come."""

    def __init__(self) -> None:
        """Start the first frame now."""
        self._clock = Clock(FRAME_SECONDS)

    def deadline(self) -> float:
        """Return when the next frame is due, to pass to `window.next_event`."""
        if now() >= self._clock.due:
            self._clock.tick()
        return self._clock.due


class Stopwatch:
    """Counts the time spent playing, in a game that runs frame by frame."""

    def __init__(self) -> None:
        """Start from 0."""
        ## In seconds.
        self.time = 0.0
        self._last_frame = now()

    def count_frame(self) -> float:
        """Add the time since the last frame, and return it. A stall counts as one long frame."""
        before, self._last_frame = self._last_frame, now()
        seconds = min(self._last_frame - before, LONGEST_FRAME_SECONDS)
        self.time += seconds
        return seconds
