"""The editor's page: it shows the work and the cursor as they are, and changes neither."""

from dataclasses import replace
from typing import Final

from snake_game import constants
from snake_game.core.grid import Cell
from snake_game.core.levels.check import Flaw, find_flaws
from snake_game.core.levels.level import Level
from snake_game.core.levels.traps import find_traps
from snake_game.look.themes import named_theme_of
from snake_game.screens.editor import panels
from snake_game.screens.editor.drawing import ADJUSTABLE, value_of
from snake_game.screens.editor.map_view import FLAW, TRAP, MapView
from snake_game.screens.editor.open_level import OpenLevel
from snake_game.screens.editor.tools import PIECES, Tool, tool_for
from snake_game.screens.editor.user_input import SNAKE, UserInput
from snake_game.ui.card import Line
from snake_game.ui.events import DIRECTION_KEYS
from snake_game.ui.geometry import Point
from snake_game.ui.page import Keys, draw_footer, go_by_place
from snake_game.ui.redraw import Panel
from snake_game.ui.shapes import repaint
from snake_game.ui.window import Window

## The footer while the keys go to the map. What Space does depends on the tool.
MAP_KEYS: Final = {
    "Arrows": "Move",
    "Space": "",
    "R": "Turn the snake",
    "Tab": "Settings",
    "Enter": "Test play",
    "Esc": "Back",
}
SPACE_HINTS: Final = {
    Tool.PEN: "Place or remove",
    Tool.LINE: "Begin a line",
    Tool.RECTANGLE: "Begin a rectangle",
    Tool.FILL: "Fill",
}
STRETCHING_KEYS: Final = {"Arrows": "Stretch it", "Space": "Done", "Esc": "Cancel"}
SETTINGS_KEYS: Final = {
    "Up, Down": "Change",
    "Left, Right": "Other setting",
    "Tab": "Back to the map",
    "Enter": "Test play",
}
## What the line under the map says of each tool, while nothing is wrong.
TIPS: Final = {
    Tool.PEN: "Drag, or hold Space and move, to draw. The right mouse button erases.",
    Tool.LINE: "Drag from one end to the other, or press Space at each end.",
    Tool.RECTANGLE: "Drag from corner to corner, or press Space at each of the two.",
    Tool.FILL: "Click inside an area, or press Space there, to fill it.",
}
UNSOLVED: Final = (
    "Nobody has solved this puzzle yet. Press Enter and do so: your moves become its par."
)


class EditorPage:
    """The editor's page. It redraws only the parts that have changed."""

    def __init__(self, window: Window, opened: OpenLevel, user_input: UserInput) -> None:
        """Begin the page. Most of it appears with the first `show`."""
        window.new_page(panels.PAGE_WIDTH)
        window.has_copy_key = True
        go_by_place(window, (*DIRECTION_KEYS, *PIECES))
        panels.draw_commands(window.pen, panels.LEFT_COMMANDS, panels.LAST_LEFT)
        self._commands = Panel(panels.draw_commands)
        self._opened, self._input = opened, user_input
        self._map = MapView(opened.drawing.level)
        self._name, self._mirror = Panel(panels.draw_name), Panel(panels.draw_mirror)
        self._status, self._place = Panel(panels.draw_status), Panel(panels.draw_place)
        self._pieces = {key: Panel(panels.draw_piece) for key in PIECES}
        self._tools = {tool: Panel(panels.draw_tool) for tool in Tool}
        self._settings = {name: Panel(panels.draw_setting) for name in ADJUSTABLE}
        self._footer = Panel[Keys](lambda _, keys: draw_footer(window, keys))
        self._level: Level | None = None
        self._checked: Level | None = None
        self._traps: list[Flaw] = []
        ## What keeps the level that is shown from being played.
        self.flaws: list[Flaw] = []

    def cell_at(self, point: Point) -> Cell:
        """Return the cell under that point; it may lie outside the map."""
        return self._map.board.cell_at(point)

    def show(self, news: Line | None) -> None:
        """Bring the page up to date. Any news replaces the status line under the map."""
        user_input, level = self._input, self._opened.drawing.level
        is_puzzle = bool(level.puzzle)
        # A repaint covers all that lies between the changes, so each column gets its own.
        commands = panels.PUZZLE_COMMANDS if is_puzzle else panels.RIGHT_COMMANDS
        self._commands.show(commands, panels.LAST_RIGHT, repaints=False)
        for name, setting in self._settings.items():
            is_selected = name == user_input.setting
            setting.show(name, value_of(level, name), is_selected, is_puzzle, repaints=False)
        repaint()
        has_changed, self._level = level != self._level, level
        if has_changed:
            self._map.show_level(level)
        self._map.show_mirror(user_input.mirror)
        self._map.show_cursor(None if user_input.setting else user_input.cursor)
        repaint()
        # The check is the slowest part, so it waits until the change is on the screen.
        if has_changed:
            self._check(level)
        self._place.show(user_input.cursor)
        self._status.show(news or self._verdict())
        self._name.show(self._opened.source.name, self._state())
        self._show_choices()
        self._footer.show(self._keys())

    def _check(self, level: Level) -> None:
        rules = replace(level, speed=0, theme="", notes=())
        if rules != self._checked:
            self._checked, self.flaws = rules, find_flaws(rules)
            self._traps = [] if self.flaws else find_traps(rules)
            self._map.show_flaws(self.flaws or self._traps, FLAW if self.flaws else TRAP)
            repaint()

    def _show_choices(self) -> None:
        user_input, theme = self._input, named_theme_of(self._opened.drawing.level)
        places = {key: place for place, key in enumerate(user_input.pieces)}
        for key, piece in PIECES.items():
            heading = user_input.heading if piece == SNAKE else None
            is_chosen = piece == user_input.piece
            self._pieces[key].show(key, places.get(key), heading, is_chosen, theme, repaints=False)
        repaint()
        for tool, button in self._tools.items():
            button.show(tool, tool is user_input.tool)
        self._mirror.show(user_input.mirror)

    def _tool(self) -> Tool:
        return tool_for(self._input.piece.tile, self._input.tool)

    def _keys(self) -> Keys:
        if self._input.setting:
            return SETTINGS_KEYS
        if self._input.is_stretching:
            return STRETCHING_KEYS
        return MAP_KEYS | {"Space": SPACE_HINTS[self._tool()]}

    def _verdict(self) -> Line:
        """Return the status line: the flaw or trap under the cursor, else the first, or a tip."""
        level = self._opened.drawing.level
        if level.puzzle and not (self.flaws or level.par):
            return Line(UNSOLVED, constants.GOLD_COLOR)
        if not (found := self.flaws or self._traps):
            return Line(f"Playable. {TIPS[self._tool()]}")
        message = next(
            (each for each in found if each.cell == self._input.cursor), found[0]
        ).message
        if self.flaws:
            return Line(f"Not playable: {message}.", constants.DANGER_COLOR)
        return Line(f"Playable, but {message}.", constants.GOLD_COLOR)

    def _state(self) -> Line:
        if self._opened.is_unsaved:
            return Line("Unsaved changes", constants.GOLD_COLOR)
        if self._opened.refusal:
            return Line("Save to mend the file", constants.GOLD_COLOR)
        if self._opened.source.is_bundled:
            return Line("Comes with the game")
        return Line("Saved" if self._opened.source.file else "New level")
