"""The program's time, keys and dialogs. Nothing really waits, so a game takes a moment."""

import builtins
import os
import threading
import time
import turtle
from collections import Counter
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple, NoReturn

from snake_game.review.frame import CLOSE, End, Frame, ProgramEnd
from snake_game.review.inside.camera import Camera
from snake_game.review.inside.hooks import Code, Hooked, around
from snake_game.review.inside.tracer import Tracer

if TYPE_CHECKING:
    from snake_game.review.inside.host import Host

## A program in which nothing happens still gives a frame this often.
IDLE_SECONDS: Final = 0.25
## The simulated time that an update or a clock reading takes, so that time passes in any loop.
MOMENT_SECONDS: Final = 0.005
## In real time. A program that takes this long between two rests waits in a way of its own.
REAL_WAIT_SECONDS: Final = 0.02
## With nothing drawn, a turtle that walks this often is in a loop that never rests.
MOST_UNSEEN_WALKS: Final = 100
## Where the review was started. The path to Tcl's own files may hold only from there.
FIRST_FOLDER: Final = Path.cwd()


class Binding(NamedTuple):
    """A key's function, with the place that bound it and the place where it begins."""

    handler: Callable[[], object]
    place: str
    function: str


class Surroundings:
    """Gives a frame whenever the program rests, and passes keys on whenever Tk would."""

    def __init__(
        self, host: "Host", code: Code, camera: Camera, tracer: Tracer, is_shown: bool
    ) -> None:
        """Hook the calls that wait, bind keys and open dialogs."""
        ## A turtle that is made after the window was closed opens another.
        self.is_closed = self.was_closed = False
        self._host, self._code, self._camera, self._tracer = host, code, camera, tracer
        self._is_shown = is_shown
        self._facts = Frame()
        self._clock = self._last_frame = 0.0
        self._rests = self._waits = self._untimed_waits = 0
        self._timers: dict[str, tuple[float, Callable[[], object]]] = {}
        self._timer_numbers = count()
        self._handlers: dict[tuple[str, str | None], Binding] = {}
        self._pressed: list[str] = []
        self._walks: Counter[int] = Counter()
        self._own_windows: set[Any] = set()
        self._error: ProgramEnd | None = None
        self._real_time = time.perf_counter
        self._rested_at = self._real_time()
        tk: Any = vars(turtle)["TK"]
        base = vars(turtle)["TurtleScreenBase"]
        around(tk.Tk, "__init__")(self._on_window)
        around(tk.Tk, "destroy")(self._on_destroy)
        around(vars(turtle)["_Root"], "set_geometry")(self._on_size)
        around(base, "_window_size")(lambda *_: tuple(map(int, camera.size)))
        around(base, "__init__")(self._on_screen)
        around(time, "sleep")(self._on_sleep)
        around(time, "time", "monotonic", "perf_counter")(partial(self._on_clock, time.time()))
        around(tk.Misc, "after")(self._on_after)
        around(tk.Misc, "after_cancel")(lambda _, __, name: self._timers.pop(name, None))
        around(turtle.TurtleScreen, "update")(self._on_update)
        around(base, "_update")(self._on_events)
        around(turtle.TNavigator, "_go")(self._on_forward)
        for owner in (base, tk.Misc):
            around(owner, "mainloop")(self._on_mainloop)
        around(base, "_onkeypress", "_onkeyrelease")(self._on_bind)
        around(base, "_listen")(self._on_listen)
        around(base, "textinput", "numinput")(self._on_dialog)
        around(builtins, "input")(lambda _, prompt="": self._ask(prompt, is_in_terminal=True))
        around(import_module("tkinter.commondialog").Dialog, "show")(lambda *_: self._ask("ok"))
        around(tk.Misc, "wait_window")(lambda *_: self._refuse("opens a dialog of its own"))

    def frame(self) -> Frame:
        """Return what there is to see. Once the window is closed, that is what was last seen."""
        if self._camera.screen and not self.is_closed:
            facts = self._facts
            self._facts = self._camera.take()._replace(
                bound_nothing=facts.bound_nothing, is_listening=facts.is_listening
            )
        # A function for any key is given the space bar.
        bound = {key or "space": each for (_, key), each in self._handlers.items()}
        error, self._error = self._error, None
        return self._facts._replace(
            clock=self._clock,
            rests=self._rests,
            waits=self._waits + self._untimed_waits,
            untimed_waits=self._untimed_waits,
            keys={key: binding.place for key, binding in bound.items()},
            key_functions={key: binding.function for key, binding in bound.items()},
            error=error,
        )

    def _refuse(self, what: str) -> NoReturn:
        message = f"Your program {what}, which the review cannot follow."
        self._host.end(ProgramEnd(End.UNSUPPORTED, message, self._code.place()))

    def _offer_frame(self) -> None:
        if threading.current_thread() is not threading.main_thread():
            self._refuse("draws from a thread")
        if self._camera.screen and self._camera.screen._mode == "world":
            self._refuse("has coordinates of its own")
        if self._own_windows:
            self._refuse("makes a Tk window of its own")
        if self._camera.has_news or self._clock - self._last_frame >= IDLE_SECONDS:
            self._last_frame = self._clock
            if self._is_shown and self._camera.screen and not self.is_closed:
                self._camera.screen.cv.update()
            self._pressed += self._tracer.untraced(lambda: self._host.exchange(self.frame())).keys
        self._rested_at = self._real_time()

    def _rest(self, seconds: float) -> None:
        self._clock += seconds
        self._rests += 1
        self._walks.clear()
        self._offer_frame()

    def _handle_events(self) -> None:
        while self._pressed and not self.is_closed:
            key = self._pressed.pop(0)
            if key == CLOSE:
                window = self._camera.screen.cv.winfo_toplevel()
                self._call(partial(window.tk.call, window.protocol("WM_DELETE_WINDOW")))
            elif self._facts.is_listening:
                press = ("_onkeypress", key if ("_onkeypress", key) in self._handlers else None)
                for event in (press, ("_onkeyrelease", key)):
                    if event in self._handlers:
                        self._press(self._handlers[event])
        for name, (due, _) in sorted(self._timers.items(), key=lambda timer: timer[1][0]):
            if due <= self._clock and name in self._timers and not self.is_closed:
                self._call(self._timers.pop(name)[1])

    def _press(self, binding: Binding) -> None:
        """Call a key's handler. An error is fatal only if it ran the game or shut the window."""
        rests = self._rests
        try:
            self._tracer.traced(binding.handler)
        except Exception as error:  # noqa: BLE001 - the learner's code may raise anything
            if self._rests > rests or self.is_closed:
                self._host.end(error)
            ending = self._host.ending_of(error)
            self._error = ending._replace(place=ending.place or binding.place)

    def _call(self, handler: Callable[[], object]) -> None:
        """Call a timer's or close handler. An error ends the run, unseen by any `except`."""
        try:
            self._tracer.traced(handler)
        except Exception as error:  # noqa: BLE001 - the learner's code may raise anything
            self._host.end(error)

    def _on_window(self, make: Hooked, window: Any, *arguments: object, **named: object) -> None:
        try:
            with chdir(FIRST_FOLDER):
                make(window, *arguments, **named)
        except vars(turtle)["TK"].TclError as error:
            self._host.end(ProgramEnd(End.NO_TK, str(error).partition("\n")[0]))
        if type(window).__module__ != "turtle":
            self._own_windows.add(window)
            window.withdraw()
            return
        self.is_closed = False
        if self._is_shown:
            window.ondestroy = lambda _: window.protocol("WM_DELETE_WINDOW", partial(os._exit, 0))
        else:
            window.withdraw()

    def _on_destroy(self, destroy: Hooked, window: Any) -> None:
        if window in self._own_windows:
            self._own_windows.remove(window)
        else:
            self.frame()
            self.is_closed = self.was_closed = True
        destroy(window)

    def _on_size(self, resize: Hooked, window: Any, *box: float) -> None:
        self._camera.size = (box[0], box[1])
        resize(window, *box)

    def _on_screen(self, make: Hooked, screen: Any, canvas: object) -> None:
        make(screen, canvas)
        self._camera.screen = screen

    def _on_sleep(self, sleep: Hooked, seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread() or seconds < 0:
            sleep(seconds)
        else:
            self._waits += 1
            self._rest(seconds)

    def _on_clock(self, start: float, _: Hooked) -> float:
        self._waits += 1
        self._clock += MOMENT_SECONDS
        return start + self._clock

    def _on_after(self, _: Hooked, __: object, ms: Any, func: Any = None, *values: object) -> str:
        name, seconds = f"after#{next(self._timer_numbers)}", 0 if ms == "idle" else ms / 1000
        if func:
            self._waits += 1
            self._timers[name] = (self._clock + seconds, partial(func, *values))
        else:
            self._untimed_waits += 1
        return name

    def _on_update(self, update: Hooked, screen: object) -> None:
        self._untimed_waits += self._real_time() - self._rested_at > REAL_WAIT_SECONDS
        self._tracer.untraced(update, screen)
        self._rest(MOMENT_SECONDS)
        self._handle_events()

    def _on_events(self, update: Hooked, screen: object) -> None:
        update(screen)
        self._handle_events()

    def _on_forward(self, forward: Hooked, pen: Any, distance: float) -> None:
        """Move the turtle, and offer a frame if it keeps moving in a loop with no pause."""
        forward(pen, distance)
        self._walks[id(pen)] += 1
        if pen._shown and self._walks[id(pen)] > (1 if pen.screen._tracing else MOST_UNSEEN_WALKS):
            self._clock += IDLE_SECONDS / 10
            self._offer_frame()
            if pen.screen._tracing:
                self._handle_events()

    def _on_mainloop(self, *_: object) -> None:
        while not self.is_closed:
            dues = [due for due, _ in self._timers.values()]
            next_due = min([*dues, self._clock + (IDLE_SECONDS if dues else 1)])
            self._clock = max(next_due, self._clock + MOMENT_SECONDS)
            self._walks.clear()
            self._offer_frame()
            self._handle_events()

    def _on_bind(self, bind: Hooked, screen: object, handler: Any, key: str | None = None) -> None:
        # Tk checks the key's name. The keys of whoever watches must do nothing.
        bind(screen, handler and (lambda: None), key)
        event, place = (bind.__name__, key), self._code.place()
        if handler is not None:
            self._handlers[event] = Binding(handler, place, self._code.start_of(handler))
        elif key and not any(key == bound for _, bound in self._handlers):
            self._facts = self._facts._replace(bound_nothing=place)
        else:
            self._handlers.pop(event, None)

    def _on_listen(self, *_: object) -> None:
        self._facts = self._facts._replace(is_listening=True)

    def _on_dialog(self, dialog: Hooked, _: object, *arguments: Any, **named: Any) -> object:
        asked = dict(zip(("title", "prompt", "default", "minval"), arguments, strict=False)) | named
        answer = self._ask(asked.get("prompt", ""))
        if dialog.__name__ == "textinput":
            return answer
        return float(asked.get("default") or asked.get("minval") or 1)

    def _ask(self, prompt: object, *, is_in_terminal: bool = False) -> str:
        frame = self.frame()._replace(question=str(prompt), is_in_terminal=is_in_terminal)
        return self._host.exchange(frame).answer
