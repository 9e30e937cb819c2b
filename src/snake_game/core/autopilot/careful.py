"""The pilot for any board: walls, teleporters, monsters, or a rival."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Final, NamedTuple

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.search import Search, first_steps
from snake_game.core.grid import Cell

## How many of the nearest fruits one decision may try.
FRUITS_TRIED: Final = 3
## Moves with no meal, for each cell of the floor, after which it risks one so as not to circle.
PATIENCE: Final = 3


class Escape(NamedTuple):
    """What is left to a snake after some moves. Of two, the greater is the better place to wait."""

    ## The steps to a cell that its tail has left by then; 0 if it is shut in.
    length: int
    ## How many cells the search came upon.
    room: int
    ## The moves, and then those steps.
    route: list[Cell]


class CarefulPilot:
    """Goes for the nearest fruit after which it can still reach its tail, and otherwise waits."""

    def __init__(self) -> None:
        """Start with no plan."""
        ## The way to a fruit or, while none is safe, to its tail.
        self.route: list[Cell] = []
        self._length = 0
        self._moves_since_meal = 0

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        has_eaten = len(state.snake) != self._length
        self._moves_since_meal = 0 if has_eaten else self._moves_since_meal + 1
        self._length = len(state.snake)
        is_starving = self._moves_since_meal > PATIENCE * len(state.grid.floor)

        steps, threats = first_steps(state), _threats(state)
        steps = [step for step in steps if step not in threats] or steps
        self.route = _way_to_fruit(state, steps, is_starving) or _way_to_wait(state, steps)
        return state.heading_along(self.route)


def _threats(state: BoardState) -> set[Cell]:
    """Return the cells onto which a monster or a rival may step next."""
    rival_steps = (step for rival in state.rivals for step in state.grid.neighbours[rival[0]])
    return {*state.faced, *rival_steps}


def _obstacles(state: BoardState) -> set[Cell]:
    return {*state.monsters, *state.rival_cells, *_threats(state)}


def _obstacles_with_margin(state: BoardState) -> set[Cell]:
    """Add the cells that a monster may face after its next step."""
    margin = (state.grid.neighbours[cell] for cell in state.faced)
    return _obstacles(state).union(*margin).difference(state.snake)


def _way_to_fruit(state: BoardState, steps: list[Cell], is_starving: bool) -> list[Cell]:
    obstacles, with_margin = _obstacles(state), _obstacles_with_margin(state)
    steps = [step for step in steps if is_starving or _escape(state, [step], with_margin).length]
    search = Search(state.grid, state.snake, obstacles)
    fruit = set(state.fruit)
    for cell in islice((cell for cell in search.spread(steps) if cell in fruit), FRUITS_TRIED):
        way = search.way_to(cell)
        if is_starving or _escape(state, way, obstacles).length:
            return way
    return []


def _way_to_wait(state: BoardState, steps: list[Cell]) -> list[Cell]:
    """Take the longest way to the tail. If there is none, hope that the monsters will move."""
    if len(steps) < 2:
        return steps
    for obstacles in (_obstacles_with_margin(state), _obstacles(state), state.rival_cells):
        best = max(_escape(state, [step], obstacles) for step in steps)
        if best.length:
            break
    return best.route


def _escape(state: BoardState, way: Sequence[Cell], obstacles: Collection[Cell]) -> Escape:
    """Imagine the snake at the end of the way, and look for a way from there to its tail."""
    meals_on_the_way = sum(cell in state.fruit for cell in way[:-1])
    snake = [*reversed(way), *state.snake][: len(state.snake) + meals_on_the_way]
    if way[-1] in state.fruit:
        snake.append(snake[-1])
    search = Search(state.grid, snake, obstacles)
    room = 0
    for room, cell in enumerate(search.spread(), start=1):
        if search.has_snake_on(cell):
            onward = search.way_to(cell)
            return Escape(len(onward), room, [*way, *onward])
    return Escape(0, room, list(way))
