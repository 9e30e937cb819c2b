"""The small round that the autopilot plays beside the main menu."""

from itertools import count, cycle
from typing import Final

from snake_game.constants import THEME_NAMES
from snake_game.core.autopilot.careful import CarefulPilot
from snake_game.core.levels.level import Level
from snake_game.core.storage import settings
from snake_game.game.arena import Arena
from snake_game.game.piloting import let_steer
from snake_game.look.scene import Scene
from snake_game.look.scenery import draw_ground
from snake_game.look.surface import Surface
from snake_game.look.themes import THEMES
from snake_game.main import tick
from snake_game.screens.play.pace import Pace
from snake_game.ui.board import board_in
from snake_game.ui.events import Event
from snake_game.ui.geometry import Box
from snake_game.ui.window import Window

LEVEL: Final = Level(
    "Showcase",
    (
        "..............",
        "..T.......o...",
        "..............",
        "........##....",
        "..............",
        "..sssX........",
        "..............",
        "....##........",
        ".........M....",
        "...........T..",
        "..............",
    ),
    speed=5,
).changed(fruit=2, monsters=1)
## At this score the board is still easy to read, and the next round begins.
LAST_SCORE: Final = 25

_rounds = count()


class Showcase:
    """Each one is set in the next theme."""

    def __init__(self, window: Window, box: Box) -> None:
        """Begin a round in that box of the page."""
        number = next(_rounds)
        board, theme = board_in(box, LEVEL.grid), THEMES[THEME_NAMES[number % len(THEME_NAMES)]]
        draw_ground(window.pen, board, theme)
        self._arena, self._pilot = Arena(LEVEL, number), CarefulPilot()
        surface = Surface(board, theme, is_smooth=settings.current().is_smooth)
        self._scene = Scene(surface, self._arena)
        self._pace = Pace(window, LEVEL.speed)
        # A menu may stand open for hours, and so slow a snake glides well at half the frames.
        self._is_drawn = cycle((True, False))

    @property
    def is_over(self) -> bool:
        """Whether it is time for another round."""
        (scoreboard,) = self._arena.scoreboards.values()
        return scoreboard.score >= LAST_SCORE or (self._arena.is_over and self._scene.is_still)

    def next_event(self) -> Event | None:
        """Play for one frame, or until the player does something."""
        arena = self._arena
        if not arena.is_over and self._pace.take_tick():
            let_steer(self._pilot, arena, arena.snakes[0])
            tick(arena)
        if next(self._is_drawn):
            self._scene.draw(self._pace.moment)
        return self._pace.wait()
