"""Fruit, monsters and teleporters on the screen."""

import cmath
import math
from turtle import Turtle
from typing import Final

from snake_game.constants import GOLDEN_STAY_TICKS
from snake_game.core.grid import Cell
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.golden_fruit import GoldenFruit
from snake_game.hunter import Hunter
from snake_game.look import art
from snake_game.look.body import DIRECTIONS, middle_of
from snake_game.look.surface import MEETING, Moment, Surface, ease
from snake_game.monster import Monster
from snake_game.ui.shapes import Art
from snake_game.ui.sprites import Sprite
from snake_game.wanderer import Wanderer

GROWING_SECONDS: Final = 0.3
## A swirl turns this many times a second, in this many steps to a turn.
SWIRL_SPEED: Final = 0.5
SWIRL_STEPS: Final = 60


class Glider:
    """Where a piece is drawn between two ticks."""

    def __init__(self, arena: Arena, piece: Turtle) -> None:
        """Start at rest."""
        self._arena, self._piece = arena, piece
        self._position = piece.position()
        self.cell = arena.cell_of(piece)
        self.start = self.end = middle_of(self.cell)
        ## The way that it faced before the last tick, and the way that it faces now.
        self.way = self.next_way = DIRECTIONS[round(piece.heading())]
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
        """Take note of a tick."""
        self.start, self.way = self.end, self.next_way
        self.next_way = DIRECTIONS[round(self._piece.heading())]
        if self._position != self._piece.position():
            self._position, self.cell = self._piece.position(), self._arena.cell_of(self._piece)
            self.end = middle_of(self.cell)
            has_killed = self.cell in self._arena.cells_of(self._arena.deaths)
            self._reach = MEETING if has_killed and self._arena.is_over else 1

    def place(self, glide: float) -> tuple[complex, float]:
        """Return its place and its size. It shrinks into a teleporter, and grows out again."""
        if not self.is_moving:
            return self.end, 1
        if self.end == self.start + self.way:
            return self.start + self.way * ease(glide) * self._reach, 1
        if glide < 0.5:
            return self.start + self.way * 2 * glide, 1 - 2 * glide
        return self.end - self.way * 2 * (1 - glide), 2 * glide - 1


class MonsterPicture:
    """A monster, with an arrow on the cell that it will step to."""

    def __init__(self, surface: Surface, arena: Arena, monster: Monster) -> None:
        """Start from where the monster is now."""
        self._surface, self._arena, self._monster = surface, arena, monster
        self.glider = Glider(arena, monster)
        picture = art.hunter if isinstance(monster, Hunter) else art.monster
        self._body = Sprite(surface.monsters, picture(surface.theme.monster))
        self._arrow = Sprite(surface.monsters, art.step_arrow(surface.theme.monster))

    def draw(self, moment: Moment) -> None:
        """Show it at that moment."""
        place, size = self.glider.place(moment.glide)
        point, size = self._surface.point(place), size * self._surface.size
        has_a_plan = self._monster.has_a_plan and not self._arena.is_over
        self._body.show(point, size)
        self._arrow.show(point, self.glider.next_way * size * has_a_plan)


class FruitPicture:
    """A fruit; and, for one tick after a meal, the old one as it is swallowed."""

    def __init__(self, surface: Surface, arena: Arena, food: Food, picture: Art) -> None:
        """Start from where the fruit is now, fully grown."""
        self._surface, self._arena, self._food = surface, arena, food
        self._wanders = isinstance(food, Wanderer)
        self._fruit, self._swallowed = (
            Sprite(surface.fruit, picture),
            Sprite(surface.fruit, picture),
        )
        self.glider = Glider(arena, food)
        self._meal: tuple[complex, complex, complex] | None = None
        self._time = self._born = -math.inf
        self._is_at_rest = False

    def follow(self, eaten_on: Cell | None) -> None:
        """Take note of a tick, in which the fruit may have been eaten."""
        self._meal, self._is_at_rest = None, False
        if eaten_on:
            start, end, way = self.glider.end, middle_of(eaten_on), self.glider.next_way
            self._meal = (start if abs(end - start) <= 1 else end, end, way)
        self.glider.follow()
        if eaten_on or (self.glider.is_moving and not self._wanders):
            self.glider, self._born = Glider(self._arena, self._food), self._time

    def draw(self, moment: Moment) -> None:
        """Show it at that moment."""
        surface, glider, self._time = self._surface, self.glider, moment.time
        if self._is_at_rest:
            return
        is_grown = moment.time >= self._born + GROWING_SECONDS
        self._is_at_rest = is_grown and not (self._meal or glider.is_moving or glider.is_turning)
        place, size = glider.place(moment.glide)
        way = glider.next_way
        if surface.is_smooth:
            size *= _grown((moment.time - self._born) / GROWING_SECONDS)
            # It turns toward its next step at the end of this one.
            turn = cmath.phase(way / glider.way) * (1 - ease(2 * moment.glide - 1))
            way *= cmath.rect(1, -turn)
        if not self._arena.grid.contains(glider.cell) or self._arena.is_filled:
            size = 0
        self._fruit.show(surface.point(place), self._pose(way, size))
        if self._meal:
            start, end, way = self._meal
            point = surface.point(start + (end - start) * moment.glide)
            size = 1 - ease(2 * moment.glide - 0.8)
            self._swallowed.show(point, self._pose(way, size))
        else:
            self._swallowed.hide()

    def erase(self) -> None:
        """Leave the page for good."""
        self._fruit.erase()
        self._swallowed.erase()

    def _pose(self, way: complex, size: float) -> complex:
        return (way if self._wanders else 1) * size * self._surface.size


class GoldenFruitPicture(FruitPicture):
    """A golden apple, in a ring that shows how much of its time is left."""

    def __init__(self, surface: Surface, arena: Arena, food: GoldenFruit) -> None:
        """Start from where the fruit is now."""
        super().__init__(surface, arena, food, art.GOLDEN_FRUIT)
        self._golden, self._ticks_left = food, 0
        self._ring = Sprite(surface.fruit, art.time_ring(0))

    def draw(self, moment: Moment) -> None:
        """Show it at that moment."""
        super().draw(moment)
        if self._ticks_left != self._golden.ticks_left:
            self._ticks_left = self._golden.ticks_left
            self._ring.erase()
            share = min(1, self._ticks_left / GOLDEN_STAY_TICKS)
            self._ring = Sprite(self._surface.fruit, art.time_ring(share))
        is_there = self._arena.grid.contains(self.glider.cell) and not self._arena.is_filled
        self._ring.show(self._surface.point(self.glider.end), self._surface.size * is_there)


def picture_of_fruit(surface: Surface, arena: Arena, food: Food) -> FruitPicture:
    """Return the picture that suits that kind of fruit."""
    if isinstance(food, GoldenFruit):
        return GoldenFruitPicture(surface, arena, food)
    picture = art.MOVING_FRUIT if isinstance(food, Wanderer) else surface.theme.fruit
    return FruitPicture(surface, arena, food, picture)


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


def _grown(age: float) -> float:
    """Rise from 0 to a little over 1, and settle."""
    return 1 if age >= 1 else 1 + 2.7 * (age - 1) ** 3 + 1.7 * (age - 1) ** 2
