"""Where a player's files live, and how to change one so that nothing leaves it half done."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault, logging_faults

## Windows refuses to replace or remove a file that a scanner has open, often only for a moment.
RETRY_WAITS_SECONDS: Final = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5)
## A temporary file that is younger than this may be one that another window is still writing.
LEFTOVER_AGE_SECONDS: Final = 10


def data_folder() -> Path:
    """Return the folder of the player's scores, levels and accounts. It may not exist yet."""
    return Path(os.environ.get("SNAKE_GAME_HOME") or Path.home() / ".snake_game").expanduser()


def real_path(file: Path) -> Path:
    """Resolve symbolic links. Unlike Path.resolve, this raises nothing for a loop of links."""
    return Path(os.path.realpath(file))


def beside(file: Path, word: str) -> Path:
    """Return the path of a file that belongs to this one: scores-copy.db for scores.db."""
    return file.with_stem(f"{file.stem}-{word}")


def write_atomically(file: Path, data: bytes | bytearray, *, is_private: bool = False) -> None:
    """Write the file atomically, so that it holds either all the old data or all the new."""
    target = real_path(file)
    temporary = target.with_name(f".{os.getpid()}-{threading.get_ident()}.saving")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise Fault(f"{file}: this is read-only; allow writing to it")
        target.parent.mkdir(parents=True, exist_ok=True)
        clear_leftovers(target.parent)
        temporary.touch(0o600 if is_private else 0o666)
        with temporary.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _retry_while_held(lambda: temporary.replace(target))
    except OSError as error:
        if os.path.lexists(temporary):
            with logging_faults():
                remove(temporary)
        raise Fault(f"{file}: this cannot be written: {error.strerror}") from error


def remove(file: Path) -> None:
    """Remove the file, if it is there."""
    try:
        _retry_while_held(lambda: file.unlink(missing_ok=True))
    except OSError as error:
        raise Fault(f"{file}: this cannot be removed: {error.strerror}") from error


def move(file: Path, target: Path) -> None:
    """Give the file another name, or put it in another folder. It replaces no other file."""
    try:
        # On Windows and macOS a name with other capitals is the same file.
        if target.exists() and not target.samefile(file):
            raise Fault(f"{file}: this cannot be moved, as {target} is in its way")
        target.parent.mkdir(parents=True, exist_ok=True)
        _retry_while_held(lambda: file.rename(target))
    except OSError as error:
        raise Fault(f"{file}: this cannot be moved: {error.strerror}") from error


def clear_leftovers(folder: Path) -> None:
    """Remove the temporary files of games that were killed in `write_atomically`."""
    for file in folder.glob(".[0-9]*.saving"):
        # Another window may have renamed its own since it was listed.
        with logging_faults(), suppress(FileNotFoundError):
            if time.time() - file.lstat().st_mtime > LEFTOVER_AGE_SECONDS:
                remove(file)


def _retry_while_held(action: Callable[[], object]) -> None:
    for seconds in RETRY_WAITS_SECONDS:
        with suppress(PermissionError):
            action()
            return
        time.sleep(seconds)
    action()
