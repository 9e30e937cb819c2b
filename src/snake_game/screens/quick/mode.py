"""A quick game is free play on the level of the set-up that is remembered."""

from dataclasses import dataclass

from snake_game.core.levels.level import Level
from snake_game.core.levels.quick import Setup
from snake_game.core.storage import settings
from snake_game.screens.play.mode import Mode


@dataclass(frozen=True)
class Quick(Mode):
    """Its speed is part of the set-up."""

    def at_speed(self, speed: int) -> Mode:
        """Play on at that speed, and let the set-up remember it."""
        settings.change(quick={"speed": speed})
        return super().at_speed(speed)


def quick_setup() -> Setup:
    """Return the set-up as it was left."""
    return Setup(settings.current().quick)


def quick_level() -> Level:
    """Return the level of that set-up."""
    return quick_setup().level
