"""The pilot for any board: walls, teleporters, dead ends, monsters, or rivals."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Final

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.danger import Danger
from snake_game.core.autopilot.escape import Escape, escape_after, is_passable
from snake_game.core.autopilot.pushing import with_way_pushed_open
from snake_game.core.autopilot.search import Search, first_steps
from snake_game.core.dead_ends import dead_ends_of
from snake_game.core.grid import Cell

## How many fruits one decision may try.
FRUITS_TRIED: Final = 3
## How many moves ahead it makes sure that no monster can catch it.
FORESIGHT: Final = 10
## It prefers a way to its tail that nothing else can reach within so many moves.
MARGIN_MOVES: Final = 4
## After each so many moves with no meal, it looks one move less far ahead.
MOVES_TO_GROW_BOLDER: Final = 30
## With no meal for this long, it joins even a race that it seems to have lost.
RACE_MOVES: Final = 100
## After this many moves for each floor cell with no meal, it goes for a fruit that is not safe.
PATIENCE: Final = 3
## After this many for each cell, it heads for a fruit even past a monster that bars the way.
RISKY_PATIENCE: Final = 4
## After this many for each cell, it ignores monsters altogether, so that the round goes on.
LAST_PATIENCE: Final = 6
## For the last two limits, a floor counts as at least this many cells, so monsters can move off.
SHORTEST_LAP: Final = 100


class CarefulPilot:
    """Goes for the nearest fruit after which it can still reach its tail, and otherwise waits."""

    def __init__(self) -> None:
        """Start with no plan."""
        ## The way to a fruit or, while none is safe, to its tail.
        self.route: list[Cell] = []
        # The route, and on from its end to the tail.
        self._way_out: list[Cell] = []
        self._dead_ends: set[Cell] | None = None
        self._fruit: list[Cell] = []
        self._length = 0
        self._moves_since_meal = 0

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        state = with_way_pushed_open(state)
        # In a level with an exit, taking a key counts as a meal, though the snake does not grow.
        has_a_key = state.exits and len(state.fruit) < len(self._fruit)
        has_eaten = has_a_key or len(state.snake) != self._length
        self._moves_since_meal = 0 if has_eaten else self._moves_since_meal + 1
        is_unchanged = list(state.fruit) == self._fruit and not (state.monsters or state.rivals)
        self._length, self._fruit = len(state.snake), list(state.fruit)
        self.route, self._way_out = self.route[1:], self._way_out[1:]

        laps = self._moves_since_meal / max(len(state.grid.floor), SHORTEST_LAP)
        if laps > LAST_PATIENCE:
            state = state._replace(monsters=())
        if laps > RISKY_PATIENCE and (way := _way_past_monsters(state)):
            self.route, self._way_out = way, []
            return state.heading_along(way)

        danger = Danger(state, max(1, FORESIGHT - self._moves_since_meal // MOVES_TO_GROW_BOLDER))
        crowded = danger.cells_within(MARGIN_MOVES)
        steps = self._safest_steps(state, danger, crowded)
        is_on_its_way = self.route and self.route[0] in steps and self.route[-1] in state.fruit
        if not (is_unchanged and is_on_its_way):
            way = self._way_to_fruit(state, steps, crowded)
            self.route = way or self._way_to_wait(state, steps, crowded)
        if self._way_out[:1] != self.route[:1]:
            self._way_out = []
        return state.heading_along(self.route)

    def _safest_steps(self, state: BoardState, danger: Danger, crowded: set[Cell]) -> list[Cell]:
        steps, obstacles = first_steps(state), _obstacles(state)
        if len(steps) < 2 or not crowded:
            return steps

        def safety(step: Cell) -> tuple[int, ...]:
            """Rank a step, safest highest. A way out counts for more than room from monsters."""
            has_wide_way = bool(self._escape(state, step, crowded).length)
            has_way = has_wide_way or bool(self._escape(state, step, obstacles).length)
            moves = danger.moves_after(step)
            return moves > 0, has_way, min(moves, MARGIN_MOVES), has_wide_way, moves

        ranks = list(map(safety, steps))
        return [step for step, rank in zip(steps, ranks, strict=True) if rank == max(ranks)]

    def _way_to_fruit(self, state: BoardState, steps: list[Cell], crowded: set[Cell]) -> list[Cell]:
        if self._dead_ends is None:
            self._dead_ends = dead_ends_of(state.grid)
        is_starving = self._moves_since_meal > PATIENCE * len(state.grid.floor)
        fruit = set(state.fruit) - (set() if is_starving else self._dead_ends - {*state.exits})
        if len(fruit) == 1 and _is_lost(state, *fruit) and self._moves_since_meal < RACE_MOVES:
            # The next one may fall anywhere, and the middle is nearest to that.
            middle = (state.grid.width // 2, state.grid.height // 2)
            fruit = {Cell(*middle)} if middle in state.grid.neighbours else fruit
        # If no fruit is safe, the snake may be too long for it.
        targets = filter(None, (fruit, set(state.harmless)))
        for way in chain(*(islice(_ways_to(it, state, steps), FRUITS_TRIED) for it in targets)):
            escape = escape_after(state, way, crowded)
            if escape.length or is_starving or way[-1] in state.exits:
                self._way_out = escape.route
                return way
        return []

    def _way_to_wait(self, state: BoardState, steps: list[Cell], crowded: set[Cell]) -> list[Cell]:
        """Return the longest route to the tail, ignoring monsters if they block every route."""
        if len(steps) < 2:
            return steps
        for obstacles in (crowded, _obstacles(state), state.rival_cells):
            best = max(self._escape(state, step, obstacles) for step in steps)
            if best.length:
                self._way_out = best.route
                return best.route
        return best.route

    def _escape(self, state: BoardState, step: Cell, obstacles: set[Cell]) -> Escape:
        """Return the escape after that step, using the last known way out if none is found."""
        escape, known = escape_after(state, [step], obstacles), self._way_out
        if (
            not escape.length
            and known[:1] == [step]
            and obstacles.isdisjoint(known)
            and is_passable(state, known)
        ):
            return Escape(len(known), escape.room, known)
        return escape


def _obstacles(state: BoardState) -> set[Cell]:
    return {*state.monsters, *state.faced, *state.rival_cells}


def _way_past_monsters(state: BoardState) -> list[Cell]:
    """Return the shortest way to a fruit, in the hope that the monsters will have left it."""
    search = Search(state.grid, state.snake, state.rival_cells)
    cells = filter(state.fruit.__contains__, search.spread(first_steps(state)))
    return next(map(search.way_to, cells), [])


def _is_lost(state: BoardState, fruit: Cell) -> bool:
    """Tell whether a rival is nearer to the fruit, ignoring walls."""

    def distance(snake: Sequence[Cell]) -> int:
        return abs(snake[0].column - fruit.column) + abs(snake[0].row - fruit.row)

    return any(distance(rival) < distance(state.snake) for rival in state.rivals)


def _ways_to(fruit: set[Cell], state: BoardState, steps: list[Cell]) -> Iterator[list[Cell]]:
    """Yield the route to each fruit reachable in time, fewest moves for a point first."""
    search = Search(state.grid, state.snake, _obstacles(state).difference(steps))
    ways = map(search.way_to, islice(filter(fruit.__contains__, search.spread(steps)), len(fruit)))
    if not state.prizes:
        return ways
    moves_left = {prize.cell: prize.moves_left for prize in state.prizes if prize.moves_left}
    in_time = (way for way in ways if len(way) <= moves_left.get(way[-1], len(way)))
    points = {prize.cell: prize.points for prize in state.prizes}
    return iter(sorted(in_time, key=lambda way: len(way) / points.get(way[-1], 1)))
