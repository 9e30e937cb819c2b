"""Snake. Read `main` beside your own main.py of day 21; `play` is that loop, grown for any level.

The pieces import turtle, so they are imported only once the game starts. That lets tests, and
commands that open no window, import this file on any machine.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_game import constants
from snake_game.game.events import Cause, Ticked
from snake_game.ui.launch import open_lecture_screen

if TYPE_CHECKING:
    from snake_game.game.arena import Arena
    from snake_game.piece import Piece
    from snake_game.snake import Snake


def main() -> None:
    """Play the lecture's game, drawn by turtle itself."""
    with open_lecture_screen() as screen:
        from snake_game.food import Food
        from snake_game.scoreboard import Scoreboard
        from snake_game.snake import Snake

        screen.setup(width=constants.SCREEN_WIDTH, height=constants.SCREEN_HEIGHT)
        screen.bgcolor(constants.SCREEN_BACKGROUND_COLOR)
        screen.title(constants.SCREEN_TITLE)
        screen.tracer(0)

        snake = Snake()
        food = Food()
        scoreboard = Scoreboard()

        screen.listen()
        screen.onkey(snake.up, "Up")
        screen.onkey(snake.down, "Down")
        screen.onkey(snake.left, "Left")
        screen.onkey(snake.right, "Right")

        game_is_on = True
        while game_is_on:
            screen.update()
            time.sleep(constants.REFRESH_DELAY_SECONDS)
            snake.move()

            if snake.head.distance(food) < constants.FOOD_COLLISION_DISTANCE:
                food.refresh()
                snake.extend()
                scoreboard.increase_score()

            if snake.hits_wall() or snake.hits_tail():
                game_is_on = False
                scoreboard.game_over()

        screen.exitonclick()


def play(arena: Arena, wait_for_tick: Callable[[], None]) -> None:
    """Run a round of the full game: on any level, for one to four snakes, seen or unseen.

    Whoever steers does so in `wait_for_tick`. Whoever draws or keeps records listens to the arena.
    """
    game_is_on = not arena.is_over
    while game_is_on:
        wait_for_tick()
        game_is_on = tick(arena)


def tick(arena: Arena) -> bool:
    """Move everything once, and return whether the game is still on."""
    arena.ticks += 1

    # Each step is done for all the snakes before the next, so that none of them is first.
    for snake in arena.living:
        snake.move()
        arena.carry(snake)
    for snake in arena.living:
        if cause := crash_of(snake, arena):
            arena.kill(snake, cause)
    meet(arena, arena.pieces)

    # A piece that moves may step onto a head.
    if arena.ticks % constants.MONSTER_TICKS_PER_MOVE == 0 and not arena.is_over:
        moved = arena.move_pieces()
        meet(arena, moved)

    # What this kind of round adds, such as a duel's referee.
    for rule in arena.rules:
        rule()
    arena.age_pieces()
    arena.remove_the_dead()

    arena.tell(Ticked())
    return not arena.is_over


def crash_of(snake: Snake, arena: Arena) -> Cause | None:
    """Return what the snake has run into, if anything."""
    if snake.hits_wall():
        return Cause.WALL
    if snake.hits_tail():
        return Cause.TAIL
    for other in arena.living:
        if other is not snake and snake.touches(other.segments):
            return Cause.RIVAL
    return None


def meet(arena: Arena, pieces: list[Piece]) -> None:
    """Let each piece do its work on the head that is on it. A snake that dies eats nothing."""
    meetings = arena.meetings(pieces)
    for piece, snake in meetings:
        if piece.blocks(snake):
            arena.kill(snake, Cause.WALL)
            arena.killers[snake] = piece
        elif piece.is_deadly:
            arena.meet(piece, snake)
    arena.remove_the_dead()

    for piece, snake in meetings:
        if snake.is_alive and not piece.is_deadly and not arena.is_over:
            arena.meet(piece, snake)
            arena.check_win(snake)
    arena.remove_the_dead()


if __name__ == "__main__":
    main()
