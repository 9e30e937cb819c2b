"""A quick game is free play on the level of the set-up that is remembered."""

from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import Setup
from snake_game.core.storage import settings
from snake_game.screens.play.mode import Mode


def quick_mode(level: Level, seed: int | None = None) -> Mode:
    """Return free play on that level, whose speed is part of the set-up."""
    return Mode(level, seed, on_speed=lambda speed: settings.change(quick={"speed": speed}))


def quick_setup() -> Setup:
    """Return the set-up as it was left."""
    return Setup(settings.current().quick)


def quick_level() -> Level:
    """Return the level of that set-up."""
    return quick_setup().level
