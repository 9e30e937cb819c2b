"""The page on which Blocks is played. It redraws only what has changed."""

from collections.abc import Mapping
from typing import Final

from snake_game import constants
from snake_game.arcade.blocks import art, keys
from snake_game.arcade.blocks.constants import SPRINT_LINES, SPRINT_TABLE, WELL_HEIGHT, WELL_WIDTH
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.line_clear_effect import LineClearEffect
from snake_game.arcade.blocks.piece import Piece
from snake_game.arcade.blocks.well import Well
from snake_game.core.grid import Cell, Grid
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.geometry import Box, Point
from snake_game.ui.page import draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel, Stamps
from snake_game.ui.shapes import Art, repaint
from snake_game.ui.window import Window

## The visible rows of the well.
BOARD: Final = Board(Grid(WELL_WIDTH, WELL_HEIGHT), cell_size=24, middle=(0, 22))
## The side of a block in the Hold and Next frames.
PREVIEW_SIZE: Final = 20
## From one of the coming pieces to the next.
PREVIEW_SPACING: Final = 54
## From a frame's upper edge to the middle of its name.
NAME_DROP: Final = 18
## Each frame beside the well, by its name.
FRAMES: Final = {
    "Hold": Box(-208, 217, 144, 96),
    "Next": Box(208, 163, 144, 204),
    "Score": Box(-208, -45, 144, 64),
    "Level": Box(-208, -117, 144, 64),
    "Lines": Box(-208, -189, 144, 64),
    "High score": Box(208, -45, 144, 64),
}
## The frames that hold a number.
FIGURES: Final = ("Score", "Level", "Lines", "High score")
## What a sprint shows in them instead.
SPRINT_FIGURES: Final = ("Time", "Lines", "To go", "Best time")
LEGEND_BOX: Final = Box(208, -153, 144, 136)
LEGEND: Final = {
    ("left", "right"): "Move",
    ("turn", "also turn"): "Turn",
    ("turn back",): "Turn back",
    ("lower",): "Lower",
    ("drop",): "Drop",
    ("hold", "also hold"): "Hold",
}
CLEAR_NAME_POINT: Final = (-208, 134)


class BlockLayer:
    """Blocks that are drawn together. A block that stays as it was is never stamped again."""

    def __init__(self, size: float) -> None:
        """Start empty; every block will have that side."""
        self._pictures: Mapping[Point, Art] = {}
        self._stamps = Stamps[tuple[str, Point]](
            lambda pen, block: pen.picture(self._pictures[block[1]], block[1], size)
        )

    def show(self, pictures: Mapping[Point, Art]) -> None:
        """Show these pictures, and no others."""
        self._pictures = pictures
        # By name, as a turtle is slow to change its shape.
        self._stamps.show(sorted((picture.name, point) for point, picture in pictures.items()))
        repaint()


class PlayPage:
    """Shows one game."""

    def __init__(self, window: Window, best: int, *, is_sprint: bool = False) -> None:
        """Begin a page with an empty well, its frames, and the score to beat."""
        window.new_page(cell_size=BOARD.cell_size)
        draw_footer(window, {"P": "Pause", "M": "Mute", "Esc": "Pause, then back"})
        BOARD.draw_floor(window.pen)
        _draw_frames(
            window.pen, dict(zip(FIGURES, SPRINT_FIGURES, strict=True)) if is_sprint else {}
        )
        _draw_legend(window.pen)
        self._best = best
        self._figures = {name: Panel(_draw_figure) for name in FIGURES}
        self._stack, self._ghost, self._piece = (BlockLayer(BOARD.cell_size) for _ in range(3))
        self._held, self._coming = BlockLayer(PREVIEW_SIZE), BlockLayer(PREVIEW_SIZE)
        self._line_clear = LineClearEffect(BOARD, CLEAR_NAME_POINT)
        self._shown_well: Well | None = None
        self._shown_piece: Piece | None = None

    def show(self, game: Game) -> None:
        """Bring the page up to date with the game."""
        if game.well is not self._shown_well:
            blocks = game.well.blocks
            self._stack.show(_in_well({cell: art.BLOCKS[kind] for cell, kind in blocks.items()}))
        if game.well is not self._shown_well or game.piece is not self._shown_piece:
            self._show_piece(game)
            self._show_previews(game)
        self._shown_well, self._shown_piece = game.well, game.piece

        for name, figure in zip(FIGURES, self._figures_of(game), strict=True):
            self._figures[name].show(FRAMES[name], figure)
        self._line_clear.show(None if game.ending else game.score.last_clear)

    def hide_blocks(self) -> None:
        """Empty the well and the frames until the next `show`, so that a pause is no help."""
        for layer in (self._stack, self._ghost, self._piece, self._held, self._coming):
            layer.show({})
        self._shown_well = None

    def _figures_of(self, game: Game) -> tuple[int | str, ...]:
        score = game.score
        if not game.is_sprint:
            return (score.points, score.level, score.lines, max(score.points, self._best))
        as_time = SPRINT_TABLE.score_text
        # While it runs, the clock shows tenths: hundredths would be a blur.
        time = as_time(game.milliseconds)[: None if game.ending else -1]
        best = min(filter(None, (self._best, game.result)), default=0)
        return (
            time,
            score.lines,
            max(0, SPRINT_LINES - score.lines),
            as_time(best) if best else "-",
        )

    def _show_piece(self, game: Game) -> None:
        piece = game.piece
        ghost = set() if game.ending else set(game.well.landing(piece).cells) - set(piece.cells)
        # The piece that ends a sprint has gone with its rows.
        cells = () if game.is_won else piece.cells
        self._ghost.show(_in_well(dict.fromkeys(ghost, art.GHOSTS[piece.kind])))
        self._piece.show(_in_well(dict.fromkeys(cells, art.BLOCKS[piece.kind])))

    def _show_previews(self, game: Game) -> None:
        if game.held:
            picture = art.BLOCKS[game.held] if game.can_hold else art.SPENT
            self._held.show(dict.fromkeys(_preview(FRAMES["Hold"], 0, game.held), picture))
        self._coming.show(
            {
                point: art.BLOCKS[kind]
                for place, kind in enumerate(game.coming)
                for point in _preview(FRAMES["Next"], place, kind)
            }
        )


def _in_well(pictures: Mapping[Cell, Art]) -> dict[Point, Art]:
    return {BOARD.point(cell): each for cell, each in pictures.items() if BOARD.grid.contains(cell)}


def _preview(frame: Box, place: int, kind: str) -> list[Point]:
    y = frame.y + frame.height / 2 - 6 - PREVIEW_SPACING * (place + 1)
    return art.points_around((frame.x, y), kind, PREVIEW_SIZE)


def _draw_figure(pen: Pen, frame: Box, figure: int | str) -> None:
    pen.text(str(figure), (frame.x, frame.y - NAME_DROP / 2), fonts.HEADING)


def _draw_frames(pen: Pen, other_names: Mapping[str, str]) -> None:
    for name, frame in FRAMES.items():
        pen.panel(frame)
        point = (frame.x, frame.y + frame.height / 2 - NAME_DROP)
        pen.text(other_names.get(name, name), point, fonts.SMALL_STRONG, constants.MUTED_COLOR)


def _draw_legend(pen: Pen) -> None:
    pen.panel(LEGEND_BOX)
    reach = LEGEND_BOX.width / 2 - 9
    for place, (actions, job) in enumerate(LEGEND.items()):
        y, hint = LEGEND_BOX.y + 20 * (2.5 - place), keys.named(*actions)
        room = 2 * reach - fonts.measure(job, fonts.SMALL) - 4
        font = fonts.fitted(hint, fonts.SMALL_STRONG, room)
        pen.text(hint, (LEGEND_BOX.x - reach, y), font, align="left")
        pen.text(job, (LEGEND_BOX.x + reach, y), fonts.SMALL, constants.MUTED_COLOR, "right")
