"""Watching the autopilot: its pace, and the path that it plans."""

from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Final

from snake_game.constants import GOLD_COLOR
from snake_game.core.autopilot.choice import Computer, pilot_for
from snake_game.core.dice import Dice
from snake_game.core.levels.level import Level
from snake_game.game.piloting import let_steer
from snake_game.game.referee import CirclingGuard
from snake_game.look.path import PlannedPath
from snake_game.main import play
from snake_game.screens.play.controls import Actions, Controls, Restart
from snake_game.screens.play.endings import ask_at_end
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.events import SIGN_STEPS, Leave
from snake_game.ui.page import Keys
from snake_game.ui.window import Window

PACE_KEYS: Final = {"+": "Faster", "-": "Slower"}
WATCH_KEYS: Final = {**PACE_KEYS, "Tab": "Path", "Space": "Pause", "Esc": "Back"}


def watch_level(
    window: Window,
    level: Level,
    seed: int | None = None,
    own: Computer | None = None,
    *,
    ends_at_goal: bool = False,
) -> None:
    """Let the autopilot, or the player's own pilot, play until Esc. No score is stored."""
    with suppress(Leave):
        while True:
            with suppress(Restart):
                page = RoundPage(window, level, seed)
                page.arena.goal.ends_round = ends_at_goal
                _watch_round(page, own)


def viewer_controls(
    page: RoundPage, keys: Keys, commands: Actions, *, has_corner: bool = True
) -> Controls:
    """Return the controls of a round that is only watched, in which + and - set the pace."""

    def change_pace(step: int) -> None:
        controls.pace.change_speed(step)
        if has_corner:
            page.captions.show_corner(1, Line(f"Speed {controls.pace.speed:g}"))

    pace_keys = {key: partial(change_pace, step) for key, step in SIGN_STEPS.items()}
    controls = Controls(page, keys, {}, {**pace_keys, **commands})
    change_pace(0)
    return controls


def _watch_round(page: RoundPage, own: Computer | None) -> None:
    arena, (snake,) = page.arena, page.arena.snakes
    pilot = own.new_pilot(Dice(arena.seed, "pilot")) if own else pilot_for(arena.level)
    path, guard = PlannedPath(page.scene.surface, arena.grid), CirclingGuard(arena)
    keys = {key: job for key, job in WATCH_KEYS.items() if not (own and key == "Tab")}
    controls = viewer_controls(page, keys, {"tab": path.toggle})
    if own:
        arena.rules.append(guard)
        page.captions.show_corner(-1, Line(own.name))
    page.before_frame.append(lambda _: path.show(() if arena.is_over else pairwise(pilot.route)))

    def wait_for_tick() -> None:
        let_steer(pilot, arena, snake)
        controls.wait_for_tick()

    play(arena, wait_for_tick)
    if arena.is_stopped:
        why = Line(f"No fruit in {guard.patience} moves: it goes in circles.")
        controls.ask(Line("Stopped", GOLD_COLOR), [why], {"Enter": "Play again"})
    else:
        ask_at_end(controls, [], {"Enter": "Play again"})
