"""Shows how many tests have run, while other processes run them."""

import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LOOK_SECONDS = 0.5
# A terminal has one line that changes. A log gets a new one at each of so many steps.
STEPS_IN_A_LOG = 10


@contextmanager
def showing_progress(total: int) -> Iterator[Path]:
    """Yield a folder. For each finished test, a process adds a byte to its own file there."""
    is_over = threading.Event()
    with tempfile.TemporaryDirectory() as folder:
        watcher = threading.Thread(target=_watch, args=[Path(folder), total, is_over])
        watcher.start()
        try:
            yield Path(folder)
        finally:
            is_over.set()
            watcher.join()


def _watch(folder: Path, total: int, is_over: threading.Event) -> None:
    shown_step, line = -1, ""
    while total and not is_over.wait(LOOK_SECONDS):
        done = sum(file.stat().st_size for file in folder.iterdir())
        line, step = f"{done} of {total} tests have run.", done * STEPS_IN_A_LOG // total
        if sys.stderr.isatty():
            print(line, end="\r", file=sys.stderr, flush=True)
        elif step > shown_step:
            print(line, file=sys.stderr)
        shown_step = step
    if sys.stderr.isatty():
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
