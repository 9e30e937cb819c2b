"""Whether a level can be played; and if not, why, and on which cell."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from snake_game.core.grid import OFFSETS, Cell, Grid
from snake_game.core.kinds import BY_LETTER, KINDS, Does, kinds_that
from snake_game.core.levels.level import TELEPORTER_TILES, Level, Tile
from snake_game.core.levels.lines import unknown_character
from snake_game.core.levels.settings import spoken


class Flaw(NamedTuple):
    """One reason why a level cannot be played."""

    ## What is wrong and how to mend it, in words that suit both a file and the editor.
    message: str
    ## Where it is; None if it concerns the whole level.
    cell: Cell | None = None


def find_flaws(level: Level, indent: int = 0) -> list[Flaw]:
    """Return every reason why the level is unplayable. `indent` is added to column numbers."""
    unknown = [
        Flaw(unknown_character(level.rows[cell.row][cell.column], indent + cell.column + 1), cell)
        for cell in unknown_cells(level)
    ]
    # What the snake can reach is only known once it and the teleporters are right.
    flaws = [*_snake_flaws(level), *_teleporter_flaws(level)] or [*_reach_flaws(level)]
    if not level.count(*kinds_that(Does.FEEDS)):
        flaws.append(Flaw("there is no fruit; place one, or set fruit to 1 or more"))
    if level.par and not level.can_be_cleared:
        flaws.append(Flaw("there is a par but no goal; set a goal, or set par to 0"))
    return [*unknown, *flaws, *_piece_flaws(level), *_puzzle_flaws(level)]


def unknown_cells(level: Level) -> list[Cell]:
    """Return the cells whose character is neither a tile nor a kind's letter."""
    unknown = set("".join(level.rows)).difference(Tile, BY_LETTER)
    return sorted((cell for it in unknown for cell in level.cells_of(it)), key=lambda it: it[::-1])


def connected_grid(level: Level) -> Grid:
    """Return the level's grid, with the jumps that its teleporters and wrapping edges make.

    A round gets its jumps from its Teleporters, but those are turtles and would need tkinter here.
    """
    grid, pairs = level.grid, level.teleporter_pairs.values()
    partners = {here: there for pair in pairs for here, there in (pair, pair[::-1])}
    jumps = {}
    for cell, heading in grid.steps_off_the_floor():
        end = _wrapped(level, cell)
        end = _wrapped(level, partners[end].beside(heading)) if end in partners else end
        if end != cell:
            jumps[cell, heading] = end
    return replace(grid, jumps=jumps)


def locked_grid(level: Level) -> Grid:
    """Return the connected grid as a round begins, with a wall wherever a piece locks the way."""
    grid, locks = connected_grid(level), level.placed(*kinds_that(Does.LOCKS))
    return replace(grid, walls=grid.walls.union(locks)) if locks else grid


def _wrapped(level: Level, cell: Cell) -> Cell:
    grid = level.grid
    return Cell(cell.column % grid.width, cell.row % grid.height) if level.wraps else cell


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
    for tile in TELEPORTER_TILES:
        cells, kind = level.cells_of(tile), "" if tile is Tile.TELEPORTER else f" {tile}"
        if len(cells) == 1:
            yield Flaw(f"there is only one teleporter{kind}; add a second, or remove it", cells[0])
        elif len(cells) > 2:
            for cell in reversed(cells):
                yield Flaw(f"there are {len(cells)} teleporters{kind}; keep two, or none", cell)
    ends = [cell for pair in level.teleporter_pairs.values() for cell in pair]
    for cell in ends:
        if any(_wrapped(level, cell.beside(heading)) in ends for heading in OFFSETS):
            yield Flaw("the teleporters are side by side; move them apart", cell)


def _piece_flaws(level: Level) -> Iterator[Flaw]:
    for kind in filter(level.count, KINDS):
        name, cells, count = kind.name.lower(), level.placed(kind), level.count(kind)
        if len(cells) > (most := kind.counts[-1]):
            yield Flaw(f"the map places {len(cells)} {spoken(kind.setting)}; keep to {most}")
        elif kind.letter and not kind.is_scattered and count > len(cells):
            cause = f"{spoken(kind.setting)} is {count}, but the map places {len(cells)}"
            yield Flaw(f"{cause}; draw each {name} as {kind.letter}, or lower the count")
        elif kind.does is Does.LOCKS and not level.count(*kinds_that(Does.UNLOCKS)):
            yield Flaw(f"nothing opens this {name}; place a key, or make it a wall", cells[0])
        elif kind.does is Does.ENDS and level.goal:
            yield Flaw(f"the {name} is this level's goal; set goal to 0", cells[0])


def _puzzle_flaws(level: Level) -> Iterator[Flaw]:
    if not level.puzzle:
        # The editor's notes may hold such a line, but with an exit it may be meant as the setting.
        if level.has_exit and any(re.fullmatch(r"(?i)\W*puzzle\W+(yes|1)", n) for n in level.notes):
            yield Flaw("a note says that this is a puzzle; write that as 'puzzle: 1'")
        return
    if not level.has_exit:
        yield Flaw("a puzzle ends in a burrow; place one")
    for kind in filter(level.count, KINDS):
        cells, cause = level.placed(kind), "a puzzle leaves nothing to chance"
        if kind.goes_by_chance and cells:
            yield Flaw(f"{cause}; remove this {kind.name.lower()}", cells[0])
        elif level.count(kind) > len(cells):
            yield Flaw(f"{cause}; set {spoken(kind.setting)} to {len(cells)}")


def _reach_flaws(level: Level) -> Iterator[Flaw]:
    reach = connected_grid(level).steps_from(level.snake[0])
    at_first = locked_grid(level).steps_from(level.snake[0])
    for kind in kinds_that(Does.FEEDS, Does.UNLOCKS, Does.ENDS):
        name = "fruit" if kind.does is Does.FEEDS else kind.name.lower()
        for cell in level.placed(kind):
            if cell not in (at_first if kind.does is Does.UNLOCKS else reach):
                cause = f"the snake cannot reach this {name}"
                yield Flaw(f"{cause}; open a way to it, or remove it", cell)

    def within_reach(*does: Does) -> int:
        """Count the pieces with those roles, less those that are walled in as scenery."""
        kinds = kinds_that(*does)
        return level.count(*kinds) - sum(cell not in reach for cell in level.placed(*kinds))

    obstacles, free = within_reach(Does.KILLS, Does.BLOCKS), len(reach) - len(level.snake)
    pieces = level.count(*kinds_that(Does.FEEDS)) + obstacles
    pieces += within_reach(Does.LOCKS, Does.UNLOCKS, Does.ENDS, Does.OTHER)
    meals, points = free - obstacles, max([1, *(it.points for it in KINDS if level.count(it))])
    if pieces > free:
        cause = f"there are more pieces ({pieces}) than free cells ({free})"
        yield Flaw(f"{cause}; make room, or lower the counts", level.snake[0])
    elif level.goal > meals * points:
        worth = f", worth {meals * points} points at most" if points > 1 else ""
        cause = f"the snake has room for only {meals} meals{worth}"
        yield Flaw(f"{cause}; lower the goal", level.snake[0])
