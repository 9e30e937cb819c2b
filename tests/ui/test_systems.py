"""What Windows and macOS do differently, as the events that Tk sends there."""

import errno
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import snake_game
from snake_game import cli
from snake_game.ui.card import ask_text
from snake_game.ui.clock import FramePacer, now
from snake_game.ui.text_field import TextField
from tests import fakes

MAC_S, MAC_W, MAC_RETURN, MAC_LEFT = 1 << 24, 13 << 24, 36 << 24, 123 << 24


def key(player, kind, keysym, keycode, char="", state=0):
    time = next(player.canvas.ids)
    player.send(f"<Key{kind}>", keysym=keysym, keycode=keycode, char=char, state=state, time=time)


@pytest.mark.parametrize(("char", "state"), [("", 0x4), ("s", 0x8)], ids=["Ctrl", "Cmd"])
@pytest.mark.parametrize("keysym", ["s", "ы"])
def test_ctrl_s_and_cmd_s_save_on_a_mac(start, machine, keysym, char, state):
    machine(system="aqua")
    player = start("edit")
    key(player, "Press", keysym, MAC_S | ord(keysym), char, state)
    key(player, "Press", "Return", MAC_RETURN)
    assert "Saved as" in player.text


def test_num_lock_on_linux_is_not_taken_for_cmd(start):
    player = start(ask_text, "Name", TextField(9), str)
    key(player, "Press", "s", 39, "s", 0x8 | 0x10)
    assert "s" in player.texts


def test_altgr_types_on_windows_though_it_counts_as_ctrl(start, machine):
    machine(system="win32")
    player = start(ask_text, "Name", TextField(9), str)
    key(player, "Press", "q", ord("Q"), "@", 0x4 | 0x20000)
    assert "@" in player.texts


def test_shift_while_an_arrow_is_held_on_a_mac_does_not_make_it_stick(start, machine):
    machine(system="aqua")
    player = start("blocks", "--seed", 1)
    key(player, "Press", "Left", MAC_LEFT | 0xF702)
    key(player, "Release", "Left", MAC_LEFT | 1 << 22 | 0xF702, state=0x1)
    stamps = player.items(fakes.Stamp)
    player.wait(0.5)
    assert player.items(fakes.Stamp) == stamps


def test_a_mac_steers_by_place(start, machine):
    machine(system="aqua")
    player = start("classic")
    key(player, "Press", "z", MAC_W | ord("z"), "z")
    assert "to start" not in player.text


def test_cmd_q_ends_the_game_as_the_close_button_does(start, machine):
    machine(system="aqua")
    player = start("classic")
    player.canvas.pending.append(player.canvas.handlers["::tk::mac::Quit"])
    player.wait(0)
    assert player.exit_code == 0
    assert not player.screen.is_open


def compose(player, *drafts):
    """Send what Tk does on a Mac for text that is marked as unfinished, and then for the last."""

    def insert(text):
        for character in text:
            key(player, "Press", character, 0x7F << 24 | ord(character), character)

    for draft in drafts[:-1]:
        player.send("<<TkStartIMEMarkedText>>")
        insert(draft)
        player.send("<<TkClearIMEMarkedText>>")
    insert(drafts[-1])


@pytest.mark.parametrize(
    ("before", "drafts", "after"),
    [
        pytest.param("Zo", ["\N{ACUTE ACCENT}", "é"], "Zoé", id="a dead key"),
        pytest.param("", ["\N{ACUTE ACCENT}", "é"], "é", id="in place of the offer"),
        pytest.param("Chloe", ["\N{ACUTE ACCENT}", "é"], "Chloe", id="in a full field"),
        pytest.param("Zo", ["^", ""], "Zo", id="given up"),
        pytest.param("A", ["n", "ni", "ni hao", "你好"], "A你好", id="an input method"),
    ],
)
def test_a_mac_withdraws_what_it_typed_on_the_way_to_a_letter(
    start, machine, before, drafts, after
):
    machine(system="aqua")
    player = start(ask_text, "Name", TextField(5, "Offer"), str)
    compose(player, before)
    compose(player, *drafts)
    assert after in player.texts


def test_a_macs_menu_of_accents_replaces_the_letter_but_erases_nothing_on_a_map(start, machine):
    machine(system="aqua")
    player = start(ask_text, "Name", TextField(5), str)
    compose(player, "Zoe")
    player.send("<<TkAccentBackspace>>")
    compose(player, "ë")
    assert "Zoë" in player.texts
    editor = start("edit")
    key(editor, "Press", "space", 49 << 24, " ")
    stamps = editor.items(fakes.Stamp)
    editor.send("<<TkAccentBackspace>>")
    assert editor.items(fakes.Stamp) == stamps


@pytest.mark.parametrize(("dpi", "side"), [(143.86, 900), (120.1, 750), (96, 600)])
def test_the_window_is_as_large_as_windows_scaling_says(start, machine, dpi, side):
    machine(system="win32", dpi=dpi, DISPLAY=(1920, 1080))
    player = start()
    assert player.canvas.size == (side, side)
    assert player.screen.xscale == side / 600


@pytest.mark.parametrize("beat", [0, 0.0156], ids=["exact timers", "coarse timers"])
def test_a_second_has_60_frames_though_drawing_takes_time(start, machine, beat):
    def page(window):
        pacer = FramePacer()
        while window.next_event(pacer.deadline()) is None:
            frames.append(now())
            fakes.Screen().canvas.now += 0.003

    frames = []
    machine(timer_beat=beat)
    start(page).wait(5)
    assert len(frames) == pytest.approx(300, abs=1)


@pytest.mark.parametrize(("kind", "step"), [("aqua", 10), ("win32", 30)])
def test_a_touchpad_scrolls_a_list_as_a_wheel_does(start, machine, kind, step):
    machine(system=kind)

    def picker_after(*scrolls):
        player = start()
        player.click("Levels")
        for sequence, delta in scrolls:
            player.send(sequence, delta=delta, x=100, y=300)
        return player.texts

    sideways = 9 << 16
    down, up = ("<TouchpadScroll>", sideways | -step & 0xFFFF), ("<TouchpadScroll>", step)
    notch = ("<MouseWheel>", -120)
    assert picker_after(*[down] * 3) == picker_after()
    assert picker_after(*[down] * 8, *[up] * 4) == picker_after(notch) != picker_after()
    assert picker_after(up, notch) == picker_after(notch)


def test_a_pipe_that_has_closed_ends_a_listing_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    environment = os.environ | {"PYTHONPATH": str(Path(snake_game.__file__).parents[1])}
    command = [sys.executable, "-m", "snake_game", "levels"]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, env=environment)
    os.close(writing)
    assert result.returncode == 1
    assert result.stderr == b""


@pytest.mark.parametrize(("file", "lines"), [((), 0), (("a?b",), 1)], ids=["pipe", "file name"])
def test_windows_error_for_a_closed_pipe_is_told_from_a_bad_name(monkeypatch, capsys, file, lines):
    def fail(*arguments):
        raise OSError(errno.EINVAL, "Invalid argument", *arguments)

    monkeypatch.setattr(cli.listings, "print_levels", partial(fail, *file))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", sys.stdout)
        with pytest.raises(SystemExit, match="1"):
            cli.run(["levels"])
    assert capsys.readouterr().err.count("\n") == lines
