"""A puzzle's undo history, in which a move, a restart or a hint can be undone and redone."""

from dataclasses import dataclass

from snake_game.screens.play.rewinding import Bookmark


@dataclass(frozen=True, eq=False, repr=False)
class HistoryEntry:
    """A position in a puzzle, linked to the step before it."""

    mark: Bookmark
    before: "HistoryEntry | None" = None

    @property
    def line(self) -> list["HistoryEntry"]:
        """All the steps from the puzzle's start to this one."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]


class History:
    """An undo and redo stack of steps. A jump back to an earlier step can be undone too."""

    def __init__(self, start: Bookmark) -> None:
        """Begin with the puzzle's start as the only step."""
        self._past = [HistoryEntry(start)]
        self._future: list[HistoryEntry] = []

    @property
    def now(self) -> HistoryEntry:
        """The current step."""
        return self._past[-1]

    def move_to(self, mark: Bookmark) -> None:
        """Add a move."""
        self.go_to(HistoryEntry(mark, self.now))

    def go_to(self, step: HistoryEntry) -> None:
        """Make that step the current one, and clear the redo stack."""
        if step is not self.now:
            self._past.append(step)
            self._future.clear()

    def undo(self, *, only_a_move: bool) -> None:
        """Undo the last entry, if any. With `only_a_move`, a restart or a hint is not undone."""
        if len(self._past) > 1 and (self.now.before is self._past[-2] or not only_a_move):
            self._future.append(self._past.pop())

    def redo(self, *, only_a_move: bool) -> None:
        """Redo the last undone entry, if any. With `only_a_move`, redo it only if a move."""
        if self._future and (self._future[-1].before is self.now or not only_a_move):
            self._past.append(self._future.pop())
