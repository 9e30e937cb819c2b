"""How soon does the editor answer a key on the largest map, a maze of 60 by 40?

Needs a display. Each key is a Tk event sent to the real editor. Its time runs until the editor
waits for the next one and the display has drawn everything, so it includes the check for flaws.
"""

import math
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from turtle import Screen

from benchmarks.maze import maze
from benchmarks.report import Report
from snake_game.core.levels.library import levels_folder, save_level
from snake_game.screens.editor import edit_level
from snake_game.ui.events import Event
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

LIMIT_MS = 16
TIMES = 30
# A few of these keys change the size of the cells, and so draw the whole map again.
SWEEP = "halve the size and restore it"


def keys() -> Iterator[tuple[str, str]]:
    """Yield each key with the row of the report that it counts in; "" for none."""
    for _ in range(TIMES):
        yield from (("move the cursor", "Right"), ("move the cursor", "Down"))
        yield from (("place or remove a wall", "space"), ("undo or redo", "Control-z"))
        yield from (("undo or redo", "Control-y"), ("", "Control-z"))
        yield from (("choose a piece", "4"), ("place a fruit", "space"), ("", "Control-z"))
        yield from (("choose a piece", "2"), ("move the snake", "space"), ("", "Control-z"))
        yield from (("choose a piece", "1"), ("open or close the settings", "Tab"))
        yield from (("set the speed", "Up"), ("set the speed", "Down"))
        for _ in ("height", "width"):
            yield from (("choose a setting", "Left"), ("set the size", "Down"))
            yield "set the size", "Up"
        yield "open or close the settings", "Tab"
    yield from (("", "Tab"), ("", "Left"))
    for key in ("Down", "Up"):
        yield from [(SWEEP, key)] * 20 + [("", "Left")] + [(SWEEP, key)] * 30 + [("", "Right")]
    yield from [("", "Escape")] * 2


def measure(window: Window) -> dict[str, list[float]]:
    """Type into the editor, and return the milliseconds that each kind of key took."""
    canvas, next_event = Screen().getcanvas()._canvas, window.next_event
    times: dict[str, list[float]] = defaultdict(list)
    to_press, kind, start = keys(), "", 0.0

    def press_the_next_key(until: float = math.inf) -> Event | None:
        nonlocal kind, start
        canvas.update_idletasks()
        # The display answers a question only after it has drawn all that came before.
        canvas.winfo_pointerxy()
        times[kind].append(1000 * (time.perf_counter() - start))
        kind, key = next(to_press)
        held, dash, name = key.rpartition("-")
        start = time.perf_counter()
        # A press at the very time of the last release would count as the key being held.
        canvas.event_generate(f"<{held}{dash}KeyPress-{name}>", time=1)
        canvas.event_generate(f"<KeyRelease-{name}>", time=2)
        return next_event(until)

    # Let the window appear, and take the keyboard, first.
    while next_event(time.perf_counter() + 0.5):
        pass
    window.next_event = press_the_next_key
    edit_level(window, "Maze")
    del times[""]
    return times


def main() -> None:
    """Edit the maze in a data folder of its own."""
    with tempfile.TemporaryDirectory() as home, open_window() as window:
        os.environ["SNAKE_GAME_HOME"] = home
        save_level(maze(), levels_folder() / "Maze.txt")
        times = measure(window)
    report = Report()
    for kind, figures in times.items():
        what = f"{kind}: median ms (slowest {max(figures):.1f})"
        report.at_most(what, statistics.median(figures), LIMIT_MS)
    report.finish()


if __name__ == "__main__":
    main()
