"""The level that is open in the editor: where it came from, and whether it is safe on disk."""

import threading
from dataclasses import replace
from pathlib import Path

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.levels import library
from snake_game.core.levels.drafts import Draft, DraftFile, drop_drafts, find_draft, key_of
from snake_game.core.levels.file_format import format_level, parse_level, read_level, read_text
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.library import UNTITLED, Source
from snake_game.screens.editor.drawing import Drawing, new_level


def is_taken(name: str) -> bool:
    """Tell whether a level, saved or not, has that name."""
    return bool(library.named(name) or find_draft(name))


def unused_name(stem: str = UNTITLED) -> str:
    """Return the stem, with a number after it if a level has that name."""
    return next(name for name in library.numbered(stem) if not is_taken(name))


class OpenLevel:
    """The level in the editor: its drawing, its saved version, and the draft of unsaved work."""

    def __init__(self, name_or_file: str, draft: Draft | None = None) -> None:
        """Open the named level, or a new one, and load the given draft or its newest draft."""
        draft = draft or find_draft(name_or_file)
        ## Where the level came from, or where it was last saved.
        self.source = _source_of_draft(draft) if draft else _source_of(name_or_file)
        draft = draft or find_draft(self.source.address)
        ## Why the game refuses the file, which the editor has read as well as it can; or "".
        self.refusal = ""
        try:
            ## The level as it is without the unsaved work.
            self.saved = _read(self.source)
        except Fault as fault:
            if draft:
                self.saved = new_level(self.source.name)
            elif file := self.source.file:
                self.saved = parse_level(read_text(file), file, is_lenient=True).level
                self.refusal = str(fault).replace(str(file), file.name, 1)
            else:
                raise
        ## What the player sees and changes.
        self.drawing = Drawing(replace(draft.level, name=self.saved.name) if draft else self.saved)
        ## Whether the last try to bring the draft up to date has failed.
        self.cannot_be_kept = False
        self._draft_file = DraftFile(draft)
        self._file_time = draft.file_time if draft else _file_time(self.source)
        self._writing = threading.Lock()

    @property
    def level(self) -> Level:
        """The level as it is drawn now, under its current name."""
        return replace(self.drawing.level, name=self.source.name)

    @property
    def is_unsaved(self) -> bool:
        """Whether the drawing differs from the saved level."""
        return self.drawing.level != self.saved

    @property
    def was_changed_outside(self) -> bool:
        """Whether another program, or another window, has written the file since work began."""
        return _file_time(self.source) not in (0, self._file_time)

    def keep(self) -> None:
        """Write unsaved work to the draft file. The autosave thread calls this too."""
        with self._writing:
            try:
                draft = Draft(self.source.address, self.level, self._file_time)
                self._draft_file.hold(draft if self.is_unsaved else None)
            except Fault:
                self.cannot_be_kept = True
                raise
            self.cannot_be_kept = False

    def save(self, target: Source) -> None:
        """Write the drawing to the target's file, which is its source from then on."""
        assert target.file
        with self._writing:
            library.save_level(self.level, target.file)
            replaces_another = key_of(target.address) != key_of(self.source.address)
            self.source, self.saved, self.refusal = target, self.drawing.level, ""
            self._file_time = _file_time(target)
            # The level is safe now, and a draft that stays behind does no harm.
            with logging_faults():
                self._draft_file.hold(None)
                if replaces_another:
                    drop_drafts(target.address)


def _source_of(name_or_file: str) -> Source:
    name = library.without_suffix(name_or_file)
    return library.locate(name_or_file) or Source(name, name)


def _source_of_draft(draft: Draft) -> Source:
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
    if not source.is_bundled:
        return new_level(source.name)
    # Classic follows the lecture's constants, which can give it a speed or a size that no file has.
    level = library.BUILT_IN[source.name]
    text = format_level(replace(level, speed=nearest_speed(level.speed)))
    return parse_level(text, Path(level.name)).level
