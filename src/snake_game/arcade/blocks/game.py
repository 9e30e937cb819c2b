"""One game of Blocks: what each key does, and what time does."""

import math
from collections.abc import Iterator
from itertools import islice

from snake_game.arcade.blocks import constants
from snake_game.arcade.blocks.piece import Piece, new_piece
from snake_game.arcade.blocks.scoring import Score, Spin, spin_of
from snake_game.arcade.blocks.well import Well
from snake_game.core.dice import Dice


def bags(dice: Dice) -> Iterator[str]:
    """Deal the seven pieces in a random order, again and again."""
    while True:
        yield from dice.shuffled(list(constants.SHAPES))


def seconds_per_row(level: int) -> float:
    """Return how long a piece takes to fall one row."""
    steps = min(level, constants.FASTEST_LEVEL) - 1
    return (constants.FALL_BASE - constants.FALL_STEP * steps) ** steps


class Game:
    """Knows nothing of the screen or the clock: it is told of each key, and of the time."""

    def __init__(
        self,
        kinds: Iterator[str],
        well: Well | None = None,
        level: int = 1,
        *,
        is_sprint: bool = False,
    ) -> None:
        """Take the pieces from `kinds`, and put the first one in play."""
        self.well = well or Well({})
        self.score = Score(level)
        ## A sprint is a race to clear `SPRINT_LINES`, in which pieces never fall faster.
        self.is_sprint = is_sprint
        ## In seconds of play.
        self.time = 0.0
        ## The letters of the coming pieces, the nearest first.
        self.coming = list(islice(kinds, constants.NEXT_COUNT))
        ## The letter of the piece that was put aside, if any.
        self.held: str | None = None
        ## False from a hold until the next piece locks.
        self.can_hold = True
        ## Why the game is over; empty while it is on.
        self.ending = ""
        self._kinds = kinds
        self._no_drop_time = 0.0
        self._bring_in(self._take_next())

    @property
    def is_won(self) -> bool:
        """Whether a sprint has reached its last line."""
        return self.is_sprint and self.score.lines >= constants.SPRINT_LINES

    @property
    def milliseconds(self) -> int:
        """The time, as the sprint's table counts it."""
        return math.ceil(self.time * 1000)

    @property
    def result(self) -> int:
        """What goes into the table: the points, or a finished sprint's time. 0 is not kept."""
        if self.is_sprint:
            return self.milliseconds if self.is_won else 0
        return self.score.points

    def shift(self, columns: int) -> None:
        """Move the piece right, or left for a negative number, if there is room."""
        if self.well.fits(moved := self.piece.moved(right=columns)):
            self._restart_lock_time()
            self._put(moved)

    def turn(self, direction: int) -> None:
        """Turn the piece into the first of its five places that has room."""
        places = self.piece.turned(direction)
        if turned := next(filter(self.well.fits, places), None):
            self._restart_lock_time()
            self._put(turned, spin_of(turned, self.well, used_last_kick=turned == places[-1]))

    def soft_drop(self) -> None:
        """Move the piece down one row, if there is room."""
        if self._fall():
            self._fall_time = 0.0
            self.score.points += constants.SOFT_DROP_POINTS

    def hard_drop(self) -> None:
        """Drop the piece all the way, and lock it at once; unless it was meant for the last."""
        if self._no_drop_time > 0:
            return
        while self._fall():
            self.score.points += constants.HARD_DROP_POINTS
        self._lock()

    def hold(self) -> None:
        """Put the piece aside, and play the one that was held, or else the next."""
        if self.can_hold:
            kind = self.held or self._take_next()
            self.held, self.can_hold = self.piece.kind, False
            self._bring_in(kind)

    def advance(self, seconds: float) -> None:
        """Let a moment pass: a piece in the air falls, and one that has landed locks in time."""
        self.time += seconds
        self._no_drop_time -= seconds
        if self._has_landed():
            self._fall_time = 0.0
            self._lock_time += seconds
            if self._lock_time >= constants.LOCK_SECONDS:
                self._lock()
                self._no_drop_time = constants.LATE_DROP_SECONDS
        else:
            row_time = seconds_per_row(1 if self.is_sprint else self.score.level)
            rows, self._fall_time = divmod(self._fall_time + seconds, row_time)
            while rows and self._fall():
                rows -= 1

    def _take_next(self) -> str:
        self.coming.append(next(self._kinds))
        return self.coming.pop(0)

    def _bring_in(self, kind: str) -> None:
        self.piece = new_piece(kind)
        self._spin = Spin.NONE
        self._lowest_row = self.piece.bottom
        self._fall_time = self._lock_time = 0.0
        self._restarts = 0
        if not self.well.fits(self.piece):
            self.ending = constants.NO_ROOM_TEXT
            return
        # It comes out of the hidden rows at once, so that the player sees all of it.
        while min(cell.row for cell in self.piece.cells) < 0 and self._fall():
            pass

    def _has_landed(self) -> bool:
        return not self.well.fits(self.piece.moved(down=1))

    def _fall(self) -> bool:
        if self._has_landed():
            return False
        self._put(self.piece.moved(down=1))
        return True

    def _put(self, piece: Piece, spin: Spin = Spin.NONE) -> None:
        self.piece, self._spin = piece, spin
        if piece.bottom > self._lowest_row:
            self._lowest_row = piece.bottom
            self._lock_time, self._restarts = 0.0, 0

    def _restart_lock_time(self) -> None:
        if self._has_landed() and self._restarts < constants.MAX_LOCK_RESTARTS:
            self._lock_time = 0.0
            self._restarts += 1

    def _lock(self) -> None:
        well = self.well.with_piece(self.piece)
        rows = well.full_rows()
        self.well = well.without_rows(rows)
        self.score.count(rows, self._spin)
        if self.is_won:
            time = constants.SPRINT_TABLE.score_text(self.milliseconds)
            self.ending = f"{constants.SPRINT_LINES} lines in {time}"
        elif self.piece.bottom < 0:
            self.ending = constants.ABOVE_WELL_TEXT
        else:
            self.can_hold = True
            self._bring_in(self._take_next())
