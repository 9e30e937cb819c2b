"""Lets `python -m snake_game` start the game."""

import sys
from contextlib import suppress
from pathlib import Path

# Python looks in the current folder first, and would take a learner's random.py for its own.
with suppress(OSError, ValueError):
    if Path.cwd() != Path(__file__).parents[1]:
        sys.path.remove(str(Path.cwd()))

from snake_game.cli import run

run()
