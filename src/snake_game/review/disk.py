"""The copy of the learner's folder in which the program runs.

The "disk" is a scratch folder that mirrors the real paths of the copied files.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Final

from snake_game.review.frame import copy_of
from snake_game.review.program import Program, own_folders

MOST_FILES: Final = 500
MOST_FILE_BYTES: Final = 5_000_000
MOST_BYTES: Final = 50_000_000
## Each copied file gets this modification time, so that a write to it can be detected.
UNTOUCHED: Final = 1_000_000_000


class Copy:
    """A scratch copy of the files nearest to the program, within limits of size and count."""

    def __init__(self, program: Program, disk: Path) -> None:
        """Choose the files. None is copied yet."""
        self.disk = disk
        ## The names of the files that were too large, or too many.
        self.left_out: set[str] = set()
        self._originals: dict[Path, Path] = {}
        self._folders = {copy_of(program.working_folder(), disk)}
        room = MOST_BYTES
        for file in dict.fromkeys(self._nearest_files(program)):
            with suppress(OSError, ValueError):
                size = file.stat().st_size
                if size <= min(room, MOST_FILE_BYTES) and len(self._originals) < MOST_FILES:
                    if file.is_file():
                        self._originals[copy_of(file, disk)], room = file, room - size
                elif size > MOST_FILE_BYTES or file.is_relative_to(program.file.parent):
                    self.left_out.add(file.name)
        self._folders |= {
            folder for path in (*self._originals, *self._folders) for folder in path.parents
        }

    def renew(self, changed: dict[Path, bytes]) -> None:
        """Undo the last run's writes, then write the `changed` contents into the copy."""
        missing = dict(self._originals)
        for folder, _, names in os.walk(self.disk, topdown=False):
            for file in (Path(folder, name) for name in names):
                with suppress(OSError):
                    if file in missing and file.stat().st_mtime == UNTOUCHED:
                        del missing[file]
                    else:
                        file.unlink()
            if Path(folder) not in self._folders:
                shutil.rmtree(folder, ignore_errors=True)
        for needed in self._folders:
            if not needed.is_dir():
                needed.mkdir(parents=True)
        for copy, file in missing.items():
            with suppress(OSError):
                os.utime(shutil.copyfile(file, copy), (UNTOUCHED, UNTOUCHED))
        for file, content in changed.items():
            (copy := copy_of(file, self.disk)).parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)

    def _nearest_files(self, program: Program) -> Iterator[Path]:
        """Yield the program, the files that it names, its folder's, then those above."""
        start, here = program.working_folder(), program.file.parent
        names = re.findall(r"""["']([\w./\\ -]+\.\w+)["']""", program.source)
        named = [Path(os.path.normpath(top / name)) for top in (start, here) for name in names]
        yield from chain([program.file], named, here.glob("*.py"))
        seen: set[Path] = set()
        for top in (top for top in program.file.parents if top.is_relative_to(program.root)):
            for path, folders, files in os.walk(top):
                seen.add(folder := Path(path))
                if len(seen) > MOST_FILES:
                    return
                self._folders.add(copy_of(folder, self.disk))
                done = {*seen, self.disk}
                folders[:] = [e for e in own_folders(folder, folders) if folder / e not in done]
                yield from (folder / name for name in sorted(files))
