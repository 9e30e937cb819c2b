"""The error that a player is meant to read, and how a program ends without a traceback."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb, print_exception
from typing import Final

from snake_game.core.text import plain

EXIT_FAULT: Final = 1
## The exit code after Ctrl+C, as shells expect it.
EXIT_INTERRUPTED: Final = 130

## The folder of main.py and the course's other files.
PACKAGE: Final = Path(__file__).parents[1]
_named: set[str] = set()


class Fault(Exception):
    """An error for the player to read. Its one line names the place, the cause and the fix."""

    def __init__(self, message: str, lines_above: str = "") -> None:
        """Keep any lines that belong above the message, such as those of the player's own code."""
        super().__init__(message)
        self.lines_above = lines_above

    def show(self) -> None:
        """Print the error on standard error."""
        for line in (*self.lines_above.expandtabs(1).splitlines(), str(self)):
            print(plain(line), file=sys.stderr)


@contextmanager
def logging_faults() -> Iterator[None]:
    """Catch a Fault in the block, print it on standard error if it is new, and continue."""
    try:
        yield
    except Fault as fault:
        if (message := plain(str(fault))) not in _named:
            _named.add(message)
            print(message, file=sys.stderr)


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Turn an error into one line on standard error, and Ctrl+C into a quiet exit."""
    try:
        yield
        print(end="", flush=True)
    except Fault as fault:
        fault.show()
        sys.exit(EXIT_FAULT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except Exception as error:
        if _is_closed_pipe(error):
            # Its reader, such as `head`, has had enough. Python would try again at exit.
            sys.stdout = None
            sys.exit(EXIT_FAULT)
        # The course's files are there to be edited, and a learner knows how to read a traceback.
        if sys.flags.dev_mode or is_in_course_file(error):
            print_exception(error)
        else:
            file, line = _place_of(error)
            place = f"{file.relative_to(PACKAGE.parent).as_posix()}, line {line}"
            advice = "for the traceback, run it again with 'python -X dev'"
            Fault(f"the game had to stop in {place}: {error!r}; {advice}").show()
        raise SystemExit(EXIT_FAULT) from error


def is_in_course_file(error: BaseException) -> bool:
    """Tell whether the error arose in one of the files beside main.py."""
    # Such a file may lack a name that another imports from it.
    lacking = error.path if isinstance(error, ImportError) else None
    return Path(lacking or "").parent == PACKAGE or _place_of(error)[0].parent == PACKAGE


def _place_of(error: BaseException) -> tuple[Path, int | None]:
    """Return the file and line of the traceback's innermost frame in the game's own code."""
    places = [(Path(frame.filename), frame.lineno) for frame in extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno))
    ours = [place for place in places if place[0].is_relative_to(PACKAGE)]
    return ours[-1] if ours else (Path(__file__), None)


def _is_closed_pipe(error: Exception) -> bool:
    """Tell whether the error is a broken pipe. Windows reports that as EINVAL with no file."""
    return isinstance(error, OSError) and (
        error.errno == errno.EPIPE or (error.errno == errno.EINVAL and error.filename is None)
    )
