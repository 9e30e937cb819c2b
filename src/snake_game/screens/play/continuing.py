"""Taking up a round that was left."""

from contextlib import suppress

from snake_game.core.fault import Fault
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.storage.kept_rounds import KeptRound, find_round, stop_waiting
from snake_game.core.storage.round_lock import RoundLock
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
            play_rounds(window, _plan_of(replay, kept.ghost), LeftRound(replay, lock))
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


def _plan_of(replay: Replay, ghost_file: str) -> Plan:
    """The rounds after it get new seeds, unless the seed is part of what was being played."""
    ghost = None
    with suppress(Fault):
        ghost = kept.read() if (kept := find_round(ghost_file)) else None
    seed = replay.seed if ghost or replay.belongs_to else None
    return Plan(replay.level, seed, ghost, replay.ends_at_goal, replay.belongs_to)
