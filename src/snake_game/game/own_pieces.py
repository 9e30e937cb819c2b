"""The pieces of a player's own file, in each round of a level. See docs/own-piece.md."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb, walk_stack
from turtle import Turtle
from types import FrameType
from typing import Final

from snake_game.constants import PIECE_COUNTS
from snake_game.core.fault import EXIT_FAULT, Fault, is_in_course_file
from snake_game.core.levels.level import Level
from snake_game.core.own_code import Failure, OwnCode, read_source
from snake_game.food import Food
from snake_game.game.adoption import adopted
from snake_game.game.arena import Arena
from snake_game.game.own_calls import NoEffectWarner, answering_own_calls
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.playfield import WAYS

## The window cannot answer while a piece's code runs, so one call may take only this long.
CALL_SECONDS: Final = 3
## The same for the file itself, with its imports.
LOAD_SECONDS: Final = 10
WATCH_SECONDS: Final = 0.1

## The values that each of a class's numbers may have.
NUMBERS: Final = {"count": PIECE_COUNTS, "points": range(-999, 1000), "lifetime": range(100_000)}
EXAMPLE: Final = """\
from snake_game.food import Food

class Feast(Food):
    points = 5
"""
NO_PIECE: Final = (
    "it defines no piece, which is a class that inherits from our Food, MovingFruit, Monster or"
    " Piece, as Feast does above"
)


@contextmanager
def with_own_pieces(level: Level, file: Path) -> Iterator[Level]:
    """Yield the level with the file's pieces added, and turn their errors into Faults."""
    pieces, is_done = OwnPieces(file, level), threading.Event()
    # It may import the files beside it. They come last, as the game still imports modules too.
    sys.path.append(folder := str(file.absolute().parent))
    watched = threading.current_thread()
    threading.Thread(target=pieces.watch, args=(watched, is_done), daemon=True).start()
    try:
        with answering_own_calls(pieces.code, Path(folder)):
            yield level.changed(own_pieces=pieces.add_to)
    except (Exception, SystemExit) as error:
        lacking = getattr(error, "obj", None)
        if isinstance(lacking, Piece) and not hasattr(lacking, "screen"):
            raise pieces.fault(_forgot_super(lacking)) from None
        if pieces.is_to_blame(error):
            raise pieces.fault(pieces.code.failure_of(error)) from None
        raise
    finally:
        is_done.set()
        sys.path.remove(folder)


class OwnPieces:
    """Loads the pieces of one player's file into each round, and watches them for hangs."""

    def __init__(self, file: Path, level: Level) -> None:
        """Remember the file, and any pieces that the level already has from other files."""
        self._file, self._add_others = file, level.own_pieces
        self.code = OwnCode(file)
        self._arena: Arena | None = None
        self._is_adding = False
        # A script that started the game may lie beside the file, and rightly never returns.
        self._callers = {frame for frame, _ in walk_stack(sys._getframe())}

    def add_to(self, arena: Arena) -> None:
        """Run the file afresh, so that any edit counts, and add its pieces to the arena."""
        if self._add_others:
            self._add_others(arena)
        self._arena, self._is_adding = arena, True
        module = self.code.run(read_source(self._file), arena.seed)
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        own = dict.fromkeys(each for each in classes if each.__module__ == module.__name__)
        kinds = [_adopt_in_place(it) for it in own if issubclass(it, Food | Monster | Piece)]
        if not kinds:
            raise self.fault(Failure(NO_PIECE, EXAMPLE))
        for kind in kinds:
            self._check_numbers(kind, kind)
            made, count = 0, kind.count
            while made < count:
                if not hasattr(piece := kind(), "ticks_left"):
                    raise self.fault(_forgot_super(piece))
                # The course sets every value in __init__.
                self._check_numbers(kind, piece)
                made, count = made + 1, piece.count
                arena.add(piece)
        arena.listeners.append(NoEffectWarner(arena).hear)
        self._is_adding = False

    def is_to_blame(self, error: BaseException) -> bool:
        """Tell whether the error came from the file's lines, or from a call to its pieces."""
        if isinstance(error, Fault) or not self._arena:
            return False
        frames = extract_tb(error.__traceback__)
        has_own_line = any(self.code.has_file(frame.filename) for frame in frames)
        # A method that takes the wrong arguments fails in the line that calls it.
        is_call = isinstance(error, TypeError | ValueError | AttributeError) and (
            is_in_course_file(error) or Path(frames[-1].filename).parent == Path(__file__).parent
        )
        return self._is_adding or has_own_line or is_call

    def fault(self, failure: Failure) -> Fault:
        """Return the failure as a Fault that names the file and the move."""
        return failure.as_fault(self._file, self._arena.ticks if self._arena else 0)

    def watch(self, game: threading.Thread, is_done: threading.Event) -> None:
        """Run as a watchdog thread: exit if a call of the player's hangs, as no key works then."""
        call: FrameType | None = None
        looks = 0
        while not is_done.wait(WATCH_SECONDS):
            frame = sys._current_frames()[game.ident or 0]
            calls = (each for each, _ in walk_stack(frame) if each not in self._callers)
            own = [each for each in calls if self.code.has_file(each.f_code.co_filename)]
            looks, call = (looks + 1 if own[-1:] == [call] else 0), own[-1] if own else None
            limit = LOAD_SECONDS if self._is_adding else CALL_SECONDS
            if looks * WATCH_SECONDS >= limit:
                cause = f"it took over {limit} seconds; does a loop never end?"
                self.fault(self.code.stuck_at(frame, cause)).show()
                print(end="", flush=True)
                os._exit(EXIT_FAULT)

    def _check_numbers(self, kind: type[Piece], holder: object) -> None:
        for name, allowed in NUMBERS.items():
            value = getattr(holder, name)
            if not isinstance(value, property) and not (type(value) is int and value in allowed):
                advice = f"use a whole number from {allowed[0]} to {allowed[-1]}"
                raise self.fault(Failure(f"the {name} of {kind.__name__} is {value!r}; {advice}"))


def _forgot_super(piece: Piece) -> Failure:
    return Failure(f"the __init__ of {type(piece).__name__} must begin with super().__init__()")


def _adopt_in_place(kind: type) -> type[Piece]:
    """Swap the class's bases for adopted ones, so that pieces the player makes work too."""
    kind.__bases__ = tuple(adopted(it) if issubclass(it, Turtle) else it for it in kind.__bases__)
    if "choose" in vars(kind):
        kind.choose = _checked(vars(kind)["choose"])  # type: ignore[attr-defined]
    return adopted(kind)


def _checked(choose: Callable[[Piece, list[int]], int]) -> Callable[[Piece, list[int]], int]:
    def checked_choose(piece: Piece, ways: list[int]) -> int:
        if (way := choose(piece, ways)) not in WAYS:
            raise ValueError(f"choose returned {way!r}; return one of the ways, {ways}")
        return way

    return checked_choose
