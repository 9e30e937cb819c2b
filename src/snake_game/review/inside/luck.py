"""Chance, made the same in each run, and open to a wish.

The review never moves the food. It picks one of the numbers that the program's own call of
`random` could have given, so whatever follows can happen to a player too.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any, Final

from snake_game.review.frame import CELL_PIXELS
from snake_game.review.inside.hooks import around

SEED: Final = 21
## A range that ends below this counts cells, of the lecture's size, and not pixels.
MOST_CELLS: Final = 50
MOST_OPTIONS: Final = 10_000


class Luck:
    """Stands between the program and `random`."""

    def __init__(self) -> None:
        """Seed it, and step into the calls that can give a coordinate."""
        self.wish: list[float] = []
        ## Whether a coordinate was drawn, and no turtle has moved since.
        self.has_drawn = False
        random.seed(SEED)
        around(random, "seed")(lambda seed, a=None: seed(SEED if a is None else a))
        self._grant("randint", lambda a, b: range(a, b + 1))
        self._grant("uniform", lambda a, b: range(int(a), int(b) + 1))
        self._grant("randrange", lambda start, stop=0, step=1: range(start, stop, step))
        self._grant("choice", lambda seq: seq)

    def _grant(self, name: str, options_of: Callable[..., Sequence[Any]]) -> None:
        @around(random, name)
        def draw(original: Callable[..., object], *arguments: object, **named: object) -> object:
            drawn = original(*arguments, **named)
            try:
                options = options_of(*arguments, **named)
                # Only a coordinate can be either side of 0: a colour or an index cannot.
                if not (0 < len(options) < MOST_OPTIONS and min(options) < 0 < max(options)):
                    return drawn
            except (TypeError, OverflowError):
                return drawn
            self.has_drawn = True
            if not self.wish:
                return drawn
            wish = self.wish.pop(0) / (CELL_PIXELS if max(options) < MOST_CELLS else 1)
            return min(options, key=lambda option: abs(option - wish))
