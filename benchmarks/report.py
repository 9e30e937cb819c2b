"""How a benchmark prints a figure beside its target."""

import argparse
import mmap
import sys
from collections.abc import Callable, Mapping
from pathlib import Path


def megabytes_of(process: int | str = "self") -> float:
    """Return the memory that a process has resident. It needs Linux."""
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


class Report:
    """Collects figures, and fails the script if one misses its target."""

    def __init__(self) -> None:
        """Start with nothing missed."""
        self._missed = False

    def at_most(self, what: str, figure: float, limit: float) -> None:
        """Print a figure that must not exceed the limit."""
        self._row(what, figure, f"at most {limit:g}", is_met=figure <= limit)

    def at_least(self, what: str, figure: float, limit: float) -> None:
        """Print a figure that must reach the limit."""
        self._row(what, figure, f"at least {limit:g}", is_met=figure >= limit)

    def finish(self) -> None:
        """Exit with 1 if any target was missed."""
        sys.exit(self._missed)

    def _row(self, what: str, figure: float, target: str, *, is_met: bool) -> None:
        self._missed |= not is_met
        print(f"{what:58}{figure:9.3f}  {target:14}{'met' if is_met else 'MISSED'}", flush=True)


def run_parts(parts: Mapping[str, Callable[[Report], None]], description: str | None) -> None:
    """Run the part that `--only` names, or all of them, into one report."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", choices=parts, help="run this part alone")
    only, report = parser.parse_args().only, Report()
    for name in [only] if only else parts:
        parts[name](report)
    report.finish()
