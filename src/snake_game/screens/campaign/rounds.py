"""The campaign's mode: each round ends at its goal, and Enter leads on to the next level."""

from dataclasses import dataclass, replace
from typing import Final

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
from snake_game.core.storage.progress import CAMPAIGN, MOST_STARS, Progress, progress_of
from snake_game.core.storage.rounds import Round
from snake_game.look.goal_captions import most_moves_for, moves_against_par
from snake_game.screens.campaign.ending import show_ending
from snake_game.screens.play.controls import Restart
from snake_game.screens.play.endings import Verdict, verdict_on
from snake_game.screens.play.mode import Briefing, Mode, Played
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.events import SIGN_STEPS, Leave
from snake_game.ui.scores import news_of
from snake_game.ui.window import Window

SPEED_KEYS: Final = {"-": "Slower", "+": "Faster"}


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

    def change(self, stage: Stage, key: str) -> None:
        """Go one step as the key says. At this level's own speed, every level has its own again."""
        own = bundled_level(stage.name).speed
        speed = nearest_speed((self.chosen or own) + SIGN_STEPS[key])
        self.chosen = 0 if speed == own else speed
        settings.change(campaign_speed=self.chosen)


@dataclass(frozen=True, kw_only=True)
class CampaignLevel(Mode):
    """One level, always on its own seed, against the ghost of the player's best clear."""

    stage: Stage
    speed: CampaignSpeed
    player: str
    ## The player's best clear of it before this round.
    best: Round | None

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
        return Briefing(f"{self.stage.number}. {self.stage.name}", self.stage.lesson, SPEED_KEYS)

    def before_round(self, window: Window, key: str) -> str:
        """Change the speed."""
        self.speed.change(self.stage, key)
        raise Restart

    def dress(self, page: RoundPage) -> None:
        """Count the moves against par, in place of a high score."""
        page.arena.scoreboards[page.arena.snakes[0]].high_score = 0
        page.before_frame.append(
            lambda _: page.captions.show_corner(-1, moves_against_par(page.arena))
        )

    def verdict(self, played: Played) -> Verdict:
        """Give a clear its stars, and say what the next one takes."""
        news = news_of(played.keeper)
        if not (clear := played.page.goal.clear):
            return verdict_on(played.page, news, {"Enter": "Try again", "V": "Watch"})
        is_best = self.best and clear.moves < self.best.clear_moves and not news
        text = f"{clear.moves} moves" + (", a new best!" if is_best else ".")
        if clear.stars < MOST_STARS:
            text += f" Next star at {most_moves_for(self.level, clear.stars + 1)}."
        keys = {"Enter": _what_follows(self.stage), "R": "Play again", "V": "Watch"}
        lines = [Line(text, constants.TEXT_COLOR), *news]
        return Verdict(Line("Cleared", constants.GOLD_COLOR), lines, keys, stars=clear.stars)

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
    best, ghost = known_progress().clears.get(stage.name), _best_run(name, stage, level)
    return CampaignLevel(
        level, stage.seed, ghost, True, stage=stage, speed=speed, player=name, best=best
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
