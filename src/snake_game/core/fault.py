"""The error that a player is meant to read, and how a program ends without a traceback."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from snake_game.core.text import plain

EXIT_FAULT: Final = 1
## The exit code after Ctrl+C, as shells expect it.
EXIT_INTERRUPTED: Final = 130

_named: set[str] = set()


class Fault(Exception):
    """Something is wrong; the message names the place, the cause and the way out, in one line."""


@contextmanager
def going_on() -> Iterator[None]:
    """Leave the block at a Fault that must not stop play, and name it in the terminal, once."""
    try:
        yield
    except Fault as fault:
        if (message := plain(str(fault))) not in _named:
            _named.add(message)
            print(message, file=sys.stderr)


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Turn any error into one line on standard error, and Ctrl+C into a quiet exit."""
    try:
        yield
        print(end="", flush=True)
    except Fault as fault:
        print(plain(str(fault)), file=sys.stderr)
        sys.exit(EXIT_FAULT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except Exception as error:
        if _is_closed_pipe(error):
            # Its reader, such as `head`, has had enough. Python would try again at exit.
            sys.stdout = None
            sys.exit(EXIT_FAULT)
        # Only a bug of ours comes this far. Its traceback is for whoever mends it.
        if sys.flags.dev_mode:
            raise
        advice = "to see where, run it again with 'python -X dev'"
        print(plain(f"the game had to stop: {error!r}; {advice}"), file=sys.stderr)
        raise SystemExit(EXIT_FAULT) from error


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument. A bad file name is one too, but that names its file."""
    return isinstance(error, OSError) and (
        error.errno == errno.EPIPE or (error.errno == errno.EINVAL and error.filename is None)
    )
