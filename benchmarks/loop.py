"""How soon does a key show, does the beat drift, and how much of a core does waiting take?

Needs a display, and takes two minutes. Keys are Tk events sent on a timetable that spreads them
evenly over the tick, each held for 80 ms; a delay counts from the time in the timetable.
"""

import contextlib
import math
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from turtle import Screen

from benchmarks.lecture import LectureSnake
from benchmarks.report import Report
from snake_game import constants
from snake_game.core.levels.level import CLASSIC
from snake_game.main import play
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.main_menu import show_main_menu
from snake_game.screens.play.controls import Controls, steering
from snake_game.screens.play.pace import PACES
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.round import play_level
from snake_game.screens.play.watching import watch_level
from snake_game.snake import Snake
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

_event_times = count(1)


def send_key(key: str, in_seconds: float) -> None:
    """Press and release the key, that long from now."""
    canvas = Screen().getcanvas()._canvas
    for kind, delay in (("Press", in_seconds), ("Release", in_seconds + HOLD_SECONDS)):
        # A press with the time of the last release would count as a held key.
        send = partial(canvas.event_generate, f"<Key{kind}-{key}>", time=next(_event_times))
        canvas.after(round(1000 * delay), send)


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
        print(f"{name:20} key to move {delay:5.2f}  drift {drift:5.2f}  {core:4.1f}% of a core")
        return delay, drift, core


def ours(window: Window) -> tuple[float, float, float]:
    """Run main.play with the game's own controls. Also time each key until the eyes have turned."""
    page = RoundPage(window, CLASSIC, seed=1)
    (snake,), draw, eyes = page.arena.snakes, page.draw, []
    controls = Controls(page, {}, steering(snake), {})
    start, run, has_moved = time.perf_counter(), Run(), False

    def draw_and_note(moment: object) -> None:
        nonlocal has_moved
        draw(moment)
        Screen().getcanvas().winfo_pointerx()
        if len(eyes) < len(SQUARE) and snake.heading() == ARROW_KEYS[SQUARE[len(eyes)].lower()]:
            eyes.append(time.perf_counter() - start - (len(eyes) + 1) * KEY_EVERY)
        if has_moved and not run.goes_on_after(snake.heading()):
            raise Leave
        has_moved = False

    def wait_for_tick() -> None:
        nonlocal has_moved
        controls.wait_for_tick()
        has_moved = True

    page.draw = draw_and_note
    with contextlib.suppress(Leave):
        play(page.arena, wait_for_tick)
    return *run.figures("ours")[:2], 1000 * statistics.median(eyes)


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


def lecture(window: Window, binding: str) -> None:
    """Run the baseline: a loop of update, sleep, move. `onkey` waits until the key comes up."""
    window.new_page()
    screen, snake = Screen(), LectureSnake(constants.STARTING_POSITIONS)
    for key in set(SQUARE):
        screen.onkey(None, key)
        getattr(screen, binding)(partial(snake.head.setheading, ARROW_KEYS[key.lower()]), key)
    run, goes_on = Run(), True
    while goes_on:
        # update() draws the turtles first and takes the keys after.
        shown = snake.head.heading()
        screen.update()
        goes_on = run.goes_on_after(shown)
        time.sleep(TICK)
        snake.move()
        snake.has_crashed()
    run.figures(f"lecture, {binding}")


def change_on(page: Callable[[], None], keys: list[str], figure: Callable[[], float]) -> float:
    """Open the page and press the keys. Then return by how much a second the figure rises."""
    readings = []
    for place, key in enumerate(keys, start=1):
        send_key(key, place * 0.15)
    for seconds in (2, 2 + SECONDS):
        Screen().ontimer(lambda: readings.append((figure(), time.perf_counter())), 1000 * seconds)
    send_key("e", 2.2 + SECONDS)
    with contextlib.suppress(Quit):
        page()
    time.sleep(2 * HOLD_SECONDS)
    Screen().getcanvas().update()
    (first, began), (last, ended) = readings
    return (last - first) / (ended - began)


def moves_so_far() -> int:
    """Count the ticks of the round that is on the screen."""
    return next(each for each in Screen().turtles() if isinstance(each, Snake)).playfield.ticks


def main() -> None:
    """Measure ours first, since the baselines take the keys over."""
    with open_window() as window:
        pages = {
            "main menu": (partial(show_main_menu, window, {}), [], 5),
            "paused round": (partial(play_level, window, CLASSIC), ["Up", "space"], 1),
            "ready screen": (partial(play_level, window, CLASSIC), [], 1),
            "high scores": (partial(show_high_scores, window), [], 1),
        }
        cores = {name: change_on(*page[:2], time.process_time) for name, page in pages.items()}
        watched = change_on(partial(watch_level, window, CLASSIC, 1), ["plus"] * 6, moves_so_far)
        delay, drift, eyes = ours(window)
        lecture(window, "onkey")
        lecture(window, "onkeypress")
        bare_canvas(window)
    report = Report()
    report.at_most("key to turned eyes, median, ms", eyes, 20)
    report.at_most("key to move, median, in ticks", delay, 0.6)
    report.at_most(f"drift over {TICKS} ticks, in ticks", abs(drift), 0.1)
    for name, (*_, limit) in pages.items():
        report.at_most(f"percent of a core, {name}", 100 * cores[name], limit)
    report.at_least("moves a second of the watched autopilot", watched, 0.99 * PACES[-1])
    report.finish()


if __name__ == "__main__":
    main()
