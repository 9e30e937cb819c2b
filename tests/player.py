"""A player for the fake screen: presses keys, lets time pass, and looks.

The game runs in a thread, but the two take strict turns: while a test's line runs, the game is
asleep in its wait, and each action returns once the game has dealt with it.
"""

import itertools
import signal
import threading
from collections import deque
from functools import partial
from unittest import mock

from snake_game.ui import system
from snake_game.ui.launch import open_window
from tests import fakes

TYPED = {
    "space": " ",
    "plus": "+",
    "minus": "-",
    "Return": "\r",
    "Escape": "\x1b",
    "Tab": "\t",
    "BackSpace": "\b",
}
# The number pad with Num Lock off.
PAD_PLACES = {
    f"KP_{name}": f"pad {digit}"
    for digit, name in enumerate(
        ["Insert", "End", "Down", "Next", "Left", "Begin", "Right", "Home", "Up", "Prior"]
    )
}
# Tk's timers count in whole milliseconds, so a tick may come this much after its deadline.
TIMER_SLACK = 0.002


class Player:
    def __init__(self, program):
        """Start `program()`, which opens the window itself."""
        self.screen = fakes.Screen()
        self.screen.idle = self._idle
        self.canvas = self.screen.canvas
        self.exit_code = None
        self._error = None
        self._until = self.canvas.now
        self._steps = deque()
        self._event_times = itertools.count()
        self._numbers = {place: number for number, place in system.PC_PLACES.items()}
        self._game_turn, self._test_turn = threading.Lock(), threading.Lock()
        self._game_turn.acquire()
        self._test_turn.acquire()
        threading.Thread(target=self._run, args=[program], daemon=True).start()
        self._let_game_run()

    @classmethod
    def on_page(cls, page, *arguments, **options):
        """Open the window and start `page(window, ...)`."""

        def program():
            with open_window() as window:
                page(window, *arguments, **options)

        return cls(program)

    # Keys go by Tk's names: "Up", "Return", "Escape", "space", "Tab", "a", "A", "ctrl+s".
    # "@w" is the key in the place of a US keyboard's W, whatever `canvas.layout` has there.

    def press(self, *keys):
        moves = ("<KeyPress>", "<KeyRelease>")
        self._let_game_run(
            *(
                partial(self._key, move, key, next(self._event_times))
                for key in keys
                for move in moves
            )
        )

    def hold(self, key):
        """Put the key down. Doing so again is how Windows repeats a key."""
        self._key("<KeyPress>", key, next(self._event_times))
        self._let_game_run()

    def release(self, key):
        self._key("<KeyRelease>", key, next(self._event_times))
        self._let_game_run()

    def repeat_as_x11(self, key):
        time = next(self._event_times)
        self._key("<KeyRelease>", key, time)
        self._key("<KeyPress>", key, time)
        self._let_game_run()

    def type(self, text):
        self.press(*("space" if character == " " else character for character in text))

    def send(self, sequence, **fields):
        """Deliver any Tk event, with exactly those fields."""
        self.canvas.send(sequence, **fields)
        self._let_game_run()

    def paste(self, text):
        self.canvas.clipboard = text
        self.press("ctrl+v")

    def mouse(self, sequence, point):
        (width, height), scale = self.canvas.size, self.screen.xscale
        x, y = round(width // 2 + point[0] * scale), round(height // 2 - point[1] * scale)
        self.send(sequence, x=x, y=y)

    def click(self, target):
        """Click a point of the page, or the topmost text that reads so."""
        if isinstance(target, str):
            left, bottom, right, top = self.find(target).box
            target = ((left + right) / 2, (bottom + top) / 2)
        self.mouse("<Button-1>", target)

    def wait(self, seconds):
        self._until += seconds
        self._let_game_run()

    def wait_for(self, part_of_a_text):
        def look_or_wait():
            if part_of_a_text in self.text:
                self._steps.clear()
            else:
                self._until += 0.05

        if part_of_a_text not in self.text:
            self._let_game_run(*[look_or_wait] * 200)
        assert part_of_a_text in self.text, f"{part_of_a_text!r} is not in {self.texts}"

    def count_frames(self, seconds):
        """Let that time pass, and count how often the game woke."""
        with mock.patch.object(self.screen, "mainloop", wraps=self.screen.mainloop) as sleep:
            self.wait(seconds)
        return sleep.call_count

    def stall(self, seconds):
        """Stop the whole process for that long."""
        self.canvas.now += seconds
        self.wait(seconds)

    def resize(self, width, height):
        self.canvas.resize(width, height)
        self._let_game_run()

    def switch_window(self):
        self.canvas.send("<FocusOut>")
        self._let_game_run()

    def close_window(self):
        self.canvas.pending.append(lambda: self.canvas.handlers["WM_DELETE_WINDOW"]())
        self._let_game_run()

    def send_signal(self, number=signal.SIGINT):
        self.canvas.pending.append(lambda: self.canvas.handlers[number](number, None))
        self._let_game_run()

    # What is on the screen.

    def items(self, kind):
        return self.canvas.back_to_front(kind)

    @property
    def texts(self):
        return [item.text for item in self.items(fakes.Text)]

    @property
    def text(self):
        """All the text as one string, in which to look for a sentence that was wrapped."""
        return " ".join(self.texts)

    def find(self, text):
        assert text in self.texts
        return [item for item in self.items(fakes.Text) if item.text == text][-1]

    def listen(self):
        """The sounds that have begun since the last call."""
        heard, self.canvas.sounds = self.canvas.sounds, []
        return heard

    def stamps(self, shape):
        return [item for item in self.items(fakes.Stamp) if item.shape == shape]

    def shapes(self, name):
        """The moving polygons in view whose name begins so."""
        return [item for item in self.canvas.polygons_named(name) if item.is_seen]

    def pictures(self, name):
        """One polygon for each such picture in view: its hindmost, which is its whole outline."""
        shapes = self.shapes(name)
        return [shape for shape in shapes if shape.color == shapes[0].color]

    def turtles(self, kind):
        return [turtle for turtle in self.screen.turtles() if type(turtle).__name__ == kind]

    @property
    def is_running(self):
        return self.exit_code is None

    def _key(self, sequence, key, time):
        name = key.removeprefix("ctrl+")
        state = system.CONTROL_BIT if name != key else 0
        if name.startswith("@"):
            place = name[1:]
            name = self.canvas.layout.get(place, place)
        else:
            place = PAD_PLACES.get(name, name.lower())
        char = TYPED.get(name, name if len(name) == 1 else "")
        if state and name.isascii() and name.isalpha():
            char = chr(ord(name.lower()) - ord("a") + 1)
        number = self._numbers.setdefault(place, 100 + len(self._numbers))
        keycode = number + system.X11_KEY_OFFSET
        self.canvas.send(sequence, keysym=name, char=char, state=state, keycode=keycode, time=time)

    def _run(self, program):
        self._game_turn.acquire()
        try:
            program()
            self.exit_code = 0
        except SystemExit as ending:
            self.exit_code, self._error = ending.code or 0, ending.__cause__
        except KeyboardInterrupt:
            self.exit_code = 130
        except BaseException as error:  # noqa: BLE001 - raised again in the test's thread
            self.exit_code, self._error = 1, error
        self._test_turn.release()

    def _idle(self):
        due = min(due for due, _ in self.canvas.timers.values())
        if due <= self._until + TIMER_SLACK:
            self.canvas.now = due
        else:
            self.canvas.now = max(self.canvas.now, self._until)
            if not self._steps:
                self._test_turn.release()
                self._game_turn.acquire()
            if self._steps:
                self._steps.popleft()()

    def _let_game_run(self, *steps):
        """The game takes each step when it next falls idle: a change of threads costs far more."""
        if self.is_running:
            self._steps = deque(steps)
            self._game_turn.release()
            assert self._test_turn.acquire(timeout=30), "the game hangs"
            if self._error:
                raise self._error
