"""Open the window, or say in one line why that cannot be done here."""

import contextlib
import importlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from snake_game.core.fault import Fault
from snake_game.ui import system
from snake_game.ui.events import Leave, Quit

if TYPE_CHECKING:
    from snake_game.ui.window import Window


@contextlib.contextmanager
def open_window() -> Iterator["Window"]:
    """Keep the window open for the block, which ends early if the player closes the game.

    Import whatever imports turtle inside the block, so that a missing tkinter is caught here.
    """
    try:
        # Importing turtle obeys a turtle.cfg in the working folder. This folder has none.
        with contextlib.chdir(Path(__file__).parent):
            turtle = importlib.import_module("turtle")
    except ImportError as error:
        advice = system.how_to_get_tk()
        raise Fault(f"this Python has no tkinter, which draws the game; {advice}") from error

    from snake_game.ui.window import Window

    system.prepare_process()
    try:
        window = Window()
    except turtle.TK.TclError as error:
        reason = str(error).partition("\n")[0]
        no_display = "display" in reason
        advice = "run it on a desktop, or set DISPLAY" if no_display else system.how_to_get_tk()
        raise Fault(f"cannot open a window ({reason}); {advice}") from error
    with contextlib.closing(window), contextlib.suppress(Quit, Leave):
        yield window
