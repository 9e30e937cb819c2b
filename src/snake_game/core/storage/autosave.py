"""Saving in the background, so that a slow disk never holds up the game."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def autosave(save: Callable[[], None], seconds: float) -> Iterator[None]:
    """While the block runs, call `save` in another thread, with that pause before each call.

    `save` does nothing if nothing has changed. A call that fails is simply followed by the next,
    so call it once more after the block, where the player can be told what went wrong.
    """
    is_over = threading.Event()

    def repeat() -> None:
        while not is_over.wait(seconds):
            with suppress(Exception):
                save()

    thread = threading.Thread(target=repeat, name="autosave", daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
