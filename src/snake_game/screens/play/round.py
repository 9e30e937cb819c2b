"""Round after round for one player, and all that is attached to each."""

from contextlib import nullcontext, suppress
from typing import NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.round_keeper import RoundKeeper
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.scores import table_of
from snake_game.game.events import Ate, RoundEvent
from snake_game.game.recording import Recorder, result_of
from snake_game.main import play
from snake_game.screens.play.after_round import Played, ask_what_next
from snake_game.screens.play.controls import Controls, Restart, play_keys, start_prompt, steering
from snake_game.screens.play.endings import report_ending
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Plan
from snake_game.screens.play.ready import show_round, wait_until_ready
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import keys_after, news_of
from snake_game.ui.window import Window


class LeftRound(NamedTuple):
    """A round to go on with, and the lock that keeps other open games from doing so too."""

    replay: Replay
    lock: RoundLock
    ## The run that it was racing.
    ghost: Replay | None = None


def play_level(
    window: Window, level: Level, seed: int | None = None, *, keep_score: bool = True
) -> None:
    """Let the player play the level, at its speed, until Esc. A seed makes each round the same."""
    if keep_score:
        play_rounds(window, Plan(level, seed))
        return
    with suppress(Leave):
        while True:
            with suppress(Restart):
                _test_play(RoundPage(window, level, seed))


def play_rounds(window: Window, plan: Plan, left: LeftRound | None = None) -> None:
    """Play by the plan until Esc; first of all, the round that was left."""
    with suppress(Leave):
        while True:
            plan, left = ask_what_next(window, plan, play_round(window, plan, left)), None


def play_round(window: Window, plan: Plan, left: LeftRound | None = None) -> Played:
    """Play a round to its end, through any restarts. Esc raises Leave."""
    while True:
        with suppress(Restart):
            return play_once(window, plan, left)
        left = None


def play_once(window: Window, plan: Plan, left: LeftRound | None) -> Played:
    """Play a round to its end. Esc raises Leave; R, or a change of player, raises Restart."""
    start = left.replay if left else plan.new_replay()
    entry = None if plan.ends_at_goal else Entry(table_of(plan.level), start.kept_as)
    page, controls = show_round(window, plan, start)
    if result_of(page.arena) != start.result:
        raise Fault("it no longer plays as it did; undo any change to the rules in constants.py")

    recorder = Recorder(page.arena, start)
    lock = left.lock if left else RoundLock(start.kept_as)
    keeper = RoundKeeper(recorder.so_far, lock, plan.ghost)
    if entry:
        _keep_score(page, entry)
    for attach in plan.extras:
        attach(page)

    news = news_of(entry) if entry else []
    if not left:
        wait_until_ready(page, controls, start, plan, news)
    with entry or nullcontext(), keeper.keeping():
        try:
            if left:
                controls.draw()
                controls.pause([Line(start.title), *news])
            play(page.arena, controls.wait_for_tick)
        except Restart:
            keeper.is_wanted = False
            raise
        # The crash shows before the last write, however slow the disk.
        controls.draw()
    return Played(page, controls, recorder.so_far(), entry, keeper.fault)


def _keep_score(page: RoundPage, entry: Entry) -> None:
    (scoreboard,) = page.arena.scoreboards.values()
    scoreboard.high_score = entry.best
    entry.update(scoreboard.score)

    def hear(event: RoundEvent) -> None:
        if isinstance(event, Ate):
            entry.update(scoreboard.score)

    page.arena.listeners.append(hear)


def _test_play(page: RoundPage) -> None:
    level, (snake,) = page.arena.level, page.arena.snakes
    controls = Controls(page, play_keys(), steering(snake), {})
    notes = [start_prompt(), Line("Test play: no score is kept.")]
    controls.wait_for_first_key(f"{level.name}, speed {level.speed:g}", notes)
    play(page.arena, controls.wait_for_tick)
    report_ending(controls, page.arena, [], keys_after(None))
