"""Whether a level can be played; and if not, why, and on which cell."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from snake_game.core.grid import OFFSETS, Cell, Grid
from snake_game.core.levels.level import Level, Tile


class Flaw(NamedTuple):
    """One reason why a level cannot be played."""

    ## What is wrong and how to mend it, in words that suit both a file and the editor.
    message: str
    ## Where it is; None if it concerns the whole level.
    cell: Cell | None = None


def find_flaws(level: Level) -> list[Flaw]:
    """Return all that keeps the level from being played: nothing, if it can be."""
    flaws = [*_snake_flaws(level), *_teleporter_flaws(level)]
    # What the snake can reach is only known once it and the teleporters are right.
    flaws = flaws or [*_reach_flaws(level)]
    if level.fruit + level.moving_fruit == 0:
        flaws.append(Flaw("there is no fruit; place one, or set fruit to 1 or more"))
    return flaws


def connected_grid(level: Level) -> Grid:
    """Return the grid with the cells that its teleporters connect.

    A round asks its Teleporters for this. They are turtles, and checking a level needs no tkinter.
    """
    jumps = {
        (here, heading): there.beside(heading)
        for pair in level.teleporter_pairs
        for here, there in (pair, pair[::-1])
        for heading in OFFSETS
    }
    return replace(level.grid, jumps=jumps)


def line_behind(head: Cell, body: set[Cell]) -> list[Cell]:
    """Return the longest straight line of body cells that starts beside the head."""
    lines: list[list[Cell]] = []
    for heading in OFFSETS:
        lines.append([])
        cell = head
        while (cell := cell.beside(heading)) in body:
            lines[-1].append(cell)
    return max(lines, key=len)


def _snake_flaws(level: Level) -> Iterator[Flaw]:
    heads, body = level.cells_of(Tile.HEAD), set(level.cells_of(Tile.BODY))
    if not heads:
        yield Flaw("the snake has no head; place a snake, such as ssX", min(body, default=None))
    elif len(heads) > 1:
        for head in reversed(heads):
            yield Flaw("the snake has more than one head; keep one X", head)
    elif not body:
        yield Flaw("the snake has no body; put at least one s behind its head", heads[0])
    else:
        for cell in sorted(body.difference(line_behind(heads[0], body))):
            yield Flaw("the body is bent or broken; keep it in one line behind the head", cell)


def _teleporter_flaws(level: Level) -> Iterator[Flaw]:
    cells = level.grid.teleporters
    if len(cells) == 1:
        yield Flaw("there is only one teleporter; add a second, or remove it", cells[0])
    elif len(cells) > 2:
        for cell in reversed(cells):
            yield Flaw(f"there are {len(cells)} teleporters; keep two, or none", cell)
    elif cells and cells[1] in map(cells[0].beside, OFFSETS):
        for cell in cells:
            yield Flaw("the teleporters are side by side; move them apart", cell)


def _reach_flaws(level: Level) -> Iterator[Flaw]:
    reach = connected_grid(level).steps_from(level.snake[0])
    for cell in level.cells_of(Tile.FRUIT) + level.cells_of(Tile.MOVING_FRUIT):
        if cell not in reach:
            yield Flaw("the snake cannot reach this fruit; open a way to it, or remove it", cell)
    # A monster may be shut in, as scenery. It then takes none of the snake's cells.
    caged = sum(cell not in reach for cell in level.cells_of(Tile.MONSTER))
    pieces = level.fruit + level.moving_fruit + level.monsters - caged
    free = len(reach) - len(level.snake)
    if pieces > free:
        cause = f"there are more pieces ({pieces}) than free cells ({free})"
        yield Flaw(f"{cause}; make room, or lower the counts", level.snake[0])
