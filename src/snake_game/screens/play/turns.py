"""What happens between two ticks of a puzzle: nothing moves until a key says so."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import ACCENT_COLOR, DANGER_COLOR, GOLD_COLOR, TEXT_COLOR
from snake_game.core.grid import OFFSETS
from snake_game.core.replays.replay import Replay
from snake_game.game.events import Bumped
from snake_game.screens.play.controls import Controls, steering, steering_headings, steering_hint
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.rewinding import Lookahead, rewind
from snake_game.ui.card import Line
from snake_game.ui.events import Key, Leave, pressed

UNDO_KEYS: Final = ("backspace", "ctrl+z")
## In moves a second. A key never waits for the glide to end; only a held one does.
GLIDE_SPEED: Final = 9
STUCK: Final = Line("Stuck!", DANGER_COLOR)
WAY_OUT: Final = Line("Backspace takes a move back, and R starts again.", TEXT_COLOR)


class Turns(Controls):
    """A key makes one move, or takes one back. A move that would kill is refused with a bump."""

    def __init__(self, page: RoundPage, replay: Replay, title: str, hint: str) -> None:
        """Go on from the replay's end, which the page shows. Each of its moves can be undone."""
        keys = {steering_hint(): "Move", "Backspace": "Undo", "R": "Restart", "Esc": "Back"}
        super().__init__(page, keys, steering(page.arena.snakes[0]), {})
        self.pace.speed = GLIDE_SPEED
        self._headings, self._lookahead = steering_headings(), Lookahead(replay.level)
        self._words = (Line(title, ACCENT_COLOR), [Line(hint, GOLD_COLOR)])
        self._said: Line | None = None
        ## The round at its start, and after each move so far.
        self._history = [self._lookahead.start]
        for move in range(1, page.arena.ticks + 1):
            last = self._history[-1]
            ahead = self._lookahead.after(last, replay.turns.get(move, last.heading))
            self._history.append(ahead or last)

    def wait_for_first_key(self, title: str, lines: Sequence[Line], *others: str) -> str:
        """Wait for one of the others, or for a move that can be made. A bump begins no round."""
        self.page.captions.say(Line(title, ACCENT_COLOR), lines)
        while (key := self._next_key()).name not in others:
            self._try(key)
            if len(self._history) > 1:
                break
        return key.name

    def wait_for_tick(self) -> None:
        """Act on each key until one has added a move, which the round has yet to make."""
        while len(self._history) <= self.page.arena.ticks + 1:
            self._say()
            self._try(self._next_key())
        self.page.arena.snakes[0].turn(self._history[-1].heading)
        self.pace.glide = 0

    def pause(self, lines: Sequence[Line] = ()) -> None:
        """A puzzle waits anyway."""

    def _try(self, key: Key) -> None:
        """A key that is held goes as far as it can, and does not hammer on the wall there."""
        arena, heading = self.page.arena, self._headings.get(key.name)
        if heading is not None:
            if ahead := self._lookahead.after(self._history[-1], heading):
                self._history.append(ahead)
            elif not key.is_repeat:
                arena.tell(Bumped(arena.snakes[0], heading))
        elif key.name in (*UNDO_KEYS, "r") and len(self._history) > 1:
            del self._history[1 if key.name == "r" else -1 :]
            rewind(arena, self._history[-1])
        elif key.name == "esc":
            raise Leave

    def _say(self) -> None:
        now = self._history[-1]
        self.page.captions.show_corner(1, Line(f"Length {len(now.snake)}"))
        is_stuck = not any(self._lookahead.after(now, heading) for heading in OFFSETS)
        title, lines = (STUCK, [WAY_OUT]) if is_stuck else self._words
        if title != self._said:
            self._said = title
            self.page.captions.say(title, lines)

    def _next_key(self) -> Key:
        while True:
            event = self.next_event()
            if isinstance(event, Key) and (pressed(event) or self._may_repeat(event.name)):
                return event

    def _may_repeat(self, key: str) -> bool:
        is_at_rest = self.pace.glide >= 1 or self.page.scene.is_still
        return is_at_rest and key in (*self._headings, *UNDO_KEYS)
