"""What does a frame cost, is any dropped, and how much of a core does a round take?

Needs a display of 1920 by 1080 with a window manager, and takes about five minutes; `--seconds N`
shortens each case. A frame is all that the game does between two waits, the rules included, up to
the moment at which the display has drawn it.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from turtle import Screen

from benchmarks.courses import CLASSIC_CIRCUIT, HARD_CIRCUIT, dodging, following, next_cells
from benchmarks.lecture import LectureSnake
from benchmarks.maze import maze
from benchmarks.report import Report
from snake_game.constants import FRAME_SECONDS, PIECE_COUNTS
from snake_game.core.grid import Cell
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.main import play
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.page import RoundPage
from snake_game.ui.clock import FramePacer
from snake_game.ui.events import Event, KeyPress, Leave
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window


class Meter:
    """Stands before the window's wait, and times what lies between two of them."""

    def __init__(self, window: Window, seconds: float) -> None:
        """Raise Leave from the wait once that much play has been timed."""
        self._window, self._seconds_left = window, seconds
        self._woke: tuple[float, float] | None = None
        self._costs: list[float] = []
        self._cpu = self._seconds = 0.0
        self.dropped = 0

    def start_round(self) -> None:
        """Leave the setting up of a page out."""
        self._window.update()
        self._window.next_event, self._woke = self._wait, None

    def figures(self, name: str) -> tuple[float, float, float]:
        """Print and return the median and the 99th percentile in ms, and the share of a core."""
        del self._window.next_event
        costs = statistics.quantiles([1000 * cost for cost in self._costs], n=100)
        core, self.rate = 100 * self._cpu / self._seconds, len(self._costs) / self._seconds
        print(
            f"{name:28} median {costs[49]:5.2f} ms  99% {costs[98]:5.2f} ms  "
            f"{self.rate:4.1f} a second  {self.dropped} dropped  {core:4.1f}% of a core",
            flush=True,
        )
        return costs[49], costs[98], core

    def _wait(self, until: float) -> Event | None:
        # The answer comes only when the display has done all that it was sent.
        Screen().getcanvas().winfo_pointerx()
        done, before = time.perf_counter(), self._woke
        while Window.next_event(self._window, until):
            pass
        self._woke = (time.perf_counter(), time.process_time())
        if before:
            gap = self._woke[0] - before[0]
            self._costs.append(done - before[0])
            self.dropped += gap > 2 * FRAME_SECONDS
            self._seconds += gap
            self._cpu += self._woke[1] - before[1]
        if self._seconds > self._seconds_left:
            raise Leave
        return None


def ours(window: Window, meter: Meter, level: Level, path: list[Cell], length: int) -> None:
    """Play with the game's own page and controls, round after round."""
    for seed in count():
        page = RoundPage(window, level, seed, [path[length - 1 :: -1]] if path else ())
        steer = following(page.arena, path) if path else dodging(page.arena)
        controls = Controls(page, {}, {}, {})
        controls.draw()
        meter.start_round()
        controls.pace.resume()
        play(page.arena, lambda wait=controls.wait_for_tick, steer=steer: (steer(), wait()))


def at_sixty_frames(window: Window, meter: Meter, draw: Callable[[int], None]) -> None:
    """Run a baseline on the same deadlines."""
    meter.start_round()
    frames = FramePacer()
    for frame in count():
        draw(frame)
        window.next_event(frames.deadline())


def bare_canvas(window: Window, meter: Meter) -> None:
    """Run the limit: one item glides, with no turtle and no rule."""
    window.new_page()
    canvas = Screen().getcanvas()
    item = canvas.create_oval(0, 0, 17, 17, fill="white")

    def draw(frame: int) -> None:
        canvas.move(item, 3 if frame // 80 % 2 else -3, 0)
        canvas.update_idletasks()

    at_sixty_frames(window, meter, draw)


def lecture(window: Window, meter: Meter, length: int) -> None:
    """Run the lecture's design. It cannot glide, so it draws only when it moves: every sixth."""
    window.new_page()
    grid, after = CLASSIC.grid, next_cells(CLASSIC_CIRCUIT)
    snake = LectureSnake([grid.position(cell) for cell in CLASSIC_CIRCUIT[length - 1 :: -1]])

    def draw(frame: int) -> None:
        if frame % 6 == 0:
            cell = grid.cell_at[snake.head.position()]
            snake.head.setheading(grid.heading_between(cell, after[cell]))
            snake.move()
            snake.has_crashed()
            Screen().update()

    at_sixty_frames(window, meter, draw)


def main() -> None:
    """Run the cases one after the other, in one window."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    seconds, report, most = parser.parse_args().seconds, Report(), PIECE_COUNTS[-1]

    def run(name: str, share: float, case: Callable[..., None], *arguments: object) -> tuple:
        meter = Meter(window, seconds * share)
        with suppress(Leave):
            case(window, meter, *arguments)
        return (*meter.figures(name), meter)

    with open_window() as window:
        run("bare canvas", 0.25, bare_canvas)
        run("lecture, length 3", 0.25, lecture, 3)
        run("lecture, length 840", 0.25, lecture, 840)
        short, *_ = run(
            "Classic, length 3", 0.5, ours, CLASSIC.changed(fruit=0), CLASSIC_CIRCUIT, 3
        )
        long = {
            "Classic at 840": run("Classic, length 840", 1, ours, CLASSIC, CLASSIC_CIRCUIT, 840),
            "Hard at 250": run("Hard, length 250", 1, ours, HARD, HARD_CIRCUIT, 250),
        }
        window.put_back(KeyPress("f11"))
        window.next_event(time.perf_counter() + 0.4)
        crowded = maze().changed(fruit=most, moving_fruit=most, monsters=most)
        *_, largest = run("60 by 40, in full screen", 1, ours, crowded, [], 0)
        width = Screen().getcanvas()._canvas.winfo_width()

    for name, (_, slow, core, meter) in long.items():
        report.at_most(f"{name}: 99th percentile, ms", slow, 4)
        report.at_most(f"{name}: dropped frames", meter.dropped, 0)
        report.at_most(f"{name}: percent of a core", core, 8)
    report.at_most("a frame at length 840 / one at length 3", long["Classic at 840"][0] / short, 3)
    report.at_least("60 by 40: the window's width", width, 1920)
    report.at_least("60 by 40: frames a second", largest.rate, 59.5)
    report.finish()


if __name__ == "__main__":
    main()
