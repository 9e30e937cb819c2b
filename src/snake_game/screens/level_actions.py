"""What the picker does with a level besides playing it: share, rename, delete, show its folder."""

from collections.abc import Callable
from typing import Final, NamedTuple

from snake_game.constants import DANGER_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels import library, managing, sharing
from snake_game.core.levels.drafts import list_drafts
from snake_game.core.renaming import rename_level
from snake_game.screens.editor.saving import show_folder
from snake_game.screens.level_rows import LevelRow
from snake_game.ui.card import Line, ask, ask_text, tell
from snake_game.ui.events import DELETE_KEYS
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window


class Done(NamedTuple):
    """The result of an action: a message for the player, and the level to select next."""

    news: str = ""
    ## The level to select; with none, the selection stays where it is.
    address: str = ""


def act(window: Window, key: str, row: LevelRow) -> Done:
    """Run the key's action from ACTIONS on the row. If that fails, a card says why."""
    failure, action = ACTIONS[key]
    try:
        return action(window, row)
    except Fault as fault:
        tell(window, failure, Line(str(fault), DANGER_COLOR))
        return Done()


def _copy(window: Window, row: LevelRow) -> Done:
    if not row.level:
        return Done("Only a saved level that can be played can be copied.")
    window.copy(sharing.as_message(row.level))
    return Done("Copied, without the unsaved work." if row.draft else "Copied. Paste it in a chat.")


def _paste(window: Window, _: LevelRow) -> Done:
    source, news = sharing.add_pasted(window.clipboard())
    return Done(news, source.address)


def _rename(window: Window, row: LevelRow) -> Done:
    source = row.source
    if not source or source.is_bundled:
        return Done("Only a level that you have saved can be renamed.")

    def validate(typed: str) -> str:
        return managing.validate_new_name(source, library.typed_name(typed))

    typed = ask_text(window, "New name", TextField(library.LONGEST_NAME, row.name), validate)
    if typed is None or (name := library.typed_name(typed)) == source.name:
        return Done()
    rename_level(source, name)
    return Done("Renamed. It keeps its scores.", name)


def _delete(window: Window, row: LevelRow) -> Done:
    source = row.source
    if source and source.is_bundled:
        return Done("A level that comes with the game cannot be deleted.")
    drafts = list_drafts(row.address) if source else [row.draft]
    files = [each.file for each in (source, *drafts) if each and each.file]
    lines = [
        Line("Its unsaved work goes with it." if source and drafts else ""),
        Line("Ctrl+Z in this list brings it back."),
    ]
    if ask(window, f"Delete {row.name}?", lines, {"Y": "Delete", "Esc": "Cancel"}) != "y":
        return Done()
    managing.delete_files(files)
    return Done(f"Deleted {row.name}. Ctrl+Z brings it back.")


def _undelete(_window: Window, _: LevelRow) -> Done:
    if not managing.can_undelete():
        return Done("No deleted level is waiting.")
    source = managing.undelete()
    return Done(f"{source.name} is back.", source.address)


def _open_folder(_window: Window, _: LevelRow) -> Done:
    return Done(f"Your levels are in {show_folder(library.levels_folder())}")


## For each key, the title of the card that reports a failure, and what the key does.
ACTIONS: Final[dict[str, tuple[str, Callable[[Window, LevelRow], Done]]]] = {
    "ctrl+c": ("Nothing was copied", _copy),
    "ctrl+v": ("No level was added", _paste),
    "f2": ("Renaming failed", _rename),
    **dict.fromkeys(DELETE_KEYS, ("Deleting failed", _delete)),
    "ctrl+z": ("It cannot come back yet", _undelete),
    "ctrl+o": ("The folder cannot be opened", _open_folder),
}
