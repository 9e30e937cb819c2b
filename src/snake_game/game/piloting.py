"""Puts a pilot at the controls: shows it the board, and turns the snake as it says."""

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.autopilot.board_state import BoardState
from snake_game.game.arena import Arena
from snake_game.snake import Snake


def board_state_of(arena: Arena, snake: Snake) -> BoardState:
    """Return what the player of that snake can see."""
    return BoardState(
        arena.board.grid,
        tuple(snake.cells),
        snake.direction,
        fruit=[food.cell for food in arena.foods if food.cell],
        monsters=[monster.cell for monster in arena.monsters],
        faced=[monster.wander.target for monster in arena.monsters if monster.wander.target],
        rival=[cell for other in arena.snakes if other is not snake for cell in other.cells],
    )


def steer(snake: Snake, heading: int) -> None:
    """Turn the snake through the same four methods as a player's keys."""
    {UP: snake.up, DOWN: snake.down, LEFT: snake.left, RIGHT: snake.right}[heading]()
