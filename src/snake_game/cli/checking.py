"""`check`: how the game reads a level file, and whether a puzzle can be solved in its par."""

import sys
from dataclasses import replace
from pathlib import Path
from time import process_time
from typing import Final

from snake_game.constants import MONSTER_TICKS_PER_MOVE
from snake_game.core.fault import Fault
from snake_game.core.grid import OFFSETS
from snake_game.core.levels.file_format import fault_in, format_level
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import open_level
from snake_game.core.rules_check import changed_rules
from snake_game.core.text import counted, plain
from snake_game.ui.launch import open_window

## The most processor time that the search for a puzzle's solution may take.
MOST_SECONDS: Final = 5


def check_level(file: Path) -> None:
    """Print the settings and the map as the editor would save them, and remarks beside them."""
    level = open_level(file)
    print(format_level(replace(level, notes=())), end="", flush=True)
    for note in level.notes:
        _remark(f"Read as a note: {note}")
    if level.puzzle:
        _check_par(level, file)


def _remark(text: str) -> None:
    """Print a remark to standard error, so that standard output holds only the level."""
    print(plain(text), file=sys.stderr)


def _check_par(level: Level, file: Path) -> None:
    fewest, is_solved = None, False
    try:
        if changed_rules():
            raise Fault("the game's rules are changed, and yours run only in a round of your own")
        with open_window(is_seen=False):
            fewest, is_solved = _search(level)
    except Fault as fault:
        _remark(f"The puzzle's solution was not looked for: {fault}")
        return
    if fewest is None:
        raise fault_in(file, None, "this puzzle has no solution; change its board")
    takes = f"takes {'' if is_solved else 'at least '}{counted(fewest, 'move')}"
    if 0 < level.par < fewest:
        raise fault_in(file, None, f"par is {level.par}, but a solution {takes}; raise the par")
    if not is_solved:
        _remark(f"The search gave up after {MOST_SECONDS} s. A solution, if there is one, {takes}.")
    elif fewest != level.par:
        _remark(f"The shortest solution {takes}; the par is {level.par or 'not set'}.")


def _search(level: Level) -> tuple[int | None, bool]:
    """Return the fewest moves, or None if unsolvable; and False if that is only a lower bound."""
    from snake_game.screens.play.rewinding import Lookahead

    lookahead, end = Lookahead(level), process_time() + MOST_SECONDS
    marks, seen = [lookahead.start], set()
    for mark in marks:
        if process_time() > end:
            return mark.moves + 1, False
        for ahead in filter(None, (lookahead.after(mark, heading) for heading in OFFSETS)):
            if ahead.is_solved:
                return ahead.moves, True
            # The count of moves matters only to when a hunter steps.
            if (position := ahead._replace(moves=ahead.moves % MONSTER_TICKS_PER_MOVE)) not in seen:
                seen.add(position)
                marks.append(ahead)
    return None, False
