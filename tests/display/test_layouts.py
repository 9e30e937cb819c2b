"""Real keyboard layouts, with keys pressed by their place."""

import ctypes
import signal

import pytest

from snake_game.ui.system import PC_PLACES, X11_KEY_OFFSET
from tests.display.real_game import xdotool

pytestmark = pytest.mark.display

KEYCODES = {place: number + X11_KEY_OFFSET for number, place in PC_PLACES.items()}
CTRL = 37
# setxkbmap's name; what the places of W A S D read; the places of the commands P, S, E and Q.
LAYOUTS = [
    ("us", "W A S D", "pseq"),
    ("fr", "Z Q S D", "psea"),
    ("de", "W A S D", "pseq"),
    ("us(dvorak)", ", A O E", "r;dx"),
    ("ru", "W A S D", "pseq"),
    ("ua", "W A S D", "pseq"),
    ("gr", "W A S D", "pseq"),
    ("il", "W A S D", "pseq"),
]


def press(*places):
    xdotool("key", *(KEYCODES[place] for place in places))


def switch_to_layout(number):
    """xdotool cannot: it puts the layout back after each key."""
    x11, core_keyboard = ctypes.CDLL("libX11.so.6"), 0x100
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    x11.XkbLockGroup(display, core_keyboard, number)
    x11.XCloseDisplay(display)


def steer(game, place, step):
    def last_step():
        seen.append(game.positions("Snake")[0])
        before = next((each for each in reversed(seen) if each != seen[-1]), seen[-1])
        return tuple((new > old) - (new < old) for new, old in zip(seen[-1], before, strict=True))

    seen = [game.positions("Snake")[0]]
    press(place)
    game.wait_until(lambda: last_step() == step)


@pytest.mark.parametrize(("layout", "printed", "commands"), LAYOUTS)
def test_steering_goes_by_place_and_commands_by_letter(
    launch, use_layout, home, layout, printed, commands
):
    pause, save, close, close_arcade = commands
    use_layout(layout)
    game = launch("classic", "--speed", 5)
    assert f"or {printed}, to start" in " ".join(game.texts)
    for place, step in {"w": (0, 1), "a": (-1, 0), "s": (0, -1), "d": (1, 0)}.items():
        steer(game, place, step)
    press(pause)
    game.wait_for("Paused")
    game.press("Escape")
    game.wait_for("Exit")
    press(close)
    assert game.ending() == (0, "")

    game = launch("edit")
    press("6")
    xdotool("key", "space", f"{CTRL}+{KEYCODES[save]}", "Return")
    game.wait_for("Saved as")
    assert game.close_window() == (0, "")
    (level,) = (home / "levels").glob("*.txt")
    assert "\nM." in level.read_text()

    game = launch("blocks")
    press(close_arcade)
    assert game.ending() == (0, "")


def test_the_second_of_two_layouts_counts_once_it_is_switched_to(launch, use_layout):
    use_layout("us,fr")
    switch_to_layout(1)
    try:
        assert "or Z Q S D, to start" in " ".join(launch("classic").texts)
    finally:
        switch_to_layout(0)


def test_a_game_that_lags_loses_no_letter_of_a_name(launch, use_layout):
    use_layout("us,ru")
    game = launch("edit")
    game.press("F2")
    game.wait_for("Cancel")
    game.process.send_signal(signal.SIGSTOP)
    xdotool("type", "Eve Зоя")
    game.process.send_signal(signal.SIGCONT)
    game.wait_for("Eve Зоя")


def test_the_number_pad_steers_with_num_lock_off(launch):
    game = launch("classic", "--speed", 5)
    steer(game, "pad 8", (0, 1))
    steer(game, "pad 4", (-1, 0))
