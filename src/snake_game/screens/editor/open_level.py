"""The level that is open in the editor: where it came from, and whether it is safe on disk."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Final

from snake_game.core.fault import Fault
from snake_game.core.levels import library
from snake_game.core.levels.drafts import Draft, drop_draft, find_draft, keep_draft
from snake_game.core.levels.file_format import read_level
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import Source
from snake_game.screens.editor.drawing import Drawing, new_level

## What a level is called until the player names it.
UNTITLED: Final = "My level"


def is_taken(name: str) -> bool:
    """Tell whether a level, saved or not, has that name."""
    return bool(library.named(name) or find_draft(name))


def unused_name(stem: str = UNTITLED) -> str:
    """Return the stem, with a number after it if a level has that name."""
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if not is_taken(name))


class OpenLevel:
    """A drawing with the level that it began as. Until it is saved, a draft keeps it."""

    def __init__(self, name_or_file: str) -> None:
        """Open the level, or a new one of that name, with any unsaved work on it."""
        ## Where the level came from, or where it was last saved.
        self.source = _source_of(name_or_file)
        draft = find_draft(self.source.address)
        try:
            ## The level as it is without the unsaved work.
            self.saved = _read(self.source)
        except Fault:
            if not draft:
                raise
            self.saved = new_level(self.source.name)
        ## What the player sees and changes.
        self.drawing = Drawing(replace(draft.level, name=self.saved.name) if draft else self.saved)
        self._draft = draft and self.drawing.level
        self._file_time = draft.file_time if draft else _file_time(self.source)

    @property
    def level(self) -> Level:
        """The drawing, under the name that it has now."""
        return replace(self.drawing.level, name=self.source.name)

    @property
    def is_unsaved(self) -> bool:
        """Whether the drawing differs from the saved level."""
        return self.drawing.level != self.saved

    @property
    def is_kept(self) -> bool:
        """Whether the draft on disk is what it should be: the drawing, or none."""
        return self._draft == (self.drawing.level if self.is_unsaved else None)

    @property
    def was_changed_outside(self) -> bool:
        """Whether another program, or another window, has written the file since work began."""
        return _file_time(self.source) not in (0, self._file_time)

    def keep(self) -> None:
        """Bring the draft up to date."""
        if self.is_kept:
            return
        if self.is_unsaved:
            keep_draft(Draft(self.source.address, self.level, self._file_time))
            self._draft = self.drawing.level
        else:
            drop_draft(self.source.address)
            self._draft = None

    def save(self, target: Source) -> None:
        """Write the drawing to the target's file, which is its source from then on."""
        assert target.file
        library.save_level(self.level, target.file)
        addresses = {self.source.address, target.address}
        self.source, self.saved, self._draft = target, self.drawing.level, None
        self._file_time = _file_time(target)
        for address in filter(find_draft, addresses):
            drop_draft(address)


def _source_of(name_or_file: str) -> Source:
    draft = find_draft(name_or_file)
    if not draft:
        name = library.without_suffix(name_or_file)
        return library.locate(name_or_file) or Source(name, name)
    # A file in the working folder must not be taken for a draft that has the same name.
    find = library.locate if Path(draft.address).is_absolute() else library.named
    source = find(draft.address) or Source(draft.level.name, draft.address)
    return source._replace(address=draft.address)


def _file_time(source: Source) -> int:
    try:
        return source.file.stat().st_mtime_ns if source.file else 0
    except OSError:
        return 0


def _read(source: Source) -> Level:
    if source.file:
        return read_level(source.file).level
    return library.BUILT_IN[source.name] if source.is_bundled else new_level(source.name)
