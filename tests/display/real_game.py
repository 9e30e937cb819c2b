"""The game in a process and a window of its own."""

import itertools
import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path

SPY = Path(__file__).with_name("spy.py")


def xdotool(*arguments):
    subprocess.run(
        ["xdotool", *map(str, arguments)], check=True, timeout=20, stdout=subprocess.DEVNULL
    )


class WatchedGame:
    def __init__(self, report, interpreter, python_arguments, folder=None):
        self._report = report
        report.with_suffix(".tcl").touch()
        self.process = subprocess.Popen(
            [interpreter, SPY, report, *map(str, python_arguments)],
            cwd=folder,
            stderr=subprocess.PIPE,
            text=True,
        )

    def wait_until_open(self):
        self.wait_until(lambda: self._report.exists() and self.seen["has_focus"] and self.texts)

    @property
    def seen(self):
        # Windows refuses for the moment in which the report is replaced.
        for _ in range(100):
            with suppress(PermissionError, FileNotFoundError):
                return json.loads(self._report.read_text())
            time.sleep(0.01)
        return json.loads(self._report.read_text())

    @property
    def texts(self):
        return [text for text, _ in self.seen["texts"]]

    def positions(self, kind):
        """Where each turtle of that class is."""
        return [tuple(each["position"]) for each in self.seen["turtles"] if each["kind"] == kind]

    def wait_until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, self._report.exists() and self.texts
            time.sleep(0.005)

    def wait_for(self, part_of_a_text, seconds=20):
        self.wait_until(lambda: part_of_a_text in " ".join(self.texts), seconds)

    def ending(self):
        _, errors = self.process.communicate(timeout=20)
        return self.process.returncode, errors

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()


class RealGame(WatchedGame):
    """Worked with real keys and clicks, through xdotool."""

    def press(self, *keys):
        """Keys go by xdotool's names: "Up", "Return", "space", "ctrl+s"."""
        # A busy display gives one time to a release and the next press, which is how X11 shows a
        # held key. Asking the display something makes each key wait for the one before.
        # Nothing is asked after the last, which may close the window under the mouse.
        wait = ("getmouselocation", "sleep", 0.002)
        xdotool("key", keys[0], *(word for key in keys[1:] for word in (*wait, "key", key)))

    def click(self, target, button=1):
        """Click a point of the page, or the topmost text that reads so."""
        seen = self.seen
        if isinstance(target, str):
            while target not in dict(seen["texts"]):
                self.wait_until(lambda: target in self.texts)
                seen = self.seen
            left, top, right, bottom = dict(seen["texts"])[target]
            x, y = (left + right) / 2, (top + bottom) / 2
        else:
            x, y = target[0] * seen["scale"], -target[1] * seen["scale"]
        origin_x, origin_y = seen["origin"]
        xdotool("mousemove", round(origin_x + x), round(origin_y + y), "click", button)

    @property
    def window(self):
        """The number by which the window manager knows the window."""
        tree = ["xwininfo", "-tree", "-id", str(self.seen["window"])]
        listing = subprocess.run(tree, capture_output=True, text=True, check=True).stdout
        return listing.split("Parent window id: ")[1].split()[0]

    def fill_the_display(self):
        self.press("F11")
        self.wait_until(lambda: self.seen["place"] == [0, 0] and self.seen["scale"] > 1)

    def focus(self):
        subprocess.run(["wmctrl", "-ia", self.window], check=True)
        self.wait_until(lambda: self.seen["has_focus"])

    def close_window(self):
        """Press the window's close button; return the exit code and the standard error."""
        subprocess.run(["wmctrl", "-ic", self.window], check=True)
        return self.ending()


class PortableGame(WatchedGame):
    """Worked through Tk itself, which needs no other program."""

    _times = itertools.count(1)

    def run_tcl(self, *commands):
        with self._report.with_suffix(".tcl").open("a", encoding="utf-8") as file:
            file.write("".join(f"{command}\n" for command in commands))

    def wait_until_open(self):
        self.run_tcl("focus -force $canvas")
        super().wait_until_open()

    def press(self, *keys):
        """Keys go by Tk's names: "Up", "Return", "space", "Control-s"."""
        self.run_tcl(
            *(
                f"event generate $canvas <{held}{dash}{kind}-{name}> -time {next(self._times)}"
                for held, dash, name in (key.rpartition("-") for key in keys)
                for kind in ("KeyPress", "KeyRelease")
            )
        )

    def close_window(self):
        """Do what the close button does; return the exit code and the standard error."""
        self.run_tcl("eval [wm protocol . WM_DELETE_WINDOW]")
        return self.ending()
