"""A player's daily challenges. They need no table of their own: a day's best keeps its row."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date

from snake_game.core.storage.kept_rounds import DAILY_PREFIX, KeptRound, rows_of


def daily_tag(day: date) -> str:
    """Return what a round of that day's challenge `belongs_to`."""
    return f"{DAILY_PREFIX}{day}"


def day_in(belongs_to: str) -> date | None:
    """Return the day whose challenge a round belongs to, if any."""
    with suppress(ValueError):
        if belongs_to.startswith(DAILY_PREFIX):
            return date.fromisoformat(belongs_to.removeprefix(DAILY_PREFIX))
    return None


def daily_bests(name: str) -> dict[date, KeptRound]:
    """Return the player's best round of each day on which they scored; of equals, the first."""
    ranked = sorted(rows_of(name), key=lambda kept: kept.score)
    return {day: kept for kept in ranked if kept.score and (day := day_in(kept.belongs_to))}


def streak(days: Collection[date], today: date) -> int:
    """Count the days in a row up to today; or up to yesterday, while today's is still to play."""
    played = {day.toordinal() for day in days}
    last, length = today.toordinal() - (today not in days), 0
    while last - length in played:
        length += 1
    return length
