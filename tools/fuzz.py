"""Feeds damaged files to the level reader and the replay reader: `python -m tools.fuzz`.

Each file must give a result or a fault of one line. A sample of the replays that read is also
played, by the code of `replay --check`, which needs a display but shows no window.
"""

import argparse
import random
import re
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from snake_game.core.fault import Fault
from snake_game.core.levels.file_format import format_level, parse_level, read_level, read_text
from snake_game.core.levels.library import playable
from snake_game.core.replays.file_format import format_replay, parse_replay, read_replay
from snake_game.core.text import plain
from snake_game.ui.launch import open_window

if TYPE_CHECKING:
    from snake_game.ui.window import Window

ROOT: Final = Path(__file__).resolve().parents[1]
LEVELS: Final = sorted(
    [*ROOT.glob("tests/data/levels/**/*.txt"), *ROOT.glob("src/snake_game/levels/*.txt")]
)
REPLAYS: Final = sorted(ROOT.glob("tests/data/stored/replay-*.txt"))
## Of the replays that read, one in this many is played.
PLAYED_ONE_IN: Final = 20
## Of the processor's time, for one file.
MOST_SECONDS: Final = 2.0

SCRAPS: Final = [
    *"#.XsToFMHUVKDCAB :=-\n\r\t\0\x1b\x0c\x85`~",
    *"\u2028\ufeff\u202e\u00b2\u0663\u017f\u0130\u0131\u212a\U0001f40d",
    *("```", "~~~", "ssX", "1U", "\nMap\n", "\nTurns\n", "\nEnd of replay\n", "\nSnake replay\n"),
    *("\nedges: wrap\n", "\nhunters: 9\n", "\ngolden fruit: 1\n", "\ngoal: 1\n", "\npar: 5\n"),
    *("\ntheme: night\n", "\nexact speed: 0.001\n", "\nends at goal: yes\n", "\nmonsters 20\n"),
    *("\nedges: warp\n", "\npuzzle: yes\n", "\ngoal 5\n", "\nNote: ", "\nBack\n", "\nCC.Coo\n"),
]
NUMBERS: Final = ["0", "1", "2", "9", "20", "31", "-1", "1.5", "1e9", "007", "999999", "9" * 5000]
## What a search that ignores case takes for a letter of ASCII.
LOOKALIKES: Final = {b"s": "\u017f", b"i": "\u0131", b"k": "\u212a", b"1": "\u0661"}
ENCODINGS: Final = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def damaged(data: bytes, chance: random.Random) -> bytes:
    """Return the data with one change: to a byte, a cell, a number, a line or the encoding."""
    place, size = chance.randint(0, len(data)), chance.choice([1, 1, 1, 2, 8, 60])
    before, after, lines = data[:place], data[place:], data.split(b"\n")

    def with_one(pattern: bytes, new: str) -> bytes:
        found = [each.span() for each in re.finditer(pattern, data)]
        start, end = chance.choice(found or [(place, place)])
        return data[:start] + new.encode() + data[end:]

    def with_a_line(copies: int) -> bytes:
        line, to = lines.pop(chance.randrange(len(lines))), chance.randint(0, len(lines))
        return b"\n".join(lines[:to] + [line] * copies + lines[to:])

    changes = [
        lambda: before + chance.randbytes(size) + after[size:],
        lambda: before + after[size:],
        lambda: chance.choice([before, after]),
        lambda: before + after[:size] * chance.choice([2, 50, 3000]) + after,
        lambda: before + chance.choice(SCRAPS).encode() + after[chance.randint(0, 1) :],
        lambda: with_one(rb"\n", chance.choice(SCRAPS) + "\n"),
        lambda: with_one(rb"[.#]", chance.choice("#XsToFMHUVKDCAB")),
        lambda: with_one(rb"[A-Zso](?=[.#\s])", chance.choice(".#UDLR")),
        lambda: with_one(rb"(?<=: )\d+", chance.choice(NUMBERS)),
        lambda: with_one(*chance.choice(list(LOOKALIKES.items()))),
        lambda: with_a_line(chance.randint(0, 2)),
        lambda: data.decode(errors="replace").encode(chance.choice(ENCODINGS), "replace"),
    ]
    return chance.choice(changes)()


def try_level(file: Path, _number: int) -> str:
    """Read the level as `play` does. What the editor reads of it must also outlast a save."""
    level = parse_level(read_text(file), file, is_lenient=True).level
    if parse_level(format_level(level), file, is_lenient=True).level != level:
        raise AssertionError("a save changes it")
    playable(read_level(file), file)
    return "read"


def try_replay(window: "Window", file: Path, number: int) -> str:
    """Read the replay, which must outlast a save, and play it if it is one of the sample."""
    from snake_game.screens.play.playback import true_result

    replay = read_replay(file)
    replay = replace(replay, level=replace(replay.level, notes=()))
    if parse_replay(format_replay(replay), file) != replay:
        raise AssertionError("a save changes it")
    if number % PLAYED_ONE_IN:
        return "read"
    # A snake that circles may use every move that it claims, and each takes its time.
    claim = replay.result._replace(moves=min(replay.result.moves, 2000))
    window.new_page()
    true_result(window, replace(replay, result=claim))
    return "read and played"


def outcomes(
    attempt: Callable[[Path, int], str], originals: list[Path], count: int, folder: Path
) -> Iterator[str]:
    """Yield what became of each damaged file. One that went wrong is kept in the folder."""
    contents, file = [each.read_bytes() for each in originals], folder / "damaged.txt"
    for number in range(count):
        chance = random.Random(number)
        data = chance.choice(contents)
        for _ in range(chance.choice([1, 1, 2, 4])):
            data = damaged(data, chance)
        file.write_bytes(data)
        start = time.process_time()
        try:
            outcome = attempt(file, number)
        except Fault as fault:
            text = str(fault).removeprefix(str(file))
            is_clear = text.startswith(":") and text == plain(text) and len(text) < 200
            outcome = "refused" if is_clear else f"WRONG: an unclear fault, {text[:200]!r}"
        except Exception as error:  # noqa: BLE001 - any of them is what this looks for
            outcome = f"WRONG: {error!r:.200}"
        if time.process_time() - start > MOST_SECONDS:
            outcome = "WRONG: slow"
        if outcome.startswith("WRONG"):
            outcome += f", on {file.replace(folder / f'{originals[0].stem}-{number}.txt')}"
        yield outcome


def main() -> None:
    """Print how often each outcome came, and exit with 1 if any was wrong."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=100_000, help="how many, for each reader")
    parser.add_argument("--only", choices=("levels", "replays"))
    arguments, is_wrong = parser.parse_args(), False
    folder = Path(tempfile.mkdtemp(prefix="snake-fuzz-"))
    with open_window(is_seen=False) as window:
        # The window takes Ctrl+C over, and notices it only while it waits for a key.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        readers = {"levels": (try_level, LEVELS), "replays": (partial(try_replay, window), REPLAYS)}
        for name in [arguments.only] if arguments.only else readers:
            found = Counter(outcomes(*readers[name], arguments.files, folder))
            for outcome, times in found.items():
                print(f"{name}: {times:,} {outcome}", flush=True)
                is_wrong |= outcome.startswith("WRONG")
    if not is_wrong:
        shutil.rmtree(folder)
    sys.exit(is_wrong)


if __name__ == "__main__":
    main()
