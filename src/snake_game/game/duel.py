"""One round for two snakes. Each step is done for both before the next, so neither is first."""

from collections.abc import Callable

from snake_game.game.arena import Arena
from snake_game.snake import Snake
from snake_game.ui.window import Window


def play_duel(screen: Window, arena: Arena, wait_for_tick: Callable[[], None]) -> list[Snake]:
    """Run the loop until a snake dies. Return the dead: one, or both in a draw."""
    dead: list[Snake] = []
    game_is_on = True
    while game_is_on:
        screen.update()
        wait_for_tick()

        for snake in arena.snakes:
            snake.move()
        dead = check_heads(arena)

        if not dead:
            arena.take_turn()
            dead = check_heads(arena)
        game_is_on = not dead
    return dead


def check_heads(arena: Arena) -> list[Snake]:
    """Return the snakes that have crashed; if none has, let each eat what its head is on."""
    dead = [snake for snake in arena.snakes if death_of(snake, arena)]
    if not dead:
        # In the order of the fruit, so that the dice fall the same whichever snake is listed first.
        for food in arena.foods:
            for snake in arena.snakes:
                if snake.cell == food.cell:
                    snake.extend()
                    food.refresh()
    return dead


def death_of(snake: Snake, arena: Arena) -> str:
    """Say how the snake has crashed, if it has. Heads that swap cells each hit the other's neck."""
    if snake.hits_wall():
        return "hit the wall"
    if snake.hits_tail():
        return "ran into itself"
    if arena.monster_at(snake.cell):
        return "met a monster"
    if any(snake.cell in other.cells for other in arena.snakes if other is not snake):
        return "ran into the other snake"
    return ""
