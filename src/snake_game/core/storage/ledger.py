"""A log of deliberate changes, such as deletions, kept apart from the database and its copy.

Each row is a small file named by the hash of its text, so an older backup that is copied over the
folder replaces none of them, and a damaged one can be recognised.
"""

import hashlib
import json
from pathlib import Path

from snake_game.core.files import remove, write_atomically
from snake_game.core.storage.merging import Tables


def read_ledger(folder: Path) -> Tables:
    """Return the latest version of each row in the ledger's folder, skipping damaged files."""
    texts = {file.name: _read(file) for file in folder.glob("*.json")}
    notes = [json.loads(text) for name, text in texts.items() if name == _name_of(text)]
    tables: Tables = {}
    for table, row in sorted(notes, key=lambda note: note[1]["changed"]):
        tables.setdefault(table, {})[next(iter(row.values()))] = row
    return tables


def write_ledger(folder: Path, tables: Tables) -> None:
    """Write a file for each row, and remove the folder's other JSON files."""
    notes = ([table, row] for table, rows in tables.items() for row in rows.values())
    texts = {folder / _name_of(text): text for text in (json.dumps(it).encode() for it in notes)}
    for file, text in texts.items():
        if _read(file) != text:
            write_atomically(file, text)
    for file in {*folder.glob("*.json")} - {*texts}:
        remove(file)


def _name_of(text: bytes) -> str:
    return f"{hashlib.sha256(text).hexdigest()[:16]}.json"


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:
        # It is not written yet, or another game is removing it.
        return b""
