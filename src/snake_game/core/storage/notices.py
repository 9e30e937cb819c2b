"""Telling the player of a recovery: in the terminal at once, and on the next window's card."""

import hashlib
import sys
import time
from pathlib import Path

from snake_game.core.fault import logging_faults
from snake_game.core.files import beside, data_folder, remove, write_atomically
from snake_game.core.storage.database import as_faults
from snake_game.core.text import counted, plain

## What a database holds, by the noun that a notice counts it with, such as "score".
Things = dict[str, set[object]]


def take_notice() -> str:
    """Return the recovery notices that no window has shown yet, and delete their files."""
    notices = []
    for file in sorted(data_folder().glob("*-notice.txt")):
        with logging_faults(), as_faults(file):
            text = file.read_text(encoding="utf-8", errors="replace")
            remove(file)
            notices.append(text)
    return " ".join(notices)


def what_is_back(before: Things, after: Things) -> str:
    """Return a sentence that counts what a recovery has added, or "" if it added nothing."""
    counts = {noun: len(after[noun] - before[noun]) for noun in after}
    back = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return f"These are back: {back}." if back else ""


def tell_of_damage(path: Path, back: str, *, has_copy: bool) -> None:
    """Set aside the damaged database, and its copy if that is damaged too, and say so."""
    copy, cause = beside(path, "copy"), f"{path.name} was missing."
    if path.exists():
        cause = f"{path.name} was damaged, and is kept as {_set_aside(path).name}."
    help_, loss = "It had no copy.", "Anything else is lost." if back else "All in it is lost."
    if has_copy:
        then = time.strftime("%Y-%m-%d %H:%M", time.localtime(copy.stat().st_mtime))
        help_ = f"Its copy of {then} has taken its place."
        loss = "Anything else since then is lost."
    elif copy.exists():
        help_ = f"Its copy was damaged too, and is kept as {_set_aside(copy).name}."
    give_notice(path, cause, help_, back, loss)


def give_notice(path: Path, *sentences: str) -> None:
    """Print the sentences about that database, and keep them for `take_notice`."""
    notice = " ".join(filter(None, sentences))
    print(plain(notice), file=sys.stderr)
    write_atomically(beside(path, "notice").with_suffix(".txt"), notice.encode())


def _set_aside(path: Path) -> Path:
    damaged = path.read_bytes()
    aside = beside(path, f"damaged-{hashlib.sha256(damaged).hexdigest()[:8]}")
    write_atomically(aside, damaged, is_private=True)
    return aside
