"""Whether a snake could still get back to its tail after some moves, and by which way."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.search import Search, free_after_of
from snake_game.core.grid import Cell, Grid


class Escape(NamedTuple):
    """A snake's way back to its tail after some moves. The greater of two is the safer."""

    ## The number of steps to a cell that its tail has left by then; 0 if it is shut in.
    length: int
    ## How many cells the search reached.
    room: int
    ## The cells of the planned moves, followed by those of the way to the tail.
    route: list[Cell]


def is_passable(state: BoardState, way: Sequence[Cell]) -> bool:
    """Tell whether the body leaves each cell of the way in time. A meal delays it by a move."""
    free_after, fruit, moves = free_after_of(state.snake), set(state.fruit), 1
    for cell in way:
        if free_after.get(cell, 0) > moves:
            return False
        moves += cell not in fruit
    return True


def escape_after(state: BoardState, way: Sequence[Cell], obstacles: Collection[Cell]) -> Escape:
    """Imagine the snake at the end of the way, and look for a way from there to its tail."""
    if not is_passable(state, way):
        return Escape(0, 0, list(way))
    meals_on_the_way = sum(cell in state.fruit for cell in way[:-1])
    snake = [*reversed(way), *state.snake][: len(state.snake) + meals_on_the_way]
    if way[-1] in state.fruit:
        snake.append(snake[-1])
    then = state._replace(snake=snake, fruit=[cell for cell in state.fruit if cell not in way])
    search = Search(state.grid, snake, obstacles)
    # A meal can keep the tail on a cell that the search takes for free. No way leads past it.
    cut_off: set[Cell] = set()
    for cell in search.spread():
        if cut_off and search.came_from[cell] in cut_off:
            cut_off.add(cell)
        elif cell in search.free_after:
            if is_passable(then, onward := search.way_to(cell)):
                return Escape(len(onward), len(search.came_from), [*way, *onward])
            cut_off.add(cell)

    # It is shut in for now, but may be able to wind about until its body lets it out.
    room = search.came_from.keys() - search.free_after.keys()
    openings = (
        (search.free_after[opening], opening, cell)
        for cell in room
        for opening in state.grid.neighbours[cell]
        if opening in search.free_after
    )
    if soonest := min(openings, default=None):
        moves, opening, cell = soonest
        shortest = [snake[0], *search.way_to(cell), opening]
        onward = _with_detours(state.grid, shortest, room.difference(then.fruit), moves + 2)[1:]
        if is_passable(then, onward):
            return Escape(len(onward), len(room), [*way, *onward])
    return Escape(0, len(room), list(way))


def _with_detours(grid: Grid, way: list[Cell], room: set[Cell], length: int) -> list[Cell]:
    """Lengthen the way toward `length`, by replacing single steps with three-step detours."""
    neighbours, spare, place = grid.neighbours, room.difference(way), 1
    while place < len(way) < length:
        bends = (
            (first, second)
            for first in neighbours[way[place - 1]]
            if first in spare
            for second in neighbours[first]
            if second in spare and second != first and way[place] in neighbours[second]
        )
        if bend := next(bends, None):
            way[place:place] = bend
            spare.difference_update(bend)
        else:
            place += 1
    return way
