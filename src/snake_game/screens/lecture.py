"""The page that starts the lecture-style games, each in a process of its own."""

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
    "Turtle itself draws these two, in a window of their own. They start at once, so have a hand on"
    " the arrow keys. Their code is main() and hard() in main.py, and docs/course.md leads you"
    " through it."
)
## By its key: each game's name, and the words that follow the module in its command.
GAMES: Final = {"Enter": ("The Snake of day 21", []), "H": ("Hard, in the same style", ["hard"])}
FIRST_PANEL: Final = Box(0, 50, 500, 84)
PANEL_STEP: Final = 100


def offer_lecture_game(window: Window) -> None:
    """Describe the two lecture-style games, with their commands, and start the chosen one."""
    pen = start_page(window, "The lecture's game", {"Enter": "Day 21", "H": "Hard", "Esc": "Back"})
    pen.paragraph(ABOUT, (0, 185), FIRST_PANEL.width)
    for place, (key, (name, words)) in enumerate(GAMES.items()):
        box = FIRST_PANEL._replace(y=FIRST_PANEL.y - place * PANEL_STEP)
        pen.panel(box)
        pen.buttons[box] = key.lower()
        pen.text(f"{key}: {name}", (0, box.y + 16), fonts.STRONG)
        pen.text(" ".join(["python -m", MODULE, *words]), (0, box.y - 16), fonts.BODY, GOLD_COLOR)
    if (key := wait_for_key(window, "enter", "h", "esc")) != "esc":
        _start(*GAMES[key.title()][1])


def _start(*words: str) -> None:
    # From the package's own folder, so that no file of the player's is taken for a module.
    game = subprocess.Popen([sys.executable, "-m", MODULE, *words], cwd=Path(__file__).parents[2])
    threading.Thread(target=game.wait, daemon=True).start()
