"""Snake. Read `main` beside your own main.py of day 21, and then `hard`.

Skip the imports. `play`, further down, is the same loop for any level: leave it for later.

The pieces import turtle, so they are imported only once a game starts. That lets tests, and
commands that open no window, import this file on any machine.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from snake_game import constants
from snake_game.game.events import Cause, Ticked
from snake_game.ui.launch import open_lecture_screen

# These are only for the type hints.
if TYPE_CHECKING:
    from snake_game.food import Food
    from snake_game.game.arena import Arena
    from snake_game.piece import Piece
    from snake_game.scoreboard import Scoreboard
    from snake_game.snake import Snake


def main() -> None:
    """Play the lecture's game, drawn by turtle itself."""
    # This is `screen = Screen()`, but closing the window in mid-game prints no traceback.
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


def hard() -> None:
    """Play Hard as the lecture would write it, drawn by turtle itself."""
    with open_lecture_screen() as screen:
        from snake_game.food import Food
        from snake_game.game.course_classes import check_course_classes
        from snake_game.hard_playfield import HardPlayfield, teleporter_position
        from snake_game.monster import Monster
        from snake_game.moving_fruit import MovingFruit
        from snake_game.scoreboard import Scoreboard
        from snake_game.snake import Snake
        from snake_game.teleporter import Teleporter

        # If you have put a file of your own in the place of ours, this says what it lacks.
        check_course_classes("Hard")

        screen.setup(width=constants.SCREEN_WIDTH, height=constants.SCREEN_HEIGHT)
        screen.bgcolor(constants.SCREEN_BACKGROUND_COLOR)
        screen.title(constants.HARD_TITLE)
        screen.tracer(0)

        snake = Snake()
        scoreboard = Scoreboard()
        entrance = Teleporter(teleporter_position(0))
        teleporters = [entrance, Teleporter(teleporter_position(1), partner=entrance)]
        playfield = HardPlayfield(snake, teleporters)
        monsters = playfield.scatter(Monster, constants.HARD_MONSTERS)
        fruits = playfield.scatter(Food, constants.HARD_FRUIT)
        moving_fruits = playfield.scatter(MovingFruit, constants.HARD_MOVING_FRUIT)

        screen.listen()
        screen.onkey(snake.up, "Up")
        screen.onkey(snake.down, "Down")
        screen.onkey(snake.left, "Left")
        screen.onkey(snake.right, "Right")

        moves = 0
        game_is_on = True
        while game_is_on:
            screen.update()
            time.sleep(constants.REFRESH_DELAY_SECONDS)
            moves += 1

            snake.move()
            for teleporter in teleporters:
                teleporter.carry(snake)
            if snake.hits_wall() or snake.hits_tail() or snake.touches(monsters):
                game_is_on = False
            else:
                eat(snake, fruits + moving_fruits, scoreboard)

            # The others move after the snake, and half as often. They may step onto its head.
            if game_is_on and moves % constants.MONSTER_TICKS_PER_MOVE == 0:
                for monster in monsters:
                    monster.move()
                for moving_fruit in moving_fruits:
                    moving_fruit.move()
                if snake.touches(monsters):
                    game_is_on = False
                else:
                    eat(snake, moving_fruits, scoreboard)

        screen.update()
        scoreboard.game_over()
        screen.exitonclick()


def eat(snake: Snake, fruits: Sequence[Food], scoreboard: Scoreboard) -> None:
    """Let the snake of `hard` eat the fruit that its head is on, if any."""
    for fruit in fruits:
        if snake.head.distance(fruit) < constants.FOOD_COLLISION_DISTANCE:
            fruit.meet(snake)
            scoreboard.increase_score(fruit.points)


# ---- The full game's loop ----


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

    # Each step is done for all the snakes before the next step, so that none has an advantage.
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
    if (moved := arena.age_pieces()) and not arena.is_over:
        meet(arena, moved)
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
    """Let each piece meet the head that is on it: deadly ones first, so the dead eat nothing."""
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
    # sys.argv lists the words of the command. The first is this file.
    if len(sys.argv) == 1:
        main()
    elif sys.argv[1].lower() == "hard":
        hard()
    else:
        sys.exit("after 'python -m snake_game.main', type hard or nothing")
