"""The daily challenge, whose level and seed depend only on the date."""

from datetime import date
from typing import Final

from snake_game.core.levels.level import Level
from snake_game.core.levels.library import bundled_level

## Never change this list, or a map that it names: two releases would disagree about a day's round.
DAILY_LEVELS: Final = (
    "Pond", "Pyramid", "Islands", "Hound", "Window",
    "Butterfly", "Hourglass", "Locks", "Snares", "Zoo",
    "Rooms", "Oasis", "Rapids", "Lair", "Spiral",
    "Clover", "Cactus", "Whale", "Jaws", "Moon",
    "Toadstool", "Speedway", "Oxbow", "Labyrinth", "Fireflies",
    "Orchard", "Pillars", "Lily pads", "Ouroboros", "Comets",
)  # fmt: skip


def today() -> date:
    """Return the day on the player's own calendar."""
    return date.today()


def level_name_of(day: date) -> str:
    """Return the name of that day's level."""
    return DAILY_LEVELS[day.toordinal() % len(DAILY_LEVELS)]


def level_of(day: date) -> Level:
    """Return that day's level, at its own speed, so that all results can be compared."""
    return bundled_level(level_name_of(day))


def seed_of(day: date) -> int:
    """Return that day's seed, such as 20270131."""
    return day.year * 10_000 + day.month * 100 + day.day
