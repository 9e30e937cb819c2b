"""The simplest pilot that eats, against which the others are measured."""

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.search import Search, first_steps
from snake_game.core.grid import Cell


class HastyPilot:
    """Takes the shortest way to the nearest fruit, with no thought beyond its next move."""

    def __init__(self) -> None:
        """Start with no plan."""
        ## The way to the fruit, or one free step when there is no such way.
        self.route: list[Cell] = []

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        steps = first_steps(state)
        threats = {*state.faced, *state.rival_steps}
        steps = [step for step in steps if step not in threats] or steps
        search = Search(state.grid, state.snake, {*state.monsters, *state.rival_cells})
        ways = (search.way_to(cell) for cell in search.spread(steps) if cell in state.fruit)
        self.route = next(ways, steps[:1])
        return state.heading_along(self.route)
