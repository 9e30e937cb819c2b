"""Open the window, or say in one line why that cannot be done here."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from snake_game.core.fault import Fault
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
        raise Fault(f"this Python has no tkinter, which draws the game; {_get_tk()}") from error

    from snake_game.ui.window import Window

    _declare_dpi_aware()
    try:
        window = Window()
    except turtle.TK.TclError as error:
        reason = str(error).partition("\n")[0]
        advice = "run it on a desktop, or set DISPLAY" if "display" in reason else _get_tk()
        raise Fault(f"cannot open a window ({reason}); {advice}") from error
    with contextlib.closing(window), contextlib.suppress(Quit, Leave):
        yield window


def _get_tk() -> str:
    return {
        "win32": "run Python's installer, choose Modify and tick 'tcl/tk and IDLE'",
        "darwin": "run 'brew install python-tk', or install Python from python.org",
    }.get(sys.platform, "run 'sudo apt install python3-tk' or 'sudo dnf install python3-tkinter'")


def _declare_dpi_aware() -> None:
    """Keep Windows from enlarging the window as a blurred picture; Viewport scales it instead."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.SetProcessDPIAware()
