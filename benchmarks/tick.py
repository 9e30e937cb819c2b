"""What does a tick cost (move, collision checks, redraw), and does that grow with the snake?

Needs a display. Our ticks are those of main.play, with the waiting left out.
"""

import contextlib
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from turtle import Screen

from benchmarks.lecture import LectureSnake
from benchmarks.maze import maze
from benchmarks.report import Report
from snake_game.core.dice import Dice
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.game.arena import Arena
from snake_game.look.scenery import show_board
from snake_game.main import play
from snake_game.scoreboard import Scoreboard
from snake_game.screens.round import set_up
from snake_game.snake import Snake
from snake_game.ui.board import CLASSIC_BOARD
from snake_game.ui.events import Leave
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

REPEATS = 7
TICKS = 400
LECTURE_TICKS = 30


def circuit(left: int, top: int, width: int, height: int) -> list[Cell]:
    """Return a closed path through a rectangle of odd width; if the height is odd, less a cell."""
    cells = [(column, 0) for column in range(width)]
    for row in range(1, height - height % 2 * 2):
        columns = range(1, width)
        cells += [(column, row) for column in (reversed(columns) if row % 2 else columns)]
    if height % 2:
        for column in range(width - 1, 0, -1):
            rows = (height - 2, height - 1)
            cells += [(column, row) for row in (reversed(rows) if column % 2 else rows)]
    cells += [(0, row) for row in range(height - 1 - height % 2, 0, -1)]
    return [Cell(left + column, top + row) for column, row in cells]


CLASSIC_CIRCUIT = circuit(0, 0, 29, 29)
# Between the teleporters, so that monsters and fruit roam on both sides of a long snake.
HARD_CIRCUIT = circuit(1, 7, 27, 10)


def next_cells(path: Sequence[Cell]) -> dict[Cell, Cell]:
    """Map each cell of a closed path to the one that follows."""
    return dict(zip(path, [*path[1:], path[0]], strict=True))


class Timer:
    """Stands in for the wait: steers, times what lies between two calls, and ends the round."""

    def __init__(self) -> None:
        """Start with no tick timed."""
        self.costs: list[float] = []

    def run(self, window: Window, parts: tuple, steer: Callable[[], None]) -> None:
        """Play one round. Ticks with a meal count; the crash does not."""
        started = None

        def between_ticks() -> None:
            nonlocal started
            if started:
                self.costs.append(time.perf_counter() - started)
            if len(self.costs) >= TICKS:
                raise Leave
            steer()
            started = time.perf_counter()

        with contextlib.suppress(Leave):
            play(window, *parts, between_ticks)


def on_circuit(window: Window, level: Level, path: list[Cell], length: int) -> float:
    """Time a snake that follows the path, in as many rounds as its crashes make necessary."""
    timer, following = Timer(), next_cells(path)
    for seed in range(TICKS):
        board = show_board(window, level.grid)
        scoreboard = Scoreboard()
        snake = Snake(board, path[length - 1 :: -1])
        arena = Arena(level, board, [snake], Dice(seed))
        timer.run(window, (snake, arena, scoreboard), partial(follow, snake, arena, following))
        if len(timer.costs) >= TICKS:
            break
    return statistics.mean(timer.costs)


def follow(snake: Snake, arena: Arena, following: dict[Cell, Cell]) -> None:
    """Turn toward the path's next cell."""
    snake.turn(arena.board.grid.heading_between(snake.cell, following[snake.cell]))


def roaming(window: Window, level: Level) -> float:
    """Time a snake that goes straight on until something is in its way."""
    timer = Timer()
    for seed in range(TICKS):
        snake, arena, scoreboard = set_up(window, level, seed)
        timer.run(window, (snake, arena, scoreboard), partial(dodge, snake, arena))
        if len(timer.costs) >= TICKS:
            break
    return statistics.mean(timer.costs)


def dodge(snake: Snake, arena: Arena) -> None:
    """Keep the heading if the cell ahead is free, and else take any that is."""
    for heading in (snake.direction, *OFFSETS):
        ahead = arena.board.grid.step(snake.cell, heading)
        if heading != OPPOSITE[snake.direction] and arena.is_free(ahead):
            snake.turn(heading)
            return


def lecture(window: Window, length: int) -> float:
    """Time the baseline on the same path."""
    window.new_page()
    following, cell = next_cells(CLASSIC_CIRCUIT), CLASSIC_CIRCUIT[length - 1]
    snake = LectureSnake([CLASSIC_BOARD.point(each) for each in CLASSIC_CIRCUIT[length - 1 :: -1]])
    window.update()
    started = time.perf_counter()
    for _ in range(LECTURE_TICKS):
        snake.head.setheading(CLASSIC.grid.heading_between(cell, following[cell]))
        cell = following[cell]
        snake.move()
        assert not snake.has_crashed()
        window.update()
    return (time.perf_counter() - started) / LECTURE_TICKS


def bare_canvas(window: Window, length: int) -> float:
    """Time the limit: the tail's rectangle is moved to the front, with no turtle and no rule."""
    window.new_page()
    canvas = Screen().getcanvas()
    points = map(CLASSIC_BOARD.point, CLASSIC_CIRCUIT)
    boxes = [(x - 10, -y - 10, x + 10, 10 - y) for x, y in points]
    items = [canvas.create_rectangle(box, fill="white") for box in boxes[:length]]
    window.update()
    started = time.perf_counter()
    for tick in range(TICKS):
        canvas.coords(items[tick % length], *boxes[(tick + length) % len(boxes)])
        canvas.update()
    return (time.perf_counter() - started) / TICKS


def main() -> None:
    """Time every case in turn, several times over. Noise only adds, so the best of each counts."""
    # With no fruit the length stays as it is; at 840 the fruit lies off the path.
    no_fruit = replace(CLASSIC, fruit=0)
    cases = {
        "lecture, length 3": partial(lecture, length=3),
        "lecture, length 840": partial(lecture, length=840),
        "ours, length 3": partial(on_circuit, level=no_fruit, path=CLASSIC_CIRCUIT, length=3),
        "ours, length 420": partial(on_circuit, level=no_fruit, path=CLASSIC_CIRCUIT, length=420),
        "ours, length 840": partial(on_circuit, level=CLASSIC, path=CLASSIC_CIRCUIT, length=840),
        "bare canvas, length 3": partial(bare_canvas, length=3),
        "bare canvas, length 840": partial(bare_canvas, length=840),
        "Hard, length 3": partial(on_circuit, level=HARD, path=HARD_CIRCUIT, length=3),
        "Hard, length 250": partial(on_circuit, level=HARD, path=HARD_CIRCUIT, length=250),
        "Hard, roaming": partial(roaming, level=HARD),
        "60 by 40 maze, roaming": partial(roaming, level=maze()),
    }
    costs = defaultdict(list)
    with open_window() as window:
        for _ in range(REPEATS):
            for name, case in cases.items():
                costs[name].append(case(window))
    ms = {name: 1000 * min(each) for name, each in costs.items()}
    for name, cost in ms.items():
        print(f"{name:28}{cost:8.3f} ms")

    report = Report()
    ours = ms["ours, length 840"]
    report.at_least("lecture / ours, at length 840", ms["lecture, length 840"] / ours, 50)
    report.at_most("ours at 840 / ours at 3", ours / ms["ours, length 3"], 2)
    report.at_most("Hard at 250 / Hard at 3", ms["Hard, length 250"] / ms["Hard, length 3"], 1.25)
    report.at_most("maze / Hard", ms["60 by 40 maze, roaming"] / ms["Hard, roaming"], 3)
    report.finish()


if __name__ == "__main__":
    main()
