"""All that differs between Windows, macOS and Linux.

`kind` is Tk's name for the windowing system: "win32", "aqua" or "x11".
"""

import atexit
import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from tkinter import Event, Misc

SHIFT_BIT: Final = 0x1
CONTROL_BIT: Final = 0x4
MAC_COMMAND_BIT: Final = 0x8
WINDOWS_ALT_BIT: Final = 0x20000
## Set in the event of an arrow, and not in that of its twin on the number pad.
WINDOWS_EXTENDED_BIT: Final = 0x40000
## X11 numbers a key this much higher than a PC keyboard does.
X11_KEY_OFFSET: Final = 8
## The dots to an inch at which Windows shows everything at 100%.
PLAIN_DPI: Final = 96
## Windows ends a program five seconds after its console is closed, whatever it is doing.
CONSOLE_CLOSE_SECONDS: Final = 5
## How long to wait for another program to let go of the clipboard. It is under a stall's time.
CLIPBOARD_WAIT_SECONDS: Final = 0.4

## On a Mac a dead key types its accent, which Tk withdraws before it types the whole letter.
BEGIN_ACCENT: Final = "begin accent"
WITHDRAW_ACCENT: Final = "withdraw accent"
## The name of the KeyPress that stands for each of Tk's events about that.
COMPOSING_EVENTS: Final = {
    "<<TkStartIMEMarkedText>>": BEGIN_ACCENT,
    "<<TkClearIMEMarkedText>>": WITHDRAW_ACCENT,
    "<<TkAccentBackspace>>": "backspace",
}

## The place of each key, by the number that a PC keyboard sends for it.
PC_PLACES: Final = {
    **dict(enumerate("1234567890-=", 2)),
    **dict(enumerate("qwertyuiop[]", 16)),
    **dict(enumerate("asdfghjkl;'`", 30)),
    **dict(enumerate("\\zxcvbnm,./", 43)),
    **{number: f"pad {sign}" for number, sign in enumerate("789-456+1230.", 71)},
}
## The same for a Mac.
MAC_PLACES: Final = {
    **dict(enumerate("asdfhgzxcv")),
    **dict(enumerate("bqweryt123465=97-80]ou[ip", 11)),
    **dict(enumerate("lj'k;\\,/nm.", 37)),
    **{number: f"pad {digit}" for digit, number in enumerate((*range(82, 90), 91, 92))},
    **{50: "`", 65: "pad .", 69: "pad +", 78: "pad -"},
}


def kind_of(widget: "Misc") -> str:
    """Return the windowing system that shows the widget."""
    return str(widget.tk.call("tk", "windowingsystem"))


def key_number(kind: str, event: "Event[Misc]") -> int:
    """Return a number for the key that no layout and no Shift changes."""
    if kind == "aqua":
        return event.keycode >> 24 & 0xFF
    if kind == "win32":
        return _map_windows_key(event.keycode, 0) | int(event.state) & WINDOWS_EXTENDED_BIT
    return event.keycode - X11_KEY_OFFSET


def places(kind: str) -> dict[int, str]:
    """Map each key number to its place: the key's name on a US keyboard."""
    return MAC_PLACES if kind == "aqua" else PC_PLACES


def is_shortcut(kind: str, event: "Event[Misc]") -> bool:
    """Tell whether Ctrl, or a Mac's Cmd, is down. Windows reports AltGr as Ctrl with Alt."""
    state = int(event.state)
    if kind == "win32":
        return state & (CONTROL_BIT | WINDOWS_ALT_BIT) == CONTROL_BIT
    return bool(state & CONTROL_BIT or (kind == "aqua" and state & MAC_COMMAND_BIT))


def layout(kind: str) -> dict[str, str]:
    """Return what each place types on the layout in use, or nothing if the system does not say."""
    numbers = [number for number, place in PC_PLACES.items() if len(place) == 1]
    if kind == "win32":
        codes = [_map_windows_key(_map_windows_key(each, 1), 2) & 0xFFFF for each in numbers]
    else:
        codes = _x11_characters(numbers) if kind == "x11" else []
    return {
        PC_PLACES[number]: chr(code).lower() if code else ""
        for number, code in zip(numbers, codes, strict=False)
    }


def _map_windows_key(code: int, direction: int) -> int:
    """Call MapVirtualKey: 0 maps a virtual key to a key number, 1 back, 2 to a character."""
    if sys.platform == "win32":
        return int(ctypes.windll.user32.MapVirtualKeyW(code, direction))
    return 0


def _x11_characters(numbers: Iterable[int]) -> list[int]:
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return []
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return []
    # The state's first byte says which of the player's layouts is in use.
    state, core_keyboard = (ctypes.c_ubyte * 32)(), 0x100
    x11.XkbGetState(display, core_keyboard, state)
    symbols = [
        x11.XkbKeycodeToKeysym(display, each + X11_KEY_OFFSET, state[0], 0) for each in numbers
    ]
    x11.XCloseDisplay(display)
    # Only Latin-1's symbols are also their characters' codes.
    return [symbol if symbol <= 0xFF else 0 for symbol in symbols]


def zoom(widget: "Misc") -> float:
    """Return Windows' display scaling, such as 1.5, or 1 elsewhere. Tk's DPI needs rounding."""
    return round(widget.winfo_fpixels("1i")) / PLAIN_DPI if kind_of(widget) == "win32" else 1


def scroll_notches(kind: str, delta: int, *, is_touchpad: bool) -> Fraction:
    """Return how many notches of a wheel a scroll is worth. Windows counts in 120ths of one."""
    if kind == "win32":
        return Fraction(delta, 120)
    return Fraction(delta, 40) if is_touchpad else Fraction(delta, abs(delta) or 1)


def keep_on_clipboard(kind: str, text: str) -> bool:
    """Give the text to the system's own clipboard, and tell whether it took it.

    Tk's own clipboard loses the text when the game ends. On X11 that is the only one.
    """
    if kind == "aqua":
        with suppress(OSError, subprocess.SubprocessError):
            # It reads its input as the locale says.
            in_utf8 = os.environ | {"LC_ALL": "en_US.UTF-8"}
            subprocess.run(["pbcopy"], input=text.encode(), env=in_utf8, timeout=2, check=True)
            return True
    return kind == "win32" and _set_windows_clipboard(text)


def _set_windows_clipboard(text: str) -> bool:
    if sys.platform == "win32":
        user, kernel, pointer = ctypes.windll.user32, ctypes.windll.kernel32, ctypes.c_void_p
        kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = pointer
        user.CreateWindowExW.restype = pointer
        data = f"{text}\0".replace("\n", "\r\n").encode("utf-16-le", "replace")
        deadline, movable, unicode_text = time.monotonic() + CLIPBOARD_WAIT_SECONDS, 0x2, 13
        # The clipboard takes a text only from a window. This one is never shown, and is not Tk's:
        # a message to one of Tk's during a call of ctypes can crash Python.
        create, for_messages = user.CreateWindowExW, pointer(-3)
        window = pointer(create(0, "STATIC", None, 0, 0, 0, 0, 0, for_messages, None, None, None))
        try:
            while not user.OpenClipboard(window):
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.01)
            memory = pointer(kernel.GlobalAlloc(movable, len(data)))
            ctypes.memmove(kernel.GlobalLock(memory), data, len(data))
            kernel.GlobalUnlock(memory)
            is_kept = user.EmptyClipboard() and user.SetClipboardData(unicode_text, memory)
            user.CloseClipboard()
            return bool(is_kept)
        finally:
            user.DestroyWindow(window)
    return False


def how_to_get_tk() -> str:
    """Return what to do about a Python that has no tkinter."""
    return {
        "win32": "get a Python with tcl/tk from python.org, or with 'py install default'",
        "darwin": "run 'brew install python-tk', or install Python from python.org",
    }.get(sys.platform, "run 'sudo apt install python3-tk' or 'sudo dnf install python3-tkinter'")


def open_folder(folder: Path) -> None:
    """Show the folder in the system's file manager, if there is one, and do not wait for that."""
    threading.Thread(target=_run_file_manager, args=[folder], name="folder", daemon=True).start()


def _run_file_manager(folder: Path) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
            nowhere = subprocess.DEVNULL
            # In a session of its own, the file manager outlives a Ctrl+C in the game's terminal.
            subprocess.call(
                command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
            )


def sound_players() -> list[list[str]]:
    """Return the programs that may play a WAV file here, the best first, with short buffers."""
    linux = [["pw-play", "--latency=30ms"], ["paplay", "--latency-msec=30"], ["aplay", "-B50000"]]
    return {"win32": [], "darwin": [["afplay"]]}.get(sys.platform, linux)


def play_with_winsound(file: Path | None) -> bool:
    """Play the file with Windows' winsound and return True; on other systems, return False.

    Any sound that is playing stops. With None for the file, that is all that happens.
    """
    if sys.platform == "win32":
        import winsound

        # It raises this if there is no device. SND_NODEFAULT keeps it from beeping instead.
        with suppress(RuntimeError):
            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            winsound.PlaySound(str(file) if file else None, flags)
    return sys.platform == "win32"


@cache
def prepare_process() -> object:
    """Ask Windows for sharp pictures, exact timers and time to close. Call it before Tk starts."""
    if sys.platform == "win32":
        ctypes.windll.user32.SetProcessDPIAware()
        ctypes.windll.winmm.timeBeginPeriod(1)
        atexit.register(ctypes.windll.winmm.timeEndPeriod, 1)
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        # The cache keeps the handler alive for as long as Windows may call it.
        return handler
    return None


def _on_console_event(event: int) -> bool:
    """Treat a closed console as a request to stop. The process dies as soon as this returns."""
    is_closing = event == 2
    if is_closing:
        signal.raise_signal(signal.SIGTERM)
        time.sleep(CONSOLE_CLOSE_SECONDS)
    return is_closing


def prepare_window(widget: "Misc", on_quit: Callable[[], None]) -> None:
    """Keep Alt and F10 from opening Windows' menu, and Cmd+Q from ending the game unsaved."""
    if kind_of(widget) == "win32":
        for key in ("Alt_L", "Alt_R", "F10"):
            widget.unbind_all(f"<KeyPress-{key}>")
            widget.unbind_all(f"<KeyRelease-{key}>")
    elif kind_of(widget) == "aqua":
        widget.tk.createcommand("::tk::mac::Quit", on_quit)


def allow_input_method(widget: "Misc", *, is_allowed: bool) -> None:
    """Turn Windows' input method (IME) on or off. While it is on, it swallows letter keys."""
    if sys.platform == "win32":
        window = ctypes.c_void_p(widget.winfo_toplevel().winfo_id())
        ctypes.windll.imm32.ImmAssociateContextEx(window, None, 0x10 if is_allowed else 0)
