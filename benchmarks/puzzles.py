"""How soon does a puzzle answer each of its keys, however many moves were made?

Needs a display. Each key is a Tk event sent to the real game. Its time runs until the game waits
for the next one and the display has drawn everything. A row shows the median of its keys.
"""

import math
import statistics
import time
from collections import defaultdict
from turtle import Screen

from benchmarks.report import Report
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import bundled_level
from snake_game.core.levels.puzzles import PUZZLES, solution_of
from snake_game.screens.play.puzzle import PuzzleTrial
from snake_game.screens.play.round import play_mode
from snake_game.ui.events import Event
from snake_game.ui.launch import open_window
from snake_game.ui.system import CONTROL_BIT
from snake_game.ui.window import Window

LIMIT_MS = 50
## A ring to go round for ever, with a longer snake and more pieces than any of ours has.
RING = Level(
    "Ring",
    (
        "ssssssssssX..",
        ".oooooooooo#.",
        ".oCCCCAAKKDB.",
        ".oooooooooo#.",
        ".............",
    ),
).changed(puzzle=1, fruit=21, crates=4, toadstools=2, keys=2, doors=1, burrows=1)
LAP = ["Right"] * 2 + ["Down"] * 4 + ["Left"] * 12 + ["Up"] * 4 + ["Right"] * 10
## Each row's name, with its keys. Those with no name lead up to the next row.
SCRIPT = [
    ("", LAP),
    ("undo, within the first 32 moves", ["BackSpace"] * 32),
    ("a move", LAP * 32),
    ("undo, after 1,000 moves", ["BackSpace"] * 24),
    ("redo, after 1,000 moves", ["Control-y"] * 24),
    ("a refused move", ["Left", "Up"] * 8),
    *[("restart, after 1,000 moves", ["r"]), ("undo of that restart", ["BackSpace"])] * 8,
    ("", ["Escape"]),
]
KEYS = {UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right"}
Script = list[tuple[str, list[str]]]


def script_of_hints(level: Level) -> Script:
    """Ask for the idea and for a step; then go astray, and be taken back."""
    solution = [KEYS[heading] for heading in solution_of(level)]
    return [
        ("the idea", ["h"]),
        ("a hint that points", ["h"]),
        ("", [*solution[: len(solution) // 2], *KEYS.values(), *KEYS.values()]),
        ("a hint after straying", ["h"]),
        ("", ["Escape"]),
    ]


def measure(window: Window, level: Level, script: Script, times: dict[str, list[float]]) -> None:
    """Add the milliseconds of each key to its row."""
    canvas, next_event = Screen().getcanvas()._canvas, window.next_event
    keys = iter([(row, key) for row, keys in script for key in keys])
    row, start = "", 0.0

    def press_the_next_key(until: float = math.inf) -> Event | None:
        nonlocal row, start
        canvas.update_idletasks()
        # The display answers a question only after it has drawn all that came before.
        canvas.winfo_pointerxy()
        times[row].append(1000 * (time.perf_counter() - start))
        (row, key), start = next(keys), time.perf_counter()
        *control, key = key.split("-")
        canvas.event_generate(f"<KeyPress-{key}>", time=1, state=CONTROL_BIT * len(control))
        canvas.event_generate(f"<KeyRelease-{key}>", time=2)
        return next_event()

    window.next_event = press_the_next_key
    play_mode(window, PuzzleTrial.on(level))
    window.next_event = next_event


def main() -> None:
    """Play the script on the ring, and ask for hints in each of ours."""
    report, times = Report(), defaultdict[str, list[float]](list)
    with open_window() as window:
        # Let the window appear, and take the keyboard, first.
        while window.next_event(time.perf_counter() + 0.5):
            pass
        measure(window, RING, SCRIPT, times)
        for level in map(bundled_level, PUZZLES):
            measure(window, level, script_of_hints(level), times)
    for row in filter(None, times):
        what = f"{row}: ms (slowest {max(times[row]):.1f})"
        report.at_most(what, statistics.median(times[row]), LIMIT_MS)
    report.finish()


if __name__ == "__main__":
    main()
