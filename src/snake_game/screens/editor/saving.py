"""The questions that saving and leaving may ask, so that no work is lost."""

from pathlib import Path

from snake_game.constants import DANGER_COLOR
from snake_game.core.fault import Fault
from snake_game.core.files import real_path
from snake_game.core.levels import library
from snake_game.core.levels.library import UNTITLED, Source
from snake_game.screens.editor.open_level import OpenLevel, is_taken, unused_name
from snake_game.ui import system
from snake_game.ui.card import Line, ask, ask_text, tell
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window


def save(window: Window, opened: OpenLevel) -> bool:
    """Save the work, asking for a name if it has no good one. Tell whether it was saved."""
    source = opened.source
    if source.file and not source.is_bundled:
        return _write(window, opened, source)
    if source.is_bundled or source.name.startswith(UNTITLED) or library.validate_name(source.name):
        return save_as(window, opened)
    return _write_as(window, opened, source.name)


def save_as(window: Window, opened: OpenLevel) -> bool:
    """Ask for a name, and save the work among the player's levels. Tell whether it was saved."""
    name, title = opened.source.name, "Save as"
    if opened.source.is_bundled:
        name, title = unused_name(f"{name} copy"), "Save a copy as"
    field = TextField(library.LONGEST_NAME, name)
    typed = ask_text(window, title, field, _validate)
    return typed is not None and _write_as(window, opened, library.typed_name(typed))


def may_leave(window: Window, opened: OpenLevel) -> bool:
    """Keep the work as a draft. If that fails, ask whether to leave all the same."""
    try:
        opened.keep()
    except Fault as fault:
        lines = [Line(str(fault), DANGER_COLOR)]
        return not opened.is_unsaved or _confirm(window, "Your work cannot be kept", lines, "Leave")
    return True


def revert(window: Window, opened: OpenLevel) -> None:
    """Go back to the saved level, if the player is sure."""
    lines = [Line("Undo can bring them back until you leave the editor.")]
    if opened.is_unsaved and _confirm(window, "Drop the unsaved changes?", lines, "Drop them"):
        opened.drawing.change_to(opened.saved)


def show_folder(folder: Path) -> Path:
    """Open the folder in the file manager, making it first if need be, and return its full path."""
    folder = real_path(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Fault(f"{folder}: this cannot be made: {error.strerror}") from error
    system.open_folder(folder)
    return folder


def _validate(typed: str) -> str:
    return library.validate_name(library.typed_name(typed))


def _write_as(window: Window, opened: OpenLevel, name: str) -> bool:
    target = library.own_source(name)
    is_its_own = target.address.casefold() == opened.source.address.casefold() and (
        opened.source.file or not library.named(name)
    )
    if is_taken(name) and not is_its_own:
        lines = [Line("Another level has this name. It will be lost, with any unsaved work on it.")]
        if not _confirm(window, f"Replace {target.name}?", lines, "Replace"):
            return False
    return _write(window, opened, target)


def _write(window: Window, opened: OpenLevel, target: Source) -> bool:
    if target.file == opened.source.file and opened.was_changed_outside:
        lines = [Line("The file was changed outside this editor. Saving replaces those changes.")]
        if not _confirm(window, "Save anyway?", lines, "Save"):
            return False
    try:
        opened.save(target)
    except Fault as fault:
        lines = [Line(str(fault), DANGER_COLOR), Line("Your drawing is still here.")]
        tell(window, "Saving failed", *lines)
        return False
    return True


def _confirm(window: Window, title: str, lines: list[Line], action: str) -> bool:
    # Not Enter, which has often just been pressed, and might be pressed twice.
    return ask(window, title, lines, {"Y": action, "Esc": "Cancel"}) == "y"
