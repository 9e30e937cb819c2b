"""Checking a new name for a player's level, and deleting and undeleting levels."""

import os
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault
from snake_game.core.files import data_folder, move
from snake_game.core.levels import drafts, library
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import Source

## Inside the data folder. Each deletion has a numbered folder in it.
DELETED: Final = "deleted"


def validate_new_name(source: Source, name: str) -> str:
    """Return why the level cannot be given that name, or "" if it can."""
    if reason := library.validate_name(name):
        return reason
    target = library.own_source(name)
    if target.file != source.file and (_is_there(target) or drafts.find_draft(name)):
        return f"Another level is called {target.name}."
    return ""


def deleted_namesakes(name: str) -> list[Level]:
    """Return the deleted levels of that name that are playable and can be undeleted."""
    files = (file for each in _deletions() for file in each.glob(library.LEVEL_FILES))
    listed = (library.read_source(Source(name, "", file)) for file in files if file.stem == name)
    return [each.level for each in listed if each.level]


def delete_files(files: list[Path]) -> None:
    """Move a level's file and its drafts into a new numbered folder inside DELETED."""
    last = max((int(folder.name) for folder in _deletions()), default=0)
    for file in files:
        move(file, data_folder() / DELETED / str(last + 1) / file.name)


def can_undelete() -> bool:
    """Tell whether there is a deleted level or draft to bring back."""
    return bool(_deletions())


def undelete() -> Source:
    """Bring back what was deleted last."""
    if not (deletions := _deletions()):
        raise Fault("no deleted level is waiting")
    folder = deletions[-1]
    found = [Source(each.level.name, each.address) for each in drafts.drafts_in(folder)]
    for file in folder.glob(library.LEVEL_FILES):
        other = library.named(file.stem)
        if other and not other.is_bundled:
            raise Fault(f"another level is called {other.name} now; rename that one first")
        move(file, library.levels_folder() / file.name)
        found = [each for each in library.list_sources() if each.name == file.stem]
    for file in folder.glob("*.json"):
        move(file, drafts.drafts_folder() / file.name)
    if not any(folder.iterdir()):
        folder.rmdir()
    return found[-1] if found else Source("unsaved work", "")


def _is_there(source: Source) -> bool:
    return bool(source.file and os.path.lexists(source.file))


def _deletions() -> list[Path]:
    """Return the folder of each deletion that still holds files, the latest last."""
    patterns = (f"*/{library.LEVEL_FILES}", "*/*.json")
    files = (file for each in patterns for file in (data_folder() / DELETED).glob(each))
    folders = {file.parent for file in files if file.parent.name.isdecimal()}
    return sorted(folders, key=lambda folder: int(folder.name))
