"""The score line of a duel: a column for each snake, with its rounds and its fruit."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from snake_game import constants
from snake_game.look import art
from snake_game.look.skins import DEAD_EYES, Skin
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

## Four columns fill the narrowest page. Fewer stand further apart.
COLUMN_WIDTH: Final = 146
ROW_WIDTH: Final = 584
NAME_Y: Final = 290
NOTE_Y: Final = 274
## From a column's left edge: the middle of its head, and the start of its words.
HEAD_X: Final = 15
WORDS_X: Final = 32
NOTE_WIDTH: Final = COLUMN_WIDTH - WORDS_X
## A note up to this many times too wide is written smaller. A longer one is cut.
MOST_SQUEEZE: Final = 1.2
## From one round's mark to the next.
MARK_STEP: Final = 13


class Tally:
    """A column is drawn again only when it has changed."""

    def __init__(self, skins: Sequence[Skin]) -> None:
        """Share the line among the snakes."""
        step = ROW_WIDTH / len(skins)
        lefts = (
            step * (place + 0.5) - (ROW_WIDTH + COLUMN_WIDTH) / 2 for place in range(len(skins))
        )
        self._columns: dict[Skin, Panel[int, str, bool]] = {
            skin: Panel(partial(_draw_column, left, skin))
            for skin, left in zip(skins, lefts, strict=True)
        }

    def show(self, skin: Skin, wins: int, note: str, *, is_alive: bool = True) -> None:
        """Show a snake's rounds beside its name, and a few words under it."""
        self._columns[skin].show(wins, note, is_alive)


def _draw_column(left: float, skin: Skin, pen: Pen, wins: int, note: str, is_alive: bool) -> None:
    head = skin.face if is_alive else art.together(f"{skin.head.name} dead", skin.head, DEAD_EYES)
    pen.picture(head, (left + HEAD_X, (NAME_Y + NOTE_Y) / 2))
    x = left + WORDS_X
    pen.text(skin.name, (x, NAME_Y), fonts.SMALL_STRONG, skin.color, "left")
    note = fonts.shorten(note, fonts.SMALL, NOTE_WIDTH * MOST_SQUEEZE)
    pen.text(note, (x, NOTE_Y), fonts.fitted(note, fonts.SMALL, NOTE_WIDTH), align="left")
    x += fonts.measure(skin.name, fonts.SMALL_STRONG)
    for number in range(constants.ROUNDS_TO_WIN):
        side, color = (10, constants.GOLD_COLOR) if number < wins else (6, constants.WALL_COLOR)
        pen.box(Box(round(x) + MARK_STEP * (number + 1), NAME_Y, side, side), color)
