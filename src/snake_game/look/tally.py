"""The score line of a duel: a column for each snake, with its rounds and its fruit."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from snake_game import constants
from snake_game.look import art
from snake_game.look.skins import DEAD_EYES, Skin
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

## Four columns fill the narrowest page. Fewer are wider, up to a limit.
ROW_WIDTH: Final = 584
WIDEST_COLUMN: Final = 190
NAME_Y: Final = 290
NOTE_Y: Final = 274
## From a column's left edge: the middle of its head, and the start of its words.
HEAD_X: Final = 15
WORDS_X: Final = 32
## A name or a note up to this many times too wide is written smaller. A longer one is cut.
MOST_SQUEEZE: Final = 1.2
## From one round's mark to the next.
MARK_STEP: Final = 13


class Tally:
    """Draws a duel's score line, and redraws a snake's column only when it changes."""

    def __init__(self, names: Mapping[Skin, str]) -> None:
        """Share the line among the snakes, which are called by those names."""
        step = ROW_WIDTH / len(names)
        width = min(step, WIDEST_COLUMN)
        lefts = (step * (place + 0.5) - (ROW_WIDTH + width) / 2 for place in range(len(names)))
        self._columns: dict[Skin, Panel[int, str, bool]] = {
            skin: Panel(partial(_draw_column, left, width - WORDS_X, skin, name))
            for (skin, name), left in zip(names.items(), lefts, strict=True)
        }

    def show(self, skin: Skin, wins: int, note: str, *, is_alive: bool = True) -> None:
        """Show a snake's wins beside its name, and the note under it."""
        self._columns[skin].show(wins, note, is_alive)


def _draw_column(
    left: float, width: float, skin: Skin, name: str, pen: Pen, wins: int, note: str, is_alive: bool
) -> None:
    def write(text: str, y: float, font: fonts.Font, color: str, room: float) -> float:
        text = fonts.shorten(text, font, room * MOST_SQUEEZE)
        pen.text(text, (left + WORDS_X, y), font := fonts.fitted(text, font, room), color, "left")
        return left + WORDS_X + fonts.measure(text, font)

    head = skin.face if is_alive else art.together(f"{skin.head.name} dead", skin.head, DEAD_EYES)
    pen.picture(head, (left + HEAD_X, (NAME_Y + NOTE_Y) / 2))
    marks = MARK_STEP * (constants.ROUNDS_TO_WIN + 0.5)
    x = write(name, NAME_Y, fonts.SMALL_STRONG, skin.color, width - marks)
    write(note, NOTE_Y, fonts.SMALL, constants.TEXT_COLOR, width)
    for number in range(constants.ROUNDS_TO_WIN):
        side, color = (10, constants.GOLD_COLOR) if number < wins else (6, constants.WALL_COLOR)
        pen.box(Box(round(x) + MARK_STEP * (number + 1), NAME_Y, side, side), color)
