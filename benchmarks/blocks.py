"""Does a frame of Blocks cost more as the well fills, how soon does a key show, does anything grow?

Needs a display and Linux, and takes about a minute. Keys are Tk events sent from a timer.
"""

import contextlib
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from turtle import Screen

from benchmarks.report import Report
from snake_game.arcade.blocks.constants import WELL_HEIGHT, WELL_WIDTH
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.line_clear_effect import NAME_SECONDS
from snake_game.arcade.blocks.main import play_round
from snake_game.arcade.blocks.piece import CLOCKWISE
from snake_game.arcade.blocks.play_page import PlayPage
from snake_game.arcade.blocks.well import Well
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.ui.events import Leave
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

REPEATS = 40
KEYS = 200
KEY_EVERY = 0.0437
PIECES = 2000
FULL_ROWS = 15

# Each step is one frame. The I ends upright in the right-hand column.
STEPS: tuple[tuple[str, Callable[[Game], None]], ...] = (
    ("nothing moves", lambda game: game.advance(0.001)),
    ("a move", lambda game: game.shift(-1)),
    ("a move", lambda game: game.shift(1)),
    ("a hard drop", Game.hard_drop),
    ("a soft drop", Game.soft_drop),
    ("a turn", lambda game: game.turn(CLOCKWISE)),
    *[("a move", lambda game: game.shift(1))] * 4,
    ("four lines", Game.hard_drop),
)
# Four flat I's and an O clear two lines and leave the well empty, at any speed.
ENDLESS_KINDS = "IIIIO"
ENDLESS_KEYS = (["Left"] * 3, ["Right"]) * 2 + (["Right"] * 4,)


def stack(rows: int) -> Well:
    """Return that many rows of mixed blocks, with the right-hand column open."""
    dice = Dice(1)
    cells = (Cell(x, WELL_HEIGHT - 1 - y) for x in range(WELL_WIDTH - 1) for y in range(rows))
    return Well({cell: dice.pick("IJLOSTZ") for cell in cells})


def frame_costs(window: Window) -> dict[tuple[str, int], float]:
    """Time each kind of frame (rules, drawing, repaint) in both wells; return the medians in ms."""
    costs = defaultdict(list)
    for _ in range(REPEATS):
        for rows in (0, FULL_ROWS):
            game, view = Game(cycle("TIOSZ"), stack(rows)), PlayPage(window, best=0)
            view.show(game)
            window.update()
            for name, step in STEPS:
                started = time.perf_counter()
                step(game)
                view.show(game)
                window.update()
                costs[name, rows].append(time.perf_counter() - started)
            assert game.score.lines == (4 if rows else 0)
    return {case: 1000 * statistics.median(each) for case, each in costs.items()}


def tap(key: str) -> None:
    """Queue a press and a release of the key."""
    canvas, stamp = Screen().getcanvas()._canvas, time.perf_counter_ns() // 1000 % 2**30
    canvas.event_generate(f"<KeyPress-{key}>", time=stamp)
    canvas.event_generate(f"<KeyRelease-{key}>", time=stamp + 1)


def play_with(window: Window, game: Game, script: Iterator[None]) -> None:
    """Run the game's own loop, and the script up to its next `yield` after each frame."""

    def update() -> None:
        Window.update(window)
        if next(script, "over") == "over":
            raise Leave

    window.update = update
    Screen().getcanvas().after(300, tap, "Return")
    with contextlib.suppress(Leave):
        play_round(window, game)
    del window.update


def key_to_screen(window: Window) -> float:
    """Return the median ms from a key's time until the display has drawn it, in the full well."""
    game, delays = Game(cycle("T"), stack(FULL_ROWS)), []
    canvas = Screen().getcanvas()

    def script() -> Iterator[None]:
        for place in range(KEYS):
            if place % 20 == 0:
                game.piece = game.piece._replace(row=0)
            column, due = game.piece.column, time.perf_counter() + KEY_EVERY
            canvas.after(int(1000 * KEY_EVERY) + 1, tap, "Right" if place % 2 else "Left")
            while game.piece.column == column:
                yield
            # The display answers this only after it has done all that was asked before.
            canvas.winfo_pointerxy()
            delays.append(time.perf_counter() - due)

    play_with(window, game, script())
    return 1000 * statistics.median(delays)


def growth(window: Window) -> dict[str, float]:
    """Return how much more there is of everything after PIECES more pieces of one game."""
    game, counts = Game(cycle(ENDLESS_KINDS)), []
    canvas = Screen().getcanvas()

    def script() -> Iterator[None]:
        for pieces in (200, PIECES):
            for _ in range(pieces // len(ENDLESS_KINDS)):
                for keys in ENDLESS_KEYS:
                    for key in (*keys, "space"):
                        tap(key)
                        yield
            # Count the same picture each time: the clear's name is gone, and the I has not fallen.
            until = time.perf_counter() + NAME_SECONDS + 0.1
            game.advance = lambda seconds: None
            while time.perf_counter() < until:
                yield
            del game.advance
            counts.append(
                {
                    "turtles": len(Screen().turtles()),
                    "canvas items": len(canvas.find_all()),
                    "Tcl commands": len(canvas.tk.call("info", "commands")),
                    "MB of memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
                }
            )

    play_with(window, game, script())
    assert game.score.lines == (200 + PIECES) * 4 // WELL_WIDTH
    before, after = counts
    return {name: after[name] - before[name] for name in before}


def main() -> None:
    """Measure growth first, while the peak of memory is still that of play."""
    with open_window() as window:
        grown, delay, costs = growth(window), key_to_screen(window), frame_costs(window)
    report = Report()
    for name in dict(STEPS):
        empty, full = costs[name, 0], costs[name, FULL_ROWS]
        if name == "four lines":
            report.at_most("ms for four lines, which move every block of the full well", full, 17)
        else:
            report.at_most(f"{name}: full {full:.2f} ms / empty {empty:.2f} ms", full / empty, 2)
    report.at_most("key to screen, median, in ms", delay, 17)
    for name, more in grown.items():
        report.at_most(f"{name} added by {PIECES} pieces", more, 1 if "MB" in name else 0)
    report.finish()


if __name__ == "__main__":
    main()
