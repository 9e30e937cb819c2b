"""Where the snakes of a duel start, on any map: far apart, with room ahead, in equal shares."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.dead_ends import dead_ends_of
from snake_game.core.fault import Fault
from snake_game.core.grid import OFFSETS, OPPOSITE, Cell, Grid
from snake_game.core.kinds import FRUIT, Does, kinds_that
from snake_game.core.levels.check import locked_grid
from snake_game.core.levels.level import CLASSIC, HARD, Level, Tile, around_the_middle

## A snake's cells, head first.
Start = tuple[Cell, ...]

LENGTH: Final = len(constants.DUEL_START)
## How many free cells each snake gets ahead of it, in the order in which they are tried.
ROOMS_AHEAD: Final = (5, 3)
## If two heads are fewer steps apart than this, the next of ROOMS_AHEAD is tried too.
LEAST_APART: Final = 4
## The starts are looked for on a ring, which spans this share of the map.
RING: Final = 0.62
## How many rotations of the ring are tried.
TURNS: Final = 6
## A start that faces along the ring may lie this many cells further off than one that faces across.
FACING_COST: Final = 2
## The cost, in cells of distance, of each step by which a start is too near a monster.
MONSTER_COST: Final = 2


class Lane(NamedTuple):
    """A possible start for a snake, with the free cells ahead of it."""

    snake: Start
    ahead: tuple[Cell, ...]
    ## The head and its heading, each as a column plus a row times 1j.
    place: complex
    way: complex


def starts_for(level: Level, snakes: int) -> tuple[Start, ...]:
    """Return a start for each snake, in order around the map. Raise Fault if they do not fit."""
    if starts := _find_starts(level, snakes):
        return starts
    most = next((fewer for fewer in range(snakes - 1, 1, -1) if _find_starts(level, fewer)), 1)
    room = "one snake" if most == 1 else f"{most} snakes"
    raise Fault(f"{level.name} has room for {room}, not {snakes}; choose a larger level")


@lru_cache(maxsize=8)
def _find_starts(level: Level, snakes: int) -> tuple[Start, ...]:
    grid = locked_grid(level)
    reach = grid.steps_from(level.snake[0])
    if snakes * LENGTH + level.counts.total() - level.count(*kinds_that(Does.VISITS)) > len(reach):
        return ()
    monsters = [cell for cell in level.placed(*kinds_that(Does.KILLS)) if cell in reach]
    obstacles = {*monsters, *level.placed(*kinds_that(Does.BLOCKS))}
    danger, fruit = _danger_of(grid, monsters), level.placed(FRUIT)
    choices: list[tuple[Start, ...]] = []
    for room in ROOMS_AHEAD:
        lanes = list(_lanes(level, grid, sorted(reach), room, obstacles))
        if snakes == 2 and level.rows in (CLASSIC.rows, HARD.rows):
            usual = _usual_starts(grid)
            if set(usual) <= {lane.snake for lane in lanes}:
                return usual
        rings = (_ring(list(reach), snakes, turn / TURNS) for turn in range(TURNS))
        found = (_nearest_lanes(lanes, ring, danger) for ring in rings)
        choices += filter(None, found)
        best = max(choices, key=lambda starts: _fairness(grid, starts, fruit), default=())
        if best and all(
            grid.steps_from(one[0])[other[0]] >= LEAST_APART for one, other in combinations(best, 2)
        ):
            break
    return best


def _usual_starts(grid: Grid) -> tuple[Start, ...]:
    sides = ([(side * x, side * y) for x, y in constants.DUEL_START] for side in (1, -1))
    return tuple(tuple(around_the_middle(grid.width, grid.height, side)) for side in sides)


def _lanes(
    level: Level, grid: Grid, cells: Sequence[Cell], room: int, obstacles: set[Cell]
) -> Iterator[Lane]:
    """Yield every straight start on bare floor that has room ahead, and no dead end."""
    bare = (Tile.FLOOR, Tile.HEAD, Tile.BODY)
    empty = {cell for cell in cells if level.rows[cell.row][cell.column] in bare}
    clear = set(cells) - obstacles - dead_ends_of(grid)
    for heading, offset in OFFSETS.items():
        # With the foremost cell first, each line is one cell longer than the one before it.
        aheads: dict[Cell, tuple[Cell, ...]] = {}
        for cell in cells[::-1] if sum(offset) > 0 else cells:
            step = cell.beside(heading)
            aheads[cell] = (step, *aheads[step][: room - 1]) if step in clear else ()
            if len(aheads[cell]) == room:
                snake = [cell]
                while len(snake) < LENGTH:
                    snake.append(snake[-1].beside(OPPOSITE[heading]))
                if empty.issuperset(snake):
                    yield Lane(tuple(snake), aheads[cell], complex(*cell), complex(*offset))


def _danger_of(grid: Grid, monsters: Sequence[Cell]) -> Counter[Cell]:
    """Count, for each cell, the steps by which it is too near a monster."""
    danger, near = Counter[Cell](), set(monsters)
    for _ in range(constants.MONSTER_SAFE_STEPS):
        near.update([ahead for cell in near for ahead in grid.neighbours[cell]])
        danger.update(near)
    return danger


def _ring(cells: Sequence[Cell], snakes: int, turn: float) -> Iterator[tuple[complex, complex]]:
    """Yield evenly spaced points on an oval, each with its direction along the oval."""
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*cells, strict=True))
    middle = complex(left + right, top + bottom) / 2
    for number in range(snakes):
        spoke = cmath.rect(1, math.pi + math.tau * (number + turn) / snakes)
        reach = complex(spoke.real * (right - left), spoke.imag * (bottom - top)) * RING / 2
        yield middle + reach, spoke * 1j


def _nearest_lanes(
    lanes: Sequence[Lane], ring: Iterator[tuple[complex, complex]], danger: Counter[Cell]
) -> tuple[Start, ...]:
    """Return the best free start for each point of the ring, or () if there are too few."""
    starts, taken = [], set[Cell]()
    for point, way in ring:
        costs = [
            abs(lane.place - point)
            + FACING_COST * abs(lane.way - way)
            + MONSTER_COST * danger.get(lane.snake[0], 0)
            for lane in lanes
        ]
        nearest = (lanes[place] for place in sorted(range(len(lanes)), key=costs.__getitem__))
        lane = next((each for each in nearest if taken.isdisjoint(each.snake + each.ahead)), None)
        if lane is None:
            return ()
        starts.append(lane.snake)
        taken.update(lane.snake + lane.ahead)
    return tuple(starts)


def _fairness(grid: Grid, starts: Sequence[Start], fruit: Sequence[Cell]) -> float:
    """Multiply the steps between the two nearest heads by how evenly the heads share the floor."""
    steps = [grid.steps_from(start[0]) for start in starts]
    apart = min(steps[one][starts[other][0]] for one, other in combinations(range(len(starts)), 2))
    shares, dead_heats = [0] * len(starts), 0
    for cell in steps[0]:
        counts = [each[cell] for each in steps]
        if counts.count(least := min(counts)) == 1:
            shares[counts.index(least)] += 1
        elif cell in fruit:
            # Two that reach a fruit of the map together crash there, and leave the rest to win.
            dead_heats += 1
    return apart * (min(shares) / max(shares)) ** 2 / (1 + dead_heats)
