"""Ways to steer a snake that keep it alive and cost next to nothing, for timing all the rest."""

from collections.abc import Callable, Sequence

from snake_game.core.grid import Cell
from snake_game.game.arena import Arena


def circuit(left: int, top: int, width: int, height: int) -> list[Cell]:
    """Return a closed path through a rectangle of odd width; if the height is odd, less a cell."""
    cells = [(column, 0) for column in range(width)]
    for row in range(1, height - height % 2 * 2):
        columns = range(1, width)
        cells += [(column, row) for column in (reversed(columns) if row % 2 else columns)]
    if height % 2:
        for column in range(width - 1, 0, -1):
            rows = (height - 2, height - 1)
            cells += [(column, row) for row in (reversed(rows) if column % 2 else rows)]
    cells += [(0, row) for row in range(height - 1 - height % 2, 0, -1)]
    return [Cell(left + column, top + row) for column, row in cells]


CLASSIC_CIRCUIT = circuit(0, 0, 29, 29)
# Between the teleporters, so that monsters and fruit roam on both sides of a long snake.
HARD_CIRCUIT = circuit(1, 7, 27, 10)


def next_cells(path: Sequence[Cell]) -> dict[Cell, Cell]:
    """Map each cell of a closed path to the one that follows."""
    return dict(zip(path, [*path[1:], path[0]], strict=True))


def following(arena: Arena, path: Sequence[Cell]) -> Callable[[], None]:
    """Return what steers the arena's snake along the path."""
    (snake,), grid = arena.snakes, arena.grid
    headings = {cell: grid.heading_between(cell, ahead) for cell, ahead in next_cells(path).items()}
    return lambda: snake.turn(headings[arena.cell_of(snake)])


def dodging(arena: Arena) -> Callable[[], None]:
    """Return what steers the arena's snake straight on, until something is in its way."""
    (snake,) = arena.snakes

    def dodge() -> None:
        ways = arena.grid.ways[arena.cell_of(snake)]
        taken = arena.cells_of([*arena.monsters, *snake.segments])
        free = [way for way, cell in ways.items() if cell not in taken]
        if free and snake.heading() not in free:
            snake.turn(free[0])

    return dodge
