"""Seeds `random` so that runs repeat, and lets the review wish for a coordinate.

The review never moves the food. It picks one of the numbers that the program's own call of
`random` could have given, so whatever follows can happen to a player too.
"""

import random
from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import Any, Final

from snake_game.review.frame import CELL_PIXELS
from snake_game.review.inside.hooks import Hooked, around

## A range that ends below this counts cells, of the lecture's size, and not pixels.
MOST_CELLS: Final = 50
MOST_OPTIONS: Final = 10_000
## The sizes that such a cell may have, and how far a program may round a drawn number, in pixels.
CELL_SIZES: Final = (10, 15, 20, 25, 30, 40)
ROUNDING_PIXELS: Final = 25


class Luck:
    """Hooks `random` to grant wishes, and to tell which turtles it has placed."""

    def __init__(self, seed: int) -> None:
        """Seed `random`, and hook its functions that can give a coordinate."""
        self.wish: list[float] = []
        ## For each of the last draws that no turtle has taken, the coordinates that it may mean.
        self._draws: deque[list[float]] = deque(maxlen=4)
        random.seed(seed)
        around(random, "seed")(lambda reseed, a=None: reseed(seed if a is None else a))
        self._grant("randint", lambda a, b: range(a, b + 1))
        self._grant("uniform", lambda a, b: range(int(a), int(b) + 1))
        self._grant("randrange", lambda start, stop=0, step=1: range(int(start), int(stop), step))
        self._grant("choice", lambda seq: seq)

    def has_placed(self, start: complex, end: complex, is_following: bool) -> bool:
        """Tell whether a move ends at coordinates that `random` has just given."""
        drawn = [value for draw in self._draws for value in draw]
        pairs = ((start.real, end.real), (start.imag, end.imag))
        misses = [
            (old != new, min((abs(new - each) for each in drawn), default=inf))
            for old, new in pairs
        ]
        is_exact = len(self._draws) > 1 and all(
            new in draw for (_, new), draw in zip(pairs, list(self._draws)[-2:], strict=True)
        )
        is_near = start != end and all(miss <= ROUNDING_PIXELS for moves, miss in misses if moves)
        if has_placed := is_exact or (is_near and not is_following):
            self._draws.clear()
        return has_placed

    def _grant(self, name: str, options_of: Callable[..., Sequence[Any]]) -> None:
        @around(random, name)
        def draw(original: Hooked, *arguments: object, **named: object) -> object:
            drawn = original(*arguments, **named)
            try:
                options = options_of(*arguments, **named)
                # Only a coordinate can be either side of 0: a colour or an index cannot.
                if not (0 < len(options) < MOST_OPTIONS and min(options) < 0 < max(options)):
                    return drawn
            except (TypeError, OverflowError):
                return drawn
            is_cell = max(options) < MOST_CELLS
            if self.wish:
                wish = self.wish.pop(0) / (CELL_PIXELS if is_cell else 1)
                drawn = min(options, key=lambda option: abs(option - wish))
            self._draws.append([drawn * size for size in (CELL_SIZES if is_cell else (1,))])
            return drawn
