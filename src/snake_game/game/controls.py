"""What happens between two ticks: the keys, the pause, and the wait itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from snake_game import constants
from snake_game.snake import Snake
from snake_game.ui.card import Line, pause, show_card, wait_for_key
from snake_game.ui.clock import Clock, now
from snake_game.ui.events import (
    DIRECTION_KEYS,
    PAUSE_KEYS,
    Action,
    Interrupted,
    Leave,
    Mouse,
    pressed,
)
from snake_game.ui.keyboard import with_labels
from snake_game.ui.page import go_by_place
from snake_game.ui.window import Window

## How far above or below the middle a card lies.
CARD_OFFSET: Final = 200

## What each key does, by the key's name.
Actions = Mapping[str, Callable[[], None]]


def steering(snake: Snake, keys: Mapping[str, int] = DIRECTION_KEYS) -> Actions:
    """Bind each direction key to the snake's method for it, as the lecture's `onkey` does."""
    methods = {
        constants.UP: snake.up,
        constants.DOWN: snake.down,
        constants.LEFT: snake.left,
        constants.RIGHT: snake.right,
    }
    return {key: methods[heading] for key, heading in keys.items()}


def card_height(snake: Snake) -> float:
    """Return where a card hides least: in the half of the board that the head is not in."""
    return CARD_OFFSET if snake.ycor() < 0 else -CARD_OFFSET


class Controls:
    """Stands in for the lecture's `onkey` and `sleep`. Esc raises Leave in play."""

    def __init__(self, window: Window, snake: Snake, speed: float, actions: Actions) -> None:
        """Tick `speed` times a second. Cards keep clear of the snake's head."""
        self._window = window
        self._snake = snake
        self._actions = actions
        ## Says when the next tick is due.
        self.clock = Clock(1 / speed)

    def wait_for_first_key(self, title: str, lines: Sequence[Line] = ()) -> None:
        """Show the ready card until a key steers."""
        go_by_place(self._window, self._actions)
        prompt = with_labels("Press an arrow key, or {w} {a} {s} {d}, to start.")
        start = Line(prompt, constants.TEXT_COLOR)
        show_card(self._window, title, [start, *lines], {}, card_height(self._snake))
        self._act_on(wait_for_key(self._window, *self._actions, "esc"))
        self._window.overlay.clear()
        self.clock.due = now()

    def wait_for_tick(self) -> None:
        """Act on each key as it comes, until it is time to move."""
        while event := self._window.next_event(until=self.clock.due):
            if isinstance(event, Interrupted) or pressed(event) in PAUSE_KEYS:
                pause(self._window, card_height(self._snake))
                self.clock.due = now() + self.clock.period
            else:
                self._act_on(pressed(event))
        self.clock.tick()

    def wait_for_click(self, title: str) -> None:
        """Show a last card until a click, as the lecture's `exitonclick` does; or Enter or Esc."""
        self._window.footer.clear()
        lines = [Line("Click, or press Esc, to close the window.")]
        show_card(self._window, title, lines, {}, card_height(self._snake))
        while pressed(event := self._window.next_event()) not in ("enter", "esc"):
            if isinstance(event, Mouse) and event.action is Action.CLICK:
                return

    def _act_on(self, key: str) -> None:
        if key == "esc":
            raise Leave
        if key in self._actions:
            self._actions[key]()
