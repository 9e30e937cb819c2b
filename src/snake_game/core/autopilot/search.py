"""Breadth-first search on a board where the snake's tail moves out of the way."""

from collections.abc import Collection, Iterator, Sequence

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell, Grid


def first_steps(state: BoardState) -> list[Cell]:
    """Return the cells that the head can enter now without a crash."""
    grid, snake = state.grid, state.snake
    taken = {*snake[:-1], *state.monsters, *state.rival_cells}
    headings = (heading for heading in OFFSETS if heading != OPPOSITE[state.heading])
    cells = (grid.step(snake[0], heading) for heading in headings)
    return [cell for cell in cells if not grid.is_wall(cell) and cell not in taken]


def free_after_of(snake: Sequence[Cell]) -> dict[Cell, int]:
    """Return, for each cell of the snake, the first move on which the head may enter it."""
    return {cell: moves for moves, cell in enumerate(reversed(snake), start=1)}


class Search:
    """A breadth-first search from a snake's head, which remembers the route to each cell."""

    def __init__(self, grid: Grid, snake: Sequence[Cell], obstacles: Collection[Cell]) -> None:
        """Keep off the obstacles, and off each cell of the snake until the tail has left it."""
        self._neighbours = grid.neighbours
        self._head = snake[0]
        self._obstacles = obstacles
        self.free_after = free_after_of(snake)
        ## Every cell that has been reached, with the one before it.
        self.came_from: dict[Cell, Cell] = {}

    def spread(self, starts: Sequence[Cell] | None = None) -> Iterator[Cell]:
        """Yield every cell that can be reached, nearest first; `starts` limits the first step."""
        came_from, free_after, obstacles = self.came_from, self.free_after, self._obstacles
        exits, head = self._neighbours, self._head
        edge, moves = [head], 0
        while edge:
            behind, edge, moves = edge, [], moves + 1
            for cell in behind:
                for ahead in exits[cell] if starts is None or cell != head else starts:
                    if ahead in came_from or ahead in obstacles or free_after.get(ahead, 0) > moves:
                        continue
                    came_from[ahead] = cell
                    edge.append(ahead)
                    yield ahead

    def way_to(self, cell: Cell) -> list[Cell]:
        """Return the steps from the head to a cell that `spread` has yielded."""
        way = [cell]
        while (cell := self.came_from[cell]) != self._head:
            way.append(cell)
        return way[::-1]
