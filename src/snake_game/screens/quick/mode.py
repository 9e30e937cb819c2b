"""A quick game is free play on the level that the remembered set-up makes."""

from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import Setup
from snake_game.core.storage import settings
from snake_game.screens.play.mode import Mode


def quick_mode(level: Level, seed: int | None = None) -> Mode:
    """Return free play on that level. A change of speed is stored in the quick set-up."""
    return Mode(level, seed, on_speed=lambda speed: settings.change(quick={"speed": speed}))


def quick_setup() -> Setup:
    """Return the quick game's set-up from the settings."""
    return Setup(settings.current().quick)


def quick_level() -> Level:
    """Return the level that the stored quick set-up makes."""
    return quick_setup().level
