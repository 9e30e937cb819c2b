"""The crossed-out loudspeaker that every page shows while the game is muted."""

from typing import Final

from snake_game.constants import MUTED_COLOR, PAGE_SIZE
from snake_game.core.storage import settings
from snake_game.ui.pen import Pen

## A loudspeaker, and the two strokes of a cross.
OUTLINES: Final = (
    ((-10, -3), (-7, -3), (-2, -7), (-2, 7), (-7, 3), (-10, 3)),
    ((1, -3), (2, -4), (9, 3), (8, 4)),
    ((1, 3), (2, 4), (9, -3), (8, -4)),
)
## From the page's right edge and from its lower one.
INSET: Final = (13, 8)


class MuteMark:
    """Lies in the lower right corner, under the footer."""

    def __init__(self, page_width: float) -> None:
        """Show the mark on a page of that width, if the game is muted."""
        self._pen = Pen()
        self._x, self._y = page_width / 2 - INSET[0], INSET[1] - PAGE_SIZE / 2
        self.draw()

    def draw(self) -> None:
        """Show or hide the mark, as the setting is now."""
        self._pen.clear()
        for outline in () if settings.current().has_sound else OUTLINES:
            self._pen.polygon(tuple((self._x + x, self._y + y) for x, y in outline), MUTED_COLOR)
