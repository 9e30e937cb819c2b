"""Snake. Read `main` beside your own main.py of day 21; `play` is that loop, grown for any level.

The pieces import turtle, so they are imported only once the game starts. That lets tests, and
commands that open no window, import this file on any machine.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_game import constants
from snake_game.game.events import Ate, Cause, Ticked
from snake_game.ui.launch import open_lecture_screen

if TYPE_CHECKING:
    from snake_game.food import Food
    from snake_game.game.arena import Arena
    from snake_game.scoreboard import Scoreboard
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
                eat(snake, food, scoreboard)

            if snake.hits_wall() or snake.hits_tail():
                game_is_on = False
                scoreboard.game_over()

        screen.exitonclick()


def eat(snake: Snake, food: Food, scoreboard: Scoreboard) -> None:
    """Turn the food into a segment and its points."""
    food.refresh()
    snake.extend()
    scoreboard.increase_score(food.points)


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
    arena.kill({snake: crash_of(snake, arena) for snake in arena.living})
    feed(arena)

    # A monster or a moving fruit may step onto a head, so the heads are checked again.
    if arena.ticks % constants.MONSTER_TICKS_PER_MOVE == 0 and not arena.is_over:
        arena.move_wanderers()
        arena.kill(
            {snake: Cause.MONSTER for snake in arena.living if snake.touches(arena.monsters)}
        )
        feed(arena)

    arena.tell(Ticked())
    return not arena.is_over


def crash_of(snake: Snake, arena: Arena) -> Cause | None:
    """Return what the snake has run into, if anything."""
    if snake.hits_wall():
        return Cause.WALL
    if snake.hits_tail():
        return Cause.TAIL
    if snake.touches(arena.monsters):
        return Cause.MONSTER
    if any(snake.touches(other.segments) for other in arena.living if other is not snake):
        return Cause.RIVAL
    return None


def feed(arena: Arena) -> None:
    """Let each snake eat what its head is on."""
    for food in list(arena.foods):
        for snake in arena.living:
            if snake.head.distance(food) < constants.FOOD_COLLISION_DISTANCE and not arena.is_over:
                meal = Ate(snake, food, arena.cell_of(food))
                eat(snake, food, arena.scoreboards[snake])
                arena.tell(meal)
                arena.check_win(snake)


if __name__ == "__main__":
    main()
