"""What happens between two ticks: the frames, the keys and the pause."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from snake_game import constants
from snake_game.core.storage.settings import seat_keys
from snake_game.game.undrawn import press_key
from snake_game.screens.play.pace import Pace
from snake_game.screens.play.page import RoundPage
from snake_game.snake import Snake
from snake_game.ui.card import Line, ask, wait_for_key
from snake_game.ui.clock import now
from snake_game.ui.events import PAUSE_KEYS, Event, Interrupted, Leave, pressed
from snake_game.ui.geometry import Point
from snake_game.ui.keyboard import SOLO_SEATS, labels
from snake_game.ui.page import Keys, draw_footer, go_by_place

PAUSED_KEYS: Final = {"Space": "Go on", "R": "Restart", "M": "Mute", "Esc": "Back"}
COUNTDOWN: Final = ("3", "2", "1")
COUNT_SECONDS: Final = 0.4
## However slow the round was, its last step is played out at no less than this speed.
LAST_STEP_SPEED: Final = 10

## What each key does, by the key's name.
Actions = Mapping[str, Callable[[], None]]


class Restart(Exception):
    """Raised to begin the round again. Its argument, if any, is a replay to race against."""


def steering(snake: Snake) -> Actions:
    """Return an action for each single-player steering key, as the lecture's `onkey` binds."""
    return {key: partial(press_key, snake, way) for key, way in steering_headings().items()}


def steering_headings() -> dict[str, int]:
    """Return the heading of each single-player steering key."""
    return {key: way for seat in SOLO_SEATS for key, way in seat_keys(seat, {}).headings.items()}


def steering_hint() -> str:
    """Return the name of the first set of single-player steering keys, such as "W A S D"."""
    return seat_keys(SOLO_SEATS[0], labels()).hint


class Controls:
    """Stands in for the lecture's `onkey`, `update` and `sleep`. Esc raises Leave."""

    def __init__(self, page: RoundPage, keys: Keys, turns: Actions, commands: Actions) -> None:
        """Draw the footer's keys. Steering keys are matched by position, on any layout."""
        self.page, self._window, self.keys = page, page.window, keys
        self._turns, self._commands = turns, commands
        self.pace = Pace(page.window, page.arena.level.speed)
        ## Those of its keys that the ready screen names too.
        self.first_keys: Keys = {}
        ## The warning that Esc shows before it leaves, or "" to leave without asking.
        self.warning = ""
        go_by_place(page.window, turns)
        draw_footer(page.window, keys)

    def wait_for_first_key(self, title: str, lines: Sequence[Line], *others: str) -> str:
        """Show the ready screen until a steering key or one of `others`. Return that key."""
        self.page.captions.say(Line(title, constants.ACCENT_COLOR), lines)
        self.draw()
        while (key := pressed(self._window.next_event())) not in (*self._turns, *others):
            self._act_on(key)
        self._act_on(key)
        self.page.captions.clear_message()
        self.pace.resume()
        return key

    def wait_for_tick(self) -> None:
        """Draw frame after frame, and act on each key as it comes, until it is time to move."""
        self.pace.haste = self.page.arena.haste
        while not self.pace.take_tick():
            self.draw()
            while event := self.pace.wait():
                if _wants_pause(event):
                    self.pause()
                elif pressed(event):
                    self._act_on(pressed(event))
                    self.draw()

    def ask(
        self, title: Line, lines: Sequence[Line], keys: Keys, shift: Point = (0, 0), stars: int = 0
    ) -> str:
        """Say how the round ended while its last effects play, and return the player's answer."""
        # A player may still be steering, so such a key must do nothing else here.
        keys = {key: job for key, job in keys.items() if key.lower() not in self._turns}
        keys["Esc"] = "Back"
        self.page.captions.say(title, lines, shift, stars)
        draw_footer(self._window, keys)
        self.pace.speed = max(self.pace.speed, LAST_STEP_SPEED)
        self.pace.resume()
        while (key := pressed(self.next_event())) == "esc" or key not in map(str.lower, keys):
            if key == "esc":
                self._leave()
        return key

    def next_event(self) -> Event | None:
        """Draw a frame, then wait for an event: until the next frame, if anything moves."""
        self.draw()
        return self.pace.wait(is_still=self.page.scene.is_still)

    def draw(self) -> None:
        """Show the round as it is now."""
        self.page.draw(self.pace.moment)

    def _act_on(self, key: str) -> None:
        if key == "esc":
            self._leave()
        elif action := self._turns.get(key) or self._commands.get(key):
            action()

    def _leave(self) -> None:
        """Raise Leave, asking first if there is a warning. If the player stays, pause."""
        keys = {"Y": "Leave", "Space": "Stay"}
        if (
            not self.warning
            or ask(self._window, "Leave?", [Line(self.warning)], keys, "esc") == "y"
        ):
            raise Leave
        self._window.put_back(Interrupted())

    def pause(self, lines: Sequence[Line] = ()) -> None:
        """Pause until the player resumes, and then count down if anybody is steering."""
        captions, is_paused = self.page.captions, True
        while is_paused:
            captions.say(Line("Paused", constants.GOLD_COLOR), lines)
            draw_footer(self._window, PAUSED_KEYS)
            while (key := wait_for_key(self._window, *PAUSE_KEYS, "enter", "esc", "r")) == "esc":
                self._leave()
            if key == "r":
                raise Restart
            draw_footer(self._window, self.keys)
            is_paused = bool(self._turns) and not self._count(COUNT_SECONDS)
        captions.clear_message()
        self.pace.resume()

    def count_down(self, seconds_each: float) -> None:
        """Count down before a round. If a player pauses, the count restarts afterward."""
        if not self._count(seconds_each):
            self.pause()
        self.page.captions.clear_message()
        self.pace.resume()

    def _count(self, seconds_each: float) -> bool:
        """Show the countdown while accepting steering. Return False if a pause broke it off."""
        # A key that went down before the count sends no fresh press.
        for place in self._window.keyboard.held_places():
            if place in self._turns:
                self._act_on(place)
        self.draw()
        for number in COUNTDOWN:
            self.page.captions.say(Line(f"Get ready: {number}", constants.GOLD_COLOR))
            until = now() + seconds_each
            while event := self._window.next_event(until):
                if _wants_pause(event):
                    return False
                self._act_on(pressed(event))
                self.draw()
        return True


def _wants_pause(event: Event) -> bool:
    return isinstance(event, Interrupted) or pressed(event) in PAUSE_KEYS
