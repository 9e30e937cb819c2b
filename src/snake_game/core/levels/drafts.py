"""Unsaved work on levels: one file for each level, kept until it is saved or given up."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.levels.file_format import fault_in, format_level, parse_level
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import write_whole
from snake_game.core.storage.database import data_folder


class Draft(NamedTuple):
    """A level as the editor last showed it."""

    ## The address of the level that it is a change to, or the name of a new one.
    address: str
    ## It may be unplayable.
    level: Level
    ## When the level's file had last been written as this work began; 0 if it had none.
    file_time: int = 0


def keep_draft(draft: Draft) -> None:
    """Store the draft, in place of the last one for the same level."""
    address, level, time = draft
    stored = {
        "address": address,
        "name": level.name,
        "file_time": time,
        "text": format_level(level),
    }
    write_whole(_file_of(address), json.dumps(stored, indent=1).encode())


def drop_draft(address: str) -> None:
    """Forget the level's draft, if it has one."""
    file = _file_of(address)
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise fault_in(file, None, f"this cannot be removed: {error.strerror}") from error


def find_draft(address: str) -> Draft | None:
    """Return the level's draft, if it has one."""
    return _read(_file_of(address))


def list_drafts() -> list[Draft]:
    """Return every draft, the newest first."""
    files = [file for file in _folder().glob("*.json") if file.is_file()]
    files.sort(key=lambda file: file.stat().st_mtime_ns, reverse=True)
    return [draft for file in files if (draft := _read(file))]


def _folder() -> Path:
    return data_folder() / "drafts"


def _file_of(address: str) -> Path:
    """Name the file by a hash, as a new level's name may be one that no file can have."""
    key = address if Path(address).is_absolute() else address.casefold()
    return _folder() / f"{hashlib.sha256(ascii(key).encode()).hexdigest()[:16]}.json"


def _read(file: Path) -> Draft | None:
    try:
        match json.loads(file.read_bytes()):
            case {
                "address": str(address),
                "name": str(name),
                "file_time": int(time),
                "text": str(text),
            }:
                return Draft(address, replace(parse_level(text, file).level, name=name), time)
    except (OSError, ValueError, Fault):
        # A draft that is missing or damaged must not keep the saved level from being edited.
        pass
    return None
