"""Fit the page to the window, whatever size the player makes it."""

import re
from turtle import Screen
from typing import TYPE_CHECKING, Final

from snake_game.constants import PAGE_SIZE, SCREEN_HEIGHT, SCREEN_WIDTH
from snake_game.ui import fonts, system
from snake_game.ui.geometry import Point
from snake_game.ui.shapes import ART_SIZE

if TYPE_CHECKING:
    from tkinter import Canvas

## The window cannot be made smaller than this share of the page, where text is still readable.
SMALLEST_SCALE: Final = 0.7
## The most of the display that a window takes by itself, to leave room for the task bar.
DISPLAY_SHARE: Final = (0.96, 0.86)


class Viewport:
    """Keeps the page in the middle of the window, as large as fits."""

    def __init__(self, canvas: "Canvas") -> None:
        """Give the window the lecture's size, enlarged as much as Windows enlarges text."""
        self._canvas = canvas
        self._root = canvas.winfo_toplevel()
        self._page_width = PAGE_SIZE
        self._cell_size = ART_SIZE
        self._size = self._size_asked_for = self._natural_size()
        top = (self._root.winfo_screenheight() - self._size[1]) // 4
        self._place(self._root.winfo_screenwidth() // 2, top)
        self._fit()

    def show_page(self, width: int, cell_size: int) -> None:
        """Fit a page of that width, whose cells are to be whole pixels."""
        self._page_width, self._cell_size = width, cell_size
        # The limit is lifted meanwhile, or the window would stop at it on its way to the new shape.
        self._root.minsize(1, 1)
        self._fit()
        least = min(SMALLEST_SCALE, SCREEN_WIDTH / PAGE_SIZE, SCREEN_HEIGHT / PAGE_SIZE)
        self._root.minsize(round(width * least), round(PAGE_SIZE * least))

    def follow_window(self) -> None:
        """Fit the page to the size that the window has now."""
        self._size = (self._root.winfo_width(), self._root.winfo_height())
        self._fit()

    def toggle_full_screen(self) -> None:
        """Fill the display, or go back to the window."""
        self._root.attributes("-fullscreen", not self._root.attributes("-fullscreen"))

    def point_at(self, x: int, y: int) -> Point:
        """Return the point of the page that lies at that pixel of the window."""
        width, height = self._size
        scale = Screen().xscale
        return ((x - width // 2) / scale, (height // 2 - y) / scale)

    def _natural_size(self) -> tuple[int, int]:
        width = SCREEN_WIDTH
        if self._page_width > PAGE_SIZE:
            width = max(width, self._page_width * SCREEN_HEIGHT // PAGE_SIZE)
        zoom = min(
            system.zoom(self._root),
            self._root.winfo_screenwidth() * DISPLAY_SHARE[0] / width,
            self._root.winfo_screenheight() * DISPLAY_SHARE[1] / SCREEN_HEIGHT,
        )
        return round(width * zoom), round(SCREEN_HEIGHT * zoom)

    def _take_the_pages_shape(self) -> None:
        """Widen or narrow about the middle, unless the player has given the window a size."""
        if self._size == self._size_asked_for != self._natural_size():
            left, top = map(int, re.findall(r"[+-](-?\d+)", self._root.geometry()))
            middle = left + self._size[0] // 2
            self._size = self._size_asked_for = self._natural_size()
            self._place(middle, top)

    def _place(self, middle: int, top: int) -> None:
        (width, height), display = self._size, self._root.winfo_screenwidth()
        left = middle - width // 2
        # Tk knows the size of the main display only, so only there is the window kept inside.
        if 0 <= middle <= display:
            left = max(0, min(left, display - width))
        self._root.geometry(f"{width}x{height}+{left}+{top}")
        # Wait for the new size, so that nothing is ever fitted to the old one.
        self._root.update_idletasks()

    def _fit(self) -> None:
        self._take_the_pages_shape()
        width, height = self._size
        left, top = -(width // 2), -(height // 2)
        self._canvas.configure(scrollregion=(left, top, left + width, top + height))
        room = min(width / self._page_width, height / PAGE_SIZE)
        # A cell of whole pixels keeps every edge sharp and every gap even.
        scale = max(1, int(room * self._cell_size)) / self._cell_size
        screen = Screen()
        if scale != screen.xscale:
            self._canvas.scale("all", 0, 0, scale / screen.xscale, scale / screen.xscale)
            screen.xscale = screen.yscale = scale
            fonts.rescale()
