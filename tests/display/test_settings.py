import os
import subprocess
import sys

import pytest

from snake_game.core.storage import settings
from tests.tour import LEVELS, go_to

pytestmark = pytest.mark.display


def test_the_size_and_full_screen_come_back_at_the_next_start(launch):
    game = launch("classic")
    subprocess.run(["wmctrl", "-ir", game.window, "-e", "0,-1,-1,700,500"], check=True)
    game.wait_until(lambda: game.seen["size"] == [700, 500])
    game.press("F11")
    game.wait_until(lambda: game.seen["place"] == [0, 0] and game.seen["size"] != [700, 500])
    display = game.seen["size"]
    assert game.close_window() == (0, "")

    game = launch("classic")
    game.wait_until(lambda: game.seen["size"] == display)
    game.press("F11")
    game.wait_until(lambda: game.seen["size"] == [700, 500])
    assert game.close_window() == (0, "")
    game = launch("classic")
    game.wait_until(lambda: game.seen["size"] == [700, 500])


def test_a_window_that_nobody_sized_stores_nothing(launch, home):
    game = launch("edit")
    game.press("Escape")
    game.wait_for("Classic")
    assert game.close_window() == (0, "")
    assert not (home / "settings.json").exists()


def test_leaving_full_screen_in_the_editor_gives_its_own_size_and_stores_none(launch):
    game = launch("edit")
    game.wait_until(lambda: game.seen["size"][0] > 600)
    own_size = game.seen["size"]
    assert game.close_window() == (0, "")
    game = go_to("menu", launch)
    game.press("F11")
    game.wait_until(lambda: game.seen["place"] == [0, 0] and game.seen["size"] != [600, 600])
    game.click("Level editor")
    game.wait_for("Speed")
    game.press("F11")
    game.wait_until(lambda: game.seen["size"] == own_size)
    assert game.close_window() == (0, "")
    assert settings.current() == settings.Settings()


def test_a_real_key_is_bound_and_then_steers(launch):
    game = go_to("settings", launch)
    game.press("Down", "Return", "Shift_L")
    game.wait_for("Sticky Keys")
    game.press("KP_Add")
    game.wait_for('Pad + is now "up"')
    assert game.close_window() == (0, "")
    assert settings.current().keys["snake 1"]["up"] == "pad +"
    game = launch("classic", "--speed", 30)
    game.wait_for("Pad+ A S D")
    game.press("KP_Add")
    game.wait_for("You hit the wall")
    assert game.positions("Snake") == [(0, 300)]


def test_the_systems_player_is_given_the_file_and_ends_with_the_game(launch, tmp_path, monkeypatch):
    player, log = tmp_path / "pw-play", tmp_path / "played.txt"
    player.write_text(
        f"#!{sys.executable}\nimport os, sys, time\n"
        f"print(os.getpid(), sys.argv[-1], file=open({str(log)!r}, 'a'), flush=True)\n"
        "print('noise', file=sys.stderr)\ntime.sleep(60)\n"
    )
    player.chmod(0o700)
    log.touch()
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    game = launch("play", LEVELS / "One meal.txt")
    game.press("Right")
    game.wait_until(lambda: log.read_text().endswith("win.wav\n"))
    assert game.close_window() == (0, "")
    with pytest.raises(ProcessLookupError):
        os.kill(int(log.read_text().split()[0]), 0)
