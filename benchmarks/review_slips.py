"""Does the review notice a planted slip, and does it name the slip's line?

Needs a display, and a folder of Snakes that work, each in a folder of its own. They are run, so
read them first. `unnoticed.txt` in that folder names, one a line, the slips that a player would
not notice within a minute. Write it from `--list`, before you see what the review says.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.report import Report
from tools.slips import GROUPS, Slip, Source, choose_slips, projects_in

COMMAND = [sys.executable, "-P", "-m", "snake_game", "review"]
OWN_LINE, SAME_FUNCTION, RIGHT_FUNCTION = "own line", "same function", "right function"
NO_LINE, NO_NO_GO = "no line", "no No-Go"


def review(slip: Slip) -> dict[str, Any]:
    """Return what the command says of the project with that slip, and how long it took."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = slip.plant(Path(scratch, slip.project.name))
        start = time.perf_counter()
        done = subprocess.run([*COMMAND, "--json", folder], capture_output=True, text=True)
    said = json.loads(done.stdout) if done.stdout else {"steps": [], "error": done.stderr}
    return {"slip": slip.name, "seconds": round(time.perf_counter() - start, 1), **said}


def outcomes(slip: Slip, said: dict[str, Any]) -> list[str]:
    """Return where each No-Go points. The lines of a file outside any function count as one."""
    source = Source(slip.project / slip.file)

    def outcome(file: str | None, line: int | None) -> str:
        if not line:
            return NO_LINE
        if file == slip.file and line in slip.edit:
            return OWN_LINE
        if file == slip.file and source.function_at(line) == source.function_at(min(slip.edit)):
            return SAME_FUNCTION
        return RIGHT_FUNCTION

    faults = [step for step in said["steps"] if step["verdict"] == "no-go"]
    return [outcome(step["file"], step["line"]) for step in faults]


def print_slip(slip: Slip) -> None:
    """Print the first line that it changes, before and after."""
    lines = Source(slip.project / slip.file).lines
    number = min(number for number, new in slip.edit.items() if new != lines[number])
    print(f"{slip.name}\n  - {lines[number]}\n  + {slip.edit[number]}")


def score(slips: list[Slip], record: Path | None, unnoticed: list[str], group: str) -> None:
    """Review each slip that the record lacks, and print a row for each and the figures."""
    rows = record.read_text().splitlines() if record and record.exists() else []
    known = {said["slip"]: said for said in map(json.loads, rows)}
    places, caught = Counter[str](), []
    for slip in slips:
        said = known.get(slip.name) or review(slip)
        if record and slip.name not in known:
            with record.open("a") as file:
                print(json.dumps(said), file=file)
        found = outcomes(slip, said)
        places.update(found)
        if slip.name not in unnoticed:
            caught.append(bool(found))
        result = ", ".join(found) or NO_NO_GO
        label = " (unnoticed)" * (slip.name in unnoticed)
        print(f"{said['seconds']:5.1f} s  {result:16} {slip.name}{label}", flush=True)
    print(f"\n{len(slips)} slips; {sum(caught)} of the {len(caught)} noticeable ones got a No-Go")
    print(f"{places.total()} No-Gos: {dict(places.most_common())}")
    report, no_gos = Report(), places.total() or 1
    report.at_least("noticeable slips with a No-Go", sum(caught) / (len(caught) or 1), 0.95)
    if group == "known":
        report.at_least("No-Gos that name the slip's line", places[OWN_LINE] / no_gos, 0.8)
    report.at_most("No-Gos that blame a right function", places[RIGHT_FUNCTION] / no_gos, 0.05)
    report.finish()


def main() -> None:
    """Choose the slips, and list, plant or score them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of projects")
    parser.add_argument("--kinds", choices=GROUPS, default="known", help="which kinds of slip")
    parser.add_argument("--each", type=int, default=10, metavar="N", help="slips for each project")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the slips of such names")
    parser.add_argument("--record", type=Path, metavar="FILE", help="keep the answers, to resume")
    parser.add_argument("--list", action="store_true", help="print the slips, and review none")
    parser.add_argument("--plant", type=Path, metavar="FOLDER", help="write copies; review none")
    asked = parser.parse_args()
    slips = choose_slips(projects_in(asked.folder), GROUPS[asked.kinds], asked.each)
    slips = [slip for slip in slips if re.search(asked.only, slip.name)]
    if asked.list or asked.plant:
        for slip in slips:
            print_slip(slip)
            if asked.plant:
                slip.plant(asked.plant / re.sub(r"\W+", "-", slip.name))
    else:
        labels = asked.folder / "unnoticed.txt"
        unnoticed = labels.read_text().splitlines() if labels.exists() else []
        score(slips, asked.record, unnoticed, asked.kinds)


if __name__ == "__main__":
    main()
