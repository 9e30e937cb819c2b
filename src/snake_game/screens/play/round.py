"""The one loop that plays round after round of any mode, and keeps each."""

from contextlib import nullcontext, suppress
from typing import NamedTuple

from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.game.events import Cleared, RoundEvent
from snake_game.game.recording import Recorder, result_of
from snake_game.main import play
from snake_game.screens.play.controls import Controls, Restart, play_keys, steering
from snake_game.screens.play.mode import Mode, Played, Trial
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.playback import page_at
from snake_game.screens.play.race import Race
from snake_game.screens.play.ready import wait_until_ready
from snake_game.screens.play.replay_viewer import show_replay
from snake_game.screens.play.rules_check import changed_rules
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.scores import news_of, tell_of_repair
from snake_game.ui.window import Window


class LeftRound(NamedTuple):
    """A round to go on with. Its keeper holds the lock that keeps other games from doing so."""

    replay: Replay
    keeper: Keeper


def play_level(window: Window, level: Level, seed: int | None = None) -> None:
    """Let the player play the level, at its speed, until Esc. A seed makes each round the same."""
    play_mode(window, Trial(level, seed) if level.own_pieces else Mode(level, seed))


def play_mode(window: Window, mode: Mode, left: LeftRound | None = None) -> Mode:
    """Play until Esc; first of all, the round that was left. Return the mode of the last round."""
    with suppress(Leave):
        while True:
            try:
                mode = _ask_what_next(window, mode, *_play_round(window, mode, left))
            except Restart:
                mode = mode.again()
            left = None
    return mode


def _play_round(window: Window, mode: Mode, left: LeftRound | None) -> tuple[Played, Controls]:
    """Play a round to its end. Esc raises Leave; R, or a change of player, raises Restart."""
    start, keeper = left or (
        mode.new_replay(),
        Keeper(mode.table, changed_rules()) if mode.is_kept else None,
    )
    page, controls = _show(window, mode, start, keeper)
    if result_of(page.arena) != start.result:
        raise Fault("it no longer plays as it did; undo any change to the rules")
    recorder = Recorder(page.arena, start)
    if keeper:
        _follow(page, recorder, keeper, mode)
    if not left:
        wait_until_ready(page, controls, start, mode, news_of(keeper))
    with keeper.keeping() if keeper else nullcontext():
        try:
            if left and not page.arena.is_over:
                controls.draw()
                controls.pause([Line(start.title), *news_of(keeper)])
            play(page.arena, controls.wait_for_tick)
        except Restart:
            if keeper:
                keeper.is_wanted = False
            raise
        # The crash shows before the last write, however slow the disk.
        controls.draw()
    if keeper and keeper.place == 1 and not page.arena.winner:
        page.celebrate_record()
    return Played(page, recorder.so_far(), keeper), controls


def _show(
    window: Window, mode: Mode, replay: Replay, keeper: Keeper | None
) -> tuple[RoundPage, Controls]:
    """Open a page on the round as far as it has come. Changed rules would lead a ghost astray."""

    def add_ghost(page: RoundPage) -> None:
        if mode.ghost and not changed_rules():
            Race(page, mode.ghost)

    page = page_at(window, replay, replay.result.moves, add_ghost)
    (snake,) = page.arena.snakes
    page.arena.scoreboards[snake].high_score = keeper.best if keeper else 0
    mode.dress(page)
    controls = Controls(page, play_keys(), steering(snake), {})
    tell_of_repair(window)
    return page, controls


def _follow(page: RoundPage, recorder: Recorder, keeper: Keeper, mode: Mode) -> None:
    def hear(event: RoundEvent | None) -> None:
        if isinstance(event, Cleared):
            keeper.note_clear(event.stars, event.moves)

    hear(page.goal.clear)
    page.arena.listeners.append(hear)
    keeper.follow(recorder.so_far, mode.ghost)


def _ask_what_next(window: Window, mode: Mode, played: Played, controls: Controls) -> Mode:
    while True:
        tell_of_repair(window)
        if (key := controls.ask(*mode.verdict(played))) != "v":
            if following := mode.after_round(played, key):
                return following
        elif show_replay(window, played.replay):
            return mode.racing(played.replay)
        else:
            played.page, controls = _show(window, mode, played.replay, played.keeper)
