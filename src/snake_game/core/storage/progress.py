"""How far each player has come in the campaign. Nothing that was earned is ever lowered."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.levels.campaign import STAGES, Stage
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import Player, enrol
from snake_game.core.storage.score_file import open_scores
from snake_game.core.storage.scores import table_of

MOST_STARS: Final = 3
## A clear opens this many of the levels after it, so that one hard level blocks nobody.
LEVELS_OPENED: Final = 2


class Clear(NamedTuple):
    """The best that a player has done on a level."""

    stars: int
    moves: int


@dataclass(frozen=True)
class Progress:
    """One player's clears, and what follows from them."""

    ## By the level's name, which would outlast a new order of the levels.
    clears: Mapping[str, Clear] = field(default_factory=dict)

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
    """Return what that player has cleared."""
    with open_scores() as store:
        rows = store.execute("SELECT level, stars, moves FROM clears WHERE name = ?", [name])
        return Progress({level: Clear(stars, moves) for level, stars, moves in rows})


def store_clear(player: Player, stage: Stage, clear: Clear) -> None:
    """Add a clear. One statement keeps the better one, whatever another open game has stored."""
    with open_scores(write=True) as store:
        store.execute(
            """INSERT INTO clears VALUES (NULL, ?, ?, ?, ?) ON CONFLICT (name, level) DO UPDATE
            SET stars = max(stars, excluded.stars), moves = min(moves, excluded.moves)""",
            (enrol(store, player.now(store).name).name, stage.name, *clear),
        )


def campaign_tag(stage: Stage) -> str:
    """Return what a round of that level `belongs_to`."""
    return f"campaign {stage.name}"


def stage_in(belongs_to: str) -> Stage | None:
    """Return the campaign's level that a round belongs to, if any."""
    return next((stage for stage in STAGES if campaign_tag(stage) == belongs_to), None)


def best_clear(name: str, stage: Stage, level: Level) -> Replay | None:
    """Return the player's clear of this very round in the fewest moves, at whatever speed."""
    contest = (campaign_tag(stage), table_of(level).map)
    with suppress(Fault):
        clears = [kept for kept in rounds_of(name) if (kept.belongs_to, kept.map) == contest]
        if (best := max(clears, key=lambda kept: kept.merit, default=None)) and best.merit:
            return replay if (replay := best.read()).seed == stage.seed else None
    return None
