"""How many ticks a second do the rules play unseen, and how does that fall as the snake grows?

Needs a display, as the pieces are real turtles, but shows no window.
"""

import time
from collections import defaultdict
from functools import partial
from itertools import count

from benchmarks.courses import CLASSIC_CIRCUIT, HARD_CIRCUIT, following, next_cells
from benchmarks.lecture import LectureSnake
from benchmarks.report import Report
from snake_game.core.grid import Cell
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.game.arena import Arena
from snake_game.main import tick
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

REPEATS = 7
TICKS = 1000
LECTURE_TICKS = 30


def ours(window: Window, level: Level, path: list[Cell], length: int) -> float:
    """Follow the path, in as many rounds as the crashes make necessary. Set-up is not timed."""
    ticks, seconds = 0, 0.0
    for seed in count():
        window.new_page()
        arena = Arena(level, seed, [path[length - 1 :: -1]])
        steer, started = following(arena, path), time.perf_counter()
        while not arena.is_over and ticks < TICKS:
            steer()
            tick(arena)
            ticks += 1
        seconds += time.perf_counter() - started
        if ticks == TICKS:
            break
    return ticks / seconds


def lecture(window: Window, length: int) -> float:
    """Run the lecture's design on the same path. It is not drawn either."""
    window.new_page()
    grid, after, cell = CLASSIC.grid, next_cells(CLASSIC_CIRCUIT), CLASSIC_CIRCUIT[length - 1]
    snake = LectureSnake([grid.position(each) for each in CLASSIC_CIRCUIT[length - 1 :: -1]])
    started = time.perf_counter()
    for _ in range(LECTURE_TICKS):
        snake.head.setheading(grid.heading_between(cell, after[cell]))
        cell = after[cell]
        snake.move()
        assert not snake.has_crashed()
    return LECTURE_TICKS / (time.perf_counter() - started)


def main() -> None:
    """Time every case in turn, several times over. Noise only slows, so the best of each counts."""
    # With no fruit the length stays as it is; at 840 the fruit lies off the path.
    no_fruit = CLASSIC.changed(fruit=0)
    cases = {
        "lecture, length 3": partial(lecture, length=3),
        "lecture, length 840": partial(lecture, length=840),
        "Classic, length 3": partial(ours, level=no_fruit, path=CLASSIC_CIRCUIT, length=3),
        "Classic, length 840": partial(ours, level=CLASSIC, path=CLASSIC_CIRCUIT, length=840),
        "Hard, length 250": partial(ours, level=HARD, path=HARD_CIRCUIT, length=250),
    }
    rates = defaultdict(list)
    with open_window(is_seen=False) as window:
        for _ in range(REPEATS):
            for name, case in cases.items():
                rates[name].append(case(window))
    best = {name: max(each) for name, each in rates.items()}
    for name, rate in best.items():
        print(f"{name:24}{rate:9.0f} ticks a second")

    report, long = Report(), best["Classic, length 840"]
    report.at_least("ticks a second, Classic at length 840", long, 4000)
    report.at_least("ticks a second, Hard at length 250", best["Hard, length 250"], 3000)
    report.at_least("times the lecture's, at length 840", long / best["lecture, length 840"], 20)
    report.finish()


if __name__ == "__main__":
    main()
