"""Pictures that move, as items of Tk's canvas: changing one is far cheaper than stamping anew.

A point is a complex number here, x + yj on the page, so that one product turns and scales it.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from turtle import Screen
from typing import Any, Final

from snake_game.ui import fonts
from snake_game.ui.geometry import Outline
from snake_game.ui.shapes import ART_SIZE, Art, canvas_command

_OUT_OF_SIGHT: Final = (-30_000, -30_000)


class Layer:
    """A place in the page's order from back to front. A layer lies above those made before it."""

    def __init__(self) -> None:
        """Put a hidden marker on the canvas. This layer's items are stacked just below it."""
        self.screen = Screen()
        ## Runs a command of the canvas.
        self.call = canvas_command()
        self._mark = self.call("create", "line", 0, 0, 0, 0, "-state", "hidden")

    def add(self, kind: str, *options: object) -> Any:  # noqa: ANN401 - whatever Tk calls the item
        """Make an item at the front of this layer."""
        item = self.call("create", kind, *options)
        self.call("lower", item, self._mark)
        return item


class Polygon:
    """A shape of one colour, whose outline can change."""

    def __init__(self, layer: Layer, color: str, name: str) -> None:
        """Start with no outline. The name says what it is a part of."""
        self._layer, self._is_seen = layer, False
        self.item = layer.add("polygon", (0,) * 6, "-fill", color, "-outline", "", "-tags", (name,))

    def show(self, outline: Iterable[complex]) -> None:
        """Give the polygon that outline. An empty outline hides it."""
        scale = self._layer.screen.xscale
        self.show_pixels([each for z in outline for each in (z.real * scale, z.imag * -scale)])

    def show_pixels(self, pixels: list[float]) -> None:
        """Give the polygon an outline in canvas pixels, as x, y, x, y and so on."""
        if pixels or self._is_seen:
            self._layer.call("coords", self.item, pixels or (0,) * 6)
        self._is_seen = bool(pixels)

    def erase(self) -> None:
        """Delete the polygon from the canvas."""
        self._layer.call("delete", self.item)


def show_bands(bands: Iterable[tuple[Polygon, float]], ribs: list[tuple[complex, complex]]) -> None:
    """Shape each polygon as a band along the ribs, as wide as its share of the ribs' width.

    A snake's ends are laid anew in every frame, so the ribs become pixels once for all the bands.
    """
    scale = Screen().xscale
    left = [(z.real * scale, z.imag * -scale, s.real * scale, s.imag * -scale) for z, s in ribs]
    rim = left + [(x, y, -across, -down) for x, y, across, down in reversed(left)]
    for polygon, share in bands:
        pixels: list[float] = []
        for x, y, across, down in rim:
            pixels += (x + across * share, y + down * share)
        polygon.show_pixels(pixels)


class Sprite:
    """A piece of Art that can be moved, turned and resized. It is unseen until it is shown."""

    def __init__(self, layer: Layer, art: Art) -> None:
        """Make an item for each part."""
        self._layer = layer
        self._outlines = [_as_complex(outline) for outline, _ in art.parts]
        self._parts = [Polygon(layer, color, art.name) for _, color in art.parts]
        self._pixel, self._pose, self._scale = 0j, 0j, 0.0
        self._photo = art.photo and layer.add("image", _OUT_OF_SIGHT, "-image", art.photo)

    def show(self, point: complex, pose: complex) -> None:
        """Draw the sprite at the point.

        The pose's length is the size in steps, and its direction the heading. At 0 it vanishes.
        """
        scale = self._layer.screen.xscale
        # On whole pixels, each corner is rounded the same way wherever it goes, and none wobbles.
        pixel = complex(round(point.real * scale), round(point.imag * scale)) if pose else 0j
        if pose != self._pose or (pose and scale != self._scale):
            origin, factor = pixel / scale, pose / ART_SIZE
            for part, outline in zip(self._parts, self._outlines, strict=True):
                part.show([origin + z * factor for z in outline] if pose else ())
        elif way := pixel - self._pixel:
            for part in self._parts:
                self._layer.call("move", part.item, way.real, -way.imag)
        self._pixel, self._pose, self._scale = pixel, pose, scale
        if self._photo:
            # As in turtle, an image is neither turned nor resized.
            place = (pixel.real, -pixel.imag) if pose else _OUT_OF_SIGHT
            self._layer.call("coords", self._photo, place)

    def hide(self) -> None:
        """Hide the sprite until the next `show`."""
        self.show(0j, 0j)

    def erase(self) -> None:
        """Delete the sprite from the canvas."""
        for part in self._parts:
            part.erase()
        if self._photo:
            self._layer.call("delete", self._photo)


class ChangingSprite:
    """A sprite that is made only when it is needed, and again when its picture changes."""

    def __init__(self, layer: Layer) -> None:
        """Start with none."""
        self._layer = layer
        self._shown: tuple[Art, Sprite] | None = None

    def show(self, picture: Art, point: complex, pose: complex) -> None:
        """Show that picture there."""
        if not self._shown or self._shown[0] is not picture:
            self.erase()
            self._shown = (picture, Sprite(self._layer, picture))
        self._shown[1].show(point, pose)

    def erase(self) -> None:
        """Erase the sprite, until the next `show`."""
        if self._shown:
            self._shown[1].erase()
            self._shown = None


class Label:
    """A word that can be moved."""

    def __init__(self, layer: Layer, text: str, font: fonts.Font, color: str) -> None:
        """Write it in the middle of the page; `show` gives it its place."""
        self._layer = layer
        style = ("-font", fonts.scaled(font), "-fill", color)
        self._item = layer.add("text", (0, 0), "-text", text, *style)

    def show(self, point: complex) -> None:
        """Put its middle on the point."""
        scale = self._layer.screen.xscale
        self._layer.call("coords", self._item, (point.real * scale, point.imag * -scale))

    def erase(self) -> None:
        """Delete the label from the canvas."""
        self._layer.call("delete", self._item)


@cache
def _as_complex(outline: Outline) -> Sequence[complex]:
    return [complex(x, y) for x, y in outline]
