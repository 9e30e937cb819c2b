"""What happens between two frames: the keys, their repeats, the pause and the passing time."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from snake_game.arcade.blocks import constants, keys
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.piece import ANTICLOCKWISE, CLOCKWISE
from snake_game.arcade.blocks.play_page import CARD_Y, PlayPage
from snake_game.constants import DANGER_COLOR, TEXT_COLOR
from snake_game.ui.card import Line, pause, show_card, wait_for_key
from snake_game.ui.clock import Clock, FramePacer, Stopwatch, now
from snake_game.ui.events import Interrupted, Leave, pressed
from snake_game.ui.keyboard import Keyboard
from snake_game.ui.page import go_by_place
from snake_game.ui.window import Window

PAUSE_KEYS: Final = ("p", "enter", "esc")


class Repeater:
    """Repeats a held key by the game's clock, as each system's own repeat has another pace."""

    def __init__(self, keyboard: Keyboard, *places: str) -> None:
        """Watch those keys. If several are held, the one that was pressed last repeats."""
        self._keyboard = keyboard
        self._clocks = {key: Clock(constants.REPEAT_SECONDS) for key in places}

    @property
    def due(self) -> float:
        """When the next repeat is to come; never, if no key is held."""
        held = self._held()
        return self._clocks[held[-1]].due if held else math.inf

    def note_press(self, key: str) -> None:
        """Start the wait for the key's first repeat, if it is one of those watched."""
        if key in self._clocks:
            self._clocks[key] = self._clocks.pop(key)
            self._delay(key)

    def take_repeat(self) -> str:
        """Return the key whose repeat is due, or "" if there is none."""
        held = self._held()
        for overruled in held[:-1]:
            self._delay(overruled)
        if now() < self.due:
            return ""
        self._clocks[held[-1]].tick()
        return held[-1]

    def _held(self) -> list[str]:
        return [key for key in self._clocks if self._keyboard.is_down(key)]

    def _delay(self, key: str) -> None:
        self._clocks[key].due = now() + constants.REPEAT_DELAY_SECONDS


class Controls:
    """Tells the game of each key and of the time. Esc on a card raises Leave."""

    def __init__(self, window: Window, game: Game, page: PlayPage) -> None:
        """Bind the keys to that game."""
        self._window = window
        self._game = game
        self._page = page
        actions: dict[str, Callable[[], None]] = {
            "left": partial(game.shift, -1),
            "right": partial(game.shift, 1),
            "lower": game.soft_drop,
            "drop": game.hard_drop,
            "turn": partial(game.turn, CLOCKWISE),
            "also turn": partial(game.turn, CLOCKWISE),
            "turn back": partial(game.turn, ANTICLOCKWISE),
            "hold": game.hold,
            "also hold": game.hold,
        }
        places = keys.bound()
        self._actions = {place: actions[name] for name, place in places.items()}
        self._repeaters = (
            Repeater(window.keyboard, places["left"], places["right"]),
            Repeater(window.keyboard, places["lower"]),
        )
        self._stopwatch = Stopwatch()
        self._frames = FramePacer()
        go_by_place(window, self._actions)

    def wait_for_first_key(self, warning: str) -> None:
        """Show the ready card until a key of the game is pressed, and act on that key."""
        left, right = keys.named("left"), keys.named("right")
        which = "an arrow key" if (left, right) == ("Left", "Right") else f"{left} or {right}"
        lines = [Line(f"Press {which} to start.", TEXT_COLOR), Line(warning, DANGER_COLOR)]
        title = (
            f"Clear {constants.SPRINT_LINES} lines, quickly" if self._game.is_sprint else "Blocks"
        )
        show_card(self._window, title, lines, {}, CARD_Y)
        key = wait_for_key(self._window, *self._actions, "enter", "esc")
        if key == "esc":
            raise Leave
        self._window.overlay.clear()
        self._stopwatch = Stopwatch()
        self._press(key)

    def play_frame(self) -> None:
        """Wait until a key comes or a frame is over, and bring the game up to that moment."""
        frame_end = self._frames.deadline()
        event = self._window.next_event(min(frame_end, *(each.due for each in self._repeaters)))
        key = pressed(event)
        if isinstance(event, Interrupted) or key in PAUSE_KEYS:
            self._page.hide_blocks()
            pause(self._window, CARD_Y)
            self._stopwatch = Stopwatch()

        self._game.advance(self._stopwatch.count_frame())
        self._press(key)
        # A key is down before its press is read, so repeats wait until no event is left.
        if event is None:
            for repeater in self._repeaters:
                self._act_on(repeater.take_repeat())

    def _press(self, key: str) -> None:
        for repeater in self._repeaters:
            repeater.note_press(key)
        self._act_on(key)

    def _act_on(self, key: str) -> None:
        if key in self._actions and not self._game.ending:
            self._actions[key]()
