"""Does anything break, stick or grow under 20 minutes of random input in a real window?

Needs Linux with a display, a window manager, xdotool and wmctrl. It takes over keyboard and mouse,
so give it a display of its own. `python -m benchmarks.restless 2` runs for two minutes.
"""

import contextlib
import os
import random
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

from benchmarks.report import Report, megabytes_of
from snake_game.arcade.moles.net import addresses
from snake_game.cli.commands import MORE_GAMES
from snake_game.ui import system
from snake_game.ui.events import Quit
from snake_game.ui.launch import open_window
from tests.display.real_game import RealGame, xdotool
from tests.restless import next_action

ACTIONS_IN_A_VISIT = 120
# The buttons that lead from the main menu to each page.
VISITS = [
    ["Classic"],
    ["Quick game"],
    ["Hard"],
    ["Campaign"],
    ["Puzzles"],
    ["Levels"],
    ["Duel"],
    ["Duel", "Start"],
    ["Extras", "Watch the autopilot", "Classic"],
    ["Extras", "Watch the autopilot", "Hard"],
    *(["Extras", label] for label in ("High scores", "Replays")),
    ["Level editor"],
    ["L"],
    ["How to play"],
    ["Settings"],
    *(["More games", label] for label in MORE_GAMES),
]


def endless_game() -> None:
    """Run the game, but let Exit and Close only lead back to the menu, so one process lives on."""
    # Random keys must not open a port to the local network.
    addresses.local_addresses = lambda: ["127.0.0.1"]
    # Nor may a random click start a file manager.
    system.open_folder = lambda _: None
    # Hosting would load its libraries at some random moment, which would look like a leak.
    import_module("snake_game.arcade.moles.net.server")
    with open_window() as window:
        from snake_game.screens import lecture
        from snake_game.screens.main_menu import show_main_menu

        # The lecture's game is a process of its own, which would outlive this one.
        lecture._start = lambda: None
        while True:
            with contextlib.suppress(Quit):
                show_main_menu(window, MORE_GAMES)


def do(game: RealGame, kind: str, *arguments: object) -> None:
    """Do one action with xdotool."""
    seen = game.seen

    def pixel(shares: tuple[float, float]) -> list[int]:
        axes = zip(seen["origin"], shares, seen["size"], strict=True)
        return [max(0, round(origin + share * size)) for origin, share, size in axes]

    match kind, *arguments:
        case "press", key:
            game.press(key)
            # A click that missed the window, while it changes, would work the window manager.
            time.sleep(0.3 if key == "F11" else 0)
        case "click", point, button:
            xdotool("mousemove", *pixel(point), "click", button)
        case "drag", start, end:
            xdotool(
                "mousemove", *pixel(start), "mousedown", 1, "mousemove", *pixel(end), "mouseup", 1
            )
        case "wait", seconds:
            time.sleep(seconds)
        case "resize", width, height:
            xdotool("windowmove", game.window, 0, 0, "windowsize", game.window, width, height)
            time.sleep(0.1)
        case _:
            xdotool("windowminimize", "--sync", game.window)
            game.wait_until(lambda: not game.seen["has_focus"])
            game.focus()
            time.sleep(0.1)


def back_to_the_menu(game: RealGame) -> None:
    """Fail if Esc does not lead to the main menu."""
    game.focus()
    for _ in range(8):
        game.press("y" if "Leave?" in game.texts else "Escape")
        time.sleep(0.15)
    game.wait_for("More games")


def main(minutes: float) -> None:
    """Visit each page in turn, and note the memory after each round of visits."""
    chance, actions, memory = random.Random(1), 0, []
    with tempfile.TemporaryDirectory() as home:
        os.environ["SNAKE_GAME_HOME"] = home
        command = ["-m", "benchmarks.restless", "game"]
        os.environ["PYTHONPATH"] = str(Path.cwd())
        game = RealGame(Path(home, "seen.json"), sys.executable, command, None)
        try:
            game.wait_until_open()
            end = time.monotonic() + 60 * minutes
            while time.monotonic() < end:
                for visit in VISITS:
                    for label in visit:
                        game.click(label)
                    for _ in range(ACTIONS_IN_A_VISIT):
                        do(game, *next_action(chance))
                    actions += ACTIONS_IN_A_VISIT
                    back_to_the_menu(game)
                memory.append(megabytes_of(game.process.pid))
                print(f"{actions:6} actions  {memory[-1]:.1f} MB", flush=True)
        finally:
            game.process.kill()
            _, errors = game.ending()
            print(errors, end="")
    report = Report()
    report.at_most("characters on standard error", len(errors), 0)
    report.at_most("megabytes gained in the second half", memory[-1] - memory[len(memory) // 2], 1)
    report.finish()


if __name__ == "__main__":
    if sys.argv[1:] == ["game"]:
        endless_game()
    else:
        main(float(sys.argv[1]) if sys.argv[1:] else 20)
