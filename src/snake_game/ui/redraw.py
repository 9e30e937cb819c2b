"""Two ways to draw only what has changed."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar, TypeVarTuple

from snake_game.ui.pen import Pen
from snake_game.ui.shapes import repaint

## All that a panel shows.
Values = TypeVarTuple("Values")
## What tells one stamp of a set from the others.
Thing = TypeVar("Thing", bound=Hashable)


class Panel(Generic[*Values]):
    """A part of the page that is drawn again only when what it shows has changed."""

    def __init__(self, draw: Callable[[Pen, *Values], None]) -> None:
        """Take the function that draws it, given a pen and what to show."""
        self._draw = draw
        self._pen = Pen()
        self._shown: tuple[*Values] | None = None

    def show(self, *values: *Values, repaints: bool = True) -> bool:
        """Show those values, and tell if that took any drawing. The caller may repaint instead."""
        if values == self._shown:
            return False
        self._shown = values
        with self._pen.replacing():
            self._draw(self._pen, *values)
        if repaints:
            repaint()
        return True


class Stamps(Generic[Thing]):
    """A set of stamps on the page, of which only those that change are stamped or erased."""

    def __init__(self, stamp: Callable[[Pen, Thing], int]) -> None:
        """Take the function that stamps one thing, and returns the stamp's number."""
        self._stamp = stamp
        self._pen = Pen()
        self._numbers: dict[Thing, int] = {}

    def show(self, things: Iterable[Thing]) -> None:
        """Show these things, and no others. New ones are stamped in the order given."""
        wanted = dict.fromkeys(things)
        for gone in self._numbers.keys() - wanted:
            self._pen.clearstamp(self._numbers.pop(gone))
        for thing in wanted:
            if thing not in self._numbers:
                self._numbers[thing] = self._stamp(self._pen, thing)
