"""What makes two levels the same for a table of high scores."""

import hashlib

from snake_game.core.kinds import Since, kinds_since
from snake_game.core.levels.level import Level


def fingerprint(level: Level) -> str:
    """Return 16 hex digits that change with the level's map, pieces, edges and pace."""
    first, second = (list(map(level.count, kinds_since(it))) for it in (Since.FIRST, Since.SECOND))
    layout = "\n".join((*level.rows, " ".join(map(str, first))))
    # The rest is added only if the level has any, so that the tables of other levels stay in use.
    if any(second) or level.wraps:
        layout += f" {(*second, level.wraps)}"
    for setting in sorted(kind.setting for kind in kinds_since(Since.LATER) if level.count(kind)):
        layout += f" {setting}={level.counts[setting]}"
    layout += " quicker" * level.quicker + " puzzle" * level.puzzle
    return hashlib.sha256(layout.encode()).hexdigest()[:16]
