"""Where a puzzle has stood, so that a move, a restart or a hint can be undone and redone."""

from dataclasses import dataclass

from snake_game.screens.play.rewinding import Bookmark


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """A position, and the one from which a move led to it."""

    mark: Bookmark
    before: "Step | None" = None

    @property
    def line(self) -> list["Step"]:
        """All the steps from the puzzle's start to this one."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]


class History:
    """Going back to an earlier step is an entry as a move is, and so it can be undone too."""

    def __init__(self, start: Bookmark) -> None:
        """Stand at the start."""
        self._past = [Step(start)]
        self._future: list[Step] = []

    @property
    def now(self) -> Step:
        """Where the puzzle stands."""
        return self._past[-1]

    def move_to(self, mark: Bookmark) -> None:
        """Add a move."""
        self.go_to(Step(mark, self.now))

    def go_to(self, step: Step) -> None:
        """Stand there. What was undone can then no longer be redone."""
        if step is not self.now:
            self._past.append(step)
            self._future.clear()

    def undo(self, *, only_a_move: bool) -> None:
        """Take the last entry back, if there is one."""
        if len(self._past) > 1 and (self.now.before is self._past[-2] or not only_a_move):
            self._future.append(self._past.pop())

    def redo(self, *, only_a_move: bool) -> None:
        """Bring back the entry that was last undone, if there is one."""
        if self._future and (self._future[-1].before is self.now or not only_a_move):
            self._past.append(self._future.pop())
