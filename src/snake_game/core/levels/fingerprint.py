"""What makes two levels the same for a table of high scores."""

import hashlib

from snake_game.core.levels.level import Level


def fingerprint(level: Level) -> str:
    """Return 16 hex digits that change with the level's map, its pieces and its edges."""
    layout = "\n".join((*level.rows, f"{level.fruit} {level.moving_fruit} {level.monsters}"))
    # Added only if the level has any, so that the tables of a level without them stay in use.
    if any(later := (level.hunters, level.golden_fruit, level.wraps)):
        layout += f" {later}"
    return hashlib.sha256(layout.encode()).hexdigest()[:16]
