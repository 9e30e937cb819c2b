"""What a player's own pilot is told. This is a public interface: docs/own-pilot.md describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, Self

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.grid import OPPOSITE, Cell, Grid

## The heading of each answer that a pilot may give.
MOVES: Final = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
RIGHT_ANSWERS: Final = '"up", "down", "left" or "right"'

## Where each move from each cell of the floor ends.
Steps = Mapping[tuple[int, int], Mapping[str, Cell]]


def heading_of(move: object) -> int | None:
    """Return the heading that the word names. The lecture writes "Up", so any case will do."""
    return MOVES.get(move.lower()) if isinstance(move, str) else None


def _as_cell(cell: object) -> Cell:
    match cell:
        case (int(column), int(row)):
            return Cell(column, row)
    raise TypeError(f"a cell is a pair (column, row), not {cell!r}")


@lru_cache(maxsize=1)
def _steps_of(grid: Grid) -> Steps:
    """Work every step out once, as a pilot's search asks for thousands on each move."""
    return {
        cell: {move: grid.step(cell, heading) for move, heading in MOVES.items()}
        for cell in grid.floor
    }


@dataclass(frozen=True)
class BoardView:
    """The board at one moment. A cell is a (column, row), counted from 0 at the top left."""

    width: int
    height: int
    head: Cell
    ## The move that the snake made last.
    heading: str
    ## From the neck to the tail.
    body: tuple[Cell, ...]
    fruit: tuple[Cell, ...]
    monsters: tuple[Cell, ...]
    ## The cells of each other snake, head first.
    rivals: tuple[tuple[Cell, ...], ...]
    _grid: Grid = field(repr=False)
    _steps: Steps = field(repr=False)
    _taken: frozenset[Cell] = field(repr=False)

    @classmethod
    def of(cls, state: BoardState) -> Self:
        """Return the view of a BoardState that a player's own pilot is given."""
        grid, snake = state.grid, state.snake
        return cls(
            grid.width,
            grid.height,
            snake[0],
            next(move for move, heading in MOVES.items() if heading == state.heading),
            tuple(dict.fromkeys(snake[1:])),
            tuple(state.fruit),
            tuple(state.monsters),
            tuple(tuple(dict.fromkeys(rival)) for rival in state.rivals),
            grid,
            _steps_of(grid),
            frozenset((*snake[:-1], *state.monsters, *state.faced, *state.rival_cells)),
        )

    def step(self, cell: tuple[int, int], move: str) -> Cell:
        """Return where that move from the cell ends, even through a teleporter."""
        try:
            return self._steps[cell][move]
        except (KeyError, TypeError):
            cell, heading = _as_cell(cell), heading_of(move)
        if heading is None:
            raise ValueError(f"a move is {RIGHT_ANSWERS}, not {move!r}")
        return self._grid.step(cell, heading)

    def is_free(self, cell: tuple[int, int]) -> bool:
        """Tell whether the cell has no wall, snake, monster or arrow of a monster on it."""
        if not isinstance(cell, tuple):
            cell = _as_cell(cell)
        return cell in self._steps and cell not in self._taken

    def is_safe(self, move: str) -> bool:
        """Tell whether the head can make that move now, and ends on a free cell."""
        is_back = heading_of(move) == OPPOSITE[MOVES[self.heading]]
        return self.is_free(self.step(self.head, move)) and not is_back
