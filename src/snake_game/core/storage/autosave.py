"""Saving in the background, so that a slow disk never holds up the game."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from snake_game.core.fault import Fault


@contextmanager
def autosave(save: Callable[[], None], seconds: float) -> Iterator[None]:
    """While the block runs, call `save` in another thread, with that pause before each call.

    `save` does nothing if nothing has changed. After a Fault it is simply called again, so call
    it once more after the block, where the player can be told. Any other error is raised there.
    """
    is_over = threading.Event()

    def repeat() -> None:
        while not is_over.wait(seconds):
            try:
                save()
            except Fault:
                continue

    with ThreadPoolExecutor(thread_name_prefix="autosave") as thread:
        saving = thread.submit(repeat)
        try:
            yield
        finally:
            is_over.set()
            saving.result()
