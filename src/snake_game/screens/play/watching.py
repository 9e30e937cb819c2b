"""Watching the autopilot: its pace, and the path that it plans."""

from contextlib import suppress
from itertools import pairwise
from typing import Final

from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.levels.level import Level
from snake_game.game.piloting import let_steer
from snake_game.look.path import PlannedPath
from snake_game.main import play
from snake_game.screens.play.controls import Actions, Controls, Restart
from snake_game.screens.play.endings import ask_after_round
from snake_game.screens.play.page import RoundPage
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.page import Keys
from snake_game.ui.window import Window

## In moves a second. The level's own speed is one of the paces too.
PACES: Final = (1, 2, 5, 10, 30, 60, 120, 240, 480, 960)
WATCH_KEYS: Final = {"+": "Faster", "-": "Slower", "Tab": "Path", "Space": "Pause", "Esc": "Back"}


def watch_level(window: Window, level: Level, seed: int | None = None) -> None:
    """Let the autopilot play the level, until Esc. It sets no record."""
    with suppress(Leave):
        while True:
            with suppress(Restart):
                _watch_round(RoundPage(window, level, seed))


def viewer_controls(page: RoundPage, keys: Keys, commands: Actions) -> Controls:
    """Return the controls of a round that is only watched, in which + and - set the pace."""
    paces = sorted({*PACES, page.arena.level.speed})

    def change_pace(step: int) -> None:
        place = paces.index(controls.pace.speed) + step
        controls.pace.speed = paces[max(0, min(place, len(paces) - 1))]
        page.captions.show_corner(1, Line(f"Speed {controls.pace.speed:g}"))

    # On many keyboards + is Shift and =, so = counts as well.
    faster, slower = (lambda: change_pace(1)), (lambda: change_pace(-1))
    controls = Controls(page, keys, {}, {"+": faster, "=": faster, "-": slower, **commands})
    change_pace(0)
    return controls


def _watch_round(page: RoundPage) -> None:
    arena, (snake,) = page.arena, page.arena.snakes
    pilot, path = pilot_for(arena.level), PlannedPath(page.scene.stage, arena.grid)
    controls = viewer_controls(page, WATCH_KEYS, {"tab": path.toggle})
    controls.before_frame.append(lambda: path.show(() if arena.is_over else pairwise(pilot.route)))

    def wait_for_tick() -> None:
        let_steer(pilot, arena, snake)
        controls.wait_for_tick()

    play(arena, wait_for_tick)
    ask_after_round(controls, arena, [], {"Enter": "Play again"})
