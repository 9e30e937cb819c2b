"""The campaign's mode: each round ends at its goal, and Enter leads on to the next level."""

from dataclasses import dataclass, replace

from snake_game import constants
from snake_game.core.fault import going_on
from snake_game.core.levels.campaign import STAGES, WORLDS, Stage
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import best_replay, rounds_of
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import CAMPAIGN, Progress, progress_of
from snake_game.game.events import Cleared
from snake_game.look.goal_captions import moves_against_par
from snake_game.screens.campaign.ending import show_ending
from snake_game.screens.play.endings import Verdict, verdict_on
from snake_game.screens.play.mode import Briefing, Mode, Played
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import news_of


class CampaignSpeed:
    """One speed for the whole campaign, so that a child need not choose it thirty times."""

    def __init__(self, speed: int | None = None) -> None:
        """Start with that speed, which is not remembered; or else with the remembered one."""
        ## 0 for each level's own.
        self.chosen = speed or settings.current().campaign_speed

    def level_of(self, stage: Stage) -> Level:
        """Return the level as it is to be played."""
        level = bundled_level(stage.name)
        return replace(level, speed=self.chosen or level.speed)

    def choose(self, stage: Stage, speed: float) -> None:
        """Remember it. At this level's own speed, every level has its own again."""
        speed = nearest_speed(speed)
        self.chosen = 0 if speed == bundled_level(stage.name).speed else speed
        settings.change(campaign_speed=self.chosen)


@dataclass(frozen=True, kw_only=True)
class CampaignLevel(Mode):
    """One level, always on its own seed, against the ghost of the player's best clear."""

    stage: Stage
    speed: CampaignSpeed
    player: str
    ## That player's, before this round.
    progress: Progress

    @property
    def belongs_to(self) -> str:
        """A clear of such a round counts in the campaign."""
        return f"{CAMPAIGN} {self.stage.name}"

    def again(self) -> Mode:
        """Send another player back to the map, if the level is locked for them."""
        if current_player().name != self.player and known_progress().why_locked(self.stage):
            raise Leave
        return campaign_level(self.stage, self.speed)

    def briefing(self) -> Briefing:
        """Teach the level's lesson."""
        return Briefing(f"{self.stage.number}. {self.stage.name}", self.stage.lesson, {})

    def at_speed(self, speed: int) -> Mode:
        """Let it hold for every level."""
        self.speed.choose(self.stage, speed)
        return self.again()

    def dress(self, page: RoundPage) -> None:
        """Count the moves against par."""
        page.before_frame.append(
            lambda _: page.captions.show_corner(-1, moves_against_par(page.arena))
        )

    def verdict(self, played: Played) -> Verdict:
        """Offer what follows a clear, or another try."""
        keys = {"Enter": "Try again"}
        if played.page.goal.clear:
            keys = {"Enter": _what_follows(self.stage), "R": "Play again"}
        return verdict_on(played.page, news_of(played.keeper), {**keys, "V": "Watch"})

    def news_of_clear(self, clear: Cleared) -> list[Line]:
        """Name a new best, and the levels that have opened."""
        before, now, news = self.progress, known_progress(), super().news_of_clear(clear)
        if (best := before.clears.get(self.stage.name)) and best != now.clears.get(self.stage.name):
            news.insert(0, Line(f"A new best! It was {best.clear_moves}.", constants.GOLD_COLOR))
        opened = (each for each in STAGES if before.why_locked(each) and not now.why_locked(each))
        names = " and ".join(f"{each.number}. {each.name}" for each in opened)
        return [*news, Line(f"Now open: {names}", constants.ACCENT_COLOR)] if names else news

    def after_round(self, played: Played, key: str) -> Mode:
        """Go on to the next level after a clear, or to the ending after the last."""
        if key != "enter" or not played.page.goal.clear:
            return self.again()
        if self.stage == STAGES[-1]:
            show_ending(played.page.window, current_player().name, known_progress())
            raise Leave
        return campaign_level(STAGES[self.stage.number], self.speed)


def campaign_level(stage: Stage, speed: CampaignSpeed) -> CampaignLevel:
    """Return that level as the current player is to play it."""
    level, name = speed.level_of(stage), current_player().name
    progress, ghost = known_progress(), _best_run(name, stage, level)
    return CampaignLevel(
        level, stage.seed, ghost, True, stage=stage, speed=speed, player=name, progress=progress
    )


def known_progress() -> Progress:
    """Return the current player's progress; an empty one if the store is at fault."""
    with going_on():
        return progress_of(current_player().name)
    return Progress()


def _best_run(name: str, stage: Stage, level: Level) -> Replay | None:
    """Return the player's clear of this very round in the fewest moves, at whatever speed."""
    contest = (CAMPAIGN, stage.name, fingerprint(level))
    with going_on():
        run = best_replay([r for r in rounds_of(name) if (r.mode, r.part, r.map) == contest])
        return run if run and run.seed == stage.seed else None
    return None


def _what_follows(stage: Stage) -> str:
    entered = (world.name for world in WORLDS if world.stages[0].number == stage.number + 1)
    return "The ending" if stage == STAGES[-1] else next(entered, "Next level")
