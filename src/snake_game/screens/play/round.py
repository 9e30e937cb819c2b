"""The one loop that plays round after round of any mode."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from snake_game.core.dice import new_seed
from snake_game.core.levels.level import Level
from snake_game.core.replays.replay import Replay
from snake_game.core.rules_check import changed_rules, changed_rules_on
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.players import current_player
from snake_game.core.storage.scores import table_of
from snake_game.core.storage.settings import at_chosen_speed, choose_speed
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.playback import page_at
from snake_game.screens.play.played import SoloRound
from snake_game.screens.play.puzzle import as_puzzle
from snake_game.screens.play.race import Race
from snake_game.screens.play.ready import wait_until_ready
from snake_game.ui.events import Leave
from snake_game.ui.scores import tell_of_repair
from snake_game.ui.window import Window


def play_level(window: Window, level: Level, seed: int | None = None) -> None:
    """Let the player play the level, at its speed, until Esc. A seed makes each round the same."""
    play_mode(window, Mode(_with_key(level), seed, is_kept=not level.own_pieces))


def play_at_chosen_speed(window: Window, level: Level) -> None:
    """Play the level at the player's chosen speed for it, and remember any new choice."""
    remember = partial(choose_speed, level)
    play_mode(window, Mode(_with_key(at_chosen_speed(level)), on_speed=remember))


def play_mode(window: Window, mode: Mode, left: Keeper | None = None) -> Mode:
    """Play rounds until Esc, resuming `left` first if given. Return the last round's mode."""
    mode = as_puzzle(mode)
    with suppress(Leave):
        while True:
            try:
                mode = _play_round(window, mode, left)
            except Restart as restart:
                mode = mode.again(*restart.args)
            left = None
    return mode


def _with_key(level: Level) -> Level:
    """Return the level with its key in the score file, which survives a rename during play."""
    return level.changed(key=table_of(level).level_key)


def _play_round(window: Window, mode: Mode, left: Keeper | None) -> Mode:
    left = left or mode.round_left()
    rules = changed_rules_on(mode.level)
    keeper = left or (Keeper(table_of(mode.level), rules) if mode.is_kept else None)
    start = left.round.read() if left else _new_replay(mode)
    if not mode.level.is_bundled:
        # The player may have changed the par since the round was left.
        start = replace(start, level=replace(start.level, par=mode.level.par))
    played = SoloRound(start, keeper, partial(_show, window, mode, keeper))
    if not left and (instead := wait_until_ready(played, mode)):
        return instead
    played.play(mode.ghost, is_paused=bool(left))
    return mode.after(played)


def _new_replay(mode: Mode) -> Replay:
    return Replay(
        mode.level,
        new_seed() if mode.seed is None else mode.seed,
        name=current_player().name,
        date=date.today().isoformat(),
        ends_at_goal=mode.ends_at_goal,
        belongs_to=mode.belongs_to,
    )


def _show(window: Window, mode: Mode, keeper: Keeper | None, replay: Replay) -> Controls:
    """Show the round so far and return its controls. Under changed rules it has no ghost."""
    race = partial(Race, mode.ghost) if mode.ghost and not changed_rules() else None
    page = page_at(window, replay, replay.result.moves, race)
    if keeper and not mode.ends_at_goal:
        page.show_high_score(keeper.best, keeper.best_name)
    page.corner, controls = mode.corner, mode.controls(page, replay)
    tell_of_repair(window)
    return controls
