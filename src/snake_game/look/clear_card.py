"""The card shown when a level is cleared: its stars, the moves against par, and any news."""

import math
from collections.abc import Sequence
from typing import Final

from snake_game import constants
from snake_game.core.color import mix
from snake_game.core.levels.level import Level
from snake_game.core.text import counted
from snake_game.game.events import Cleared
from snake_game.look import art
from snake_game.look.goal_captions import most_moves_for
from snake_game.look.surface import Moment
from snake_game.ui import fonts
from snake_game.ui.card import Line, wrapped
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

WIDTH: Final = 380
## The card's height with no line of news, and what each such line adds.
HEIGHT: Final = 214
LINE_HEIGHT: Final = 22
STAR_SIZE: Final = 54
BAR_WIDTH: Final = 320
## The last step is seen before the card comes, and then a star arrives after each pause.
DELAY_SECONDS: Final = 0.45
STAR_SECONDS: Final = 0.3
CARD_SECONDS: Final = DELAY_SECONDS + 4 * STAR_SECONDS


class ClearCard:
    """A card over the middle of the board, on which the stars appear one by one."""

    def __init__(self, level: Level, clear: Cleared, news: Sequence[Line], *, moves: bool) -> None:
        """Start hidden. `news` fills the lower part, and `moves` turns the animation on."""
        self._level, self._clear, self._is_animated = level, clear, moves
        self._lines = wrapped(news, fonts.BODY, WIDTH - 32)
        self._box = Box(0, 14, WIDTH, HEIGHT + LINE_HEIGHT * len(self._lines))
        self._top = self._box.y + self._box.height / 2
        self._card, self._stars = Panel(self._draw_card), Panel(self._draw_stars)
        self._born: float | None = None

    def draw(self, moment: Moment) -> None:
        """Show the card at that moment."""
        self._born = moment.time if self._born is None else self._born
        age = moment.time - self._born if self._is_animated else math.inf
        if age >= DELAY_SECONDS:
            stars = max(0, min((age - DELAY_SECONDS) / STAR_SECONDS - 0.5, self._clear.stars))
            self._card.show()
            self._stars.show(stars)

    def _draw_card(self, pen: Pen) -> None:
        top, moves, par = self._top, self._clear.moves, self._level.par
        pen.panel(self._box, constants.GOLD_COLOR)
        pen.text("Cleared", (0, top - 26), fonts.HEADING, constants.GOLD_COLOR)
        against = f"{abs(moves - par)} {'over' if moves > par else 'under'} par"
        against = f", {'on par' if moves == par else against}" * bool(par)
        pen.text(counted(moves, "move") + against, (0, top - 132), fonts.STRONG)
        if par:
            self._draw_bar(pen, top - 164)
        for place, (text, color) in enumerate(self._lines):
            pen.text(text, (0, top - HEIGHT + 4 - LINE_HEIGHT * place), color=color)

    def _draw_bar(self, pen: Pen, y: float) -> None:
        """Draw the bar that compares the moves with par. Fewer moves lie further left."""
        level, moves = self._level, self._clear.moves
        most = max(2 * level.par, moves)

        def x_of(count: int) -> float:
            return BAR_WIDTH * (count / most - 0.5)

        for count, share in ((most, 0.2), (most_moves_for(level, 2), 0.55), (level.par, 1)):
            color = mix(constants.BUTTON_COLOR, constants.GOLD_COLOR, share)
            pen.box(Box((x_of(0) + x_of(count)) / 2, y, x_of(count) - x_of(0), 10), color)
        x = x_of(moves)
        pen.polygon(((x, y + 2), (x - 7, y + 15), (x + 7, y + 15)), constants.TEXT_COLOR)
        label = (max(x_of(level.par), 30 - BAR_WIDTH / 2), y - 18)
        pen.text(f"Par {level.par}", label, fonts.SMALL, constants.MUTED_COLOR)

    def _draw_stars(self, pen: Pen, stars: float) -> None:
        for place in range(3):
            point, share = (1.2 * STAR_SIZE * (place - 1), self._top - 80), min(stars - place, 1)
            if share < 1:
                pen.picture(art.MISSED_STAR, point, STAR_SIZE)
            if share > 0:
                # It grows a little too large, and settles.
                size = STAR_SIZE * (share + 0.6 * math.sin(math.pi * share) * share)
                pen.picture(art.EARNED_STAR, point, size)
