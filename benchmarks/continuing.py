"""How long does it take to go on with a round of 20,000 moves? Needs a display."""

import statistics
import time
from turtle import Screen

from benchmarks.report import Report
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.levels.level import CLASSIC, Level
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import waiting_rounds
from snake_game.core.storage.scores import table_of
from snake_game.game.piloting import let_steer
from snake_game.game.recording import Recorder, arena_for
from snake_game.main import tick
from snake_game.screens.play.continuing import continue_round
from snake_game.ui.launch import open_window
from snake_game.ui.window import Window

MOVES = 20_000
RUNS = 3


def lanes(cage: int, **counts: int) -> Level:
    """Return 58 by 20 cells to mow, above a pen of that many rows for monsters."""
    rows = ["..ssX".ljust(58, "."), *["." * 58] * 19]
    rows += ["#" * 58, ("M" * counts["monsters"]).ljust(58, "."), *["." * 58] * (cage - 1)]
    return CLASSIC.changed(name="Lanes", rows=tuple(rows), **counts)


def mow(column: int, row: int) -> int:
    """Return the heading on a tour of every cell, on which the snake cannot die."""
    if column == 0:
        return UP if row else RIGHT
    if row % 2 == 0:
        return RIGHT if column < 57 else DOWN
    return LEFT if column > 1 or row == 19 else DOWN


def leave_a_round(level: Level) -> Replay:
    """Play the moves unseen, and store them as the game does."""
    start = Replay(level, 1)
    arena = arena_for(start)
    (snake,), recorder, pilot = arena.snakes, Recorder(arena, start), pilot_for(CLASSIC)
    while arena.ticks < MOVES:
        if level is CLASSIC:
            let_steer(pilot, arena, snake)
        else:
            snake.turn(mow(*arena.cell_of(snake)))
        assert tick(arena)
    keeper = Keeper(table_of(level))
    keeper.follow(recorder.so_far, None)
    with keeper.keeping():
        return recorder.so_far()


def seconds_until_paused(window: Window) -> float:
    """Choose Continue, and stop the watch when the pause is on the screen."""
    canvas, ends = Screen().getcanvas()._canvas, []

    def look() -> None:
        texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
        if "Paused" in [canvas.itemcget(item, "text") for item in texts]:
            ends.append(time.perf_counter())
            canvas.event_generate("<KeyPress-Escape>", time=int(ends[0] * 1000) % 10**6)
            canvas.event_generate("<KeyRelease-Escape>", time=1)
        else:
            canvas.after(20, look)

    window.new_page()
    canvas.focus_force()
    canvas.after(20, look)
    start = time.perf_counter()
    continue_round(window, waiting_rounds("Player")[0])
    return ends[0] - start


def main() -> None:
    """Time the autopilot's Classic, and two safe tours beside monsters that are shut in."""
    levels = {
        "Classic": CLASSIC,
        "Hard's pieces": lanes(4, fruit=5, moving_fruit=3, monsters=5),
        "12 fruits, 50 monsters": lanes(8, fruit=12, monsters=50),
    }
    report = Report()
    with open_window() as window:
        for name, level in levels.items():
            window.new_page()
            replay = leave_a_round(level)
            what = f"{name}: {replay.result.score} points, {len(format_replay(replay)) // 1000} KB"
            seconds = statistics.median(seconds_until_paused(window) for _ in range(RUNS))
            report.at_most(f"seconds, {what}", seconds, 5)
    report.finish()


if __name__ == "__main__":
    main()
