"""What a player can do between two rounds: name the score, watch the round, or race."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Final, NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.kept_rounds import best_round, update_names
from snake_game.core.storage.players import current_player
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import table_of
from snake_game.screens.play.controls import Controls
from snake_game.screens.play.endings import report_ending
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Plan
from snake_game.screens.play.ready import show_round
from snake_game.screens.play.replay_viewer import show_replay
from snake_game.ui.scores import change_name, fault_line, keys_after, news_of
from snake_game.ui.window import Window

REPLAY_KEYS: Final = {"V": "Watch", "G": "Race"}


class Played(NamedTuple):
    """A round that is over, and still on the screen."""

    page: RoundPage
    controls: Controls
    replay: Replay
    ## None if the round sets no high score.
    entry: Entry | None
    ## Why the replay was not kept, or "".
    fault: str


def ask_what_next(window: Window, plan: Plan, played: Played) -> Plan:
    """Say how the round ended, and return the plan of the next. Esc raises Leave."""
    page, controls, replay, entry, fault = played
    if entry and entry.place == 1 and not page.arena.winner:
        page.celebrate_record()
    while True:
        news = news_of(entry) if entry else []
        if fault and not (entry and entry.fault):
            news = [fault_line(fault)]
        key = report_ending(controls, page.arena, news, {**keys_after(entry), **REPLAY_KEYS})
        if key == "enter":
            return plan
        if key == "g":
            return _with_ghost(plan, _best_or(replay))
        if key == "tab" and entry:
            page.scene.end_effects()
            change_name(window, entry)
            update_names(entry.name)
            replay = replace(replay, name=entry.name)
        elif show_replay(window, replay):
            return _with_ghost(plan, replay)
        else:
            page, controls = show_round(window, plan, replay)
            page.arena.scoreboards[page.arena.snakes[0]].high_score = entry.best if entry else 0


def ask_or_watch(
    window: Window, plan: Plan, played: Played, ask: Callable[[RoundPage, Controls], str]
) -> str:
    """Ask, and show the replay for as long as the answer is V. Return the answer; "g" to race."""
    page, controls = played.page, played.controls
    while (key := ask(page, controls)) == "v":
        if show_replay(window, played.replay):
            return "g"
        page, controls = show_round(window, plan, played.replay)
        for attach in plan.extras:
            attach(page)
    return key


def _with_ghost(plan: Plan, ghost: Replay) -> Plan:
    return replace(plan, seed=ghost.seed, ghost=ghost)


def _best_or(replay: Replay) -> Replay:
    """Return the player's best run on the replay's table; or the replay, if none is kept."""
    with suppress(Fault):
        if best := best_round(current_player().name, table_of(replay.level), replay.belongs_to):
            return best.read()
    return replay
