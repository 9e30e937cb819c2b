"""Watching the autopilot: its pace, and the path that it plans."""

from itertools import pairwise
from typing import Final

from snake_game import constants
from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level
from snake_game.game.arena import Arena
from snake_game.game.controls import Controls
from snake_game.game.piloting import board_state_of, steer
from snake_game.snake import Snake
from snake_game.ui import fonts
from snake_game.ui.page import draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Stamps
from snake_game.ui.shapes import Art
from snake_game.ui.window import Window

## In moves a second. The level's own speed is one of the paces too.
PACES: Final = (1, 2, 5, 10, 30, 60, 120, 240, 480, 960)
## A quicker pace makes several moves in each frame.
FRAMES_PER_SECOND: Final = round(1 / constants.FRAME_SECONDS)
## The footer of a watched round.
WATCH_KEYS: Final = {"+": "Faster", "-": "Slower", "Tab": "Path", "Space": "Pause", "Esc": "Back"}
## Where the pace is written, on the score's line.
PACE_POINT: Final = (210, 282)
## One step of the planned path.
ARROW: Final = Art("path arrow", ((((5, 0), (-4, 5), (-1, 0), (-4, -5)), constants.GOLD_COLOR),))


class Watching:
    """Takes the place of Controls: the autopilot steers, and the keys change what is seen."""

    def __init__(self, window: Window, arena: Arena, snake: Snake, level: Level) -> None:
        """Start at the level's speed, with the path hidden."""
        self._arena = arena
        self._snake = snake
        self._pilot = pilot_for(level)
        self._paces = sorted({*PACES, level.speed})
        self._moves_left_in_frame = 0
        self._shows_path = False
        self._arrows = Stamps(self._stamp_arrow)
        self._pace_pen = Pen()
        # On many keyboards + is Shift and =, so = counts as well.
        actions = {"+": self._faster, "=": self._faster, "-": self._slower}
        self._controls = Controls(window, snake, level.speed, actions | {"tab": self._toggle_path})
        self._set_pace(level.speed)
        draw_footer(window, WATCH_KEYS)

    def wait_for_tick(self) -> None:
        """Let the pilot steer; then, if this frame has had its moves, wait for the next."""
        steer(self._snake, self._pilot.choose(board_state_of(self._arena, self._snake)))
        if not self._moves_left_in_frame:
            self._draw_path()
            self._controls.wait_for_tick()
            self._moves_left_in_frame = self._moves_per_frame
        self._moves_left_in_frame -= 1

    def _faster(self) -> None:
        self._set_pace(min((pace for pace in self._paces if pace > self._pace), default=self._pace))

    def _slower(self) -> None:
        self._set_pace(max((pace for pace in self._paces if pace < self._pace), default=self._pace))

    def _set_pace(self, pace: int) -> None:
        self._pace = pace
        self._moves_per_frame = max(1, pace // FRAMES_PER_SECOND)
        self._controls.clock.period = self._moves_per_frame / pace
        self._pace_pen.clear()
        self._pace_pen.text(f"Speed {pace}", PACE_POINT, fonts.SMALL, constants.MUTED_COLOR)

    def _toggle_path(self) -> None:
        self._shows_path = not self._shows_path
        self._draw_path()

    def _draw_path(self) -> None:
        self._arrows.show(pairwise(self._pilot.route if self._shows_path else ()))

    def _stamp_arrow(self, pen: Pen, step: tuple[Cell, Cell]) -> int:
        board = self._arena.board
        point, heading = board.point(step[0]), board.grid.heading_between(*step)
        return pen.picture(ARROW, point, board.cell_size, heading)
