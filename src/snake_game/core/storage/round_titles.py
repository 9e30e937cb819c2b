"""What a list calls a kept round."""

from snake_game.core.fault import going_on
from snake_game.core.levels.quick import shown_name
from snake_game.core.storage.progress import PUZZLE
from snake_game.core.storage.rounds import Round


def is_puzzle(kept: Round) -> bool:
    """Tell whether it was played turn by turn. Of a player's own, only the replay says so."""
    if kept.ends_at_goal and not kept.mode:
        with going_on():
            return kept.read().level.is_puzzle
    return kept.mode == PUZZLE


def title_of(kept: Round) -> str:
    """Such as "Classic, speed 10". A puzzle has no speed."""
    pace = "puzzle" if is_puzzle(kept) else f"speed {kept.speed:g}"
    return f"{shown_name(kept.level, kept.is_bundled)}, {pace}"
