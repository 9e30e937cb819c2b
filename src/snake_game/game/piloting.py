"""Puts a pilot at the controls: shows it the board, and turns the snake as it says."""

from snake_game.constants import MONSTER_TICKS_PER_MOVE
from snake_game.core.autopilot.board_state import BoardState, Pilot
from snake_game.game.arena import Arena
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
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
        hunters=arena.cells_of(each for each in arena.monsters if isinstance(each, Hunter)),
        monsters_turn=MONSTER_TICKS_PER_MOVE - arena.ticks % MONSTER_TICKS_PER_MOVE,
        golden=[
            (arena.cell_of(food), food.ticks_left)
            for food in arena.foods
            if isinstance(food, GoldenFruit) and grid.contains(arena.cell_of(food))
        ],
    )


def let_steer(pilot: Pilot, arena: Arena, snake: Snake) -> None:
    """Ask the pilot for the next move, and turn the snake as a player's key would."""
    snake.turn(pilot.choose(board_state_of(arena, snake)))
