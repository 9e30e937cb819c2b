"""The only source of random choices, so that a seed always gives the same game."""

import random
import secrets
from collections.abc import Iterator, Sequence
from typing import TypeVar

Choice = TypeVar("Choice")


def new_seed() -> int:
    """Return a seed that is short enough to type."""
    return secrets.randbelow(1_000_000_000)


class Dice:
    """Seeded random choices. They use only `random()`, which is the same in every Python."""

    def __init__(self, seed: int | None = None, stream: str = "") -> None:
        """Give the same picks for the same seed and stream, and new ones each time with no seed."""
        self._random = random.Random(None if seed is None else f"{seed} {stream}").random

    def pick(self, choices: Sequence[Choice]) -> Choice:
        """Return one of the choices, each as likely as any other."""
        return choices[int(self._random() * len(choices))]

    def in_random_order(self, choices: Sequence[Choice]) -> Iterator[Choice]:
        """Yield the choices in random order, shuffling only as many as are asked for."""
        left = list(choices)
        while left:
            place = self.pick(range(len(left)))
            left[place], left[-1] = left[-1], left[place]
            yield left.pop()

    def shuffled(self, choices: Sequence[Choice]) -> list[Choice]:
        """Return all the choices, in a random order."""
        return list(self.in_random_order(choices))
