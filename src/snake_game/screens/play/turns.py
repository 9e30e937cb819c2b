"""What happens between two ticks of a puzzle: nothing moves until a key says so."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from snake_game.constants import ACCENT_COLOR, DANGER_COLOR, GOLD_COLOR, TEXT_COLOR
from snake_game.core.grid import OFFSETS
from snake_game.core.replays.replay import Replay
from snake_game.game.events import Bumped
from snake_game.look.puzzle_marks import draw_frames, draw_hint_arrow
from snake_game.screens.play.advice import Advice, hint_at, shortest_way, why_refused
from snake_game.screens.play.controls import Controls, steering, steering_headings
from snake_game.screens.play.history import History
from snake_game.screens.play.mode import Briefing
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.rewinding import Lookahead, rewind, way_of_key
from snake_game.ui.card import Line
from snake_game.ui.events import KeyPress, Leave, pressed
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

UNDO_KEYS: Final = ("backspace", "ctrl+z")
REDO_KEYS: Final = ("ctrl+y", "ctrl+shift+z")
## F1 is the hint key for a player who steers with H.
HINT_KEYS: Final = ("h", "f1")
## In moves a second. A key never waits for the glide to end; only a held one does.
GLIDE_SPEED: Final = 9
STUCK: Final = Line("Stuck!", DANGER_COLOR)
WAY_OUT: Final = Line("Backspace takes a move back, and R starts again.", TEXT_COLOR)
GOING_ON: Final = Line("You left it here. R starts again.", TEXT_COLOR)


class PuzzleControls(Controls):
    """A puzzle's controls: each key makes or undoes one move, and a deadly move is refused."""

    def __init__(self, page: RoundPage, replay: Replay, briefing: Briefing, idea: str) -> None:
        """Go on from the replay's end, which the page shows. Each of its moves can be undone."""
        ways = {heading: way_of_key(replay.level, heading) for heading in OFFSETS}
        self._headings = {key: ways[heading] for key, heading in steering_headings().items()}
        self._lookahead = Lookahead(replay.level)
        self._hint_key = next(key for key in HINT_KEYS if key not in self._headings).upper()
        keys = {"Backspace": "Undo", "Ctrl+Y": "Redo", "R": "Restart", self._hint_key: "Hint"}
        super().__init__(page, keys | {"Esc": "Back"}, steering(page.arena.snakes[0]), {})
        self.first_keys = {self._hint_key: "Hint"}
        self.pace.speed = GLIDE_SPEED
        self._way = shortest_way(self._lookahead, replay.level)
        self._title, self._sentence = Line(briefing.title, ACCENT_COLOR), briefing.line
        self._idea, self._has_asked = idea, False
        ## What the last key has brought about, if that needs saying.
        self._news: Advice | None = None
        self._advice = Panel(self._draw_advice)
        self._history = History(self._lookahead.start)
        for move in range(1, page.arena.ticks + 1):
            last = self._history.now.mark
            ahead = self._lookahead.after(last, replay.turns.get(move, last.heading))
            self._history.move_to(ahead or last)
        ## The step that the page shows.
        self._shown = self._history.now

    def wait_for_first_key(self, title: str, lines: Sequence[Line], *others: str) -> str:
        """Wait for a legal move or one of the `others`, and return its key."""
        while True:
            self._advice.show(self._news or Advice(Line(title, ACCENT_COLOR), lines))
            if (key := self._next_key()).name not in others:
                self._try(key)
            if key.name in others or self._history.now is not self._shown:
                return key.name

    def wait_for_tick(self) -> None:
        """Act on each key until one has added a move, which the round has yet to make."""
        arena = self.page.arena
        while (now := self._history.now).before is not self._shown:
            if now is not self._shown:
                marks = pairwise(step.mark for step in now.line)
                turns = {new.moves: new.heading for old, new in marks if new.heading != old.heading}
                rewind(arena, now.mark, turns)
                self._shown = now
            self.page.captions.show_corner(1, Line(f"Length {len(now.mark.snake)}"))
            self._advice.show(self._news or self._usual_advice())
            self._try(self._next_key())
        # The move may end the round, so any hint marks are cleared first.
        self._advice.show(self._usual_advice())
        self._shown = now
        arena.snakes[0].turn(now.mark.heading)
        self.pace.glide = 0

    def pause(self, lines: Sequence[Line] = ()) -> None:
        """Do not pause, as a puzzle waits anyway. Only say that it was resumed."""
        self._news = Advice(self._title, [GOING_ON, *lines[1:]])

    def _try(self, key: KeyPress) -> None:
        """Act on a key. A held key repeats until the move is blocked, or undo meets a restart."""
        history, heading = self._history, self._headings.get(key.name)
        before, news = history.now, None
        if heading is not None:
            if ahead := self._lookahead.after(before.mark, heading):
                history.move_to(ahead)
            elif not key.is_repeat:
                self.page.arena.tell(Bumped(self.page.arena.snakes[0], heading))
                news = why_refused(self._lookahead, before.mark, heading)
                if self._is_stuck():
                    news = news._replace(title=STUCK, lines=[*news.lines, WAY_OUT])
        elif key.name in UNDO_KEYS:
            history.undo(only_a_move=key.is_repeat)
        elif key.name in REDO_KEYS:
            history.redo(only_a_move=key.is_repeat)
        elif key.name == "r":
            history.go_to(before.line[0])
        elif key.name in HINT_KEYS:
            news = self._help()
        elif key.name == "esc":
            raise Leave
        if news or history.now is not before:
            self._news = news

    def _help(self) -> Advice:
        """Return the puzzle's idea the first time. After that, rewind to the solution and hint."""
        if self._has_asked and self._way:
            step, advice = hint_at(self._history.now, self._way)
            self._history.go_to(step)
            return advice
        self._has_asked, self._sentence = True, self._idea
        more = f"Press {self._hint_key} again for more help." if self._way else ""
        return Advice(Line("Idea", ACCENT_COLOR), [Line(self._idea, GOLD_COLOR), Line(more)])

    def _usual_advice(self) -> Advice:
        if self._is_stuck():
            return Advice(STUCK, [WAY_OUT])
        return Advice(self._title, [Line(self._sentence, GOLD_COLOR)])

    def _is_stuck(self) -> bool:
        now = self._history.now.mark
        return not (now.is_solved or any(self._lookahead.after(now, way) for way in OFFSETS))

    def _draw_advice(self, pen: Pen, advice: Advice) -> None:
        board, arena = self.page.scene.surface.board, self.page.arena
        self.page.captions.say(advice.title, advice.lines)
        draw_frames(pen, board, advice.cells)
        draw_hint_arrow(pen, board, arena.cell_of(arena.snakes[0]), advice.heading)

    def _next_key(self) -> KeyPress:
        while True:
            event = self.next_event()
            if isinstance(event, KeyPress) and (pressed(event) or self._may_repeat(event.name)):
                return event

    def _may_repeat(self, key: str) -> bool:
        is_at_rest = self.pace.glide >= 1 or self.page.scene.is_still
        return is_at_rest and key in (*self._headings, *UNDO_KEYS, *REDO_KEYS)
