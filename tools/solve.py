"""Finds a puzzle's shortest solution, and measures how hard it is, on the game's own rules.

`python -m tools.solve FILE` does so for a puzzle of your own. With no file it proves all of ours,
and exits with 1 if one fails; `--write` then also writes their solutions, for the hints.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import permutations
from typing import Final, NamedTuple

from tests import fakes

fakes.install()

from snake_game.constants import MONSTER_TICKS_PER_MOVE  # noqa: E402
from snake_game.core.dice import Dice  # noqa: E402
from snake_game.core.fault import Fault, ending_cleanly  # noqa: E402
from snake_game.core.levels.level import Level  # noqa: E402
from snake_game.core.levels.library import bundled_level, find_level  # noqa: E402
from snake_game.core.levels.puzzles import HEADINGS, PUZZLES, SETS, SOLUTIONS, solution_key  # noqa: E402
from snake_game.game.arena import Arena  # noqa: E402
from snake_game.screens.play.rewinding import SEED, Bookmark, Lookahead  # noqa: E402
from tools.tricks import TRICKS, Trick, View  # noqa: E402

LETTERS: Final = {heading: letter for letter, heading in HEADINGS.items()}
## A puzzle with more positions than this is given up.
MOST_POSITIONS: Final = 200_000
WALKS: Final = 1000
## A walk ends when it is stuck, or after this many moves. A bump costs it none.
WALK_MOVES: Final = 200
## The hasty walker takes a step toward the nearest fruit this many times as often as another.
HASTE: Final = 4


class Move(NamedTuple):
    """A way from one position to another."""

    heading: int
    to: int
    ## Whether no other move ends nearer to a fruit, a key or the open burrow.
    is_greedy: bool


class Positions:
    """Every position that a puzzle can come to, numbered by a breadth-first search from 0."""

    def __init__(self, level: Level) -> None:
        """Search them all."""
        self.level, self._lookahead, self._arena = level, Lookahead(level), Arena(level, SEED)
        self._kinds = [type(piece).__name__ for piece in self._arena.first_pieces]
        self._cycle = MONSTER_TICKS_PER_MOVE if self._arena.monsters else 1
        grid = self._arena.grid
        self._steps = {cell: grid.steps_from(cell) for cell in grid.floor}
        self.marks = [self._lookahead.start]
        self.moves: list[list[Move]] = []
        self._came_from = [0]
        numbers = {self._key(self.marks[0]): 0}
        for number, mark in enumerate(self.marks):
            if number > MOST_POSITIONS:
                raise Fault(f"{level.name} has over {MOST_POSITIONS:,} positions; make it smaller")
            ways = () if mark.is_solved else LETTERS
            aheads = {way: ahead for way in ways if (ahead := self._lookahead.after(mark, way))}
            greedy, moves = self._greedy(mark, aheads), []
            for heading, ahead in aheads.items():
                to = numbers.setdefault(self._key(ahead), len(self.marks))
                if to == len(self.marks):
                    self.marks.append(ahead)
                    self._came_from.append(number)
                moves.append(Move(heading, to, heading in greedy))
            self.moves.append(moves)

    def solution(self) -> list[Bookmark]:
        """Return the start, and the round after each move of a shortest solution; or nothing."""
        way = [number for number, mark in enumerate(self.marks) if mark.is_solved][:1]
        while way and way[-1]:
            way.append(self._came_from[way[-1]])
        return [self.marks[number] for number in reversed(way)]

    @cached_property
    def views(self) -> list[View]:
        """What stands where, in each position."""
        grid, rows = self._arena.grid, self.level.rows
        starts = (grid.cell_at[position] for position, _ in self.marks[0].pieces)
        letters, views = [rows[cell.row][cell.column] for cell in starts], []
        for mark in self.marks:
            views.append(view := defaultdict(list, X=[grid.cell_at[it] for it in mark.snake]))
            for letter, (position, _) in zip(letters, mark.pieces, strict=True):
                view[letter] += filter(grid.contains, [grid.cell_at[position]])
        return views

    def fewest_moves(self, is_barred: Callable[[int, int], bool], start: int = 0) -> int | None:
        """Return those that solve it from a position, with no move that is barred; or None."""
        moves, waiting = {start: 0}, [start]
        for number in waiting:
            if self.marks[number].is_solved:
                return moves[number]
            for move in self.moves[number]:
                if move.to not in moves and not is_barred(number, move.to):
                    moves[move.to] = moves[number] + 1
                    waiting.append(move.to)
        return None

    def along(self, letters: str) -> list[int]:
        """Return the start, and the position after each of those moves."""
        way = [0]
        for letter in letters:
            ahead = {LETTERS[move.heading]: move.to for move in self.moves[way[-1]]}
            if letter not in ahead:
                raise Fault(f"{self.level.name} refuses move {len(way)} of {letters}")
            way.append(ahead[letter])
        return way

    def greedy_walk_solves(self) -> bool:
        """Always step toward the nearest fruit. Break ties by each order of the four headings."""
        for order in permutations(LETTERS):
            number = 0
            for _ in range(WALK_MOVES):
                ways = {move.heading: move.to for move in self.moves[number] if move.is_greedy}
                number = next((ways[heading] for heading in order if heading in ways), number)
            if self.marks[number].is_solved:
                return True
        return False

    def random_walks_that_solve(self) -> int:
        """Count those among WALKS that do."""
        dice, solved = Dice(1, self.level.name), 0
        for _ in range(WALKS):
            number = 0
            for _ in range(WALK_MOVES):
                if not self.moves[number]:
                    break
                number = dice.pick(self.moves[number]).to
            solved += self.marks[number].is_solved
        return solved

    def chance(self, haste: int) -> float:
        """Return the exact chance that a walk solves it. With a haste of 1 it is a random one."""
        chances, solved = {0: 1.0}, 0.0
        for _ in range(WALK_MOVES):
            before, chances = chances, Counter()
            for number, chance in before.items():
                weights = [haste if move.is_greedy else 1 for move in self.moves[number]]
                for move, weight in zip(self.moves[number], weights, strict=True):
                    chances[move.to] += chance * weight / sum(weights)
            solved += sum(it for number, it in chances.items() if self.marks[number].is_solved)
        return solved

    def _key(self, mark: Bookmark) -> Hashable:
        """Two crates that have changed places make no new position."""
        pieces = frozenset(zip(self._kinds, mark.pieces, strict=True))
        return mark.snake, mark.heading, pieces, mark.moves % self._cycle

    def _greedy(self, mark: Bookmark, aheads: dict[int, Bookmark]) -> list[int]:
        """Steps are counted around the walls, but through the body and the pieces."""
        grid, places = self._arena.grid, zip(self._arena.first_pieces, mark.pieces, strict=True)
        cells = [(piece, grid.cell_at[position]) for piece, (position, _) in places]
        wanted = [cell for it, cell in cells if it.is_wanted() and grid.contains(cell)]
        wanted = wanted or [cell for piece, cell in cells if piece.is_exit]

        def gap(ahead: Bookmark) -> float:
            steps = self._steps[grid.cell_at[ahead.snake[0]]]
            return -1 if ahead.is_solved else min(steps.get(cell, math.inf) for cell in wanted)

        gaps = {heading: gap(ahead) for heading, ahead in aheads.items()}
        return [heading for heading in gaps if gaps[heading] == min(gaps.values())]


def letters_of(solution: list[Bookmark]) -> str:
    """Return a letter for each of its moves."""
    return "".join(LETTERS[mark.heading] for mark in solution[1:])


def faults_of(positions: Positions, *, is_for_beginners: bool) -> Iterator[str]:
    """Yield what keeps it from being one of ours."""
    if len(positions.solution()) - 1 != positions.level.par:
        yield "its par is not its shortest solution"
    if not is_for_beginners and positions.greedy_walk_solves():
        yield "a greedy walk solves it"
    if not is_for_beginners and (walks := positions.random_walks_that_solve()):
        yield f"{walks} of {WALKS} random walks solve it"


def faults_of_trick(positions: Positions, trick: Trick) -> Iterator[str]:
    """Yield what keeps it from being a puzzle about that trick, and about nothing else."""
    grid, views, plan = positions.level.grid, positions.views, positions.along(trick.first_plan)
    if positions.fewest_moves(lambda old, new: trick.is_done(grid, views[old], views[new])):
        yield "it can be solved without its trick"
    if positions.fewest_moves(lambda *_: False, plan[-1]) is not None:
        yield "its first plan does not fail"
    taken = [{cell for cells in view.values() for cell in cells} for view in views]
    for cell in sorted(set(grid.floor).difference(*(taken[number] for number in plan))):
        without = positions.fewest_moves(lambda _, new, cell=cell: cell in taken[new])
        if without == positions.level.par:
            yield f"row {cell.row + 1}, column {cell.column + 1} is there for nothing"


def report(level: Level) -> tuple[Positions, float]:
    """Print a line about the puzzle. Return its positions, and its hardness in bits."""
    if not level.puzzle:
        raise Fault(f"{level.name} is no puzzle; set 'puzzle: 1' above its map")
    positions = Positions(level)
    if not (solution := positions.solution()):
        raise Fault(f"{level.name} cannot be solved")
    chance, odds = positions.chance(HASTE), positions.chance(1)
    hardness, odds = (math.log2(1 / min(1, each)) if each else math.inf for each in (chance, odds))
    moves = letters_of(solution)
    figures = f"{len(moves):3} {len(positions.marks):9} {hardness:8.1f} {odds:6.1f}"
    print(f"{level.name:18} {figures}  {moves}", flush=True)
    return positions, hardness


def main() -> None:
    """Solve the file, or prove ours."""
    parser = argparse.ArgumentParser("python -m tools.solve", description=__doc__)
    parser.add_argument("file", nargs="?", help="a puzzle's file, or the name of one of your own")
    parser.add_argument("--write", action="store_true", help=f"write to {SOLUTIONS}")
    asked, faults, last, solutions = parser.parse_args(), [], 0.0, {}
    print(f"{'':18} par positions hardness random  a shortest solution")
    if asked.file:
        report(find_level(asked.file))
        return
    for name in PUZZLES:
        fakes.reset()
        positions, hardness = report(bundled_level(name))
        found = [*faults_of(positions, is_for_beginners=name in SETS[0].puzzles)]
        if name in TRICKS:
            found += faults_of_trick(positions, TRICKS[name])
        # A walk cannot tell how hard a trick is to see, so the fifth set is ordered by itself.
        is_easier = round(hardness, 1) < last and name != SETS[4].puzzles[0]
        found += ["it is easier than the one before"] * is_easier
        faults, last = faults + [f"{name}: {each}" for each in found], round(hardness, 1)
        solutions[solution_key(positions.level)] = letters_of(positions.solution())
    if asked.write:
        SOLUTIONS.write_bytes(json.dumps(solutions, indent=2).encode() + b"\n")
    if faults:
        raise Fault("; ".join(faults))


if __name__ == "__main__":
    with ending_cleanly():
        main()
