"""How soon does the editor answer a key on the largest maps, of 60 by 40 cells?

Needs a display. Each key is a Tk event sent to the real editor. Its time runs until the editor
waits for the next one and the display has drawn everything, so it includes the check for flaws.
The script is typed several times, each key counts with its median, and a row shows its slowest key.
"""

import math
import statistics
import time
from collections import defaultdict
from dataclasses import replace
from turtle import Screen

from benchmarks.maze import maze
from benchmarks.report import Report
from snake_game.core.grid import Grid
from snake_game.core.levels.level import Level, rows_of, starting_snake
from snake_game.core.levels.library import levels_folder, save_level
from snake_game.screens.editor import edit_level
from snake_game.ui.events import Event
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

LIMIT_MS = 16
TIMES = 7
UNDO = "Control-z Control-y Control-z"
THERE = "Right " * 20 + "Down " * 14
BACK = "Left " * 20 + "Up " * 14
# Each row's keys leave the level and the cursor as they were.
SCRIPT = {
    "move the cursor": "Right Down Left Up",
    "choose a piece or a tool": "4 8 1 l b f p x x x x",
    "place a wall or a fruit, undo, redo": f"{'Right ' * 4} space {UNDO} 4 space {UNDO} 1 {BACK}",
    "move the snake, undo, redo": f"{THERE} 2 space {UNDO} 1 {BACK}",
    "mirrored line, undo, redo": f"x x x l Down space {THERE} space {UNDO} {BACK} Up p x",
    "mirrored rectangle, undo, redo": f"x x x b Down space {THERE} space {UNDO} {BACK} Up p x",
    "fill the floor, undo, redo": f"f Down space {UNDO} Up p",
    "fill with 50 monsters, undo, redo": f"f 6 Down space {UNDO} Up 1 p",
    "erase every wall, undo, redo": f"f 7 Down Right space {UNDO} Up Left 1 p",
    "change each setting, undo, redo": "Tab " + f"Up {UNDO} Right " * 10 + "Tab",
    "halve the size, undo, redo": "Tab " + f"Left {'Down ' * 20} {UNDO} " * 2 + "Tab",
    "type a note": "n a b Tab c Escape",
}


def open_field() -> Level:
    """Return the level whose check takes longest, as the snake can reach every cell."""
    grid = maze().grid
    rows = rows_of(grid.width, grid.height, starting_snake(grid.width, grid.height))
    return replace(maze(), name="Field", rows=rows, edges="wrap")


def measure(window: Window, name: str) -> dict[str, tuple[float, float]]:
    """Return, for each row, its slowest key's milliseconds on the clock and on the processor."""
    canvas, next_event = Screen().getcanvas()._canvas, window.next_event
    keys = [(row, *each) for row, text in SCRIPT.items() for each in enumerate(text.split())]
    to_press = iter([*keys * TIMES, ("", 0, "Escape")])
    times: dict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
    row, place, start = "", 0, (0.0, 0.0)

    def press_the_next_key(until: float = math.inf) -> Event | None:
        nonlocal row, place, start
        canvas.update_idletasks()
        # The display answers a question only after it has drawn all that came before.
        canvas.winfo_pointerxy()
        times[row, place].append((time.perf_counter() - start[0], time.thread_time() - start[1]))
        row, place, key = next(to_press)
        # A player's maps are new, so no check may be remembered from the last time round.
        Grid.steps_from.cache_clear()
        held, dash, key = key.rpartition("-")
        start = (time.perf_counter(), time.thread_time())
        # A press at the very time of the last release would count as the key being held.
        canvas.event_generate(f"<{held}{dash}KeyPress-{key}>", time=1)
        canvas.event_generate(f"<KeyRelease-{key}>", time=2)
        return next_event(until)

    # Let the window appear, and take the keyboard, first.
    while next_event(time.perf_counter() + 0.5):
        pass
    window.next_event = press_the_next_key
    edit_level(window, name)
    window.next_event = next_event
    slowest = dict.fromkeys(SCRIPT, (0.0, 0.0))
    for row, place, _ in keys:
        medians = [1000 * statistics.median(each) for each in zip(*times[row, place], strict=True)]
        slowest[row] = tuple(map(max, slowest[row], medians))
    return slowest


def main() -> None:
    """Edit each level in turn."""
    report = Report()
    with open_window() as window:
        for level in (maze(), open_field()):
            save_level(level, levels_folder() / f"{level.name}.txt")
            for row, (clock, processor) in measure(window, level.name).items():
                report.at_most(f"{level.name}: {row}: ms ({processor:.1f})", clock, LIMIT_MS)
    report.finish()


if __name__ == "__main__":
    main()
