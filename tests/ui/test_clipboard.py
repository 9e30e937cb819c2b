"""What was copied outlasts the game, or the player is told that it may not."""

import ctypes
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from snake_game.ui import system
from snake_game.ui.card import wait_for_key
from snake_game.ui.clipboard import FLEETING, REFUSED
from snake_game.ui.page import start_page

TEXT = 'Snake level "Zoë"\nssX.'


def copy(window, text=TEXT):
    window.copy(text)
    start_page(window, "Copied", {})
    wait_for_key(window, "esc")


@pytest.mark.parametrize("go_on", [lambda it: it.press("x"), lambda it: it.click((0, 0))])
def test_on_x11_the_screen_warns_until_the_next_key_and_the_terminal_gets_it(start, capsys, go_on):
    player = start(copy)
    player.mouse("<Motion>", (0, 0))
    player.switch_window()
    assert player.texts.count(FLEETING) == 1
    assert player.canvas.clipboard == TEXT
    assert capsys.readouterr().out == f"{TEXT}\n"
    go_on(player)
    assert FLEETING not in player.texts


def test_a_text_cannot_command_the_terminal(start, capsys):
    start(copy, "a\x1b[2Jb")
    assert capsys.readouterr().out == "a?[2Jb\n"


@pytest.mark.parametrize("is_taken", [True, False])
def test_on_windows_only_a_clipboard_that_is_held_needs_a_word(
    start, machine, monkeypatch, capsys, is_taken
):
    machine(system="win32")
    monkeypatch.setattr(system, "_set_windows_clipboard", lambda text: is_taken)
    player = start(copy)
    assert (REFUSED in player.texts) != is_taken
    assert capsys.readouterr().out == ("" if is_taken else f"{TEXT}\n")


def test_windows_takes_the_text_only_from_a_window_which_is_gone_afterwards(monkeypatch):
    """As Microsoft describes it. Wine also takes a text from no window."""
    windows, owners, memory = set(), [], ctypes.create_string_buffer(100)
    user, kernel = Mock(), Mock()
    kernel.GlobalAlloc.return_value = kernel.GlobalLock.return_value = ctypes.addressof(memory)
    user.CreateWindowExW = lambda *_: windows.add(7) or 7
    user.DestroyWindow = lambda window: windows.remove(window.value)
    user.OpenClipboard = lambda window: owners.append(window and window.value) or True
    user.SetClipboardData = lambda *_: owners[-1] in windows
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    libraries = SimpleNamespace(user32=user, kernel32=kernel)
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)
    assert system.keep_on_clipboard("win32", "a\në")
    assert memory.raw.decode("utf-16-le").startswith("a\r\në\0")
    assert windows == set()


def test_a_mac_is_handed_the_text_in_utf_8(start, machine, monkeypatch):
    machine(system="aqua")
    runs = []
    monkeypatch.setattr(
        subprocess, "run", lambda command, **it: runs.append((command, it["input"]))
    )
    assert FLEETING not in start(copy).texts
    assert runs == [(["pbcopy"], TEXT.encode())]


def test_a_mac_that_does_not_take_it_is_treated_as_x11(start, machine, monkeypatch, tmp_path):
    machine(system="aqua")
    monkeypatch.setenv("PATH", str(tmp_path))
    player = start(copy)
    assert FLEETING in player.texts
    assert player.canvas.clipboard == TEXT
