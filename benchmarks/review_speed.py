"""How long does a learner wait for the verdicts and for the line, and a teacher for a class?

Needs a display. It takes a folder of Snakes that work, each in a folder of its own; with none, it
takes those of the tests. Each time is of the whole command, from its start.
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from benchmarks.report import Report
from benchmarks.review_slips import COMMAND
from tools.slips import KNOWN, choose_slips, projects_in

PROGRAMS = Path(__file__).parents[1] / "tests" / "review" / "programs"
SLIPS, CLASS = 40, 40
VERDICT_SECONDS, MEDIAN_LINE_SECONDS, MOST_LINE_SECONDS, CLASS_SECONDS = 3, 10, 45, 90


def timed(*arguments: str | Path) -> tuple[float, float, str]:
    """Return the seconds until the last step's verdict and until the end, and what was printed."""
    start, verdicts, printed = time.perf_counter(), 0.0, ""
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as command:
        for line in command.stdout:
            printed += line
            if line.startswith("8 High score") and not verdicts:
                verdicts = time.perf_counter() - start
    return verdicts, time.perf_counter() - start, printed


def time_verdicts(report: Report, projects: list[Path], _: Path) -> None:
    """Review each project as it is."""
    times = [timed(project)[0] for project in projects]
    if not all(times):
        raise SystemExit("one of the projects got no verdicts")
    what = f"verdicts, median of {len(times)}: s (slowest {max(times):.1f})"
    report.at_most(what, statistics.median(times), VERDICT_SECONDS)


def time_lines(report: Report, projects: list[Path], scratch: Path) -> None:
    """Review planted slips. Only one with a No-Go starts a search, so only those count."""
    slips = choose_slips(projects, KNOWN, max(1, SLIPS // len(projects)))
    runs = [timed(slip.plant(scratch / str(number))) for number, slip in enumerate(slips)]
    verdicts, lines = zip(*(run[:2] for run in runs if ": No-Go." in run[2]), strict=True)
    what = f"verdicts with a No-Go, median: s (slowest {max(verdicts):.1f})"
    report.at_most(what, statistics.median(verdicts), VERDICT_SECONDS)
    what = f"the line, median of {len(lines)}: s"
    report.at_most(what, statistics.median(lines), MEDIAN_LINE_SECONDS)
    report.at_most("the line, slowest: s", max(lines), MOST_LINE_SECONDS)


def time_class(report: Report, projects: list[Path], scratch: Path) -> None:
    """Review a class, in which the projects take turns."""
    for number, project in enumerate(islice(cycle(projects), CLASS)):
        shutil.copytree(project, scratch / f"learner{number}")
    _, seconds, printed = timed(scratch, "--each")
    rows = [row for row in printed.splitlines() if row.startswith("learner")]
    report.at_least("of the class, played", sum(" Go " in row for row in rows), CLASS)
    report.at_most(f"a class of {CLASS}: s", seconds, CLASS_SECONDS)


def main() -> None:
    """Run the part that `--only` names, or all three."""
    parts = {"verdicts": time_verdicts, "lines": time_lines, "class": time_class}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=PROGRAMS, help="of the projects")
    parser.add_argument("--only", choices=parts, help="run this part alone")
    asked, report = parser.parse_args(), Report()
    for name in [asked.only] if asked.only else parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](report, projects_in(asked.folder), Path(scratch))
    report.finish()


if __name__ == "__main__":
    main()
