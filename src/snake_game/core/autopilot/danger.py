"""How long a snake could stay alive if every monster and rival were after it."""

from typing import Final

from snake_game.constants import MONSTER_TICKS_PER_MOVE
from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.search import free_after_of
from snake_game.core.grid import Cell

## A rival is as quick as the snake, so fearing it for longer would leave no safe cell at all.
RIVAL_MOVES: Final = 4
## A monster that wanders seldom takes more steps than this toward the same place.
WANDERER_STEPS: Final = 3


class Danger:
    """For each cell, the first move on which a monster or a rival could be there."""

    def __init__(self, state: BoardState, moves: int) -> None:
        """Look that many moves ahead."""
        self._state, self._moves = state, moves
        self._free_after = free_after_of(state.snake)
        self._since = dict.fromkeys([*state.monsters, *state.rival_cells], 1)
        heads = [rival[0] for rival in state.rivals]
        self._spread(heads, range(1, RIVAL_MOVES + 1))
        for cell in state.faced:
            self._since.setdefault(cell, state.monsters_turn)
        turns = range(state.monsters_turn, moves + 1, MONSTER_TICKS_PER_MOVE)
        self._spread(list(state.faced), turns[1:WANDERER_STEPS])
        self._spread(list(state.chasers), turns)

    def cells_within(self, moves: int) -> set[Cell]:
        """Return the cells, off the snake, that could be taken within that many moves."""
        near = (cell for cell, since in self._since.items() if since <= moves)
        return {cell for cell in near if cell not in self._free_after}

    def moves_after(self, step: Cell) -> int:
        """Return the moves that are sure to be survived after that step, up to the limit."""
        neighbours, length = self._state.grid.neighbours, len(self._state.snake)
        tried: set[tuple[Cell, int]] = set()

        def survived(way: list[Cell]) -> int:
            cell, move = way[-1], len(way)
            is_taken = self._free_after.get(cell, 0) > move or cell in way[-max(length, 3) : -1]
            if is_taken or self._since.get(cell, move + 1) <= move or (cell, move) in tried:
                return move - 1
            tried.add((cell, move))
            most = move
            for ahead in neighbours[cell]:
                if most < self._moves:
                    most = max(most, survived([*way, ahead]))
            return most

        return survived([step])

    def _spread(self, cells: list[Cell], turns: range) -> None:
        """Mark the cells that enemies could reach from these, stepping on each of those moves."""
        neighbours, seen = self._state.grid.neighbours, set(cells)
        for move in turns:
            ahead = {each for cell in cells for each in neighbours[cell]} - seen
            cells = [cell for cell in ahead if self._free_after.get(cell, 0) <= move]
            seen.update(cells)
            for cell in cells:
                if self._since.setdefault(cell, move) > move:
                    self._since[cell] = move
