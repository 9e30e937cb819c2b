"""Unsaved work on levels. Each editor window has a file of its own, so none overwrites another."""

import hashlib
import json
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.files import clear_leftovers, data_folder, remove, write_atomically
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.level import Level


@dataclass(frozen=True)
class Draft:
    """Unsaved work on a level, as the editor last showed it."""

    ## The address of the level that it is a change to, or the name of a new one.
    address: str
    ## It may be unplayable.
    level: Level
    ## The modification time of the level's file when this work began; 0 if it had no file.
    file_time: int = 0
    ## Where it was read from.
    file: Path | None = field(default=None, compare=False)


class DraftFile:
    """The file in which one editor window keeps its draft."""

    def __init__(self, inherited: Draft | None = None) -> None:
        """Start with no file. An `inherited` draft's file is removed at the first change."""
        self._inherited = inherited
        self._held = inherited
        self._file: Path | None = None

    def hold(self, draft: Draft | None) -> None:
        """Write the draft, or remove the file if it is None. An unchanged draft is skipped."""
        # Another window may have inherited and removed this file, which is then written again.
        if draft == self._held and (not self._file or self._file.exists()):
            return
        if draft:
            self._file = self._file or _new_file(draft.address)
            write_atomically(self._file, _encode(draft))
        elif self._file:
            remove(self._file)
            self._file = None
        if self._inherited and (file := self._inherited.file) and _read(file) == self._inherited:
            remove(file)
        self._held, self._inherited = draft, None


def key_of(address: str) -> str:
    """Return the prefix of a level's draft files: a hash, as not every address is a file name."""
    key = address if Path(address).is_absolute() else address.casefold()
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:16]


def list_drafts(address: str | None = None) -> list[Draft]:
    """Return the drafts of that level, or of all, the newest first."""
    clear_leftovers(drafts_folder())
    return drafts_in(drafts_folder(), "" if address is None else key_of(address))


def drafts_in(folder: Path, key: str = "") -> list[Draft]:
    """Return the folder's drafts whose file names start with `key`, the newest first."""
    times = {}
    for file in folder.glob(f"{key}*.json"):
        # Another window may remove one at any moment.
        with suppress(FileNotFoundError):
            times[file] = file.stat().st_mtime_ns
    files = sorted(times, key=times.__getitem__, reverse=True)
    return [draft for file in files if file.is_file() and (draft := _read(file))]


def find_draft(address: str) -> Draft | None:
    """Return the level's newest draft, if it has one."""
    return next(iter(list_drafts(address)), None)


def drop_drafts(address: str) -> None:
    """Delete all the level's draft files."""
    for file in drafts_folder().glob(f"{key_of(address)}*.json"):
        remove(file)


def readdress(address: str, name: str) -> None:
    """Let a level's drafts follow it to its new name, in the order that they had."""
    for draft in reversed(list_drafts(address)):
        assert draft.file
        renamed = replace(draft, address=name, level=replace(draft.level, name=name))
        write_atomically(file := _new_file(name), _encode(renamed))
        with suppress(OSError):
            shutil.copystat(draft.file, file)
        remove(draft.file)


def drafts_folder() -> Path:
    """Return the folder of the drafts. It may not exist yet."""
    return data_folder() / "drafts"


def _new_file(address: str) -> Path:
    return drafts_folder() / f"{key_of(address)}-{secrets.token_hex(4)}.json"


def _encode(draft: Draft) -> bytes:
    stored = {
        "address": draft.address,
        "name": draft.level.name,
        "file_time": draft.file_time,
        "text": format_level(draft.level),
    }
    return json.dumps(stored, indent=1).encode()


def _read(file: Path) -> Draft | None:
    # A draft that is missing or damaged must not keep the saved level from being edited.
    with logging_faults():
        try:
            stored = json.loads(file.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValueError) as error:
            raise Fault(f"{file}: this draft cannot be read: {error}") from error
        match stored:
            case {
                "address": str(address),
                "name": str(name),
                "file_time": int(time),
                "text": str(text),
            }:
                return Draft(address, replace(parse_level(text, file).level, name=name), time, file)
        raise Fault(f"{file}: this is not a draft")
    return None
