"""Stops a program that never rests, fills the memory or prints without end."""

import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import process_time, sleep
from typing import Any, Final, NoReturn

## The most that the program may print between two frames.
MOST_CHARACTERS: Final = 1_000_000
MOST_BYTES: Final = 1 << 30
WATCH_SECONDS: Final = 0.05
TOO_BIG: Final = "used over a gigabyte of memory"


class Limits(io.RawIOBase):
    """Enforces the time, memory and output limits, and replaces stdout and stderr."""

    name = "<terminal>"

    def __init__(self, stop: Callable[[str], NoReturn], review: int, most_seconds: float) -> None:
        """Start the watchdog thread. It counts processor time, so a busy machine is no harm."""
        self._stop, self._most_seconds = stop, most_seconds
        self._has_review = _watch_over(review)
        self.renew()
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(self, "utf-8", "replace", write_through=True) for _ in range(2)
        )
        if sys.platform != "win32":
            import resource

            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        threading.Thread(target=self._watch, daemon=True).start()

    def renew(self) -> None:
        """Start the counts again, after a frame."""
        self._since, self._printed = process_time(), 0

    def writable(self) -> bool:
        """Accept writing."""
        return True

    def fileno(self) -> int:
        """Return a descriptor that leads nowhere."""
        return 1

    def close(self) -> None:
        """Stay open, for a program that wraps the stream anew."""

    def write(self, text: Any) -> int:
        """Count what is printed, and drop it."""
        self._printed += len(text)
        if self._printed > MOST_CHARACTERS:
            self._stop("printed without end")
        return len(text)

    def _watch(self) -> None:
        while process_time() - self._since < self._most_seconds:
            if not self._has_review():
                os._exit(1)
            if _peak_bytes() > MOST_BYTES:
                self._stop(TOO_BIG)
            sleep(WATCH_SECONDS)
        self._stop(f"ran for {self._most_seconds} seconds without drawing or sleeping")


def _watch_over(review: int) -> Callable[[], bool]:
    """Return a test of whether the review still runs. On Windows getppid cannot tell."""
    if sys.platform == "win32":
        import _winapi

        process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, review)
        return lambda: _winapi.WaitForSingleObject(process, 0) == _winapi.WAIT_TIMEOUT
    else:  # noqa: RET505 - for mypy
        return lambda: os.getppid() == review


def _peak_bytes() -> int:
    """Return this process's peak memory use, or 0 on Linux, where setrlimit limits it."""
    used = 0
    if sys.platform == "win32":
        import ctypes

        # PROCESS_MEMORY_COUNTERS: two 32-bit numbers, and then the peak, of eight sizes.
        counters = (ctypes.c_uint32 * 18)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        used = ctypes.c_size_t.from_buffer(counters, 8).value
    elif sys.platform == "darwin":
        import resource

        used = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return used
