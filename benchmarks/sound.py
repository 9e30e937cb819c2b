"""What a sound or a changed setting costs a frame, beside waiting there for the work.

The player is a Python that ends at once, so that no device is needed.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Final
from unittest import mock

from snake_game.core.files import data_folder, write_whole
from snake_game.core.storage import settings
from snake_game.ui import sound, system

PLAYER: Final = [sys.executable, "-SIc", ""]
CALLS: Final = 40
PAUSE_SECONDS: Final = 0.1


def milliseconds(call: Callable[[], object]) -> float:
    """Return the median time of a call."""
    times = []
    for _ in range(CALLS):
        time.sleep(PAUSE_SECONDS)
        before = time.perf_counter()
        call()
        times.append(time.perf_counter() - before)
    return median(times) * 1000


def main() -> None:
    """Print each cost beside that of waiting for the work."""
    with mock.patch.object(system, "sound_players", return_value=[PLAYER]):
        pairs = {
            "a sound": (lambda: sound.play(sound.Sound.TAP), lambda: subprocess.call(PLAYER)),
            "a setting": (
                lambda: settings.change(has_ghost=not settings.current().has_ghost),
                lambda: write_whole(data_folder() / "plain.json", b"{}"),
            ),
        }
        for name, calls in pairs.items():
            ours, waiting = map(milliseconds, calls)
            print(f"{name:10}{ours:6.2f} ms, against {waiting:5.2f} ms: {ours / waiting:.0%}")
        sound.close()
        settings.close()


if __name__ == "__main__":
    main()
