"""The file of the settings: a JSON object that holds only what has been changed."""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final

from snake_game.core.fault import Fault
from snake_game.core.files import beside, write_atomically
from snake_game.core.storage.database import file_lock

FORMAT: Final = 1
## Room for the speeds of some ten thousand levels.
MAX_BYTES: Final = 1024 * 1024

Values = Mapping[str, Any]


def merged(old: Values, new: Values) -> dict[str, Any]:
    """Lay the new values over the old. A mapping within them is merged in the same way."""
    result = dict(old)
    for name, value in new.items():
        are_mappings = isinstance(value, Mapping) and isinstance(old.get(name), Mapping)
        result[name] = merged(old[name], value) if are_mappings else value
    return result


class SettingsFile:
    """Reads and writes the settings file. A problem leaves a note, and is never raised."""

    def __init__(self, path: Path, checks: Mapping[str, Callable[[Any], bool]]) -> None:
        """Read the values that pass their check."""
        self._path, self._checks = path, checks
        self._damaged = beside(path, "damaged")
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="settings")
        self._unsaved: Values = {}
        self._note = self._told = ""
        self.values: Values = {}
        try:
            self.values, damage = self._usable(self._read())
        except Fault as fault:
            self._note = f"Settings are not being kept: {fault}."
            return
        if damage:
            self._note = f"{path.name} was damaged, and is kept as {self._damaged.name}. {damage}"
            self.change({})

    def change(self, changes: Values) -> None:
        """Apply the changes at once, and have another thread store them."""
        self.values = merged(self.values, changes)
        self._writer.submit(self._store, changes, self.values)

    def wait(self) -> None:
        """Return once every change has been stored, or has failed."""
        self._writer.submit(lambda: None).result()

    def take_note(self) -> str:
        """Return what has gone wrong, unless the player has been told of it."""
        note = self._note
        is_new, self._told = note != self._told, note
        return note if is_new else ""

    def _store(self, changes: Values, ours: Values) -> None:
        """Put the changes into the file as it is now, since another game may have written it."""
        self._unsaved = merged(self._unsaved, changes)
        try:
            with file_lock(self._path):
                data = self._read()
                values, damage = self._usable(data)
                if damage:
                    write_atomically(self._damaged, data)
                values = merged(values, self._unsaved)
                # Two changes that are each sound can clash: one key for two snakes. Ours is later.
                values |= {name: ours[name] for name in self._unsaved if self._fails(name, values)}
                text = json.dumps({"format": FORMAT, **values}, indent=2)
                write_atomically(self._path, f"{text}\n".encode())
            self._unsaved = {}
        except Fault as fault:
            self._note = f"Settings are not being kept: {fault}."

    def _read(self) -> bytes:
        try:
            with self._path.open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return b"{}"
        except OSError as error:
            raise Fault(f"{self._path} cannot be read: {error.strerror}") from error
        if len(data) > MAX_BYTES:
            raise Fault(f"{self._path} is too large to be ours; move it away to start afresh")
        return data

    def _usable(self, data: bytes) -> tuple[Values, str]:
        """Return the values that can be used, and a sentence about any that cannot."""
        try:
            found = json.loads(data)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict) or type(number := found.pop("format", FORMAT)) is not int:
            return {}, "Every setting is back at its default."
        if number > FORMAT:
            raise Fault(f"{self._path} is from a newer version of the game; upgrade to use it")
        bad = [name for name in found if self._fails(name, found)]
        values = {name: value for name, value in found.items() if name not in bad}
        return values, f"Left out of it: {', '.join(bad)[:80]}." if bad else ""

    def _fails(self, name: str, values: Values) -> bool:
        return name not in self._checks or not self._checks[name](values[name])
