"""The picture beside a menu, which shows what is selected: a small round, or some emblems."""

from collections.abc import Callable, Sequence
from itertools import count, cycle
from typing import Final

from snake_game.constants import DUEL_STRENGTHS
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.levels.level import CLASSIC, Level
from snake_game.core.rules_check import changed_rules
from snake_game.core.storage import settings
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel, starts_in_round
from snake_game.look.scene import Scene
from snake_game.look.scenery import FRAME, draw_ground, draw_start
from snake_game.look.skins import SKINS
from snake_game.look.surface import Surface
from snake_game.look.themes import Theme, theme_of
from snake_game.main import tick
from snake_game.screens.play.pace import Pace
from snake_game.ui.board import board_in
from snake_game.ui.events import Event
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import Art
from snake_game.ui.window import Window

## Where the picture is drawn. It stays clear of the description's panel under it.
BOX: Final = Box(130, 53, 272, 210)
## Small enough for each piece to be seen well.
SMALL: Final = Level(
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
).changed(fruit=2, monsters=1)
BARE: Final = Level("Showcase", (*["." * 14] * 5, SMALL.rows[5], *["." * 14] * 5))
## Moves a second for each cell of the board's width, so that any board is crossed as quickly.
SPEED: Final = 5 / SMALL.grid.width
## At this score the board is still easy to read, and the next round begins.
LAST_SCORE: Final = 25

_rounds = count()


class Showcase:
    """A demo round that the computer plays. If the rules were changed, it is a still picture."""

    def __init__(
        self,
        window: Window,
        level: Level,
        theme: Theme | None = None,
        snakes: int = 1,
        box: Box = BOX,
    ) -> None:
        """Begin a round on the level, in its own theme or in that one."""
        board, theme = board_in(box, level.grid), theme or theme_of(level)
        self.pace = Pace(window, min(SPEED * level.grid.width, 8))
        self._is_still = bool(changed_rules())
        if self._is_still:
            draw_start(Pen(), box, level, theme)
            return
        draw_ground(Pen(), board, theme, wraps=level.wraps)
        starts = starts_in_round(level, snakes, 0) if snakes > 1 else ()
        self._arena = Arena(level, next(_rounds), starts)
        self._pilots = Duel(self._arena, [COMPUTERS[DUEL_STRENGTHS[-1]]] * snakes)
        surface = Surface(board, theme, is_smooth=settings.current().is_smooth)
        self._scene = Scene(surface, self._arena, SKINS if snakes > 1 else ())
        # A menu may stand open for hours, and so slow a snake glides well at half the frames.
        self._is_drawn = cycle((True, False))

    @property
    def is_over(self) -> bool:
        """Whether it is time for another round."""
        if self._is_still:
            return False
        score = max(scoreboard.score for scoreboard in self._arena.scoreboards.values())
        return score >= LAST_SCORE or (self._arena.is_over and self._scene.is_still)

    def next_event(self) -> Event | None:
        """Play for one frame, or until the player does something."""
        if self._is_still:
            return self.pace.wait(is_still=True)
        if not self._arena.is_over and self.pace.take_tick():
            self._pilots.steer_computers()
            tick(self._arena)
            self.pace.haste = self._arena.haste
        if next(self._is_drawn):
            self._scene.draw(self.pace.moment)
        return self.pace.wait()


## Draws a menu entry's picture in BOX, and returns its Showcase if the picture moves.
Picture = Callable[[Window], Showcase | None]


def classic_round(window: Window) -> Showcase:
    """Return a demo round on a small bare board, in Classic's colours."""
    return Showcase(window, BARE, theme_of(CLASSIC))


def still_level(level: Level) -> None:
    """Draw the level as it starts."""
    draw_start(Pen(), BOX, level)


def emblems(pictures: Sequence[Art], columns: int = 3) -> None:
    """Draw the pictures side by side on a panel, in as many rows as it takes."""
    pen, rows = Pen(), -(-len(pictures) // columns)
    pen.panel(BOX.grown(FRAME))
    step = min((BOX.width - 20) / columns, (BOX.height - 20) / rows)
    for place, picture in enumerate(pictures):
        x, y = place % columns - (columns - 1) / 2, (rows - 1) / 2 - place // columns
        pen.picture(picture, (BOX.x + step * x, BOX.y + step * y), 0.72 * step)
