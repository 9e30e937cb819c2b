"""The game's one window: it shows one page at a time, and hands out what the player does."""

import gc
import math
import signal
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from turtle import Screen, TurtleScreen
from typing import TYPE_CHECKING, Final

from snake_game import constants
from snake_game.ui.clock import now
from snake_game.ui.events import Action, Event, FocusLost, Key, Mouse, Quit, pressed
from snake_game.ui.keyboard import Keyboard
from snake_game.ui.pen import Pen
from snake_game.ui.viewport import Viewport

if TYPE_CHECKING:
    import tkinter

## Python only notices Ctrl+C in the terminal when it wakes, so it never sleeps longer.
LONGEST_SLEEP_SECONDS: Final = 0.2

## How the game ends on each signal: Ctrl+C, a request to stop, a closed terminal, Ctrl+Break.
SIGNAL_ENDINGS: Final[dict[int, type[BaseException]]] = {
    signal.SIGINT: KeyboardInterrupt,
    **{each: Quit for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")},
}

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


class Window:
    """Tk's handlers only queue what happened, since Tk swallows an exception raised in one."""

    def __init__(self) -> None:
        """Open the window as the lecture does, on an empty page."""
        self._screen = Screen()
        self._screen.mode("standard")
        self._screen.tracer(0)
        self._screen.bgcolor(constants.SCREEN_BACKGROUND_COLOR)
        self._screen.title(constants.SCREEN_TITLE)
        self._canvas = self._bare_canvas()
        self._viewport = Viewport(self._canvas)
        self._events: deque[Event] = deque()
        self._ending: type[BaseException] | None = None
        ## Says which keys are being held.
        self.keyboard = Keyboard()
        ## The key that closes the game; see `closing_on`.
        self.close_key: str | None = "e"
        self._listen()
        self.new_page()

    def new_page(
        self, width: int = constants.SCREEN_WIDTH, cell_size: int = constants.MOVE_DISTANCE
    ) -> None:
        """Erase everything, and let go of every turtle. A page is always 600 steps high."""
        # screen.clear() would do this too, but it flashes white and unbinds the keys.
        self._canvas.delete("all")
        self._screen.turtles().clear()
        # Pieces refer to each other, so only a collection frees them. Better now than in play.
        gc.collect()
        self._was_page_clicked = False
        self._viewport.show_page(width, cell_size)
        ## Draws the parts of the page that stay.
        self.pen = Pen()
        ## Draws the keys along the lower edge.
        self.footer = Pen()
        ## Draws a card over the page; clearing it takes the card away.
        self.overlay = Pen()

    def update(self) -> None:
        """Show what has been drawn, and queue what the player has done meanwhile."""
        self._screen.update()

    def next_event(self, until: float = math.inf) -> Event | None:
        """Sleep until the player does something, or return None once `now()` reaches `until`.

        Raise Quit when the player closes the game, and KeyboardInterrupt on Ctrl+C.
        """
        while not self._events and not self._ending:
            seconds = min(until - now(), LONGEST_SLEEP_SECONDS)
            if seconds <= 0:
                return None
            alarm = self._canvas.after(math.ceil(seconds * 1000), self._canvas.quit)
            self._screen.mainloop()
            self._canvas.after_cancel(alarm)
        if not self._events and self._ending:
            raise self._ending
        event = self._as_button(self._events.popleft())
        if pressed(event) == self.close_key:
            raise Quit
        # While typing, Ctrl+C is more likely meant to copy.
        if pressed(event) == "ctrl+c" and self.close_key:
            raise KeyboardInterrupt
        if pressed(event) == "f11":
            self._viewport.toggle_full_screen()
            return self.next_event(until)
        return event

    @contextmanager
    def closing_on(self, key: str | None) -> Iterator[None]:
        """Let another key close the game for a while; or none, while the player types."""
        key_before, self.close_key = self.close_key, key
        try:
            yield
        finally:
            self.close_key = key_before

    def close(self) -> None:
        """Take the window off the display."""
        for number, handler in self._handlers_before.items():
            signal.signal(number, handler)
        self._screen.bye()
        # Otherwise turtle raises Terminator in the next window that this program opens.
        TurtleScreen._RUNNING = True  # type: ignore[attr-defined]

    def _bare_canvas(self) -> "tkinter.Canvas":
        """Free turtle's canvas of its border and its scroll bars."""
        frame = self._screen.getcanvas()
        canvas: tkinter.Canvas = frame._canvas  # type: ignore[attr-defined]
        frame.winfo_toplevel().unbind("<Configure>")
        canvas.configure(borderwidth=0, highlightthickness=0)
        canvas.place(in_=frame.winfo_toplevel(), relwidth=1, relheight=1)
        frame.pack_forget()
        return canvas

    def _listen(self) -> None:
        bind = self._canvas.bind
        bind("<KeyPress>", lambda event: self._queue(self.keyboard.press(event)))
        bind("<KeyRelease>", self.keyboard.release)
        bind("<FocusOut>", lambda _: self._on_focus_lost())
        bind("<Configure>", lambda _: self._viewport.follow_window())
        for sequence, action in MOUSE_EVENTS.items():
            bind(sequence, partial(self._on_mouse, action))
        bind("<Button-1>", self._on_click)
        bind("<Double-Button-1>", self._on_double_click)
        bind("<MouseWheel>", self._on_wheel)
        self._canvas.winfo_toplevel().protocol("WM_DELETE_WINDOW", lambda: self._end(Quit))
        self._handlers_before = {
            number: signal.signal(number, lambda caught, _: self._end(SIGNAL_ENDINGS[caught]))
            for number in SIGNAL_ENDINGS
        }
        self._screen.listen()

    def _queue(self, event: Event | None) -> None:
        if event is not None:
            self._events.append(event)
            self._canvas.quit()

    def _on_mouse(self, action: Action, event: "tkinter.Event[tkinter.Misc]") -> None:
        self._queue(Mouse(action, self._viewport.point_at(event.x, event.y)))

    def _on_click(self, event: "tkinter.Event[tkinter.Misc]") -> None:
        self._was_page_clicked = True
        self._on_mouse(Action.CLICK, event)

    def _on_double_click(self, event: "tkinter.Event[tkinter.Misc]") -> None:
        """Drop it if the first click was on the page before: it was never aimed at this one."""
        if self._was_page_clicked:
            self._on_click(event)

    def _on_wheel(self, event: "tkinter.Event[tkinter.Misc]") -> None:
        self._on_mouse(Action.WHEEL_UP if event.delta > 0 else Action.WHEEL_DOWN, event)

    def _on_focus_lost(self) -> None:
        self.keyboard.release_all()
        self._queue(FocusLost())

    def _end(self, ending: type[BaseException]) -> None:
        self._ending = ending
        self._canvas.quit()

    def _as_button(self, event: Event) -> Event:
        """Turn a click on a button into a press of the key that the button names."""
        if isinstance(event, Mouse) and event.action is Action.CLICK:
            for pen in self._screen.turtles():
                for box, name in pen.buttons.items() if isinstance(pen, Pen) else ():
                    if box.holds(event.point):
                        return Key(name)
        return event
