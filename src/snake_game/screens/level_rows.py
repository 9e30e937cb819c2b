"""What the level picker lists: the player's own levels and drafts, then the bundled levels."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from snake_game.core.levels.campaign import WORLDS
from snake_game.core.levels.drafts import Draft, key_of, list_drafts
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import Source, list_sources, read_source
from snake_game.core.text import plain

OWN_GROUP: Final = "Your levels"
_WORLD_OF: Final = {stage.name: world.name for world in WORLDS for stage in world.stages}


class LevelRow(NamedTuple):
    """A level in the list, saved or not."""

    name: str
    ## The name or path by which the editor opens it.
    address: str
    ## None for work that was never saved, or that a second window left.
    source: Source | None = None
    ## None if there is nothing to play.
    level: Level | None = None
    ## What is wrong with its file, if anything.
    fault: str = ""
    draft: Draft | None = None


class Rows(Sequence[str]):
    """The picker's rows, as labels. A level's file is read only when its row is shown."""

    def __init__(self) -> None:
        """List the levels and the drafts as they are now."""
        sources = list_sources()
        self._unread = set(sources)
        self._rows = [LevelRow(plain(each.name), each.address, each) for each in sources]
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
        self._rows.sort(key=lambda row: _group_of(row) != OWN_GROUP)
        ## The heading that each row stands under.
        self.groups = list(map(_group_of, self._rows))

    def __len__(self) -> int:
        """Count the rows."""
        return len(self._rows)

    def __getitem__(self, place: int) -> str:  # type: ignore[override]
        """Return the row's name, marked if its file is broken or it has unsaved work."""
        row = self.read(place)
        return ("! " if row.fault else "* " if row.draft else "") + row.name

    def read(self, place: int) -> LevelRow:
        """Return the row at that index, reading its level's file the first time."""
        if (source := self._rows[place].source) and source in self._unread:
            self._unread.remove(source)
            listed = read_source(source)
            self._rows[place] = self._rows[place]._replace(level=listed.level, fault=listed.fault)
        return self._rows[place]

    def place_of(self, address: str, otherwise: int) -> int:
        """Return the index of the row with that address, or else the one nearest `otherwise`."""
        places = (place for place, row in enumerate(self._rows) if row.address == address)
        return next(places, min(otherwise, len(self) - 1))


def _group_of(row: LevelRow) -> str:
    is_bundled = row.source and row.source.is_bundled
    return _WORLD_OF.get(row.name, "Open boards") if is_bundled else OWN_GROUP
