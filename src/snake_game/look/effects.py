"""Short animations that change no rule: the splash and the "+1" of a meal, and confetti."""

import cmath
import math
from collections.abc import Callable
from typing import Final, NamedTuple

from snake_game import constants
from snake_game.core.dice import Dice
from snake_game.look import art
from snake_game.look.skins import SKINS
from snake_game.look.surface import Surface
from snake_game.ui import fonts
from snake_game.ui.geometry import joined
from snake_game.ui.sprites import Label, Polygon

POP_SECONDS: Final = 0.3
POINTS_SECONDS: Final = 0.6
CONFETTI_SECONDS: Final = 1.8
## A quick autopilot eats more often than anyone can see; meals beyond this get no flourish.
MOST_EFFECTS: Final = 8
DROPS: Final = [cmath.rect(1, math.tau * (drop + 0.25) / 7) for drop in range(7)]
CONFETTI_COLORS: Final = (constants.GOLD_COLOR, art.WHITE, *(skin.color for skin in SKINS))
LEAST_CONFETTI_ROOM: Final = 420
SCRAPS_OF_EACH_COLOR: Final = 14


class Effect(NamedTuple):
    """One short animation: its start, its length, its canvas items and how to draw them."""

    born: float
    seconds: float
    items: list[Polygon] | list[Label]
    ## Is given the share of the life that has passed.
    draw: Callable[[float], None]


class Effects:
    """All the effects that are running on the screen."""

    def __init__(self, surface: Surface) -> None:
        """Start with none."""
        self._surface = surface
        self.running: list[Effect] = []

    def meal(self, place: complex, way: complex, points: int, time: float) -> None:
        """Splash juice around the place, and let the points drift off beside the snake's way."""
        surface = self._surface
        if len(self.running) >= MOST_EFFECTS:
            return
        splash = Polygon(surface.effects, surface.theme.fruit.parts[1][1], "pop")

        def draw_splash(age: float) -> None:
            reach, size = 0.45 + 0.6 * math.sqrt(age), 0.17 * (1 - age)
            drops = (_diamond(place + drop * reach, drop * size, 0.7) for drop in DROPS)
            splash.show(map(surface.point, joined(*drops)))

        color = constants.GOLD_COLOR if surface.theme.is_dark else art.INK
        label = Label(surface.effects, f"{points:+}", fonts.STRONG, color)
        # Of the two sides it takes the one that faces the middle, and so stays on the board.
        inward = complex(*surface.board.middle) - surface.point(place)
        side = max((way * 1j, way * -1j), key=lambda side: (inward / side).real)

        def draw_points(age: float) -> None:
            label.show(surface.point(place) + side * (surface.size * 0.5 + 8 + 14 * math.sqrt(age)))

        self._add(Effect(time, POP_SECONDS, [splash], draw_splash))
        self._add(Effect(time, POINTS_SECONDS, [label], draw_points))

    def confetti(self, time: float) -> None:
        """Throw confetti up from the board's two lower corners, or further out if it is small."""
        box, dice = self._surface.board.box, Dice(0, "confetti")
        box = box.grown(max(0, LEAST_CONFETTI_ROOM - max(box.width, box.height)) / 2)
        for color in CONFETTI_COLORS:
            scraps = []
            for side in (-1, 1) * (SCRAPS_OF_EACH_COLOR // 2):
                start = complex(box.x - side * box.width / 2, box.y - box.height / 2)
                across, up = dice.pick(range(10, 95)) / 100, dice.pick(range(35, 100)) / 100
                scraps.append((start, side * across * box.width, up * box.height))
            self._throw(color, scraps, time)

    def draw(self, time: float) -> None:
        """Draw each effect as it is at that time, and erase those that are over."""
        for effect in list(self.running):
            if (age := (time - effect.born) / effect.seconds) < 1:
                effect.draw(max(age, 0))
            else:
                self.running.remove(effect)
                for item in effect.items:
                    item.erase()

    def _throw(self, color: str, scraps: list[tuple[complex, float, float]], time: float) -> None:
        polygon = Polygon(self._surface.effects, color, "confetti")

        def draw(age: float) -> None:
            size, height = 7 * min(1, 4 * (1 - age)), math.sin(math.pi * age**0.6)
            places = (
                (start + complex(across * age**0.7, up * height), cmath.rect(size, up + 9 * age))
                for start, across, up in scraps
            )
            polygon.show(joined(*(_diamond(*place, 0.55) for place in places)))

        self._add(Effect(time, CONFETTI_SECONDS, [polygon], draw))

    def _add(self, effect: Effect) -> None:
        effect.draw(0)
        self.running.append(effect)


def _diamond(middle: complex, tip: complex, slimness: float) -> list[complex]:
    return [middle + tip * corner for corner in (1, slimness * 1j, -1, slimness * -1j)]
