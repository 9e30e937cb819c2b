"""Runs Python with the given arguments, and keeps a file up to date with what its window shows.

Usage: spy.py REPORT -m MODULE ARGUMENTS..., or spy.py REPORT SCRIPT. The program is not changed:
the report is read off the canvas by a timer. turtle is left for the program to import. The timer
also runs each Tcl command that is added to the file of the same name that ends in .tcl.

There is one exception. A busy machine can hold the game up, which would pause it in mid-test. So it
notices no stall, unless the variable NOTICES_STALLS is set.
"""

import json
import math
import os
import runpy
import sys
import tkinter
from contextlib import suppress
from pathlib import Path

REPORT = Path(sys.argv[1])
COMMANDS = REPORT.with_suffix(".tcl")
commands_run = []


def colors_of(canvas, text):
    """The text's colour and the one behind its middle; or None if a shape lies over it."""
    left, top, right, bottom = canvas.bbox(text)
    middle = ((left + right) / 2, (top + bottom) / 2)
    stack = [
        item
        for item in canvas.find_overlapping(*middle, *middle)
        if item == text or canvas.type(item) == "polygon"
    ]
    if stack[-1:] != [text]:
        return None
    behind = canvas.itemcget(stack[-2], "fill") if len(stack) > 1 else canvas.cget("background")
    return (canvas.itemcget(text, "fill"), behind)


def keep_reporting(root):
    if (window := sys.modules.get("snake_game.ui.window")) and "NOTICES_STALLS" not in os.environ:
        window.STALL_SECONDS = math.inf
    report(root)
    # Counted from the report's end: Tk's update would never return from timers that are always due.
    root.timer = root.after(15, keep_reporting, root)


def report(root):
    canvas = next(child for child in root.winfo_children() if isinstance(child, tkinter.Canvas))
    screen = sys.modules["turtle"].Turtle._screen
    if screen is None:
        return
    while waiting := COMMANDS.read_text(encoding="utf-8").split("\n")[len(commands_run) : -1]:
        commands_run.append(command := waiting[0])
        root.tk.eval(command.replace("$canvas", str(canvas)))
    root.update_idletasks()
    left, top = canvas.canvasx(0), canvas.canvasy(0)
    texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    turtles = [
        {
            "kind": type(turtle).__name__,
            "position": turtle.position(),
            "stamps": len(turtle.stampItems),
        }
        for turtle in screen.turtles()
    ]
    seen = {
        "window": root.winfo_id(),
        "size": (canvas.winfo_width(), canvas.winfo_height()),
        "origin": (canvas.winfo_rootx() - left, canvas.winfo_rooty() - top),
        "place": (canvas.winfo_rootx(), canvas.winfo_rooty()),
        "corner": (left, top),
        "scale": screen.xscale,
        "has_focus": bool(root.tk.call("focus")),
        "texts": [(canvas.itemcget(item, "text"), canvas.bbox(item)) for item in texts],
        "colors": [colors_of(canvas, item) for item in texts],
        "turtles": turtles,
        "body parts": len(canvas.find_withtag("body Green")),
        "lengths": [len(each.segments) for each in screen.turtles() if hasattr(each, "segments")],
    }
    draft = REPORT.with_suffix(".draft")
    draft.write_text(json.dumps(seen))
    # Windows refuses while the test is reading; the next report follows at once.
    with suppress(PermissionError):
        draft.replace(REPORT)


def open_and_report(root, *arguments, open_root=tkinter.Tk.__init__):
    open_root(root, *arguments)
    root.timer = root.after(100, keep_reporting, root)
    root.bind("<Destroy>", lambda _: root.tk.call("after", "cancel", root.timer))


tkinter.Tk.__init__ = open_and_report
if sys.argv[2] == "-m":
    sys.argv = sys.argv[3:]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
else:
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
