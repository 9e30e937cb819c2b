"""The display tests need Linux with a display, openbox, xdotool, wmctrl, xwininfo and setxkbmap."""

import os
import re
import subprocess
import sys
import time

import pytest

from tests.display.real_game import RealGame


def has_window_manager():
    return subprocess.run(["wmctrl", "-m"], capture_output=True, check=False).returncode == 0


@pytest.fixture(scope="session")
def display():
    """Stay connected: Xvfb restarts when its last client leaves, and refuses others meanwhile."""
    import tkinter

    if not os.environ.get("DISPLAY"):
        pytest.fail("there is no display; run: xvfb-run -a python -m pytest -m display")
    root = tkinter.Tk()
    root.withdraw()
    yield
    root.destroy()


@pytest.fixture(scope="session")
def desktop(display):
    if has_window_manager():
        yield
        return
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        while not has_window_manager():
            assert manager.poll() is None, "openbox cannot open the display"
            time.sleep(0.05)
        yield
        manager.terminate()


@pytest.fixture
def use_layout(desktop):
    """`use_layout("fr")` gives the display that keyboard layout until the test ends."""
    query = subprocess.check_output(["setxkbmap", "-query"], text=True)
    before = dict(re.findall(r"(\w+): +(.*)", query))
    yield lambda *arguments: subprocess.run(["setxkbmap", *arguments], check=True)
    restore = ["-layout", before["layout"], "-variant", before.get("variant", "")]
    subprocess.run(["setxkbmap", *restore], check=True)


@pytest.fixture
def launch(desktop, tmp_path):
    """`launch("hard", "--seed", 1)` starts that command; `python=[...]` starts anything else."""
    games = []

    def launch(*arguments, python=("-m", "snake_game"), folder=None, interpreter=sys.executable):
        report = tmp_path / f"seen-{len(games)}.json"
        game = RealGame(report, interpreter, [*python, *arguments], folder)
        games.append(game)
        game.wait_until_open()
        return game

    yield launch
    for game in games:
        game.kill()
