"""What makes two levels the same for a table of high scores."""

import hashlib
from typing import Final

from snake_game.core.kinds import COURSE_KINDS, KINDS
from snake_game.core.levels.level import Level

# Scores are stored under the fingerprint, so the order of KINDS must stay as it is.
_UNNAMED: Final = KINDS[3:5]
## The settings that a fingerprint spells out, if the level has them.
NAMED_SETTINGS: Final = (*sorted(kind.setting for kind in KINDS[5:]), "quicker", "puzzle")


def fingerprint(level: Level) -> str:
    """Return a hash, in 16 hex digits, of the map, the counts, the edges, quicker and puzzle."""
    layout = "\n".join((*level.rows, " ".join(str(level.count(kind)) for kind in COURSE_KINDS)))
    if level.count(*_UNNAMED) or level.wraps:
        layout += f" {(*map(level.count, _UNNAMED), level.wraps)}"
    for name in filter(level.setting, NAMED_SETTINGS):
        layout += f" {name}={level.counts[name]}" if level.counts[name] else f" {name}"
    return hashlib.sha256(layout.encode()).hexdigest()[:16]
