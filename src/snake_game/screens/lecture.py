"""The way from the menu to the lecture's game, which needs a turtle screen of its own."""

import subprocess
import sys
import threading
from pathlib import Path
from typing import Final

from snake_game.constants import GOLD_COLOR
from snake_game.ui import fonts
from snake_game.ui.card import wait_for_key
from snake_game.ui.geometry import Box
from snake_game.ui.page import start_page
from snake_game.ui.window import Window

MODULE: Final = "snake_game.main"
ABOUT: Final = (
    "The Snake of day 21, drawn by turtle itself in a window of its own. It starts at once, so have"
    " a hand on the arrow keys. Its code is main() in main.py, and docs/course.md leads you through"
    " it. To start it from a terminal, run"
)
PANEL: Final = Box(0, 60, 500, 200)


def offer_lecture_game(window: Window) -> None:
    """Say what it is and how to start it from a terminal, and open it on Enter."""
    pen = start_page(window, "The lecture's game", {"Enter": "Open it", "Esc": "Back"})
    pen.panel(PANEL)
    y = pen.paragraph(ABOUT, (0, PANEL.y + PANEL.height / 2 - 34), PANEL.width - 50)
    pen.text(f"python -m {MODULE}", (0, y - 14), fonts.STRONG, GOLD_COLOR)
    if wait_for_key(window, "enter", "esc") == "enter":
        _start()


def _start() -> None:
    # From the package's own folder, so that no file of the player's is taken for a module.
    game = subprocess.Popen([sys.executable, "-m", MODULE], cwd=Path(__file__).parents[2])
    threading.Thread(target=game.wait, daemon=True).start()
