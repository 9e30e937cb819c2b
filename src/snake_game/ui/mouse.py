"""Turn Tk's mouse, wheel and touchpad events into Mouse events."""

import ctypes
import turtle
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Final

from snake_game.ui import system
from snake_game.ui.events import Action, Mouse
from snake_game.ui.viewport import Viewport

if TYPE_CHECKING:
    from tkinter import Canvas, Event, Misc

## Tk's name for each thing that the mouse does. On macOS the right button is number 2.
MOUSE_EVENTS: Final = {
    "<Motion>": Action.HOVER,
    "<B1-Motion>": Action.DRAG,
    **dict.fromkeys(("<Button-2>", "<Button-3>"), Action.RIGHT_CLICK),
    **dict.fromkeys(("<B2-Motion>", "<B3-Motion>"), Action.RIGHT_DRAG),
    # Tk 8.6 on X11 reports the wheel as two buttons, and every other Tk as <MouseWheel>.
    "<Button-4>": Action.WHEEL_UP,
    "<Button-5>": Action.WHEEL_DOWN,
}


class Pointer:
    """Listens to the mouse on a canvas."""

    def __init__(
        self, canvas: "Canvas", viewport: Viewport, queue: Callable[[Mouse], None]
    ) -> None:
        """Hand each event to `queue`."""
        self._viewport = viewport
        self._queue = queue
        self._scrolled, self._kind = Fraction(), system.kind_of(canvas)
        self.was_page_clicked = False
        for sequence, action in MOUSE_EVENTS.items():
            canvas.bind(sequence, partial(self._report, action))
        canvas.bind("<Button-1>", self._on_click)
        canvas.bind("<Double-Button-1>", self._on_double_click)
        canvas.bind("<MouseWheel>", partial(self._on_scroll, is_touchpad=False))
        # Only Tk 9 knows this event; before it, a touchpad acts as a wheel.
        with suppress(turtle.TK.TclError):  # type: ignore[attr-defined]
            canvas.bind("<TouchpadScroll>", partial(self._on_scroll, is_touchpad=True))

    def _report(self, action: Action, event: "Event[Misc]") -> None:
        self._queue(Mouse(action, self._viewport.point_at(event.x, event.y)))

    def _on_click(self, event: "Event[Misc]") -> None:
        self.was_page_clicked = True
        self._report(Action.CLICK, event)

    def _on_double_click(self, event: "Event[Misc]") -> None:
        """Report a double click's second click, unless the page has changed since the first."""
        if self.was_page_clicked:
            self._on_click(event)

    def _on_scroll(self, event: "Event[Misc]", *, is_touchpad: bool) -> None:
        """Add up scrolling, the delta's low 16 bits, and report each whole notch of it."""
        delta = ctypes.c_int16(event.delta).value
        # After a change of direction, what was left over would swallow a wheel's first notch.
        if delta * self._scrolled < 0:
            self._scrolled = Fraction()
        self._scrolled += system.scroll_notches(self._kind, delta, is_touchpad=is_touchpad)
        self._scrolled -= (notches := int(self._scrolled))
        for _ in range(abs(notches)):
            self._report(Action.WHEEL_UP if notches > 0 else Action.WHEEL_DOWN, event)
