"""Places where a level that can be played kills a player who has done nothing wrong."""

from collections.abc import Iterator
from typing import Final

from snake_game.core.grid import OFFSETS, OPPOSITE, Grid
from snake_game.core.kinds import Does, kinds_that
from snake_game.core.levels.check import Flaw, connected_grid
from snake_game.core.levels.level import Level

## Nobody can be asked to turn within this many moves of the start.
SAFE_FIRST_MOVES: Final = 3

_KILLERS: Final = {
    kind.letter: f"a {kind.name.lower()}"
    for kind in kinds_that(Does.KILLS, Does.BLOCKS, Does.LOCKS)
}


def find_traps(level: Level) -> list[Flaw]:
    """Return each death trap of a playable level. Nothing kills in a puzzle."""
    if level.puzzle:
        return []
    grid = connected_grid(level)
    return [*_trap_at_the_start(level, grid), *_traps_behind_teleporters(grid)]


def _trap_at_the_start(level: Level, grid: Grid) -> Iterator[Flaw]:
    cell, heading = level.snake[0], grid.heading_between(level.snake[1], level.snake[0])
    for _ in range(SAFE_FIRST_MOVES):
        last, cell = cell, grid.step(cell, heading)
        killer = "a wall" if grid.is_wall(cell) else _KILLERS.get(level.rows[cell.row][cell.column])
        if killer:
            place = cell if grid.contains(cell) else last
            yield Flaw(f"{killer} is just ahead of the start; give the snake more room", place)
            return


def _traps_behind_teleporters(grid: Grid) -> Iterator[Flaw]:
    for teleporter in grid.teleporters:
        for heading in OFFSETS:
            way_in = grid.step(teleporter, OPPOSITE[heading])
            if not grid.is_wall(way_in) and grid.is_wall(grid.step(way_in, heading)):
                cause = "this teleporter can lead into a wall"
                yield Flaw(f"{cause}; make room around its partner", teleporter)
                break
