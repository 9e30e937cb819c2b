"""Puts a pilot at the controls: shows it the board, and turns the snake as it says."""

from snake_game.core.autopilot.board_state import BoardState, Pilot
from snake_game.game.arena import Arena
from snake_game.snake import Snake


def board_state_of(arena: Arena, snake: Snake) -> BoardState:
    """Return what the player of that snake can see."""
    grid, planning = arena.grid, [monster for monster in arena.monsters if monster.has_a_plan]
    return BoardState(
        grid,
        arena.cells_of(snake.segments),
        round(snake.heading()),
        fruit=list(filter(grid.contains, arena.cells_of(arena.foods))),
        monsters=arena.cells_of(arena.monsters),
        faced=[grid.step(arena.cell_of(each), round(each.heading())) for each in planning],
        rivals=[arena.cells_of(other.segments) for other in arena.living if other is not snake],
    )


def let_steer(pilot: Pilot, arena: Arena, snake: Snake) -> None:
    """Ask the pilot for the next move, and turn the snake as a player's key would."""
    snake.turn(pilot.choose(board_state_of(arena, snake)))
