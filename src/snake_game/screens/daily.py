"""The daily challenge's mode. A round counts for the day that its ready screen named."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Final

from snake_game.constants import GOLD_COLOR
from snake_game.core.fault import going_on
from snake_game.core.levels import daily
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import DAILY, daily_bests, streak
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted
from snake_game.screens.play.endings import Verdict, verdict_on
from snake_game.screens.play.mode import Briefing, Mode, Played
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.round import LeftRound, play_mode
from snake_game.ui.card import Line
from snake_game.ui.scores import warnings_of
from snake_game.ui.window import Window

COPY_KEY: Final = {"C": "Copy result"}
COPIED: Final = "Copied. Paste it to a friend!"


@dataclass(frozen=True, kw_only=True)
class Daily(Mode):
    """One day's level and seed, against the ghost of the player's best round of that day."""

    ## Everyone plays it at the level's own.
    has_speed: ClassVar[bool] = False

    day: date
    ## The player's best of the day before this round, and the days in a row up to it.
    best: int
    days: int

    @property
    def belongs_to(self) -> str:
        """A score of such a round is that day's result, and keeps the streak going."""
        return f"{DAILY} {self.day}"

    def again(self) -> Mode:
        """Go on with today's, which after midnight is another."""
        return daily_of(daily.today())

    def racing(self, ghost: Replay) -> Mode:
        """Race that run once, in place of the best, unless its day is over."""
        return super().racing(ghost) if self.day == daily.today() else self.again()

    def briefing(self) -> Briefing:
        """Name the score to beat."""
        line = "The same round for everyone. Score all you can."
        line = f"Your best is {self.best}." if self.best else line
        line += f" {streak_text(self.days)}." if self.days else ""
        return Briefing(self.level.name, line, COPY_KEY if self.best else {})

    def before_round(self, window: Window, key: str) -> str:
        """Copy the day's result."""
        result = f"{daily.level_name_of(self.day)}: {counted(self.best, 'point')}"
        window.copy(f"Snake daily {self.day}, {result}. {streak_text(self.days)}.")
        return COPIED

    def dress(self, page: RoundPage) -> None:
        """Name the day, and show its best in place of the level's."""
        page.show_high_score(self.best, current_player().name)
        page.captions.show_corner(-1, Line(f"Daily {self.day}"))

    def verdict(self, played: Played) -> Verdict:
        """Give the best of the day and the streak."""
        now = self._after(played)
        news = f"Best of the day: {now.best}. {streak_text(now.days)}." if now.best else ""
        lines = [played.note] if played.note else warnings_of(played.keeper)
        again = "Play again" if self.day == daily.today() else "Today's challenge"
        keys = {"Enter": again, **(COPY_KEY if now.best else {}), "V": "Watch"}
        return verdict_on(played.page, lines or [Line(news, GOLD_COLOR)], keys)

    def after_round(self, played: Played, key: str) -> Mode | None:
        """Copy the result, or play again."""
        if key != "c":
            return self.again()
        played.note = Line(self._after(played).before_round(played.page.window, key), GOLD_COLOR)
        return None

    def _after(self, played: Played) -> "Daily":
        """Count the round in, even if it could not be stored; but not one of changed rules."""
        if not played.replay.result.score or (played.keeper and played.keeper.round.rules):
            return self
        days = streak({*known_bests(), self.day}, self.day)
        return replace(self, best=max(self.best, played.replay.result.score), days=days)


def daily_of(day: date) -> Daily:
    """Return that day's challenge as the current player is to play it."""
    bests, ghost = known_bests(), None
    best, days = bests[day].score if day in bests else 0, streak(bests, day)
    with going_on():
        ghost = bests[day].read() if best and bests[day].path.exists() else None
    # It is played for a score, so the level's goal would only mislead.
    level = daily.level_of(day).changed(goal=0, par=0)
    return Daily(level, daily.seed_of(day), ghost, day=day, best=best, days=days)


def play_daily(window: Window) -> None:
    """Play today's challenge until Esc."""
    play_mode(window, daily_of(daily.today()))


def continue_daily(window: Window, left: LeftRound, ghost: Replay | None) -> None:
    """Finish a round of whatever day, and then play today's."""
    day = date.fromisoformat(str(left.keeper.round.part))
    play_mode(window, replace(daily_of(day), ghost=ghost), left)


def streak_text(days: int) -> str:
    """Return "Streak: 3 days"."""
    return f"Streak: {counted(days, 'day')}"


def known_bests() -> dict[date, Round]:
    """Return the current player's best of each day; none if the store is at fault."""
    with going_on():
        return daily_bests(current_player().name)
    return {}
