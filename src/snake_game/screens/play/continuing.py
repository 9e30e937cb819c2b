"""Taking up a round that was left."""

from contextlib import suppress

from snake_game.core.fault import Fault
from snake_game.core.levels.level import nearest_speed
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.daily_bests import day_in
from snake_game.core.storage.kept_rounds import KeptRound, ghost_of, stop_waiting
from snake_game.core.storage.progress import stage_in
from snake_game.core.storage.round_lock import RoundLock
from snake_game.screens.campaign.world_map import show_campaign
from snake_game.screens.daily import play_daily
from snake_game.screens.play.plan import Plan
from snake_game.screens.play.round import LeftRound, play_rounds
from snake_game.ui.page import start_page
from snake_game.ui.scores import tell_of_fault
from snake_game.ui.window import Window


def continue_round(window: Window, kept: KeptRound) -> None:
    """Go on from where the round stood, paused; or say why that cannot be done."""
    lock = RoundLock(kept.file)
    try:
        if not lock.take():
            raise Fault("another window is playing it")
        try:
            replay = kept.read()
            if replay.result.ending is not Ending.UNFINISHED:
                raise Fault("it has been played to its end in another window")
            _play_on(window, LeftRound(replay, lock, ghost_of(kept)))
        except Fault:
            # Otherwise the menu would offer it first for ever. It stays among the replays.
            with suppress(Fault):
                stop_waiting(kept.file)
            raise
    except Fault as fault:
        start_page(window, "Continue", {})
        tell_of_fault(window, f"The round cannot be continued: {fault}.")
    finally:
        lock.release()


def _play_on(window: Window, left: LeftRound) -> None:
    """The rounds after it get new seeds, unless the seed is part of what was being played."""
    replay, level = left.replay, left.replay.level
    if stage := stage_in(replay.belongs_to):
        is_own_speed = level.speed == bundled_level(stage.name).speed
        show_campaign(window, stage, None if is_own_speed else nearest_speed(level.speed), left)
    elif day_in(replay.belongs_to):
        play_daily(window, left)
    else:
        seed = replay.seed if left.ghost or replay.belongs_to else None
        plan = Plan(level, seed, left.ghost, replay.ends_at_goal, replay.belongs_to)
        play_rounds(window, plan, left)
