"""The snake: it moves, turns, grows, and knows when it has crashed."""

import math
from collections import Counter, deque
from collections.abc import Collection, Sequence
from turtle import Turtle
from typing import NamedTuple

from snake_game.constants import DOWN, LEFT, MAX_QUEUED_TURNS, RIGHT, UP
from snake_game.core.grid import OPPOSITE, Cell
from snake_game.core.levels.level import CLASSIC
from snake_game.look.art import GREEN, Skin
from snake_game.ui.board import CLASSIC_BOARD, Board
from snake_game.ui.geometry import Point
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import make_ready, repaint


class Segment(NamedTuple):
    """A part of the body: only a position, as a turtle for each would make a long snake slow."""

    ## As a turtle counts it.
    x: float
    ## As a turtle counts it.
    y: float

    def position(self) -> Point:
        """Return where it lies."""
        return (self.x, self.y)

    def xcor(self) -> float:
        """Return how far right of the middle it lies."""
        return self.x

    def ycor(self) -> float:
        """Return how far above the middle it lies."""
        return self.y


class Snake(Turtle):
    """The turtle itself is the head; the body is a trail of stamps behind it."""

    def __init__(
        self,
        board: Board = CLASSIC_BOARD,
        start: Sequence[Cell] = CLASSIC.snake,
        skin: Skin = GREEN,
    ) -> None:
        """Lay the snake on its starting cells, which are given head first."""
        super().__init__(undobuffersize=1)
        make_ready(self)
        self._board = board
        self._start = start
        self._skin = skin
        self._body_pen = Pen()
        ## The first segment, as in the lecture.
        self.head = self
        self.create_snake()

    def create_snake(self) -> None:
        """Put the snake as it starts, heading away from its neck."""
        self._body_pen.clear()
        self._stamps: deque[int] = deque()
        self._segments_on: Counter[Cell] = Counter()
        self._turns: deque[int] = deque()
        ## Head first.
        self.segments: list[Snake | Segment] = [self]
        ## The cell of each segment, head first.
        self.cells = [self._start[0]]
        ## The heading of the last move, as a whole number.
        self.direction = self._board.grid.heading_between(self._start[1], self._start[0])
        for cell in self._start[1:]:
            self.add_segment(self._board.point(cell))
        self._draw_head()

    @property
    def cell(self) -> Cell:
        """Where the head is."""
        return self.cells[0]

    def add_segment(self, position: Point) -> None:
        """Add a segment at that position, as the new end of the tail."""
        cell = self._board.cell_at(position)
        self._stamps.append(self._stamp_segment(cell, self._heading_from_tail(cell)))
        self.segments.append(Segment(*position))
        self.cells.append(cell)
        self._segments_on[cell] += 1

    def extend(self) -> None:
        """Grow by one segment, which waits on the last one's place until the snake moves on."""
        self.add_segment(self.segments[-1].position())

    def move(self) -> None:
        """Take the next turn, if one is waiting, and go one cell forward.

        When each segment takes the place of the one before it, only the two ends change. So
        this drops the last segment and adds one where the head was, however long the snake.
        """
        if self._turns:
            self.direction = self._turns.popleft()
        self._drop_last_segment()
        repaint()
        self.segments.insert(1, Segment(*self.position()))
        self._stamps.appendleft(self._stamp_segment(self.cell, self.direction))
        self._segments_on[self.cell] += 1
        self.cells.insert(0, self._board.grid.step(self.cell, self.direction))
        self._draw_head()
        repaint()

    def hits_wall(self) -> bool:
        """Tell whether the head is in a wall or past the board's edge."""
        return self._board.grid.is_wall(self.cell)

    def hits_tail(self) -> bool:
        """Tell whether the head is on any other segment."""
        return Segment(*self.head.position()) in self.segments[1:]

    def has_body_on(self, cell: Cell) -> bool:
        """Tell whether a segment other than the head lies on the cell."""
        return self._segments_on[cell] > 0

    def up(self) -> None:
        """Turn up, unless that is straight back."""
        self.turn(UP)

    def down(self) -> None:
        """Turn down, unless that is straight back."""
        self.turn(DOWN)

    def left(self) -> None:  # type: ignore[override]
        """Turn left, unless that is straight back."""
        self.turn(LEFT)

    def right(self) -> None:  # type: ignore[override]
        """Turn right, unless that is straight back."""
        self.turn(RIGHT)

    def turn(self, heading: int) -> None:
        """Queue a turn. Each move takes one, so two quick keys make a U-turn and not a crash."""
        last = self._turns[-1] if self._turns else self.direction
        if heading not in (last, OPPOSITE[last]) and len(self._turns) < MAX_QUEUED_TURNS:
            self._turns.append(heading)

    def stretch_over(self, empty_cells: Collection[Cell]) -> None:
        """Lay the segments that still wait on the tail onto empty cells, for the win screen."""
        nearest = sorted(empty_cells, key=lambda cell: math.dist(cell, self.cells[-1]))
        for _ in nearest:
            self._drop_last_segment()
        for cell in nearest:
            self.add_segment(self._board.point(cell))

    def _drop_last_segment(self) -> None:
        self.segments.pop()
        self._segments_on[self.cells.pop()] -= 1
        self._body_pen.clearstamp(self._stamps.pop())

    def _draw_head(self) -> None:
        self.setheading(self.direction)
        self._board.put(self, self._skin.head, self.cell)

    def _stamp_segment(self, cell: Cell, heading: int) -> int:
        point, size = self._board.point(cell), self._board.cell_size
        return self._body_pen.picture(self._skin.segment, point, size, heading)

    def _heading_from_tail(self, cell: Cell) -> int:
        """Return the way from a new last segment to the next one that lies on another cell."""
        ahead = next(other for other in reversed(self.cells) if other != cell)
        return self._board.grid.heading_between(cell, ahead)
