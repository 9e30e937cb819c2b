"""What the level picker lists: every level, then the unsaved work that has no row yet."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from snake_game.core.levels.drafts import Draft, key_of, list_drafts
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import Source, list_sources, read_source
from snake_game.core.text import plain


class LevelRow(NamedTuple):
    """A level in the list, saved or not."""

    name: str
    ## What the editor knows it by.
    address: str
    ## None for work that was never saved, or that a second window left.
    source: Source | None = None
    ## None if there is nothing to play.
    level: Level | None = None
    ## What is wrong with its file, if anything.
    fault: str = ""
    draft: Draft | None = None


class Rows(Sequence[str]):
    """The rows' labels. A level is read only when its row is shown, so any number open at once."""

    def __init__(self) -> None:
        """List the levels and the drafts as they are now."""
        self._unread = dict(enumerate(list_sources()))
        self._rows = [
            LevelRow(plain(each.name), each.address, each) for each in self._unread.values()
        ]
        places = {key_of(row.address): place for place, row in enumerate(self._rows)}
        counts: Counter[str] = Counter()
        for draft in list_drafts():
            key = key_of(draft.address)
            counts[key] += 1
            if counts[key] == 1 and key in places:
                self._rows[places[key]] = self._rows[places[key]]._replace(draft=draft)
            else:
                number = f" ({counts[key]})" if counts[key] > 1 else ""
                self._rows.append(
                    LevelRow(plain(draft.level.name) + number, draft.address, draft=draft)
                )

    def __len__(self) -> int:
        """Count the rows."""
        return len(self._rows)

    def __getitem__(self, place: int) -> str:  # type: ignore[override]
        """Return the row's name, marked if its file is broken or it has unsaved work."""
        row = self.read(place)
        return ("! " if row.fault else "* " if row.draft else "") + row.name

    def read(self, place: int) -> LevelRow:
        """Return the row, with its level or its fault."""
        if place in self._unread:
            listed = read_source(self._unread.pop(place))
            self._rows[place] = self._rows[place]._replace(level=listed.level, fault=listed.fault)
        return self._rows[place]

    def place_of(self, address: str, otherwise: int) -> int:
        """Return the place of the first row with that address, or the nearest to the other."""
        places = (place for place, row in enumerate(self._rows) if row.address == address)
        return next(places, min(otherwise, len(self) - 1))
