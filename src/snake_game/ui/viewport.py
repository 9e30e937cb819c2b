"""Fit the page to the window, whatever size the player makes it."""

import re
from turtle import Screen
from typing import TYPE_CHECKING, Final

from snake_game.constants import PAGE_SIZE, SCREEN_HEIGHT, SCREEN_WIDTH
from snake_game.core.storage import settings
from snake_game.ui import fonts, system
from snake_game.ui.geometry import Point
from snake_game.ui.shapes import ART_SIZE

if TYPE_CHECKING:
    from tkinter import Canvas

## The window cannot be made smaller than this share of the page, where text is still readable.
SMALLEST_SCALE: Final = 0.7
## The most of the display that a window takes by itself, to leave room for the task bar.
DISPLAY_SHARE: Final = (0.96, 0.86)

## A width and a height, in pixels.
Size = tuple[int, int]


class Viewport:
    """Keeps the page in the middle of the window, as large as fits."""

    def __init__(self, canvas: "Canvas", *, is_seen: bool) -> None:
        """Give the window its last size; or the lecture's, enlarged as Windows enlarges text."""
        self._canvas, self._is_seen = canvas, is_seen
        self._root = canvas.winfo_toplevel()
        self.page_width = PAGE_SIZE
        self._cell_size = ART_SIZE
        ## The size that the player has given the window, if any.
        self._chosen: Size | None = None
        ## The window's last automatic size, and the size that it had in full screen.
        self._own_size = self._natural_size()
        self._full_size: Size | None = None
        last = settings.current() if is_seen else settings.Settings()
        if last.window_size:
            # The display may be a smaller one than last time.
            (width, height), (most_width, most_height) = last.window_size, self._largest_size()
            self._chosen = (min(width, most_width), min(height, most_height))
        self._size = self._size_asked_for = self._wanted_size()
        top = (self._root.winfo_screenheight() - self._size[1]) // 4
        self._place(self._root.winfo_screenwidth() // 2, top)
        if last.is_full_screen:
            self._root.attributes("-fullscreen", True)
        self._fit()

    def show_page(self, width: int, cell_size: int) -> None:
        """Fit a page of that width, whose cells are to be whole pixels."""
        self.remember_size()
        self.page_width, self._cell_size = width, cell_size
        # The limit is lifted meanwhile, or the window would stop at it on its way to the new shape.
        self._root.minsize(1, 1)
        self._fit()
        self._root.minsize(*self._at_least((0, 0)))

    def follow_window(self) -> None:
        """Fit the page to the size that the window has now."""
        self._size = (self._root.winfo_width(), self._root.winfo_height())
        # A window that was maximised, and is no longer, has no size of the player's.
        if not self._is_at(self._size_asked_for) and self._is_at(self._own_size):
            self._size_asked_for = self._size
            self._choose(None)
        self._fit()

    def toggle_full_screen(self) -> None:
        """Fill the display, or go back to the window."""
        self.remember_size()
        was_full = bool(self._root.attributes("-fullscreen"))
        if was_full:
            self._full_size = self._size
        settings.change(is_full_screen=not was_full)
        self._root.attributes("-fullscreen", settings.current().is_full_screen)

    def remember_size(self) -> None:
        """Store the size for the next start, if it is one that the player has given the window."""
        is_full = self._is_full_screen() or self._size == self._full_size
        is_given = not (is_full or self._is_at(self._size_asked_for))
        if is_given and min(self._size) in settings.WINDOW_SIDES:
            self._size_asked_for = self._size
            self._choose(self._size)

    def forget_size(self) -> None:
        """Let the window take the shape of each page again."""
        self.remember_size()
        self._choose(None)
        self._fit()

    def point_at(self, x: int, y: int) -> Point:
        """Return the point of the page that lies at that pixel of the window."""
        width, height = self._size
        scale = Screen().xscale
        return ((x - width // 2) / scale, (height // 2 - y) / scale)

    def _is_full_screen(self) -> bool:
        """Tell whether full screen is on or asked for, as the window lags behind the setting."""
        return settings.current().is_full_screen or bool(self._root.attributes("-fullscreen"))

    def _choose(self, size: Size | None) -> None:
        self._chosen = size
        if self._is_seen:
            settings.change(window_size=list(size or ()))

    def _is_at(self, size: Size) -> bool:
        """Tell whether the window has that size, or that size stretched to the page's minimum."""
        return self._size in (size, self._at_least(size))

    def _at_least(self, size: Size) -> Size:
        least = min(SMALLEST_SCALE, SCREEN_WIDTH / PAGE_SIZE, SCREEN_HEIGHT / PAGE_SIZE)
        return max(size[0], round(self.page_width * least)), max(size[1], round(PAGE_SIZE * least))

    def _wanted_size(self) -> Size:
        return self._at_least(self._chosen or self._natural_size())

    def _largest_size(self) -> Size:
        width, height = self._root.winfo_screenwidth(), self._root.winfo_screenheight()
        return round(width * DISPLAY_SHARE[0]), round(height * DISPLAY_SHARE[1])

    def _natural_size(self) -> Size:
        width = SCREEN_WIDTH
        if self.page_width > PAGE_SIZE:
            width = max(width, self.page_width * SCREEN_HEIGHT // PAGE_SIZE)
        most_width, most_height = self._largest_size()
        zoom = min(system.zoom(self._root), most_width / width, most_height / SCREEN_HEIGHT)
        return round(width * zoom), round(SCREEN_HEIGHT * zoom)

    def _take_the_pages_shape(self) -> None:
        """Resize the window about its middle to suit the page, unless the player resized it."""
        if self._is_at(self._size_asked_for) and self._size != self._wanted_size():
            left, top = map(int, re.findall(r"[+-](-?\d+)", self._root.geometry()))
            middle = left + self._size[0] // 2
            self._size = self._size_asked_for = self._wanted_size()
            if not self._chosen:
                self._own_size = self._size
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
        room = min(width / self.page_width, height / PAGE_SIZE)
        # A cell of whole pixels keeps every edge sharp and every gap even.
        scale = max(1, int(room * self._cell_size)) / self._cell_size
        screen = Screen()
        if scale != screen.xscale:
            self._canvas.scale("all", 0, 0, scale / screen.xscale, scale / screen.xscale)
            screen.xscale = screen.yscale = scale
            fonts.rescale()
