"""Puts a pilot at the controls: shows it the board, and turns the snake as it says."""

from snake_game.constants import MONSTER_TICKS_PER_MOVE
from snake_game.core.autopilot.board_state import BoardState, Pilot, Prize
from snake_game.crate import Crate
from snake_game.game.adoption import Wanderer
from snake_game.game.arena import Arena
from snake_game.snake import Snake


def board_state_of(arena: Arena, snake: Snake) -> BoardState:
    """Return the board as a pilot sees it: wanted pieces as fruit, harmful ones as dangers."""
    grid, fruit, prizes, shunned, faced, chasers = arena.grid, [], [], [], [], []
    for piece, cell in zip(arena.pieces, arena.cells_of(arena.pieces), strict=True):
        if cell not in grid.ways:
            continue
        if piece.is_wanted() and not piece.blocks(snake):
            fruit.append(cell)
            if piece.points > 1 or piece.lifetime:
                moves_left = piece.ticks_left if piece.lifetime else 0
                prizes.append(Prize(cell, max(1, piece.points), moves_left))
            continue
        if piece.is_harmless:
            continue
        shunned.append(cell)
        if isinstance(piece, Wanderer):
            if piece.has_next_step and (ahead := grid.ways[cell].get(round(piece.heading()))):
                faced.append(ahead)
            if piece.chases:
                chasers.append(cell)
    return BoardState(
        grid,
        arena.cells_of(snake.segments),
        round(snake.heading()),
        fruit,
        shunned,
        faced,
        [arena.cells_of(other.segments) for other in arena.living if other is not snake],
        chasers,
        MONSTER_TICKS_PER_MOVE - arena.ticks % MONSTER_TICKS_PER_MOVE,
        prizes,
        [] if arena.restocks else arena.cells_of(it for it in arena.pieces if it.is_exit),
        list(filter(grid.contains, arena.cells_of(arena.find(Crate)))),
        arena.cells_of(it for it in arena.pieces if it.is_harmless and not it.is_exit),
    )


def let_steer(pilot: Pilot, arena: Arena, snake: Snake) -> None:
    """Ask the pilot for the next move, and turn the snake as a player's key would."""
    snake.turn(pilot.choose(board_state_of(arena, snake)))
