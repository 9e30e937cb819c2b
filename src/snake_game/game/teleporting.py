"""Makes a level's teleporters, and works out where they lead."""

from collections.abc import Sequence

from snake_game.constants import MOVE_DISTANCE
from snake_game.core.grid import Cell, Grid
from snake_game.core.levels.level import Level
from snake_game.playfield import Position
from snake_game.teleporter import Teleporter
from snake_game.wrapping_edges import WrappingEdges


def teleporters_of(level: Level) -> list[Teleporter]:
    """Return the level's teleporters and wrapping edges, in the order in which they apply."""
    grid, teleporters = level.grid, []
    for here, there in level.teleporter_pairs.values():
        first = Teleporter(grid.position(here))
        teleporters += [first, Teleporter(grid.position(there), first)]
    if level.wraps:
        size = (grid.width * MOVE_DISTANCE, grid.height * MOVE_DISTANCE)
        edges = WrappingEdges(grid.position(Cell(0, 0)), size)
        # An edge can lead onto a teleporter, and a teleporter over an edge.
        teleporters = [edges, *teleporters, edges]
    for teleporter in teleporters:
        teleporter.hideturtle()
    return teleporters


def jumps_of(grid: Grid, teleporters: Sequence[Teleporter]) -> dict[tuple[Cell, int], Cell]:
    """Map each cell and heading that a teleporter acts on to the cell where the step ends."""
    jumps = {}
    for cell, heading in grid.steps_off_the_floor():
        position: Position = grid.position(cell)
        for teleporter in teleporters:
            position = teleporter.way_out(position, heading)
        if grid.cell_at[position] != cell:
            jumps[cell, heading] = grid.cell_at[position]
    return jumps
