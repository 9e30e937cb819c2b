"""One speed for the whole campaign, so that a child need not choose it thirty times."""

from dataclasses import replace

from snake_game.core.levels.campaign import Stage
from snake_game.core.levels.level import Level, nearest_speed
from snake_game.core.levels.library import bundled_level
from snake_game.core.storage import settings
from snake_game.ui.events import SIGN_STEPS


class CampaignSpeed:
    """Each level runs at its own speed until the player chooses one."""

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
