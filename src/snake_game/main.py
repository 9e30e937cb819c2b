"""One round of Snake. Read it beside the main.py of day 21.

The pieces import turtle, so they are imported only once the game starts. That lets tests, and
commands that open no window, import this file on any machine.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_game.core.dice import Dice
from snake_game.core.fault import ending_cleanly
from snake_game.core.levels.level import CLASSIC
from snake_game.ui.launch import open_window

if TYPE_CHECKING:
    from snake_game.game.arena import Arena
    from snake_game.scoreboard import Scoreboard
    from snake_game.snake import Snake
    from snake_game.ui.window import Window


def main() -> None:
    """Play one round of Classic, with no menu. After it, a click closes the window."""
    with ending_cleanly(), open_window() as screen:
        from snake_game.game.arena import Arena
        from snake_game.game.controls import Controls, steering
        from snake_game.look.scenery import show_board
        from snake_game.scoreboard import Scoreboard
        from snake_game.snake import Snake

        board = show_board(screen, CLASSIC.grid, {"Arrows": "Steer", "Space": "Pause"})
        scoreboard = Scoreboard()
        snake = Snake()
        arena = Arena(CLASSIC, board, [snake], Dice())
        controls = Controls(screen, snake, CLASSIC.speed, steering(snake))

        controls.wait_for_first_key(CLASSIC.name)
        play(screen, snake, arena, scoreboard, controls.wait_for_tick)
        controls.wait_for_click(arena.ending_for(snake))


def play(
    screen: Window,
    snake: Snake,
    arena: Arena,
    scoreboard: Scoreboard,
    wait_for_tick: Callable[[], None],
) -> None:
    """Run the game's loop, on any level, until the snake dies or wins."""
    game_is_on = True
    while game_is_on:
        screen.update()
        wait_for_tick()

        snake.move()
        game_is_on = check_head(snake, arena, scoreboard)

        # Monsters and moving fruit may step onto the head, so it is checked again.
        if game_is_on:
            arena.take_turn()
            game_is_on = check_head(snake, arena, scoreboard)
    screen.update()


def check_head(snake: Snake, arena: Arena, scoreboard: Scoreboard) -> bool:
    """Let the snake die, eat or win where its head is. Return whether the game is still on."""
    if snake.hits_wall() or snake.hits_tail() or arena.monster_at(snake.cell):
        crash = arena.mark_crash(snake)
        scoreboard.game_over(crash)
        return False

    if food := arena.food_at(snake.cell):
        snake.extend()
        food.refresh()
        scoreboard.increase_score()
        if arena.is_filled_by(snake):
            arena.show_filled_by(snake)
            scoreboard.win()
            return False

    return True


if __name__ == "__main__":
    main()
