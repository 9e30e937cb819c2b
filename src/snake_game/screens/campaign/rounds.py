"""The campaign's mode: each round ends at its goal, and Enter leads on to the next level."""

from dataclasses import dataclass, replace
from functools import partial

from snake_game.constants import ACCENT_COLOR, GOLD_COLOR
from snake_game.core.levels.campaign import FINALE, STAGES, WORLDS, Stage
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import best_run
from snake_game.core.storage.players import current_player, known
from snake_game.core.storage.progress import CAMPAIGN, Progress, progress_of
from snake_game.look.goal_captions import moves_against_par
from snake_game.screens.campaign.ending import show_ending
from snake_game.screens.play.mode import Briefing, Mode
from snake_game.screens.play.played import SoloRound
from snake_game.ui.card import Line
from snake_game.ui.events import Leave


class CampaignSpeed:
    """One speed for the whole campaign, so that a child need not choose it for each level."""

    def __init__(self, speed: int | None = None) -> None:
        """Start with the given speed, without storing it, or else with the stored speed."""
        ## The chosen speed, or 0 if each level runs at its own.
        self.chosen = speed or settings.current().campaign_speed

    def level_of(self, stage: Stage) -> Level:
        """Return the stage's level at the chosen speed."""
        level = bundled_level(stage.name)
        return replace(level, speed=self.chosen or level.speed)

    def choose(self, stage: Stage, speed: float) -> None:
        """Store the speed. Choosing this level's own speed gives every level its own again."""
        speed = nearest_speed(speed)
        self.chosen = 0 if speed == bundled_level(stage.name).speed else speed
        settings.change(campaign_speed=self.chosen)


@dataclass(frozen=True, kw_only=True)
class CampaignLevel(Mode):
    """The mode of a campaign level: a fixed seed, and the ghost of the player's best clear."""

    stage: Stage
    speed: CampaignSpeed
    player: str
    ## The player's progress before this round.
    progress: Progress

    def again(self, ghost: Replay | None = None) -> Mode:
        """Return this level's mode again. Raise Leave if it is locked for a new player."""
        mode = campaign_level(self.stage, self.speed)
        if mode.player != self.player and mode.progress.why_locked(self.stage):
            raise Leave
        return replace(mode, seed=ghost.seed, ghost=ghost) if ghost else mode

    def after(self, played: SoloRound) -> Mode:
        """Offer another try; after a clear the next level, or after the finale the ending."""
        if not played.page.arena.goal.clear:
            played.ask({"Enter": "Try again", "V": "Watch"})
            return self.again()
        before, now = self.progress, known_progress()
        if (best := before.clears.get(self.stage.name)) and best != now.clears.get(self.stage.name):
            played.card.insert(0, Line(f"A new best! It was {best.clear_moves}.", GOLD_COLOR))
        opened = (each for each in STAGES if before.why_locked(each) and not now.why_locked(each))
        if names := " and ".join(f"{each.number}. {each.name}" for each in opened):
            played.card.append(Line(f"Now open: {names}", ACCENT_COLOR))
        if self.stage == STAGES[-1]:
            played.card.append(Line("Home at last. Sleep well until spring!", ACCENT_COLOR))
        if played.ask({"Enter": _what_follows(self.stage), "R": "Play again", "V": "Watch"}) == "r":
            return self.again()
        if self.stage == FINALE:
            show_ending(played.page.window, current_player().name, now)
        if self.stage in (FINALE, STAGES[-1]):
            raise Leave
        return campaign_level(STAGES[self.stage.number], self.speed)


def campaign_level(stage: Stage, speed: CampaignSpeed) -> CampaignLevel:
    """Return the stage's mode for the current player, who races their best run at any speed."""
    level = speed.level_of(stage)
    contest = (CAMPAIGN, stage.name, fingerprint(level))
    run = best_run(lambda row: (row.mode, row.part, row.map) == contest)
    return CampaignLevel(
        level,
        stage.seed,
        run if run and run.seed == stage.seed else None,
        ends_at_goal=True,
        belongs_to=f"{CAMPAIGN} {stage.name}",
        briefing=Briefing(f"{stage.number}. {stage.name}", stage.lesson),
        corner=moves_against_par,
        on_speed=partial(speed.choose, stage),
        stage=stage,
        speed=speed,
        player=current_player().name,
        progress=known_progress(),
    )


def known_progress() -> Progress:
    """Return the current player's progress, or an empty one if the scores cannot be read."""
    return known(progress_of, Progress())


def _what_follows(stage: Stage) -> str:
    entered = (world.name for world in WORLDS if world.stages[0].number == stage.number + 1)
    return {FINALE: "The ending", STAGES[-1]: "To the map"}.get(stage, next(entered, "Next level"))
