"""How soon does a key show, does the beat drift, and how much of a core does waiting take?

Needs a display, and takes a minute. Keys are Tk events sent on a timetable that spreads them
evenly over the tick, each held for 80 ms; a delay counts from the time in the timetable.
"""

import contextlib
import math
import statistics
import time
from functools import partial
from itertools import count
from turtle import Screen

from benchmarks.lecture import LectureSnake
from benchmarks.report import Report
from benchmarks.tick import dodge
from snake_game import constants
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.game.controls import Controls, steering
from snake_game.main import play
from snake_game.screens.main_menu import show_main_menu
from snake_game.screens.round import set_up
from snake_game.ui.events import ARROW_KEYS, Leave, Quit
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

TICK = constants.REFRESH_DELAY_SECONDS
TICKS = 100
SECONDS = 10
HOLD_SECONDS = 0.08
# The golden ratio puts each key into the widest gap that earlier keys left in the tick.
KEY_EVERY = TICK * (2 + (1 + math.sqrt(5)) / 2)
SQUARE = ["Up", "Left", "Down", "Right"] * 10


def send_key(key: str, in_seconds: float) -> None:
    """Press and release the key, that long from now."""
    canvas = Screen().getcanvas()._canvas
    for kind, delay in (("Press", in_seconds), ("Release", in_seconds + HOLD_SECONDS)):
        canvas.after(round(1000 * delay), partial(canvas.event_generate, f"<Key{kind}-{key}>"))


class Run:
    """Sends the keys, and is told of each frame that a loop has drawn."""

    def __init__(self) -> None:
        """Start the timetable."""
        self._start, self._cpu = time.perf_counter(), time.process_time()
        self._frames: list[float] = []
        self._delays: list[float] = []
        for place, key in enumerate(SQUARE, start=1):
            send_key(key, place * KEY_EVERY)

    def goes_on_after(self, heading: float) -> bool:
        """Note a frame that shows the head in that heading; tell whether keys are still to come."""
        self._frames.append(time.perf_counter() - self._start)
        if heading == ARROW_KEYS[SQUARE[len(self._delays)].lower()]:
            self._delays.append(self._frames[-1] - (len(self._delays) + 1) * KEY_EVERY)
        return len(self._delays) < len(SQUARE)

    def figures(self, name: str) -> tuple[float, float, float]:
        """Print and return the median delay and the drift, in ticks, and the share of a core."""
        delay = statistics.median(self._delays) / TICK
        drift = (self._frames[2 + TICKS] - self._frames[2]) / TICK - TICKS
        core = 100 * (time.process_time() - self._cpu) / self._frames[-1]
        print(f"{name:12} key to screen {delay:5.2f}  drift {drift:5.2f}  {core:4.1f}% of a core")
        return delay, drift, core


def ours(window: Window) -> tuple[float, float, float]:
    """Run main.play with the game's own controls."""
    snake, arena, scoreboard = set_up(window, CLASSIC, seed=1)
    controls = Controls(window, snake, CLASSIC.speed, steering(snake))
    run = Run()

    def wait_for_tick() -> None:
        if not run.goes_on_after(snake.heading()):
            raise Leave
        controls.wait_for_tick()

    with contextlib.suppress(Leave):
        play(window, snake, arena, scoreboard, wait_for_tick)
    return run.figures("ours")


def bare_canvas(window: Window) -> None:
    """Run the limit: sleep to a deadline, take the keys, move one rectangle."""
    window.new_page()
    screen, headings = Screen(), [constants.RIGHT]
    for key in set(SQUARE):
        screen.onkeypress(partial(headings.append, ARROW_KEYS[key.lower()]), key)
    canvas = screen.getcanvas()
    item = canvas.create_rectangle(0, 0, 20, 20, fill="white")
    run, start = Run(), time.perf_counter()
    for tick in count(1):
        time.sleep(max(0, start + tick * TICK - time.perf_counter()))
        canvas.update()
        canvas.move(item, 1, 0)
        canvas.update_idletasks()
        if not run.goes_on_after(headings[-1]):
            break
    run.figures("bare canvas")


def lecture(window: Window) -> None:
    """Run the baseline: `onkey`, and a loop of update, sleep, move."""
    window.new_page()
    screen, snake = Screen(), LectureSnake(constants.STARTING_POSITIONS)
    for key in set(SQUARE):
        screen.onkey(partial(snake.head.setheading, ARROW_KEYS[key.lower()]), key)
    run, goes_on = Run(), True
    while goes_on:
        # update() draws the turtles first and takes the keys after.
        shown = snake.head.heading()
        screen.update()
        goes_on = run.goes_on_after(shown)
        time.sleep(TICK)
        snake.move()
        snake.has_crashed()
    run.figures("lecture")


def core_in_hard(window: Window) -> float:
    """Return the percentage of a core that playing Hard takes, restarts included."""
    start, cpu = time.perf_counter(), time.process_time()

    def play_a_round(seed: int) -> None:
        snake, arena, scoreboard = set_up(window, HARD, seed)
        controls = Controls(window, snake, HARD.speed, {})

        def wait_for_tick() -> None:
            controls.wait_for_tick()
            dodge(snake, arena)

        play(window, snake, arena, scoreboard, wait_for_tick)

    send_key("Escape", SECONDS)
    with contextlib.suppress(Leave):
        for seed in count():
            play_a_round(seed)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - start)


def core_in_the_menu(window: Window) -> float:
    """Return the percentage of a core that the menu takes, drawing it included."""
    cpu = time.process_time()
    send_key("e", SECONDS)
    with contextlib.suppress(Quit):
        show_main_menu(window, {})
    return 100 * (time.process_time() - cpu) / SECONDS


def main() -> None:
    """Measure ours first, since the other two take the keys over."""
    with open_window() as window:
        in_the_menu, in_hard = core_in_the_menu(window), core_in_hard(window)
        delay, drift, in_classic = ours(window)
        lecture(window)
        bare_canvas(window)
    report = Report()
    report.at_most("key to screen, median, in ticks", delay, 0.6)
    report.at_most(f"drift over {TICKS} ticks, in ticks", abs(drift), 0.1)
    report.at_most("percent of a core, Classic", in_classic, 5)
    report.at_most("percent of a core, Hard", in_hard, 5)
    report.at_most("percent of a core, menu", in_the_menu, 1)
    report.finish()


if __name__ == "__main__":
    main()
