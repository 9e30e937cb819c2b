"""Stops a program that never rests, fills the memory or prints without end."""

import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import process_time, sleep
from typing import Final, NoReturn

## Between two frames. Only the program's own work counts, not a busy machine's.
MOST_SECONDS: Final = 5
MOST_CHARACTERS: Final = 1_000_000
MOST_BYTES: Final = 1 << 30
WATCH_SECONDS: Final = 0.05
TOO_BIG: Final = "used over a gigabyte of memory"


class Limits(io.TextIOBase):
    """Also takes the place of the terminal."""

    encoding = "utf-8"

    def __init__(self, stop: Callable[[str], NoReturn]) -> None:
        """Start to watch."""
        self._stop, self._review = stop, os.getppid()
        self.renew()
        sys.stdout = sys.stderr = self
        if sys.platform != "win32":
            import resource

            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        threading.Thread(target=self._watch, daemon=True).start()

    def renew(self) -> None:
        """Start the counts again, after a frame."""
        self._since, self._printed = process_time(), 0

    def write(self, text: str) -> int:
        """Count what is printed, and drop it."""
        self._printed += len(text)
        if self._printed > MOST_CHARACTERS:
            self._stop("printed without end")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Accept what a terminal accepts."""

    def _watch(self) -> None:
        while process_time() - self._since < MOST_SECONDS:
            if os.getppid() != self._review:
                os._exit(1)
            if _bytes_on_windows() > MOST_BYTES:
                self._stop(TOO_BIG)
            sleep(WATCH_SECONDS)
        self._stop(f"ran for {MOST_SECONDS} seconds without drawing or sleeping")


def _bytes_on_windows() -> int:
    """Return the most memory that this process has used. Other systems keep the limit for us."""
    used = 0
    if sys.platform == "win32":
        import ctypes

        # PROCESS_MEMORY_COUNTERS: two 32-bit numbers, and then the peak, of eight sizes.
        counters = (ctypes.c_uint32 * 18)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        used = ctypes.c_size_t.from_buffer(counters, 8).value
    return used
