"""Does anything grow over 200 restarts of Hard? Needs a display, and Linux to read the memory."""

from dataclasses import replace
from turtle import Screen

from benchmarks.report import Report, megabytes_of
from snake_game.core.levels.level import HARD
from snake_game.screens.play.round import play_level
from snake_game.ui.launch import open_window

WARM_UP = 20
RESTARTS = 200


def sizes() -> dict[str, float]:
    """Count all that could pile up."""
    canvas = Screen().getcanvas()
    return {
        "turtles": len(Screen().turtles()),
        "canvas items": len(canvas.find_all()),
        "Tcl commands": len(canvas.tk.splitlist(canvas.tk.call("info", "commands"))),
        "megabytes": megabytes_of(),
    }


def main() -> None:
    """Steer into the wall and press Enter, again and again; count at each ready card."""
    counts: list[dict[str, float]] = []

    def press_a_key() -> None:
        canvas = Screen().getcanvas()._canvas
        texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
        shown = " ".join(canvas.itemcget(item, "text") for item in texts)
        key = "Return"
        if "to start" in shown:
            counts.append(sizes())
            key = "Up" if len(counts) <= WARM_UP + RESTARTS else "Escape"
        canvas.event_generate(f"<KeyPress-{key}>", time=len(counts) * 2)
        canvas.event_generate(f"<KeyRelease-{key}>", time=len(counts) * 2 + 1)
        canvas.after(30, press_a_key)

    with open_window() as window:
        Screen().ontimer(press_a_key, 500)
        play_level(window, replace(HARD, speed=500), seed=1)

    before, after = counts[WARM_UP], counts[WARM_UP + RESTARTS]
    report = Report()
    for name in before:
        what = f"growth in {name}, from {before[name]:.0f}"
        # The allocator hands out memory in blocks, so its figure wavers a little.
        report.at_most(what, after[name] - before[name], 0.5 if name == "megabytes" else 0)
    report.at_most(f"megabytes after {RESTARTS} restarts", after["megabytes"], 50)
    report.finish()


if __name__ == "__main__":
    main()
