"""The pilot for an empty rectangle, which it always fills."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from typing import Final

from snake_game.core.autopilot.board_state import BoardState
from snake_game.core.autopilot.streets import Streets
from snake_game.core.grid import Cell

## A step onto a square that the snake does not touch yet costs this many moves extra. That keeps
## the snake compact, and so out of the way of the fruit to come.
SPRAWL_COST: Final = 2
## The estimated cost of each cell still to go, assuming that half of the steps cost extra.
GUESSED_COST: Final = 1 + SPRAWL_COST // 2
## No decision extends or keeps more routes than this. A longer search goes on at the next move.
MOST_ROUTES: Final = 1200
## Each move earns the right to extend this many routes, which bounds the mean time on any board.
ROUTES_EARNED: Final = 50

## A plain tuple, as a search makes thousands: its cost with the guess for the rest; a number that
## settles ties; its cost so far; its cells, from the head's first; the body's bits at its end.
Route = tuple[int, int, int, tuple[Cell, ...], int]


class RouteSearch:
    """A best-first search for a safe route to one fruit, which goes on as the snake moves."""

    def __init__(self, streets: Streets, state: BoardState) -> None:
        """Start with a route of no steps."""
        self._streets = streets
        self.fruit = state.fruit[0]
        self._goal = streets.stands_in_for.get(self.fruit, self.fruit)
        # The bit that the tail gives up on each move: none on the move after a meal.
        self._given_up = [streets.bits[cell] for cell in reversed(state.snake)]
        if len(state.snake) > 1 and state.snake[-1] == state.snake[-2]:
            self._given_up[0] = 0
        self._numbers = count()
        self._moves_made = 0
        self._tried: defaultdict[int, int] = defaultdict(int)
        self._routes: list[Route] = [(0, 0, 0, (state.snake[0],), sum(self._given_up))]

    def search(self, allowance: int) -> int:
        """Extend up to `allowance` routes, until one reaches the fruit. Return how many."""
        routes, extended = self._routes, 0
        while True:
            cells = routes[0][3]
            head, moves = cells[-1], len(cells) - 1
            if moves > self._moves_made and head == self._goal:
                del routes[1:]
                return extended
            if moves > self._moves_made and extended >= allowance:
                return extended
            route = heappop(routes)
            # A cell is tried once for each time of arrival, as the tail is elsewhere each time.
            # The last route is never dropped, so the search cannot fail.
            bit = self._streets.bits[head]
            if not self._tried[moves] & bit or not routes:
                self._tried[moves] |= bit
                self._extend(route)
                extended += 1

    def advance(self) -> list[Cell]:
        """Take the best route's next step, and return that route from there on."""
        self._moves_made += 1
        moves, best = self._moves_made, self._routes[0][3]
        step = best[moves : moves + 1]
        still_open = sorted(route for route in self._routes if route[3][moves : moves + 1] == step)
        self._routes = still_open[:MOST_ROUTES]
        return [*best[moves:-1], self.fruit if best[-1] == self._goal else best[-1]]

    def _extend(self, route: Route) -> None:
        _, _, cost_before, cells, body = route
        moves = len(cells) - 1
        if moves < len(self._given_up):
            body ^= self._given_up[moves]
        for cell, bit, square in self._streets.safe_exits(cells[-1], body):
            cost = cost_before + 1 + (0 if body & square else SPRAWL_COST)
            distance = abs(cell.column - self._goal.column) + abs(cell.row - self._goal.row)
            guess = cost + GUESSED_COST * distance
            heappush(self._routes, (guess, next(self._numbers), cost, (*cells, cell), body | bit))


class FillingPilot:
    """A pilot that fills the board by keeping to the one-way streets of streets.py."""

    def __init__(self, streets: Streets) -> None:
        """Start with no plan, on streets that suit the starting snake."""
        self._streets = streets
        self._plan: RouteSearch | None = None
        self._savings = MOST_ROUTES
        ## The way to the fruit, or as much of it as has been found.
        self.route: list[Cell] = []

    def choose(self, state: BoardState) -> int:
        """Return the heading for the next move."""
        if not self._plan or self._plan.fruit != state.fruit[0]:
            self._plan = RouteSearch(self._streets, state)
        self._savings += ROUTES_EARNED
        self._savings -= self._plan.search(min(self._savings, MOST_ROUTES))
        self.route = self._plan.advance()
        return state.heading_along(self.route)
