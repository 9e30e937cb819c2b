"""Round after round on one level, played or watched: what comes before and after each."""

from contextlib import nullcontext, suppress

from snake_game.constants import DANGER_COLOR
from snake_game.core.dice import Dice
from snake_game.core.levels.level import Level
from snake_game.core.storage.scores import Entry, table_of
from snake_game.game.arena import Arena
from snake_game.game.controls import Controls, card_height, steering
from snake_game.game.watching import Watching
from snake_game.look.scenery import Layout, board_for, fitted_board, show_board
from snake_game.main import play
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import offer_another_round
from snake_game.ui.window import Window


def play_level(
    window: Window, level: Level, seed: int | None = None, *, keep_score: bool = True
) -> None:
    """Let the player play the level, at its speed, until Esc. A seed makes each round the same."""
    with suppress(Leave):
        while True:
            _play_round(window, level, seed, Entry(table_of(level)) if keep_score else None)


def watch_level(window: Window, level: Level, seed: int | None = None) -> None:
    """Let the autopilot play the level, until Esc. It sets no record."""
    with suppress(Leave):
        while True:
            # A snake that fills the lecture's board would hide the score and the keys.
            snake, arena, scoreboard = set_up(window, level, seed, layout=fitted_board)
            watching = Watching(window, arena, snake, level)
            play(window, snake, arena, scoreboard, watching.wait_for_tick)
            offer_another_round(window, arena.ending_for(snake), None, card_height(snake))


def set_up(
    window: Window,
    level: Level,
    seed: int | None,
    high_score: int | None = None,
    layout: Layout = board_for,
) -> tuple[Snake, Arena, Scoreboard]:
    """Begin a page with the level's pieces in their starting places."""
    board = show_board(window, level.grid, layout=layout)
    scoreboard = Scoreboard(high_score)
    snake = Snake(board, level.snake)
    return snake, Arena(level, board, [snake], Dice(seed)), scoreboard


def _play_round(window: Window, level: Level, seed: int | None, entry: Entry | None) -> None:
    snake, arena, scoreboard = set_up(window, level, seed, entry.best if entry else None)
    controls = Controls(window, snake, level.speed, steering(snake))
    warning = Line(entry.fault, DANGER_COLOR) if entry else Line("Test play: no score is kept.")
    controls.wait_for_first_key(f"{level.name}, speed {level.speed}", [warning])

    def wait_for_tick() -> None:
        if entry:
            entry.update(scoreboard.score)
        controls.wait_for_tick()

    with entry or nullcontext():
        play(window, snake, arena, scoreboard, wait_for_tick)
        if entry:
            entry.update(scoreboard.score)
    offer_another_round(window, arena.ending_for(snake), entry, card_height(snake))
