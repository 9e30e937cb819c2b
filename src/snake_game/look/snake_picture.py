"""One snake on the screen. Its picture glides one step behind the snake of the rules."""

import cmath
import math
from typing import Final

from snake_game.game.arena import Arena
from snake_game.look import art, skins
from snake_game.look.body import DIRECTIONS, TIP, Trail
from snake_game.look.body_picture import BodyPicture
from snake_game.look.skins import Skin
from snake_game.look.surface import MEETING, Moment, Surface, ease
from snake_game.look.words import WrittenText
from snake_game.snake import Snake
from snake_game.ui.shapes import delete_canvas_items, hex_of
from snake_game.ui.sprites import Sprite

## The mouth opens when a fruit is this many steps away.
APPETITE_STEPS: Final = 2
MOUTH_SECONDS: Final = 0.09
## How long the head takes to swing through a quarter turn.
SWING_SECONDS: Final = 0.07
## The share of a coming turn by which the head leans into it as soon as the key is pressed.
LEAN: Final = 0.3
BUMP_SECONDS: Final = 0.35
## In cells: how far the head is thrown back, and how far the pupils look from the eyes' middles.
BUMP: Final = 0.3
GAZE: Final = 0.08
## The share of its step that a head makes if the far teleporter is blocked.
PEEP: Final = 0.3
## In cells: how far the head goes toward a move that a puzzle refuses.
NUDGE: Final = 0.3
## A snake slides into the exit in this time, of which the first share goes to its last step.
DIVE_SECONDS: Final = 0.5
DIVE_START: Final = 0.2
## In cells: how far behind the tail's bead lies that of a new segment, which has no cell yet.
WAITING_BEAD: Final = 0.3


class Head:
    """A head, with eyes and a mouth that move by themselves."""

    def __init__(self, surface: Surface, skin: Skin) -> None:
        """Start unseen."""
        self._surface = surface
        pictures = (skin.head, art.MOUTH, skins.PUPILS)
        self._skull, self._mouth, self._eyes = (Sprite(surface.heads, each) for each in pictures)

    def show(self, place: complex, pose: complex, gaze: complex = 0j, gape: float = 0) -> None:
        """Draw the head. `pose` is its direction times its size; `gape` opens its mouth."""
        surface = self._surface
        point, pose = surface.point(place), pose * surface.size
        self._skull.show(point, pose)
        self._mouth.show(point + pose * 0.45, pose * gape)
        self._eyes.show(point + gaze * GAZE * abs(pose), pose)

    def erase(self) -> None:
        """Delete the head from the canvas."""
        for sprite in (self._skull, self._mouth, self._eyes):
            sprite.erase()

    def die(self) -> None:
        """Cross the eyes out."""
        self._eyes.erase()
        self._eyes = Sprite(self._surface.heads, skins.DEAD_EYES)


class SnakePicture:
    """Follows a snake tick by tick, and draws it at any moment between the last two."""

    def __init__(self, surface: Surface, arena: Arena, snake: Snake, skin: Skin) -> None:
        """Start from where the snake is now."""
        self._surface, self._arena, self._snake, self._own_skin = surface, arena, snake, skin
        self._trail = Trail(arena.grid, arena.cells_of(snake.segments))
        self._make_body_and_head()
        self._words = WrittenText(surface, snake)
        self._beads: list[Sprite] = []
        self._length = len(snake.segments)
        delete_canvas_items(snake.segments)
        ## The numbers on the trail between which each end glides.
        self._tails = (0.0, 0.0)
        self._heads = (float(self._trail.head.number),) * 2
        self._facing = DIRECTIONS[round(snake.heading())]
        self._gape, self._is_hungry, self._time = 0.0, False, 0.0
        ## Where the nose met whatever killed it.
        self.crash: complex | None = None
        self._died_at, self._dived_at = -math.inf, math.inf
        self._nudged_at, self._nudge = -math.inf, 0j

    def follow(self, *, has_eaten: bool, is_met: bool) -> None:
        """Update after a tick. `is_met` says that something else stepped onto the head's cell."""
        arena, snake, trail = self._arena, self._snake, self._trail
        tail, head = self._tails[1], self._heads[1]
        self._tails, self._heads = (tail, tail), (head, head)
        if self.crash is not None:
            return
        if snake.pen()["fillcolor"] != self._color:
            for part in (self._body, self._head, self._far_head):
                part.erase()
            self._make_body_and_head()
        heading = round(snake.heading())
        if snake in arena.deaths:
            self._die(heading, is_met)
            return
        cell, neck = arena.cell_of(snake), trail.cell
        if arena.grid.step(neck, heading) != cell and cell in arena.grid.neighbours.get(neck, ()):
            # A piece that it met has turned it since it stepped.
            heading = arena.grid.heading_between(neck, cell)
        trail.step(cell, heading)
        # A new segment shows from the next move on, and the loss of one at once.
        length = min(self._length, len(snake.segments))
        self._tails, self._heads = (tail, max(tail, head + 2 - length)), (head, head + 1)
        if arena.is_filled:
            # The last meals are laid out at once, so that the board is seen full.
            self._tails = (tail, max(trail.links[0].number, head + 2 - len(snake.segments)))
        delete_canvas_items(snake.segments[self._length :])
        self._length = len(snake.segments)
        if has_eaten and self._surface.is_smooth:
            trail.meals.add(trail.head.number)
        self._is_hungry = any(
            abs(column - cell.column) + abs(row - cell.row) <= APPETITE_STEPS
            for column, row in arena.cells_of(arena.foods)
        )
        can_gape = self._skin.has_mouth and not arena.is_over
        self._is_hungry = (self._is_hungry or has_eaten) and can_gape
        if snake is arena.winner and arena.level.has_exit and len(arena.snakes) == 1:
            self._dived_at = self._time

    def nudge(self, heading: int) -> None:
        """Start a short lunge of the head in that heading, to show a refused move."""
        self._nudged_at, self._nudge = self._time, NUDGE * DIRECTIONS[heading]

    def draw(self, moment: Moment) -> None:
        """Show the snake at that moment."""
        (old_tail, new_tail), (old_head, new_head) = self._tails, self._heads
        tail = old_tail + (new_tail - old_tail) * moment.glide
        head = old_head + (new_head - old_head) * moment.glide
        head -= BUMP * self._recoil(moment.time - self._died_at)
        dive = (moment.time - self._dived_at) / DIVE_SECONDS - DIVE_START
        dive = ease(dive / (1 - DIVE_START)) if self._surface.is_smooth and moment.glide == 1 else 0
        tail += (head + TIP - tail) * dive
        self._body.draw(tail, head, old_head)
        if self._arena.level.is_puzzle:
            self._draw_beads(tail, head)
        self._draw_head(head, moment.time - self._time, size=1 - ease(3 * dive))
        self._time = moment.time

    def _make_body_and_head(self) -> None:
        """Make the body and head in the turtle's colour, or in the given skin if it has none."""
        surface, self._color = self._surface, self._snake.pen()["fillcolor"]
        color = hex_of(str(self._color)) if self._color else None
        self._skin = skin = skins.round_headed(color, color) if color else self._own_skin
        self._body = BodyPicture(surface, skin, self._trail)
        # The second head comes out of one teleporter while the first goes into the other.
        self._head, self._far_head = Head(surface, skin), Head(surface, skin)

    def _die(self, heading: int, is_met: bool) -> None:
        """Stop with the nose against what it hit, and not inside it."""
        neck, way = self._trail.head, DIRECTIONS[heading]
        self._trail.step(self._arena.cell_of(self._snake), heading)
        reach = MEETING if is_met else 0
        self.crash = neck.middle + way * (reach + 0.5)
        if self._trail.head.middle != neck.middle + way:
            reach, self.crash = PEEP, self._trail.head.middle - way / 2
        self._heads = (neck.number, neck.number + reach)
        self._facing, self._is_hungry, self._died_at = way, False, self._time
        self._head.die()
        self._far_head.die()

    def erase(self) -> None:
        """Delete the snake from the canvas."""
        for part in (self._body, self._head, self._far_head, self._words):
            part.erase()
        for bead in self._beads:
            bead.erase()

    def _draw_beads(self, tail: float, head: float) -> None:
        """Put a bead on each segment behind the head, so that they can be counted."""
        surface, beads = self._surface, self._beads
        while len(beads) < self._length - 1:
            beads.append(Sprite(surface.heads, art.BEAD))
        numbers = [max(head - place, tail - WAITING_BEAD) for place in range(1, self._length)]
        points = self._trail.points_at([number for number in numbers if number < head - 0.5])
        for bead, point in zip(beads, points, strict=False):
            bead.show(surface.point(point), surface.size)
        for bead in beads[len(points) :]:
            bead.hide()

    def _recoil(self, seconds: float) -> float:
        """Return how far the head is out of place, that long after a bump: it swings back to 0."""
        age = min(seconds / BUMP_SECONDS, 1) if self._surface.is_smooth else 1
        return math.sin(math.pi * math.sqrt(age)) * (1 - age)

    def _draw_head(self, head: float, seconds: float, size: float) -> None:
        trail, is_smooth = self._trail, self._surface.is_smooth
        way = trail.head.way_in
        gaze = way if self.crash is not None else DIRECTIONS[round(self._snake.heading())]
        if is_smooth:
            self._swing_toward(way + (gaze - way) * LEAN, seconds)
            change = seconds / MOUTH_SECONDS * (1 if self._is_hungry else -1)
            self._gape = max(0, min(self._gape + change, 1))
        else:
            self._facing = way
        near, far = trail.heads_at(head)
        gaze = 0j if self.crash is not None else gaze
        nudge = self._nudge * self._recoil(self._time + seconds - self._nudged_at)
        self._head.show(near[0] + nudge, self._facing * near[1] * size, gaze, ease(self._gape))
        self._far_head.show(far[0], self._facing * far[1], gaze)
        self._words.show(self._surface.point(near[0]))

    def _swing_toward(self, way: complex, seconds: float) -> None:
        angle, most = cmath.phase(way / self._facing), math.pi / 2 * seconds / SWING_SECONDS
        if abs(angle) <= most:
            self._facing = way / abs(way)
        else:
            self._facing *= cmath.rect(1, math.copysign(most, angle))
