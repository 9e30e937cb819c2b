"""The editor's event loop and commands, and the autosaving of its draft."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from snake_game import constants
from snake_game.core.fault import Fault
from snake_game.core.files import real_path
from snake_game.core.levels.drafts import Draft, list_drafts
from snake_game.core.levels.file_format import format_level
from snake_game.core.levels.library import levels_folder
from snake_game.core.levels.sharing import as_message
from snake_game.core.storage.autosave import autosave
from snake_game.core.text import plain
from snake_game.screens.editor import saving
from snake_game.screens.editor.notes_card import edit_notes
from snake_game.screens.editor.open_level import OpenLevel, unused_name
from snake_game.screens.editor.page import EditorPage
from snake_game.screens.editor.trial import try_level
from snake_game.screens.editor.user_input import UserInput
from snake_game.screens.play.mode import Mode
from snake_game.screens.play.puzzle import PuzzleTrial
from snake_game.screens.play.round import play_mode
from snake_game.ui.card import Line, tell
from snake_game.ui.clock import now
from snake_game.ui.events import Action, KeyPress, Mouse, pressed
from snake_game.ui.window import Window

## How often the draft is brought up to date, in the background.
DRAFT_SECONDS: Final = 0.5
REFUSED: Final = (
    "Here, each line in doubt has become a note, which N shows, and short rows end in floor. "
    "The file changes only when you save."
)


def edit_level(window: Window, name_or_file: str | None = None, draft: Draft | None = None) -> None:
    """Edit that level until Esc. With none, go on with the latest unsaved work, or a new level."""
    if not name_or_file:
        name_or_file = next((each.address for each in list_drafts()), None) or unused_name()
    editor = Editor(window, OpenLevel(name_or_file, draft))
    while editor.run() == "ctrl+n":
        editor = Editor(window, OpenLevel(unused_name()))
        editor.tell("A new level. Any unsaved work on the last one is kept under Levels.")


class Editor:
    """One level being edited."""

    def __init__(self, window: Window, opened: OpenLevel) -> None:
        """Open the editor's page on that level."""
        self._window, self._opened = window, opened
        self._input = UserInput(opened.drawing)
        self._page = EditorPage(window, opened, self._input)
        self._news: Line | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "enter": self._test_play,
            "v": self._let_the_autopilot_try,
            "n": self._edit_notes,
            "ctrl+s": lambda: self._save(saving.save),
            "ctrl+c": self._share,
            "f2": lambda: self._save(saving.save_as),
            "ctrl+r": lambda: saving.revert(window, opened),
            "ctrl+o": self._open_folder,
        }
        if opened.is_unsaved:
            self.tell("Here is your unsaved work. Ctrl+R drops it; Ctrl+N starts another level.")

    def tell(self, news: str, color: str = constants.GOLD_COLOR) -> None:
        """Say something under the map, until the player's next key or click."""
        self._news = Line(news, color)

    def run(self) -> str:
        """Edit until Esc or Ctrl+N, and return which it was. However it ends, the work is kept."""
        if refusal := self._opened.refusal:
            self._page.show(None)
            lines = Line(refusal, constants.DANGER_COLOR), Line(REFUSED)
            tell(self._window, "The game cannot read this file", *lines)
        try:
            with autosave(self._opened.keep, DRAFT_SECONDS):
                return self._edit()
        finally:
            self._keep_or_print()

    def _edit(self) -> str:
        while True:
            self._page.show(self._news)
            event = self._next_event()
            self._news = None if _is_action(event) else self._news
            if isinstance(event, Mouse):
                self._input.take_mouse(event.action, self._page.cell_at(event.point))
            elif self._take_key(event):
                return event.name

    def _next_event(self) -> KeyPress | Mouse:
        while not isinstance(
            event := self._window.next_event(now() + DRAFT_SECONDS), KeyPress | Mouse
        ):
            if self._opened.cannot_be_kept and self._opened.is_unsaved:
                self.tell("Unsaved work cannot be kept; try Ctrl+S.", constants.DANGER_COLOR)
                self._page.show(self._news)
        return event

    def _take_key(self, event: KeyPress) -> bool:
        """Act on the key, and tell whether it ends the editing of this level."""
        key, user_input = pressed(event), self._input
        is_leaving = key == "esc" and not (user_input.setting or user_input.is_stretching)
        if not (is_leaving or key == "ctrl+n" or key in self._commands):
            user_input.take_key(event, is_space_down=self._window.keyboard.is_down("space"))
            return False
        # A click on a button comes as its key, and a slip of the mouse may follow it.
        user_input.end_stroke()
        if key not in self._commands:
            return saving.may_leave(self._window, self._opened)
        self._commands[key]()
        return False

    def _save(self, save: Callable[[Window, OpenLevel], bool]) -> None:
        if save(self._window, self._opened) and (file := self._opened.source.file):
            caution = ", though it cannot be played yet" if self._page.flaws else ""
            where = f"Ctrl+O opens its folder, {real_path(file.parent)}"
            self.tell(f"Saved as {file.name}{caution}. {where}", constants.ACCENT_COLOR)

    def _open_folder(self) -> None:
        source = self._opened.source
        folder = source.file.parent if source.file and not source.is_bundled else levels_folder()
        try:
            self.tell(f"The folder is {saving.show_folder(folder)}", constants.ACCENT_COLOR)
        except Fault as fault:
            self.tell(str(fault), constants.DANGER_COLOR)

    def _edit_notes(self) -> None:
        drawing = self._opened.drawing
        notes = edit_notes(self._window, drawing.level.notes)
        drawing.change_to(replace(drawing.level, notes=notes))

    def _test_play(self) -> None:
        if self._is_playable():
            level, drawing = self._opened.level, self._opened.drawing
            trial = PuzzleTrial.on(level) if level.puzzle else Mode(level, is_kept=False)
            try:
                play_mode(self._window, trial)
            finally:
                if isinstance(trial, PuzzleTrial):
                    drawing.change_to(replace(drawing.level, par=trial.par))
            self._page = EditorPage(self._window, self._opened, self._input)

    def _share(self) -> None:
        if self._is_playable():
            level = self._opened.level
            self._window.copy(as_message(level))
            news = (
                "Copied, unsolved and with no par" if level.puzzle and not level.par else "Copied"
            )
            advice = "Paste it in a chat; your friend presses Ctrl+V under Levels."
            self.tell(f"{news}. {advice}", constants.ACCENT_COLOR)

    def _let_the_autopilot_try(self) -> None:
        drawing = self._opened.drawing
        if drawing.level.puzzle:
            self.tell("The autopilot solves no puzzles. Press Enter, and solve it yourself.")
        elif self._is_playable():
            if offer := try_level(self._window, drawing.level):
                drawing.change_to(replace(drawing.level, goal=offer.goal, par=offer.par))
            # Only a new page lets go of the turtles that it played with.
            self._page = EditorPage(self._window, self._opened, self._input)

    def _is_playable(self) -> bool:
        """Tell whether the level is playable. If not, move to its first flaw and name it."""
        for message, cell in self._page.flaws[:1]:
            self._input.cursor, self._input.setting = cell or self._input.cursor, None
            self.tell(f"To play it, mend this: {message}.", constants.DANGER_COLOR)
        return not self._page.flaws

    def _keep_or_print(self) -> None:
        try:
            self._opened.keep()
        except Fault as fault:
            # The window may be closing, and then the terminal is the only place left.
            if self._opened.is_unsaved:
                lines = [
                    f"{fault}; the unsaved level follows",
                    *format_level(self._opened.level).splitlines(),
                ]
                print(*map(plain, lines), sep="\n", file=sys.stderr)


def _is_action(event: KeyPress | Mouse) -> bool:
    return isinstance(event, KeyPress) or event.action is not Action.HOVER
