"""The answer to a clear: its rows flash, and it is named beside the well. Play never waits."""

from typing import Final

from snake_game import constants
from snake_game.arcade.blocks.scoring import Clear, Spin
from snake_game.core.grid import Cell
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.clock import now
from snake_game.ui.geometry import Point
from snake_game.ui.pen import Pen

## How long a cleared row's bright bar takes to close.
FLASH_SECONDS: Final = 0.2
NAME_SECONDS: Final = 2
## From one line of the name to the next.
LINE_HEIGHT: Final = 24
## For 0 to 4 lines.
LINE_NAMES: Final = ("", "Single", "Double", "Triple", "Tetris!")
SPIN_NAMES: Final = {Spin.NONE: "", Spin.MINI: "Mini T-spin", Spin.FULL: "T-spin"}


class LineClearEffect:
    """Shows the latest clear for a moment."""

    def __init__(self, board: Board, point: Point) -> None:
        """Flash the rows of that board, and write from that point down."""
        self._board = board
        self._point = point
        self._flash_pen, self._name_pen = Pen(), Pen()
        self._clear: Clear | None = None
        self._since = now()
        self._is_over = True

    def show(self, clear: Clear | None) -> None:
        """Draw this frame of the clear; one that was not shown before starts now."""
        if clear is not self._clear:
            self._clear, self._since, self._is_over = clear, now(), False
            self._name_pen.clear()
            if clear:
                self._write_name(clear)
        if self._is_over:
            return
        age = now() - self._since
        self._flash_pen.clear()
        if clear and age < FLASH_SECONDS:
            self._draw_flash(clear, 1 - (age / FLASH_SECONDS) ** 2)
        elif age > NAME_SECONDS:
            self._name_pen.clear()
            self._is_over = True

    def _draw_flash(self, clear: Clear, share: float) -> None:
        board = self._board
        for cell in filter(board.grid.contains, (Cell(0, row) for row in clear.rows)):
            bar = board.box._replace(y=board.point(cell)[1], height=board.cell_size * share)
            self._flash_pen.box(bar, constants.TEXT_COLOR)

    def _write_name(self, clear: Clear) -> None:
        lines = (
            (SPIN_NAMES[clear.spin], fonts.HEADING, constants.GOLD_COLOR),
            (LINE_NAMES[len(clear.rows)], fonts.HEADING, constants.GOLD_COLOR),
            ("Back to back" if clear.is_back_to_back else "", fonts.STRONG, constants.ACCENT_COLOR),
            (f"Combo {clear.combo}" if clear.combo else "", fonts.STRONG, constants.ACCENT_COLOR),
            (f"+{clear.points}", fonts.STRONG, constants.TEXT_COLOR),
        )
        x, y = self._point
        for text, font, color in lines:
            if text:
                self._name_pen.text(text, (x, y), font, color)
                y -= LINE_HEIGHT
