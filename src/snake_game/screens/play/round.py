"""The one loop that plays round after round of any mode, and keeps each."""

from contextlib import nullcontext, suppress
from typing import NamedTuple

from snake_game.constants import GOLD_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.scores import table_of
from snake_game.core.storage.settings import at_chosen_speed
from snake_game.game.events import Cleared, RoundEvent
from snake_game.game.recording import Recorder, result_of
from snake_game.look.wardrobe import LOOKS
from snake_game.main import play
from snake_game.screens.looks import known_stars
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.endings import Verdict
from snake_game.screens.play.mode import Chosen, Mode, Played, Trial
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.playback import page_at
from snake_game.screens.play.puzzle import as_puzzle
from snake_game.screens.play.race import Race
from snake_game.screens.play.ready import Instead, wait_until_ready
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
    play_mode(window, Trial(level, seed) if level.own_pieces else Mode(_with_key(level), seed))


def play_at_chosen_speed(window: Window, level: Level) -> None:
    """Do as `play_level`, at the speed that the player has chosen for the level."""
    play_mode(window, Chosen(_with_key(at_chosen_speed(level)), as_made=level))


def play_mode(window: Window, mode: Mode, left: LeftRound | None = None) -> Mode:
    """Play until Esc; first of all, the round that was left. Return the mode of the last round."""
    mode = as_puzzle(mode)
    with suppress(Leave):
        while True:
            try:
                mode = _ask_what_next(window, mode, *_play_round(window, mode, left))
            except Restart:
                mode = mode.again()
            except Instead as instead:
                mode = instead.mode
            left = None
    return mode


def _with_key(level: Level) -> Level:
    """So its rounds stay with it even if another window renames it."""
    return level.changed(key=table_of(level).level_key)


def _play_round(window: Window, mode: Mode, left: LeftRound | None) -> tuple[Played, Controls]:
    """Play a round to its end. Esc raises Leave, and R raises Restart."""
    start, keeper = left or (
        mode.new_replay(),
        Keeper(table_of(mode.level), changed_rules()) if mode.is_kept else None,
    )
    page, controls = _show(window, mode, start, keeper)
    if result_of(page.arena) != start.result:
        raise Fault("it no longer plays as it did; undo any change to the rules")
    recorder = Recorder(page.arena, start)
    if keeper:
        _follow(page, recorder, keeper, mode)
    if not left:
        wait_until_ready(page, controls, start, mode, news_of(keeper))
    stars = known_stars() if mode.ends_at_goal else 0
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
    played = Played(page, recorder.so_far(), keeper)
    if (clear := page.goal.clear) and mode.ends_at_goal:
        played.card = [*mode.news_of_clear(clear), *_new_looks(stars, known_stars())]
    return played, controls


def _new_looks(before: int, now: int) -> list[Line]:
    names = " and ".join(look.skin.name for look in LOOKS if before < look.stars <= now)
    return [Line(f"New look: {names}! Press L in the menu.", GOLD_COLOR)] if names else []


def _show(
    window: Window, mode: Mode, replay: Replay, keeper: Keeper | None
) -> tuple[RoundPage, Controls]:
    """Open a page on the round as far as it has come. Changed rules would lead a ghost astray."""

    def add_ghost(page: RoundPage) -> None:
        if mode.ghost and not changed_rules():
            Race(page, mode.ghost)

    page = page_at(window, replay, replay.result.moves, add_ghost)
    if keeper and not mode.ends_at_goal:
        page.show_high_score(keeper.best, keeper.best_name)
    mode.dress(page)
    controls = mode.controls(page, replay)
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
        verdict = mode.verdict(played)
        if played.card is not None:
            # The card says the rest.
            played.page.show_clear(played.card)
            verdict = Verdict(Line(""), news_of(played.keeper), verdict.keys)
        if (key := controls.ask(*verdict)) != "v":
            if following := mode.after_round(played, key):
                return following
        elif show_replay(window, played.replay):
            return mode.racing(played.replay)
        else:
            played.page, controls = _show(window, mode, played.replay, played.keeper)
