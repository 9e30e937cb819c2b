"""When a pilot pushes a piece: only if there is no other way to anything that it wants."""

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.search import Search
from snake_game.core.grid import Cell


def with_way_pushed_open(state: BoardState) -> BoardState:
    """Return the state, without the pushable pieces as obstacles if no fruit is in reach."""
    if not state.pushable:
        return state
    search = Search(state.grid, state.snake, set(state.monsters))
    if any(cell in state.fruit for cell in search.spread()):
        return state
    loose = [piece for piece in state.pushable if _gives_way(state, piece)]
    return state._replace(monsters=[cell for cell in state.monsters if cell not in loose])


def _gives_way(state: BoardState, piece: Cell) -> bool:
    """Tell whether the piece can be pushed: away from the head if beside it, else any way."""
    ways = state.grid.ways
    others = {*state.monsters, *state.fruit, *state.harmless, *state.exits}
    taken = others.union(state.snake[:-1], state.rival_cells)
    pushes = [way for way, cell in ways[state.snake[0]].items() if cell == piece] or ways[piece]
    return any(way in ways[piece] and ways[piece][way] not in taken for way in pushes)
