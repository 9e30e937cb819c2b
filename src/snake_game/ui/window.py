"""The game's one window: it shows one page at a time, and hands out what the player does."""

import gc
import math
import signal
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from turtle import Screen, TurtleScreen
from typing import TYPE_CHECKING, Final

from snake_game import constants
from snake_game.core.bindings import MUTE_KEY
from snake_game.ui import sound, system
from snake_game.ui.clipboard import Clipboard
from snake_game.ui.clock import now
from snake_game.ui.double_tap import DoubleTaps
from snake_game.ui.events import Event, Interrupted, KeyPress, Quit, is_click, pressed
from snake_game.ui.keyboard import MODIFIER_NAMES, Keyboard
from snake_game.ui.mouse import Pointer
from snake_game.ui.mute_mark import MuteMark
from snake_game.ui.pen import Pen
from snake_game.ui.shapes import ART_SIZE
from snake_game.ui.viewport import Viewport

if TYPE_CHECKING:
    import tkinter

## Python only notices Ctrl+C in the terminal when it wakes, so it never sleeps longer.
LONGEST_SLEEP_SECONDS: Final = 0.2
WAKE_COMMAND: Final = "wake_the_game"

## How the game ends on each signal: Ctrl+C, a request to stop, a closed terminal, Ctrl+Break.
SIGNAL_ENDINGS: Final[dict[int, type[BaseException]]] = {
    signal.SIGINT: KeyboardInterrupt,
    **{each: Quit for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")},
}

## The places of the keys that move through a menu, beside the arrows.
MENU_PLACES: Final = ("w", "s")
## A game that is held up for longer is paused.
STALL_SECONDS: Final = 0.5
## More than any field holds, and little enough to check at once.
LONGEST_PASTE: Final = 1000


class Window:
    """The window and its event queue. Tk's handlers only queue, as Tk swallows their errors."""

    def __init__(self, *, is_seen: bool = True) -> None:
        """Open the window as the lecture does, on an empty page."""
        self._screen = Screen()
        self._screen.mode("standard")
        self._screen.tracer(0)
        # Each `goto` asks Tk for a line that only `undo` needs, which is a fifth of a tick's cost.
        self._screen._pointlist = lambda _: []  # type: ignore[attr-defined]
        self._screen.title(constants.SCREEN_TITLE)
        self._canvas = self._bare_canvas()
        self.viewport = Viewport(self._canvas, is_seen=is_seen)
        self._pointer = Pointer(self._canvas, self.viewport, self._queue)
        self._clipboard = Clipboard(self._canvas)
        self._events: deque[Event] = deque()
        self._ending: type[BaseException] | None = None
        self.keyboard = Keyboard()
        self.double_taps = DoubleTaps()
        ## The key that closes the game; see `closing_on`.
        self.close_key: str | None = "e"
        self._set_close_key(self.close_key)
        ## What `on_close_key` is on a new page.
        self.usual_on_close_key: Callable[[], None] | None = None
        ## The keys at these places go by their place, whatever they type; see `page.go_by_place`.
        self.places: Collection[str] = MENU_PLACES
        # A key can arrive from here on, even while the first page is erased.
        self._listen()
        self.new_page()

    def new_page(
        self,
        width: int = constants.PAGE_SIZE,
        cell_size: int = ART_SIZE,
        color: str = constants.PAGE_COLOR,
    ) -> None:
        """Erase everything, and let go of every turtle. A page is always 600 steps high."""
        # screen.clear() would do this too, but it flashes white and unbinds the keys.
        self._canvas.delete("all")
        self._screen.bgcolor(color)
        self._screen.turtles().clear()
        # Pieces refer to each other, so only a collection frees them. Better now than in play.
        gc.collect()
        self.forget_click()
        self._stalled_after = math.inf
        self.places = MENU_PLACES
        ## If the page sets this, the close key only calls it.
        self.on_close_key = self.usual_on_close_key
        ## If the page sets this, Ctrl+C is one of its keys and does not stop the game.
        self.has_copy_key = False
        self.viewport.show_page(width, cell_size)
        ## Draws the parts of the page that stay.
        self.pen = Pen()
        ## Draws the keys along the lower edge.
        self.footer = Pen()
        ## What the footer was last asked to show.
        self.footer_keys: Mapping[str, str] | None = None
        ## Draws a card over the page; clearing it takes the card away.
        self.overlay = Pen()
        self.mute_mark = MuteMark(width)

    def mark(self) -> Callable[[], None]:
        """Return a function that erases all that is drawn from now on, and drops its turtles."""
        items, turtles = set(self._canvas.find_all()), len(self._screen.turtles())

        def erase() -> None:
            self._canvas.delete(*set(self._canvas.find_all()) - items)
            del self._screen.turtles()[turtles:]
            self.mute_mark.draw()

        return erase

    def update(self) -> None:
        """Show what has been drawn, and queue what the player has done meanwhile."""
        # Turtle's own update would visit every turtle, though all of ours are hidden.
        self._canvas.update()

    def next_event(self, until: float = math.inf) -> Event | None:
        """Sleep until the player does something, or return None once `now()` reaches `until`.

        Raise Quit when the player closes the game, and KeyboardInterrupt on Ctrl+C.
        """
        if (event := self.next_bare_event(until)) is None:
            return None
        if pressed(event) == self.close_key:
            if not self.on_close_key:
                raise Quit
            self.on_close_key()
            return self.next_event(until)
        # While typing, Ctrl+C is more likely meant to copy.
        if pressed(event) == "ctrl+c" and self.close_key and not self.has_copy_key:
            raise KeyboardInterrupt
        if pressed(event) == "ctrl+v" and not self.close_key:
            return KeyPress("ctrl+v", self.clipboard()[:LONGEST_PASTE])
        if pressed(event) == MUTE_KEY and self.close_key:
            sound.toggle()
            self.mute_mark.draw()
        if pressed(event) == "f11":
            self.viewport.toggle_full_screen()
            return self.next_event(until)
        return event

    def next_bare_event(self, until: float = math.inf) -> Event | None:
        """Return the next event without acting on the close key, mute, paste, Ctrl+C or F11."""
        self._clipboard.show_note()
        self.double_taps.note_waiting()
        self._sleep(until)
        if self._events:
            event = self._events.popleft()
            if self.double_taps.is_second(event, is_typing=not self.close_key):
                return self.next_bare_event(until)
            if pressed(event) or is_click(event):
                self._clipboard.end_note()
            return self._as_key_of_page(event)
        if self._ending:
            raise self._ending
        return None

    def copy(self, text: str) -> None:
        """Put the text on the clipboard, and say so if it will not outlast the game there."""
        self._clipboard.write(text)

    def clipboard(self) -> str:
        """Return the text on the clipboard, if any."""
        return self._clipboard.read()

    def forget_click(self) -> None:
        """Drop the second half of a double click, since what lies under the mouse has changed."""
        self._pointer.was_page_clicked = False

    def put_back(self, event: Event) -> None:
        """Put the event at the front of the queue."""
        self._events.appendleft(event)

    @contextmanager
    def closing_on(self, key: str | None) -> Iterator[None]:
        """Within the block, make `key` the close key. None is for typing: no key closes then."""
        key_before = self.close_key
        self._set_close_key(key)
        try:
            yield
        finally:
            self._set_close_key(key_before)

    def close(self) -> None:
        """Take the window off the display."""
        self.viewport.remember_size()
        sound.close()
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
        self._canvas.tk.createcommand(WAKE_COMMAND, self._canvas.quit)
        bind = self._canvas.bind
        bind("<KeyPress>", lambda event: self._queue(self.keyboard.press(event)))
        bind("<KeyRelease>", self.keyboard.release)
        for sequence, name in system.COMPOSING_EVENTS.items():
            bind(sequence, partial(self._on_composing, KeyPress(name)))
        bind("<FocusOut>", lambda _: self._on_focus_lost())
        bind("<Configure>", lambda _: self.viewport.follow_window())
        system.prepare_window(self._canvas, lambda: self._end(Quit))
        self._canvas.winfo_toplevel().protocol("WM_DELETE_WINDOW", lambda: self._end(Quit))
        self._handlers_before = {
            number: signal.signal(number, lambda caught, _: self._end(SIGNAL_ENDINGS[caught]))
            for number in SIGNAL_ENDINGS
        }
        self._screen.listen()

    def _set_close_key(self, key: str | None) -> None:
        self.close_key = key
        system.allow_input_method(self._canvas, is_allowed=key is None)

    def _sleep(self, until: float) -> None:
        """Wait for an event or until that time. With a deadline, a stall queues Interrupted."""
        while True:
            if until < math.inf and now() > self._stalled_after:
                # Keys that were pressed meanwhile go first, so that none of them ends the pause.
                self.update()
                self._events.append(Interrupted())
            seconds = 0 if self._events or self._ending else until - now()
            seconds = max(0, min(seconds, LONGEST_SLEEP_SECONDS))
            self._stalled_after = now() + seconds + STALL_SECONDS if until < math.inf else until
            if not seconds:
                return
            # tkinter's own `after` would make a new Tcl command for every frame.
            alarm = self._canvas.tk.call("after", math.ceil(seconds * 1000), WAKE_COMMAND)
            self._screen.mainloop()
            self._canvas.tk.call("after", "cancel", alarm)

    def _queue(self, event: Event) -> None:
        if not isinstance(event, KeyPress) or event.name not in MODIFIER_NAMES - set(self.places):
            self._events.append(event)
            self._canvas.quit()

    def _on_composing(self, key: KeyPress, _: object) -> None:
        """Queue a Mac's accent key while typing. No release will come, so forget held keys."""
        self.keyboard.release_all()
        if not self.close_key:
            self._queue(key)

    def _on_focus_lost(self) -> None:
        self.keyboard.release_all()
        self._queue(Interrupted())

    def _end(self, ending: type[BaseException]) -> None:
        self._ending = ending
        self._canvas.quit()

    def _as_key_of_page(self, event: Event) -> Event:
        """Rename a key in `places` to its place, and turn a click on a button into its key."""
        if isinstance(event, KeyPress) and event.place in self.places:
            return event._replace(name=event.place)
        if is_click(event):
            for pen in (self.overlay, *self._screen.turtles()):
                for box, name in pen.buttons.items() if isinstance(pen, Pen) else ():
                    if box.holds(event.point):
                        return KeyPress(name)
        return event
