"""What a player has earned: stars, the way through the campaign, and a streak of days."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Final

from snake_game.core.levels.campaign import STAGES, Stage, openers_of
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level
from snake_game.core.levels.par import stars_for
from snake_game.core.storage import rounds
from snake_game.core.storage.rounds import IS_SCORE, Round, select_rounds
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain

## A round's `mode`. Its `part` is then a level's name, or a day such as 2027-01-31.
CAMPAIGN: Final = "campaign"
DAILY: Final = "daily"
PUZZLE: Final = rounds.PUZZLE

MOST_STARS: Final = 3


@dataclass(frozen=True)
class Progress:
    """One player's clears, and what follows from them."""

    ## The best clear of each level. It is keyed by name, so that the levels can be reordered.
    clears: Mapping[str, Round] = field(default_factory=dict)

    def stars_in(self, stages: Iterable[Stage]) -> int:
        """Add up the stars that were earned on those levels."""
        return sum(self.clears[stage.name].stars for stage in stages if stage.name in self.clears)

    def why_locked(self, stage: Stage) -> str:
        """Return what would open the level, such as "clear level 5 or 6 to open it"; or ""."""
        before = openers_of(stage)
        if not before or self.stars_in((*before, stage)):
            return ""
        return f"clear level {' or '.join(str(each.number) for each in before)} to open it"

    @property
    def reached(self) -> int:
        """The number of the furthest level that is cleared, or 0."""
        return max((stage.number for stage in STAGES if stage.name in self.clears), default=0)

    @property
    def next_stage(self) -> Stage | None:
        """The level to play next: after the furthest clear, or else one with stars to earn."""
        if self.reached < len(STAGES):
            return STAGES[self.reached]
        stage = min(STAGES, key=lambda stage: self.stars_in([stage]))
        return stage if self.stars_in([stage]) < MOST_STARS else None


def clears_of(name: str) -> list[Round]:
    """Return that player's rounds that have earned stars, with the best last."""
    own = "stars AND rules IS NULL AND players.name = ?"
    with open_scores() as store:
        return select_rounds(store, f"{own} ORDER BY stars, clear_moves DESC, rounds.id DESC", name)


def progress_of(name: str) -> Progress:
    """Return what that player has cleared in the campaign."""
    return Progress({str(row.part): row for row in clears_of(name) if row.mode == CAMPAIGN})


def solved_by(name: str) -> dict[str, Round]:
    """Return that player's best solution of each bundled puzzle, by the puzzle's name."""
    return {str(row.part): row for row in clears_of(name) if row.mode == PUZZLE}


def stars_of(name: str) -> int:
    """Add up the stars that open looks: those of the campaign, and of the bundled puzzles."""
    rows = (row for row in clears_of(name) if row.mode in (CAMPAIGN, PUZZLE) and row.is_bundled)
    return sum({(row.mode, row.part): row.stars for row in rows}.values())


def stars_on(level: Level, clears: Iterable[Round]) -> int:
    """Return the most stars earned on the level. A player's own is judged as it is now."""
    rows = [r for r in clears if (r.level, r.is_bundled) == (plain(level.name), level.is_bundled)]
    if not level.is_bundled:
        rows = [row for row in rows if row.map == fingerprint(level) and row.score >= level.goal]
        # A goal that has been raised was reached by the round's last move, if no sooner.
        moves = (row.moves if 0 < row.goal < level.goal else row.clear_moves for row in rows)
        return max((stars_for(level, each) for each in moves if level.can_be_cleared), default=0)
    return max((row.stars for row in rows if level.can_be_cleared), default=0)


def daily_bests(name: str) -> dict[date, Round]:
    """Return the player's best daily challenge round of each day. The earliest wins a tie."""
    own = f"mode = ? AND players.name = ? AND {IS_SCORE} ORDER BY score, rounds.id DESC"
    with open_scores() as store:
        rows = select_rounds(store, own, DAILY, name)
    return {date.fromisoformat(str(row.part)): row for row in rows}


def streak(days: Collection[date], today: date) -> int:
    """Count the days played in a row, up to today, or to yesterday if today is unplayed."""
    played = {day.toordinal() for day in days}
    last, length = today.toordinal() - (today not in days), 0
    while last - length in played:
        length += 1
    return length
