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
from snake_game.ui.redraw import Panel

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
        self._flash, self._name = Panel(self._draw_flash), Panel(self._write_name)
        self._clear: Clear | None = None
        self._since = now()

    def show(self, clear: Clear | None) -> None:
        """Draw this frame of the clear; one that was not shown before starts now."""
        if clear is not self._clear:
            self._clear, self._since = clear, now()
        age = now() - self._since
        rows = clear.rows if clear and age < FLASH_SECONDS else []
        self._flash.show(rows, max(0, 1 - (age / FLASH_SECONDS) ** 2), repaints=False)
        self._name.show(clear if age <= NAME_SECONDS else None, repaints=False)

    def _draw_flash(self, pen: Pen, rows: list[int], share: float) -> None:
        board = self._board
        for cell in filter(board.grid.contains, (Cell(0, row) for row in rows)):
            bar = board.box._replace(y=board.point(cell)[1], height=board.cell_size * share)
            pen.box(bar, constants.TEXT_COLOR)

    def _write_name(self, pen: Pen, clear: Clear | None) -> None:
        if clear is None:
            return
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
                pen.text(text, (x, y), font, color)
                y -= LINE_HEIGHT
