"""Random keys, clicks, resizes and losses of focus, from every screen of every game."""

import random

import pytest

from tests.restless import next_action
from tests.tour import WAYS, go_to


def do(player, kind, *arguments):
    def on_page(shares):
        sizes = zip(shares, player.canvas.size, strict=True)
        return [share * size / player.screen.xscale for share, size in sizes]

    if kind == "click":
        player.mouse(f"<Button-{arguments[1]}>", on_page(arguments[0]))
    elif kind == "drag":
        player.mouse("<Button-1>", on_page(arguments[0]))
        player.mouse("<B1-Motion>", on_page(arguments[1]))
    else:
        getattr(player, kind.replace(" ", "_"))(*arguments)


def check_the_way_out(player):
    """From any screen, Esc leads to the main menu; from a match, after a question."""
    for _ in range(8):
        player.press("y" if "Leave?" in player.texts else "Escape")
        player.wait(0.05)
    assert "More games" in player.texts


@pytest.mark.parametrize("screen_name", WAYS)
def test_no_screen_breaks_or_gets_stuck(start, machine, capsys, screen_name):
    # Each frame costs time, so there are 20 a second.
    machine(timer_beat=0.05)
    chance, player = random.Random(screen_name), go_to(screen_name, start)
    for _ in range(100):
        do(player, *next_action(chance))
        if not player.is_running:
            assert player.exit_code == 0
            player = go_to("menu", start)
        assert player.texts
    check_the_way_out(player)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("screen_name", WAYS)
def test_ctrl_c_is_quiet_on_every_screen(start, capsys, screen_name):
    """The close button is tried on every screen in a real window."""
    player = go_to(screen_name, start)
    player.send_signal()
    assert player.exit_code == 130
    assert capsys.readouterr().err == ""
