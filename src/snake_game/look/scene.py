"""A round on the screen. It hears the events and reads the pieces, and changes neither."""

import math
from collections.abc import Sequence
from typing import Final

from snake_game.game.arena import Arena
from snake_game.game.events import Ate, Bumped, Met, Rewound, RoundEvent, Ticked
from snake_game.look import art
from snake_game.look.body import DIRECTIONS, middle_of
from snake_game.look.effects import Effects
from snake_game.look.piece_pictures import PiecePicture, TeleporterPicture
from snake_game.look.skins import Skin
from snake_game.look.snake_picture import BUMP_SECONDS, SnakePicture
from snake_game.look.surface import Moment, Surface
from snake_game.piece import Piece
from snake_game.snake import Snake
from snake_game.ui.shapes import repaint
from snake_game.ui.sprites import Sprite

## The share of its step at which the head has reached a fruit.
BITE: Final = 0.4
## The ring around a crash can be found on the largest level, and hides little on the smallest.
CRASH_SIZES: Final = (14, 17)


class Scene:
    """Every picture of one round."""

    def __init__(self, surface: Surface, arena: Arena, skins: Sequence[Skin] = ()) -> None:
        """Listen to the arena from now on. With no skins, the snake wears the theme's."""
        self.surface, self._arena = surface, arena
        self._skins = dict(zip(arena.snakes, skins or [surface.theme.skin], strict=False))
        self._snakes = self._new_snakes()
        self._pieces = {piece: PiecePicture(surface, arena, piece) for piece in arena.pieces}
        self._teleporters = [
            TeleporterPicture(surface, cell, art.TELEPORTERS[tile])
            for tile, pair in arena.level.teleporter_pairs.items()
            for cell in pair
        ]
        self._effects = Effects(surface)
        self._crashes: dict[Snake, Sprite] = {}
        self._meals: list[Met] = []
        self._meals_to_pop: list[Met] = []
        self._moment = Moment(1, 0)
        self._busy_until = 0.0
        self._died_at: dict[Snake, float] = {}
        arena.listeners.append(self._hear)

    @property
    def is_still(self) -> bool:
        """Whether a round that is over has finished moving, so that no frame is needed."""
        moment = self._moment
        return moment.glide == 1 and moment.time >= self._busy_until and not self._effects.running

    def stay_busy(self, seconds: float) -> None:
        """Keep `is_still` False for that many seconds from now, if animation is on."""
        self._busy_until = self._moment.time + seconds * self.surface.is_smooth

    def celebrate(self) -> None:
        """Throw confetti."""
        if self.surface.is_smooth:
            self._effects.confetti(self._moment.time)

    def end_effects(self) -> None:
        """Erase the effects, which would otherwise freeze while no frames are drawn."""
        self._effects.draw(math.inf)

    def draw(self, moment: Moment) -> None:
        """Show the round at that moment."""
        self._moment = moment = moment if self.surface.is_smooth else moment._replace(glide=1)
        for piece in self._pieces.values():
            piece.draw(moment)
        for teleporter in self._teleporters:
            teleporter.draw(moment)
        for snake, snake_picture in self._snakes.items():
            snake_picture.draw(moment)
            if snake_picture.crash is not None:
                self._ring(snake, snake_picture.crash)
        while self._meals_to_pop and moment.glide >= BITE:
            self._pop(self._meals_to_pop.pop())
        self._effects.draw(moment.time)
        repaint()

    def _hear(self, event: RoundEvent) -> None:
        if isinstance(event, Met):
            self._meals.append(event)
        elif isinstance(event, Ticked):
            self._follow()
        elif isinstance(event, Bumped) and self.surface.is_smooth:
            self._snakes[event.snake].nudge(event.heading)
            self.stay_busy(BUMP_SECONDS)
        elif isinstance(event, Rewound):
            self._redraw_after_rewind()

    def _new_snakes(self) -> dict[Snake, SnakePicture]:
        skins = self._skins.items()
        return {it: SnakePicture(self.surface, self._arena, it, skin) for it, skin in skins}

    def _redraw_after_rewind(self) -> None:
        """After a rewind, replace every picture that is out of date, with no animation."""
        self.end_effects()
        for picture in self._snakes.values():
            picture.erase()
        self._snakes, self._meals_to_pop = self._new_snakes(), []
        self._keep_pictures_of(
            {it for it, picture in self._pieces.items() if picture.is_up_to_date}
        )
        self._keep_pictures_of(set(self._arena.pieces))

    def _follow(self) -> None:
        meals, self._meals = self._meals, []
        while self._meals_to_pop:
            self._pop(self._meals_to_pop.pop())
        self._meals_to_pop = [it for it in meals if it.piece.points and self.surface.is_smooth]
        meals = [meal for meal in meals if isinstance(meal, Ate)]
        # A piece that has left in this tick dwindles away as a meal does.
        gone = {it: self._pieces[it].glider.cell for it in self._pieces.keys() - self._arena.pieces}
        eaten_on = {it: cell for it, cell in gone.items() if self._arena.grid.contains(cell)}
        eaten_on |= {meal.piece: meal.cell for meal in meals}
        self._keep_pictures_of({*self._arena.pieces, *eaten_on})
        for piece, piece_picture in self._pieces.items():
            piece_picture.follow(eaten_on.get(piece))
        self._clear_the_dead()
        for snake, picture in self._snakes.items():
            has_eaten = any(meal.snake is snake for meal in meals)
            picture.follow(has_eaten=has_eaten, is_met=self._is_met(snake))
        self.stay_busy(BUMP_SECONDS)

    def _keep_pictures_of(self, pieces: set[Piece]) -> None:
        for piece in self._pieces.keys() - pieces:
            self._pieces.pop(piece).erase()
        for piece in pieces - self._pieces.keys():
            self._pieces[piece] = PiecePicture(self.surface, self._arena, piece)

    def _clear_the_dead(self) -> None:
        """Erase each dead snake once its crash animation is over."""
        now = self._moment.time
        for snake in self._snakes.keys() & self._arena.deaths:
            if now - self._died_at.setdefault(snake, now) >= BUMP_SECONDS:
                self._snakes.pop(snake).erase()
                if ring := self._crashes.pop(snake, None):
                    ring.erase()

    def _is_met(self, snake: Snake) -> bool:
        arena = self._arena
        if snake not in arena.deaths:
            return False
        gliders = (picture.glider for piece, picture in self._pieces.items() if piece.is_deadly)
        movers = [glider.cell for glider in gliders if glider.is_moving]
        movers += arena.cells_of(other for other in self._snakes if other is not snake)
        return arena.cell_of(snake) in movers

    def _pop(self, meal: Met) -> None:
        way = DIRECTIONS[round(meal.snake.heading())]
        self._effects.meal(middle_of(meal.cell), way, meal.piece.points, self._moment.time)

    def _ring(self, snake: Snake, crash: complex) -> None:
        if snake not in self._crashes:
            self._crashes[snake] = Sprite(self.surface.stripes[-1], art.CRASH)
        least, most = CRASH_SIZES
        size = max(least, min(self.surface.size, most))
        # The score and the message lie just above and below the board.
        point, box = self.surface.point(crash), self.surface.board.box
        reach = box.height / 2 - size / 2
        y = max(box.y - reach, min(point.imag, box.y + reach))
        self._crashes[snake].show(complex(point.real, y), size)
