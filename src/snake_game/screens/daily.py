"""The daily challenge's mode. A round counts for the day that its ready screen named."""

from dataclasses import dataclass, replace
from datetime import date

from snake_game.constants import GOLD_COLOR
from snake_game.core.levels import daily
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import best_run
from snake_game.core.storage.players import known
from snake_game.core.storage.progress import DAILY, daily_bests, streak
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.mode import Briefing, Mode
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.played import SoloRound
from snake_game.screens.play.ready import COPIED, COPY_KEY
from snake_game.screens.play.round import play_mode
from snake_game.ui.card import Line
from snake_game.ui.scores import warnings_of
from snake_game.ui.window import Window


@dataclass(frozen=True, kw_only=True)
class Daily(Mode):
    """One day's level and seed, against the ghost of the player's best round of that day."""

    day: date
    ## The player's best score of the day before this round, and their streak in days.
    best: int
    days: int

    def again(self, ghost: Replay | None = None) -> Mode:
        """Return today's challenge. A given ghost is raced in it, unless the day has changed."""
        mode = daily_of(daily.today())
        return replace(mode, ghost=ghost) if ghost and mode.day == self.day else mode

    def controls(self, page: RoundPage, replay: Replay) -> Controls:
        """Return the usual controls, and show the day's best score as the score to beat."""
        page.show_high_score(self.best, replay.name)
        return super().controls(page, replay)

    def after(self, played: SoloRound) -> Mode:
        """Show the day's best and the streak, with this round unless the rules were changed."""
        best, days, score = self.best, self.days, played.replay.result.score
        if score and not (played.keeper and played.keeper.round.rules):
            best, days = max(best, score), streak({*known_bests(), self.day}, self.day)
        line = Line(f"Best of the day: {best}. {streak_text(days)}." if best else "", GOLD_COLOR)
        news = warnings_of(played.keeper) or [line]
        # "Play again" would become untrue at midnight.
        keys = {"Enter": "Today's challenge", **(COPY_KEY if best else {}), "V": "Watch"}
        while played.ask(keys, news) == "c":
            played.page.window.copy(_result(self.day, best, days))
            news = [COPIED]
        return self.again()


def daily_of(day: date) -> Daily:
    """Return that day's challenge for the current player. Its speed cannot be changed."""
    bests = known_bests()
    best, days = bests[day].score if day in bests else 0, streak(bests, day)
    # It is played for a score, so the level's goal would only mislead.
    level = daily.level_of(day).changed(goal=0, par=0)
    line = f"Your best is {best}." if best else "The same round for everyone. Score all you can."
    line += f" {streak_text(days)}." if days else ""
    return Daily(
        level,
        daily.seed_of(day),
        best_run(lambda row: row == bests[day]) if best else None,
        belongs_to=f"{DAILY} {day}",
        briefing=Briefing(level.name, line, _result(day, best, days) if best else ""),
        corner=lambda _: Line(f"Daily {day}"),
        on_speed=None,
        day=day,
        best=best,
        days=days,
    )


def play_daily(window: Window) -> None:
    """Play today's challenge until Esc."""
    play_mode(window, daily_of(daily.today()))


def continue_daily(window: Window, left: Keeper) -> None:
    """Continue an unfinished daily round, even an earlier day's, and then play today's."""
    day = date.fromisoformat(str(left.round.part))
    play_mode(window, replace(daily_of(day), ghost=left.round.read_ghost()), left)


def streak_text(days: int) -> str:
    """Return the streak in words, such as "Streak: 3 days"."""
    return f"Streak: {counted(days, 'day')}"


def known_bests() -> dict[date, Round]:
    """Return the current player's best round of each day, or {} if scores cannot be read."""
    return known(daily_bests, {})


def _result(day: date, best: int, days: int) -> str:
    score = f"{daily.level_name_of(day)}: {counted(best, 'point')}"
    return f"Snake daily {day}, {score}. {streak_text(days)}."
