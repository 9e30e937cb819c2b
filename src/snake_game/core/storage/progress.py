"""What a player has earned: stars, the way through the campaign, and a streak of days."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Final

from snake_game.core.levels.campaign import STAGES, Stage
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level
from snake_game.core.storage.rounds import IS_SCORE, OWN, Round, select_rounds
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain

## A round's `mode`. Its `part` is then a level's name, or a day such as 2027-01-31.
CAMPAIGN: Final = "campaign"
DAILY: Final = "daily"
PUZZLE: Final = "puzzle"

MOST_STARS: Final = 3
## A clear opens this many of the levels after it, so that one hard level blocks nobody.
LEVELS_OPENED: Final = 2


@dataclass(frozen=True)
class Progress:
    """One player's clears, and what follows from them."""

    ## The best on each level, by its name, which would outlast a new order of the levels.
    clears: Mapping[str, Round] = field(default_factory=dict)

    def stars_in(self, stages: Iterable[Stage]) -> int:
        """Add up the stars that were earned on those levels."""
        return sum(self.clears[stage.name].stars for stage in stages if stage.name in self.clears)

    def why_locked(self, stage: Stage) -> str:
        """Return what would open the level, such as "clear level 5 or 6 to open it"; or ""."""
        before = STAGES[: stage.number - 1][-LEVELS_OPENED:]
        if not before or self.stars_in((*before, stage)):
            return ""
        return f"clear level {' or '.join(str(each.number) for each in before)} to open it"

    @property
    def reached(self) -> int:
        """The number of the furthest level that is cleared, or 0."""
        return max((stage.number for stage in STAGES if stage.name in self.clears), default=0)

    @property
    def next_stage(self) -> Stage | None:
        """The level after the furthest clear; after the last, the first with the fewest stars."""
        if self.reached < len(STAGES):
            return STAGES[self.reached]
        stage = min(STAGES, key=lambda stage: self.stars_in([stage]))
        return stage if self.stars_in([stage]) < MOST_STARS else None


def progress_of(name: str) -> Progress:
    """Return what that player has cleared in the campaign."""
    return Progress({str(row.part): row for row in _clears(name, "mode = ?", CAMPAIGN)})


def solved_by(name: str) -> dict[str, Round]:
    """Return that player's best solution of each of our puzzles, by the puzzle's name."""
    return {str(row.part): row for row in _clears(name, "mode = ?", PUZZLE)}


def stars_of(name: str) -> int:
    """Add up the stars that open looks: those of the campaign, and of the bundled puzzles."""
    rows = _clears(name, "mode IN (?, ?) AND level_key NOT LIKE ?", CAMPAIGN, PUZZLE, f"{OWN}%")
    return sum({(row.mode, row.part): row.stars for row in rows}.values())


def stars_by_level(name: str) -> Callable[[Level], int]:
    """Return what tells the player's most stars on a level, at any speed and in any mode."""
    clears = _clears(name, "TRUE")

    def stars_on(level: Level) -> int:
        """A level of one's own may have got another map, or a higher goal, since its clear."""
        named = (
            r for r in clears if (r.level, r.is_bundled) == (plain(level.name), level.is_bundled)
        )
        valid = (
            r
            for r in named
            if r.is_bundled or (r.map == fingerprint(level) and r.score >= level.goal)
        )
        return max((row.stars for row in valid), default=0)

    return stars_on


def daily_bests(name: str) -> dict[date, Round]:
    """Return the player's best round of each day on which they scored; of equals, the first."""
    own = f"mode = ? AND players.name = ? AND {IS_SCORE} ORDER BY score, rounds.id DESC"
    with open_scores() as store:
        rows = select_rounds(store, own, DAILY, name)
    return {date.fromisoformat(str(row.part)): row for row in rows}


def streak(days: Collection[date], today: date) -> int:
    """Count the days in a row up to today; or up to yesterday, while today's is still to play."""
    played = {day.toordinal() for day in days}
    last, length = today.toordinal() - (today not in days), 0
    while last - length in played:
        length += 1
    return length


def _clears(name: str, condition: str, *values: object) -> list[Round]:
    """Return them with the best last."""
    own = f"stars AND rules IS NULL AND players.name = ? AND {condition}"
    with open_scores() as store:
        order = "stars, clear_moves DESC, rounds.id DESC"
        return select_rounds(store, f"{own} ORDER BY {order}", name, *values)
