"""Before a duel's round, a tag beside each snake says whose it is, and an arrow where it heads."""

from collections.abc import Mapping, Sequence
from typing import Final

from snake_game.constants import PAGE_COLOR
from snake_game.core.grid import OFFSETS
from snake_game.game.arena import Arena
from snake_game.snake import Snake
from snake_game.ui import fonts
from snake_game.ui.board import Board
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box
from snake_game.ui.pen import CORNER_RADIUS, Pen
from snake_game.ui.redraw import Panel

TAG_HEIGHT: Final = 22
## On each side of a tag's text.
PADDING: Final = 8
## An arrow's length, and how far from the head's edge a tag keeps to leave room for it.
ARROW_SIZE: Final = 14
ARROW_ROOM: Final = 20
## An arrow that points right from 0, and the dark rim that sets it off on a light board.
ARROW: Final = (0.25 + 0.55j, 1.15, 0.25 - 0.55j)
RIM: Final = (0.1 + 0.8j, 1.42, 0.1 - 0.8j)


class NameTags:
    """The tags lie where they hide least of the snakes, of the way ahead and of each other."""

    def __init__(self, board: Board, area: Box, arena: Arena, tags: Mapping[Snake, Line]) -> None:
        """Write each snake's tag in its colour, within the area."""
        self._board, self._area, self._tags = board, area, tags
        self._heads = {snake: board.point(arena.cell_of(snake)) for snake in tags}
        self._arrows = Panel(self._draw_arrows)
        self._pen = Pen()
        size = board.cell_size
        cells = arena.cells_of(segment for snake in tags for segment in snake.segments)
        for snake in tags:
            heading = round(snake.heading())
            cells.append(arena.cell_of(snake).beside(heading).beside(heading))
        taken = [Box(*board.point(cell), size, size) for cell in cells]
        taken += [Box(*head, size, size).grown(ARROW_SIZE) for head in self._heads.values()]
        for snake, (text, color) in tags.items():
            width = fonts.measure(text, fonts.SMALL_STRONG) + 2 * PADDING
            taken.append(box := self._best_place(snake, width, taken))
            self._pen.box(box.grown(2), PAGE_COLOR, CORNER_RADIUS + 2)
            self._pen.box(box, color, CORNER_RADIUS)
            self._pen.text(text, (box.x, box.y), fonts.SMALL_STRONG, PAGE_COLOR)

    def draw(self) -> None:
        """Point each arrow the way that its snake heads now."""
        self._arrows.show({snake: round(snake.heading()) for snake in self._heads})

    def erase(self) -> None:
        """Erase the tags and the arrows."""
        self._heads = {}
        self._pen.clear()
        self.draw()

    def _best_place(self, snake: Snake, width: float, taken: Sequence[Box]) -> Box:
        x, y = self._heads[snake]
        reach = self._board.cell_size / 2 + ARROW_ROOM
        across, up = reach + width / 2, reach + TAG_HEIGHT / 2
        most_x = (self._area.width - width) / 2
        most_y = (self._area.height - TAG_HEIGHT) / 2
        places = (
            Box(
                max(-most_x, min(x + dx, most_x)),
                max(self._area.y - most_y, min(y + dy, self._area.y + most_y)),
                width,
                TAG_HEIGHT,
            )
            for dx, dy in ((0, up), (0, -up), (across, 0), (-across, 0))
        )
        return min(places, key=lambda place: sum(_overlap(place, box) for box in taken))

    def _draw_arrows(self, pen: Pen, headings: Mapping[Snake, int]) -> None:
        for snake, heading in headings.items():
            way = complex(*OFFSETS[heading]).conjugate()
            nose = complex(*self._heads[snake]) + way * self._board.cell_size / 2
            for outline, color in ((RIM, PAGE_COLOR), (ARROW, self._tags[snake].color)):
                corners = (nose + way * ARROW_SIZE * corner for corner in outline)
                pen.polygon(tuple((z.real, z.imag) for z in corners), color)


def _overlap(one: Box, other: Box) -> float:
    across = (one.width + other.width) / 2 - abs(one.x - other.x)
    up = (one.height + other.height) / 2 - abs(one.y - other.y)
    return max(0, across) * max(0, up)
