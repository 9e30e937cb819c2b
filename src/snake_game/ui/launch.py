"""Open the window, or say in one line why that cannot be done here.

Import whatever imports turtle only inside these blocks, so that a missing tkinter is caught here.
"""

import contextlib
import importlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from snake_game import constants
from snake_game.core.constants_check import error_about
from snake_game.core.fault import Fault, ending_cleanly
from snake_game.core.storage import settings
from snake_game.core.text import plain
from snake_game.ui import system
from snake_game.ui.events import Leave, Quit

if TYPE_CHECKING:
    from turtle import _Screen

    from snake_game.ui.window import Window


@contextlib.contextmanager
def open_window(*, is_seen: bool = True) -> Iterator["Window"]:
    """Keep the game's window open for the block, which ends early if the player closes it."""
    system.prepare_process()
    _open_turtle(is_seen=is_seen)

    from snake_game.ui.window import Window

    try:
        with (
            contextlib.closing(Window(is_seen=is_seen)) as window,
            contextlib.suppress(Quit, Leave),
        ):
            yield window
    finally:
        if note := settings.close():
            print(plain(note), file=sys.stderr)


@contextlib.contextmanager
def open_lecture_screen() -> Iterator["_Screen"]:
    """Yield turtle's own screen. Closing its window ends the block with no traceback."""
    with ending_cleanly():
        turtle = _open_turtle(is_seen=True)
        _keep_the_walls_in_view(turtle.Screen())
        try:
            with contextlib.suppress(turtle.Terminator):
                yield turtle.Screen()
        except turtle.TK.TclError as error:
            # Tk says one of these of a closed window. Anything else is a mistake, such as a font's.
            if not re.search("invalid command name|has been destroyed", str(error)):
                raise


def _open_turtle(*, is_seen: bool) -> ModuleType:
    try:
        # Importing turtle obeys a turtle.cfg in the working folder. This folder has none.
        with contextlib.chdir(Path(__file__).parent):
            turtle = importlib.import_module("turtle")
    except ImportError as error:
        advice = system.how_to_get_tk()
        raise Fault(f"this Python has no tkinter, which draws the game; {advice}") from error
    try:
        if not is_seen:
            # Turtle shows its window as it makes it, unless it finds one made already.
            turtle._Screen._root = turtle._Root()
            turtle._Screen._root.withdraw()
        turtle.Screen()
    except turtle.TK.TclError as error:
        reason = str(error).partition("\n")[0]
        no_display = "display" in reason
        advice = "run it on a desktop, or set DISPLAY" if no_display else system.how_to_get_tk()
        raise Fault(f"cannot open a window ({reason}); {advice}") from error
    _check_colors_and_shapes(turtle)
    return turtle


def _check_colors_and_shapes(turtle: ModuleType) -> None:
    """Raise a Fault if a constant names a colour or a shape that turtle does not know."""
    screen = turtle.Screen()
    for name, value in vars(constants).items():
        if name.endswith("_COLOR"):
            try:
                screen.getcanvas().winfo_rgb(value)
            except turtle.TK.TclError as error:
                must_be = "a colour that turtle knows, such as 'red' or '#ff0000'"
                raise Fault(error_about(name, must_be)) from error
        shapes = [shape for shape in screen.getshapes() if shape != "blank"]
        if name.endswith("_SHAPE") and value not in shapes:
            raise Fault(error_about(name, f"one of {', '.join(shapes)}"))


def _keep_the_walls_in_view(screen: "_Screen") -> None:
    """Draw everything smaller if the constants put a wall or the score outside the window."""
    from snake_game.ui.shapes import ART_SIZE, outline_of

    half_side = min(constants.SCREEN_WIDTH, constants.SCREEN_HEIGHT) / 2
    room_for_score = constants.SCREEN_HEIGHT / 2 - constants.SCOREBOARD_FONT[1]
    scale = min(
        half_side / (constants.WALL_LIMIT + ART_SIZE),
        room_for_score / max(1, constants.SCOREBOARD_POSITION[1]),
    )
    if 0 < scale < 1:
        screen.xscale = screen.yscale = scale
        for name in {constants.SEGMENT_SHAPE, constants.FOOD_SHAPE}:
            screen.register_shape(name, tuple((-y * scale, x * scale) for x, y in outline_of(name)))
