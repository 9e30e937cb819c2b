"""Continuing a round that the player left unfinished."""

from typing import Final

from snake_game.core.fault import Fault, logging_faults
from snake_game.core.rules_check import rules_still_hold
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import stop_waiting, waiting_rounds
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import CAMPAIGN, DAILY
from snake_game.core.storage.rounds import Round
from snake_game.screens.campaign.world_map import continue_campaign
from snake_game.screens.daily import continue_daily
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.round import play_mode
from snake_game.ui.card import Line, ask
from snake_game.ui.page import start_page
from snake_game.ui.scores import fault_line
from snake_game.ui.window import Window

## The function that continues a round, for each mode that needs its own.
WAYS_ON: Final = {CAMPAIGN: continue_campaign, DAILY: continue_daily}


def rounds_to_continue() -> list[Round]:
    """Return the player's unfinished rounds that fit the current rules, the latest first."""
    waiting = waiting_rounds(current_player().name)
    return [kept for kept in waiting if not kept.rules or rules_still_hold(kept.rules)]


def continue_round(window: Window, kept: Round) -> None:
    """Resume the round, paused where it stood, or say why it cannot be resumed now."""
    keeper = Keeper(kept.table, kept.rules, kept)
    try:
        if not rules_still_hold(kept.rules):
            raise Fault("the rules have changed since it was left; undo the change")
        if not keeper.lock.take():
            raise Fault("another window is playing it")
        WAYS_ON.get(str(kept.mode), _play_on)(window, keeper)
    except Fault as fault:
        keeper.lock.release()
        start_page(window, "Continue", {})
        lines = [fault_line(f"The round cannot be continued: {fault}."), Line("It waits for you.")]
        keys = {"Enter": "OK", "N": "Offer it no more", "Esc": "Back"}
        if ask(window, "That did not work", lines, keys) == "n":
            with logging_faults():
                stop_waiting(kept)
    finally:
        keeper.lock.release()


def _play_on(window: Window, left: Keeper) -> None:
    """Continue a round of free play. Only a race or a round with a goal keeps its seed after."""
    replay, ghost = left.round.read(), left.round.read_ghost()
    seed = replay.seed if ghost or replay.ends_at_goal else None
    play_mode(window, Mode(replay.level, seed, ghost, replay.ends_at_goal), left)
