"""What happens between two frames: the keys, their repeats, the pause and the passing time."""

from collections.abc import Callable
from functools import partial
from typing import Final

from snake_game.arcade.blocks import constants, keys
from snake_game.arcade.blocks.game import Game
from snake_game.arcade.blocks.piece import ANTICLOCKWISE, CLOCKWISE
from snake_game.arcade.blocks.play_page import PlayPage
from snake_game.arcade.blocks.repeater import Repeater
from snake_game.constants import ACCENT_COLOR, GOLD_COLOR, TEXT_COLOR
from snake_game.ui.card import Line
from snake_game.ui.clock import FramePacer, Stopwatch
from snake_game.ui.events import Interrupted, pressed
from snake_game.ui.message import ask_under_board
from snake_game.ui.page import go_by_place
from snake_game.ui.window import Window

PAUSE_KEYS: Final = ("p", "enter", "esc")
PAUSED: Final = Line("Paused", GOLD_COLOR)


class Restart(Exception):
    """The player would rather begin a new game."""


class Controls:
    """Tells the game of each key and of the time. Esc before play or in a pause raises Leave."""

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

    def wait_for_first_key(self, warnings: list[Line]) -> None:
        """Wait until a key of the game is pressed, and act on that key."""
        left, right = keys.named("left"), keys.named("right")
        which = "an arrow key" if (left, right) == ("Left", "Right") else f"{left} or {right}"
        lines = [Line(f"Press {which} to start.", TEXT_COLOR), *warnings]
        title = f"{constants.SPRINT_LINES}-line sprint" if self._game.is_sprint else "Blocks"
        key = ask_under_board(
            self._window, Line(title, ACCENT_COLOR), lines, {}, "enter", *self._actions
        )
        self._stopwatch = Stopwatch()
        self._press(key)

    def play_frame(self) -> None:
        """Wait until a key comes or a frame is over, and bring the game up to that moment."""
        frame_end = self._frames.deadline()
        event = self._window.next_event(min(frame_end, *(each.due for each in self._repeaters)))
        key = pressed(event)
        if isinstance(event, Interrupted) or key in PAUSE_KEYS:
            self._pause()

        self._game.advance(self._stopwatch.count_frame())
        self._press(key)
        # A key is down before its press is read, so repeats wait until no event is left.
        if event is None:
            for repeater in self._repeaters:
                self._act_on(repeater.take_repeat())

    def _pause(self) -> None:
        self._page.hide_blocks()
        restart = keys.restart_key()
        offer = {"Space": "Go on", restart: "Restart"}
        if ask_under_board(self._window, PAUSED, [], offer, "p", "enter") == restart.lower():
            raise Restart
        self._stopwatch = Stopwatch()

    def _press(self, key: str) -> None:
        for repeater in self._repeaters:
            repeater.note_press(key)
        self._act_on(key)

    def _act_on(self, key: str) -> None:
        if key in self._actions and not self._game.ending:
            self._actions[key]()
