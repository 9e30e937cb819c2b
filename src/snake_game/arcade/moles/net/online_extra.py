"""The packages that playing online needs, and the command that installs them."""

import shlex
import sys
from importlib.util import find_spec

from snake_game.core.fault import Fault


def this_python() -> str:
    """Return how to start this very Python in a terminal, where `python` may be another."""
    # PowerShell runs a quoted path only after its call operator.
    return f'& "{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)


def require_online() -> None:
    """Raise a Fault with the command that installs the online extra, unless it is there."""
    if not all(map(find_spec, ("websockets", "cryptography", "segno"))):
        raise Fault(
            "playing online needs the 'online' extra; in the folder that you cloned, run: "
            f'{this_python()} -m pip install -e ".[online]"'
        )
