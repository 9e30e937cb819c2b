"""The level editor. drawing.py and open_level.py hold what is edited; the other files show it."""

from snake_game.screens.editor.editing import edit_level

__all__ = ["edit_level"]
