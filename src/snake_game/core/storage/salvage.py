"""Read the rows that are left in a damaged SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Final

## SQLite's default, which every store has.
PAGE_BYTES: Final = 4096
## How a page begins that holds a table's rows. Its bytes 3 and 4 count them.
ROWS_PAGE_MARK: Final = b"\x0d"


def readable_rows(damaged: bytes, width: int) -> Iterator[tuple[object, ...]]:
    """Yield the rows of all tables, each as its id and then `width` values, filled up with None.

    The pages that lead to the rows may be the lost ones. So each page is read on its own, as the
    only page of an empty table. A row beside the damage may be nonsense: check its values.
    """
    with closing(sqlite3.connect(":memory:")) as reader:
        columns = "".join(f", value{number}" for number in range(width))
        reader.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        reader.execute(f"CREATE TABLE page (id INTEGER PRIMARY KEY{columns})")
        first_page = reader.serialize()[:PAGE_BYTES]
        for start in range(PAGE_BYTES, len(damaged), PAGE_BYTES):
            page = damaged[start : start + PAGE_BYTES].ljust(PAGE_BYTES, b"\0")
            if page.startswith(ROWS_PAGE_MARK):
                reader.deserialize(first_page + page)
                yield from _rows_of_page(reader, int.from_bytes(page[3:5]))


def _rows_of_page(reader: sqlite3.Connection, count: int) -> Iterator[tuple[object, ...]]:
    # One at a time, so that a row which cannot be read hides no other.
    for place in range(min(count, PAGE_BYTES)):
        with suppress(sqlite3.DatabaseError):
            for row in reader.execute("SELECT * FROM page LIMIT 1 OFFSET ?", [place]).fetchall():
                if not any(isinstance(value, str) and "\0" in value for value in row):
                    yield row
