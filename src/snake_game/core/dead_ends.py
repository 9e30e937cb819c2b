"""The parts of a map from which a snake can never come back."""

from snake_game.core.grid import Cell, Grid


def dead_ends_of(grid: Grid) -> set[Cell]:
    """Return the cells of all dead ends, found by filling in each cell that has one exit."""
    exits = {cell: len(ahead) for cell, ahead in grid.neighbours.items()}
    filled = [cell for cell, count in exits.items() if count < 2]
    for cell in filled:
        for neighbour in grid.neighbours[cell]:
            exits[neighbour] -= 1
            if exits[neighbour] == 1:
                filled.append(neighbour)
    return set(filled)
