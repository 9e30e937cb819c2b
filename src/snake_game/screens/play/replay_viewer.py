"""Watching a replay. The rules only go forward, so going back is playing it again, unseen."""

from contextlib import suppress
from typing import Final

from snake_game.constants import DANGER_COLOR, GOLD_COLOR
from snake_game.core.replays.replay import Replay
from snake_game.game.recording import has_more, result_of
from snake_game.look.timeline import Timeline
from snake_game.screens.play.pace import Pace
from snake_game.screens.play.playback import page_at, step
from snake_game.ui.card import Line
from snake_game.ui.clock import now
from snake_game.ui.events import (
    PAUSE_KEYS,
    SIGN_STEPS,
    Event,
    Interrupted,
    KeyPress,
    Leave,
    is_click,
    pressed,
)
from snake_game.ui.page import draw_footer, go_by_place
from snake_game.ui.window import Window

PLAYING_KEYS: Final = {"Space": "Pause", "+": "Faster", "-": "Slower", "0-9": "Jump"}
PAUSED_KEYS: Final = {"Space": "Play", "Left": "Step back", "Right": "Step", "G": "Race"}
END_KEYS: Final = {"Enter": "Watch again", "Left": "Step back", "G": "Race"}
## Each jumps to that many tenths of the way.
DIGITS: Final = tuple("0123456789")
## How many moves each of these keys skips. The keys repeat while held.
STEPS: Final = {"left": -1, "right": 1, "down": -20, "up": 20}


def show_replay(window: Window, replay: Replay) -> bool:
    """Show the replay until Esc, or until G. Return whether it was G, to race it."""
    with suppress(Leave):
        _Viewer(window, replay).run()
        return True
    return False


class _Viewer:
    def __init__(self, window: Window, replay: Replay) -> None:
        self._window, self._replay, self._moves = window, replay, replay.result.moves
        self._pace = Pace(window, replay.level.speed)
        self._is_paused = False
        self._open_at(0)

    def run(self) -> None:
        while True:
            is_playing = not self._is_paused and has_more(self._page.arena, self._replay)
            while is_playing and self._pace.take_tick():
                is_playing = step(self._page.arena, self._replay)
            self._pace.haste = self._page.arena.haste
            self._draw()
            event = self._pace.wait(is_still=not is_playing and self._page.scene.is_still)
            if pressed(event) == "g":
                return
            self._act_on(event)

    def _open_at(self, move: int) -> None:
        self._page = page_at(self._window, self._replay, move)
        self._timeline = Timeline(self._window.pen, self._moves)
        self._pace.resume()
        go_by_place(self._window, DIGITS)

    def _act_on(self, event: Event | None) -> None:
        key, is_at_end = pressed(event), not has_more(self._page.arena, self._replay)
        # Digits are matched by position, but French has - and Swiss has + on those keys.
        if key and isinstance(event, KeyPress) and event.text in SIGN_STEPS:
            key = event.text
        if key == "esc":
            raise Leave
        if key in (*PAUSE_KEYS, "enter"):
            self._is_paused = not (self._is_paused or is_at_end)
            self._go_to(0 if is_at_end else self._page.arena.ticks)
        elif key in SIGN_STEPS:
            self._pace.change_speed(SIGN_STEPS[key])
        elif key in (*DIGITS, "home", "end"):
            self._go_to(self._moves * int({"home": 0, "end": 10}.get(key, key)) // 10)
        elif isinstance(event, KeyPress) and event.name in STEPS:
            self._is_paused = True
            self._go_to(self._page.arena.ticks + STEPS[event.name] + self._steps_queued())
        elif is_click(event):
            if (move := self._timeline.move_at(event.point)) is not None:
                self._go_to(move)
        elif isinstance(event, Interrupted):
            self._is_paused = True

    def _steps_queued(self) -> int:
        """Sum and consume the queued step keys, so that stepping stops when a key is let go."""
        self._window.update()
        steps = 0
        while isinstance(event := self._window.next_event(now()), KeyPress) and event.name in STEPS:
            steps += STEPS[event.name]
        if event:
            self._window.put_back(event)
        return steps

    def _go_to(self, move: int) -> None:
        move, arena = max(0, min(move, self._moves)), self._page.arena
        if move == arena.ticks + 1:
            step(arena, self._replay)
        elif move != arena.ticks:
            self._open_at(move)
        self._pace.glide = 1

    def _draw(self) -> None:
        page, replay = self._page, self._replay
        about = Line(f"{replay.name} on {replay.title}" if replay.name else replay.title)
        keys = PAUSED_KEYS if self._is_paused else PLAYING_KEYS
        if not has_more(page.arena, replay):
            result, keys = result_of(page.arena), END_KEYS
            about = Line(f"The snake {result.ending.in_words}.", GOLD_COLOR)
            if result != replay.result:
                about = Line("This is not the result that the file claims.", DANGER_COLOR)
        if (footer := {**keys, "Esc": "Back"}) != self._window.footer_keys:
            draw_footer(self._window, footer)
        # The banner at a goal speaks to a player, and lies where the timeline does.
        page.captions.clear_message()
        page.captions.show_corner(-1, Line("Replay, paused" if keys is PAUSED_KEYS else "Replay"))
        page.captions.show_corner(1, Line(f"Speed {self._pace.speed * self._pace.haste:.3g}"))
        self._timeline.show(page.arena.ticks, about)
        page.draw(self._pace.moment)
