"""The title under which a stored round is listed."""

from snake_game.core.fault import logging_faults
from snake_game.core.levels.quick import shown_name
from snake_game.core.storage.progress import PUZZLE
from snake_game.core.storage.rounds import Round


def is_puzzle(kept: Round) -> bool:
    """Tell whether the round was a puzzle. For a player's own level, this reads the replay."""
    if kept.ends_at_goal and not kept.mode:
        with logging_faults():
            return kept.read().level.is_puzzle
    return kept.mode == PUZZLE


def title_of(kept: Round) -> str:
    """Return the round's title, such as "Classic, speed 10" or "Home, puzzle"."""
    pace = "puzzle" if is_puzzle(kept) else f"speed {kept.speed:g}"
    return f"{shown_name(kept.level, kept.is_bundled)}, {pace}"
