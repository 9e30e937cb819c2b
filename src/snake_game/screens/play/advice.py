"""What a puzzle says to help: why it refuses a move, and how its shortest solution goes on."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.constants import ACCENT_COLOR, DANGER_COLOR, GOLD_COLOR, TEXT_COLOR
from snake_game.core.autopilot.board_view import MOVES
from snake_game.core.grid import OPPOSITE, Cell
from snake_game.core.kinds import Does
from snake_game.core.levels.level import Level
from snake_game.core.levels.puzzles import solution_of
from snake_game.game.bundled import CLASSES
from snake_game.game.events import Cause
from snake_game.screens.play.history import HistoryEntry
from snake_game.screens.play.rewinding import Bookmark, Lookahead
from snake_game.ui.card import Line

## What is said of the piece that refuses a move, by what its kind does.
REFUSALS: Final = {
    Does.LOCKS: "That {} stays shut until you have every key.",
    Does.BLOCKS: "That {} has no room to move.",
}
STANDS_THERE: Final = "The {} stands there."
STEPS_THERE: Final = "The {} would step there too: his arrow is solid."
WAY_NAMES: Final = {heading: name for name, heading in MOVES.items()}


class Advice(NamedTuple):
    """A message to show under a puzzle's board, with the marks to draw on the board."""

    title: Line
    lines: Sequence[Line]
    ## The cells to frame.
    cells: Sequence[Cell] = ()
    ## The heading to point out.
    heading: int | None = None


def why_refused(lookahead: Lookahead, mark: Bookmark, heading: int) -> Advice:
    """Return advice that names and marks whatever blocks the move in that heading."""
    lookahead.after(mark, heading)
    arena = lookahead.arena
    (snake,), cell_at = arena.snakes, arena.grid.cell_at
    killer, cells = arena.killers.get(snake), [arena.cell_of(snake)]
    kind = next((kind for kind in CLASSES if type(killer) is CLASSES[kind]), None)
    if heading == OPPOSITE[mark.heading]:
        why, cells = "A snake cannot go backward.", [cell_at[mark.snake[0]].beside(heading)]
    elif killer and kind:
        start = cell_at[mark.pieces[arena.first_pieces.index(killer)][0]]
        why = REFUSALS.get(kind.does, STANDS_THERE).format(kind.name.lower())
        if kind.does is Does.BLOCKS:
            cells.append(arena.grid.step(start, heading))
        elif start not in cells:
            why, cells = STEPS_THERE.format(kind.name.lower()), [*cells, start]
    else:
        why = "Your own body" if arena.deaths[snake] is Cause.TAIL else "A wall"
        is_beyond = cell_at[mark.snake[0]].beside(heading) != cells[0]
        why += " is in the way" + " on the other side" * is_beyond + "."
    return Advice(Line("No way", DANGER_COLOR), [Line(why, TEXT_COLOR)], cells)


def shortest_way(lookahead: Lookahead, level: Level) -> list[Bookmark]:
    """Return each position of the stored solution, or [] if there is none or it fails."""
    marks = [lookahead.start]
    for heading in solution_of(level):
        marks.append(lookahead.after(marks[-1], heading) or marks[-1])
    return marks if marks[-1].is_solved else []


def hint_at(now: HistoryEntry, way: Sequence[Bookmark]) -> tuple[HistoryEntry, Advice]:
    """Return the player's last step on the solution, and a hint of the next move until halfway.

    A step is on the solution only if it took no extra moves, so par can still be reached from it.
    """
    step = [step for step, mark in zip(now.line, way, strict=False) if step.mark == mark][-1]
    moves = step.mark.moves
    heading = way[moves + 1].heading if 2 * moves < len(way) - 1 else None
    where = "Right so far." if step is now else f"You were right up to move {moves}."
    where = where if moves else "" if step is now else "Back to the start."
    what = "The rest is yours." if heading is None else f"Now go {WAY_NAMES[heading]}."
    lines = [Line(where, TEXT_COLOR), Line(what, GOLD_COLOR)]
    return step, Advice(Line("Hint", ACCENT_COLOR), lines, heading=heading)
