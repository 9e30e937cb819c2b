"""The command `review --each`: reviews the folders of a whole class, and sums them up."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final

from snake_game.cli.review import LABELS
from snake_game.core.fault import EXIT_FAULT, PACKAGE, Fault
from snake_game.core.text import plain
from snake_game.review.program import own_folders
from snake_game.review.verdicts import Step, Verdict

## What `review --json` prints, with its `folder`, and an `error` if nothing could be played.
Report = dict[str, Any]
COLUMN_WIDTH: Final = max(map(len, LABELS.values()))


def review_each(path: Path, *, as_json: bool) -> None:
    """Review every folder inside that one. Exit with 1 after a No-Go, or if one was not played."""
    _, names, _ = next(os.walk(path), ("", [], []))
    folders = [path.resolve() / name for name in own_folders(path, names)]
    if not folders:
        raise Fault(f"{path}: there are no folders in it; name the one that holds the projects")
    width = max(len(folder.name) for folder in folders)
    if not as_json:
        print(_row("", width, [step.title.capitalize() for step in Step]), flush=True)
    reports = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            for report in pool.map(_review, folders):
                reports.append(report)
                if not as_json:
                    print(_row(report["folder"], width, _cells(report)), flush=True)
        finally:
            pool.shutdown(cancel_futures=True)
    if as_json:
        print(json.dumps(reports, indent=2))
    else:
        _print_summary(reports)
    if any("error" in report or _faults(report) for report in reports):
        sys.exit(EXIT_FAULT)


def _review(folder: Path) -> Report:
    """Review one folder in a subprocess, so that reviews can use every core."""
    paths = [str(PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    done = subprocess.run(
        [sys.executable, "-P", "-m", "snake_game", "review", "--json", str(folder)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONIOENCODING": "utf-8"},
    )
    if done.stdout:
        return {"folder": folder.name, **json.loads(done.stdout)}
    error = done.stderr.strip().removeprefix(f"{folder}: ") or "its review was stopped"
    return {"folder": folder.name, "program": None, "steps": [], "tips": [], "error": error}


def _faults(report: Report) -> list[dict[str, Any]]:
    return [step for step in report["steps"] if step["verdict"] == Verdict.NO_GO]


def _cells(report: Report) -> list[str]:
    if "error" in report:
        return [f"Not played: {report['error']}"]
    places = [f"{step['file']}:{step['line']}" for step in _faults(report) if step["line"]]
    return [*(LABELS[step["verdict"]] for step in report["steps"]), *places]


def _row(name: str, width: int, cells: list[str]) -> str:
    padded = [name.ljust(width), *(cell.ljust(COLUMN_WIDTH) for cell in cells)]
    return plain("  ".join(padded).rstrip())


def _print_summary(reports: list[Report]) -> None:
    stuck = defaultdict(list)
    for report in reports:
        for fault in _faults(report):
            stuck[Step(fault["step"])].append(report["folder"])
    print("\nThe commonest faults:" if stuck else "\nNo step got a No-Go.")
    for step in sorted(stuck, key=lambda step: (-len(stuck[step]), step)):
        count = f"{len(stuck[step])} of {len(reports)}"
        print(plain(f"{step} {step.title.capitalize()}, in {count}: {', '.join(stuck[step])}"))
