"""The pieces and the teleporters on the screen."""

import cmath
import math
from typing import Final

from snake_game.constants import MONSTER_TICKS_PER_MOVE
from snake_game.core.grid import Cell
from snake_game.game.adoption import AdoptedMovingFruit, Wanderer
from snake_game.game.arena import Arena
from snake_game.look import art
from snake_game.look.body import DIRECTIONS, middle_of
from snake_game.look.piece_art import art_of, has_art, looks_of
from snake_game.look.surface import MEETING, Moment, Surface, ease
from snake_game.look.words import WrittenText
from snake_game.piece import Piece
from snake_game.ui.shapes import Art, delete_canvas_items
from snake_game.ui.sprites import ChangingSprite, Sprite

GROWING_SECONDS: Final = 0.3
## A swirl turns this many times a second, in this many steps to a turn.
SWIRL_SPEED: Final = 0.5
SWIRL_STEPS: Final = 60


class Glider:
    """Where a piece is drawn between two ticks."""

    def __init__(self, arena: Arena, piece: Piece) -> None:
        """Start at rest."""
        self._arena, self._piece = arena, piece
        self._position = piece.position()
        self.cell = arena.cell_of(piece)
        self.start = self.end = middle_of(self.cell)
        ## The way that it faced before the last tick, and the way that it faces now.
        self.way = self.next_way = _way_of(piece)
        ## The way of its last step; 0 if it came to its cell by no step.
        self.step = 0j
        self._reach = 1.0

    @property
    def is_moving(self) -> bool:
        """Whether the last tick moved it."""
        return self.start != self.end

    @property
    def is_turning(self) -> bool:
        """Whether the last tick turned it."""
        return self.way != self.next_way

    def follow(self) -> None:
        """Read the piece's new cell and heading after a tick, and work out the step it took."""
        arena, before = self._arena, self.cell
        self.start, self.way, self.next_way = self.end, self.next_way, _way_of(self._piece)
        if self._position != self._piece.position():
            self._position, self.cell = self._piece.position(), arena.cell_of(self._piece)
            self.end = middle_of(self.cell)
            ways = arena.grid.ways.get(before, {})
            steps = [DIRECTIONS[heading] for heading in ways if ways[heading] == self.cell]
            # A step that no wanderer would take, such as a slanting one, glides too.
            near = self.end - self.start if abs(self.end - self.start) < 2 else 0j
            self.step = self.way if self.way in steps else near or next(iter(steps), 0j)
            has_killed = self.cell in arena.cells_of(arena.deaths)
            self._reach = MEETING if has_killed and arena.is_over else 1

    def place(self, glide: float) -> tuple[complex, float]:
        """Return the place and size at that share of the step. It shrinks in a teleporter."""
        if not self.is_moving:
            return self.end, 1
        if self.end == self.start + self.step:
            return self.start + self.step * ease(glide) * self._reach, 1
        if glide < 0.5:
            return self.start + self.step * 2 * glide, 1 - 2 * glide
        return self.end - self.step * 2 * (1 - glide), 2 * glide - 1


class PiecePicture:
    """Draws one piece. For a tick after it is eaten, a copy shrinks into the snake's mouth.

    A deadly wanderer has an arrow on the cell that it will step to; in a puzzle it is hollow while
    the wanderer waits. A piece that runs out has a ring, which shows how much of its time is left.
    """

    def __init__(self, surface: Surface, arena: Arena, piece: Piece) -> None:
        """Start from where the piece is now, fully grown."""
        self._surface, self._arena, self._piece = surface, arena, piece
        layer = surface.monsters if piece.is_deadly else surface.fruit
        self._wear(art_of(piece, surface.theme))
        self._looks = looks_of(piece)
        self._words = WrittenText(surface, piece)
        self._body, self._arrow, self._ring, self._swallowed = map(ChangingSprite, [layer] * 4)
        self.glider = Glider(arena, piece)
        self._meal: tuple[complex, complex, complex, Art] | None = None
        self._time = self._born = -math.inf
        self._is_at_rest = False
        delete_canvas_items([piece])

    @property
    def is_up_to_date(self) -> bool:
        """Whether the picture is at rest and up to date, so that a rewind can keep it."""
        piece, glider = self._piece, self.glider
        is_still = not (self._meal or glider.is_moving or isinstance(piece, Wanderer))
        is_there = glider.cell == self._arena.cell_of(piece)
        return is_still and is_there and self._art == art_of(piece, self._surface.theme)

    def follow(self, eaten_on: Cell | None) -> None:
        """Update the picture after a tick. `eaten_on` is the cell where it was eaten, if any."""
        glider, self._meal, self._is_at_rest = self.glider, None, False
        if eaten_on and eaten_on != self._arena.cell_of(self._piece):
            start, end = glider.end, middle_of(eaten_on)
            self._meal = (start if abs(end - start) <= 1 else end, end, glider.next_way, self._art)
        glider.follow()
        if self._meal or (glider.is_moving and not glider.step):
            self.glider, self._born = Glider(self._arena, self._piece), self._time
        before, self._looks = self._looks, looks_of(self._piece)
        if self._has_art and self._looks == before:
            return
        if (now := art_of(self._piece, self._surface.theme)) != self._art:
            self._wear(now)
            # One with art changes seldom, and that is news: it grows anew.
            self._born = self._time if self._has_art else self._born

    def draw(self, moment: Moment) -> None:
        """Show it at that moment."""
        surface, glider, self._time = self._surface, self.glider, moment.time
        if self._is_at_rest:
            return
        is_grown = moment.time >= self._born + GROWING_SECONDS
        self._is_at_rest = is_grown and not (self._meal or glider.is_moving or glider.is_turning)
        place, size = glider.place(moment.glide)
        point, way = surface.point(place), glider.next_way
        if surface.is_smooth:
            size *= _size_at_age((moment.time - self._born) / GROWING_SECONDS)
            if self._turns:
                # It turns toward its next step at the end of this one.
                turn = cmath.phase(way / glider.way) * (1 - ease(2 * moment.glide - 1))
                way *= cmath.rect(1, -turn)
        is_there = self._is_there()
        self._body.show(self._art, point, self._pose(way, size * is_there))
        self._draw_marks(point, size, is_there)
        if self._meal:
            start, end, way, picture = self._meal
            point = surface.point(start + (end - start) * moment.glide)
            self._swallowed.show(picture, point, self._pose(way, 1 - ease(2 * moment.glide - 0.8)))
        else:
            self._swallowed.erase()

    def erase(self) -> None:
        """Delete the piece's picture from the canvas."""
        for each in (self._body, self._arrow, self._ring, self._swallowed, self._words):
            each.erase()

    def _wear(self, picture: Art) -> None:
        piece = self._piece
        self._art, self._has_art = picture, has_art(piece)
        # Art is drawn upright, but for a fruit that points where it will go.
        self._turns = not self._has_art or isinstance(piece, AdoptedMovingFruit)

    def _is_there(self) -> bool:
        arena, piece = self._arena, self._piece
        is_hidden = arena.level.own_pieces and not piece.isvisible()
        is_under_the_snake = arena.is_filled and piece.points > 0
        return arena.grid.contains(self.glider.cell) and not (is_hidden or is_under_the_snake)

    def _draw_marks(self, point: complex, size: float, is_there: bool) -> None:
        surface, arena, piece = self._surface, self._arena, self._piece
        if not piece.is_deadly:
            self._arrow.erase()
        elif isinstance(piece, Wanderer):
            has_next_step = is_there and piece.has_next_step and not arena.is_over
            pose = self.glider.next_way * size * surface.size * has_next_step
            steps_next = (arena.ticks + 1) % MONSTER_TICKS_PER_MOVE == 0
            arrow = (
                art.waiting_arrow if arena.level.is_puzzle and not steps_next else art.step_arrow
            )
            self._arrow.show(arrow(surface.theme.monster), point, pose)
        if arena.grid.contains(self.glider.cell):
            self._words.show(point)
        else:
            self._words.erase()
        if piece.lifetime and is_there:
            share = max(0, min(round(piece.ticks_left / piece.lifetime, 3), 1))
            self._ring.show(art.time_ring(share), point, surface.size)
        else:
            self._ring.erase()

    def _pose(self, way: complex, size: float) -> complex:
        return (way if self._turns else 1) * size * self._surface.size


class TeleporterPicture:
    """A rim with a swirl that turns in it."""

    def __init__(self, surface: Surface, cell: Cell, pictures: tuple[Art, Art]) -> None:
        """Stand on the cell."""
        self._surface, self._point = surface, surface.point(middle_of(cell))
        self._rim, self._swirl = (Sprite(surface.ground, picture) for picture in pictures)

    def draw(self, moment: Moment) -> None:
        """Show it at that moment."""
        step = int(moment.time * SWIRL_SPEED * SWIRL_STEPS) if self._surface.is_smooth else 0
        pose = cmath.rect(self._surface.size, -math.tau * step / SWIRL_STEPS)
        self._rim.show(self._point, self._surface.size)
        self._swirl.show(self._point, pose)


def _size_at_age(age: float) -> float:
    """Return a new piece's size at an age from 0 to 1. It overshoots a little, then settles."""
    return 1 if age >= 1 else 1 + 2.7 * (age - 1) ** 3 + 1.7 * (age - 1) ** 2


def _way_of(piece: Piece) -> complex:
    heading = round(piece.heading())
    return DIRECTIONS.get(heading) or cmath.rect(1, math.radians(heading))
