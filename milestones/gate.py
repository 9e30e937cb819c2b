"""Run the checks of a milestone gate: `python milestones/gate.py 2`, or all with no number."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
GO, NO_GO, OWNER = "Go", "No-Go", "for the owner"


class Row(NamedTuple):
    """One criterion of a gate, with the commands that check it; none if a person must."""

    number: str
    criterion: str
    commands: list[str]


def read_rows(gate: Path) -> list[Row]:
    """Read the table of criteria. Its last column holds commands in backticks, or "owner"."""
    rows = []
    for line in gate.read_text(encoding="utf-8").splitlines():
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if line.startswith("|") and cells[0].isdigit():
            commands = cells[-1].split("`")[1::2]
            if not commands and cells[-1] != "owner":
                sys.exit(f"{gate.name}: row {cells[0]} needs a command in backticks, or 'owner'")
            rows.append(Row(cells[0], cells[1], commands))
    return rows or sys.exit(f"{gate.name} has no table of criteria")


@cache
def verdict_of(command: str) -> str:
    """Run the command, once however many rows name it. pytest fails if it selects no test."""
    words = shlex.split(command)
    if words[0] == "python":
        words[0] = sys.executable
    needs_linux = "-m display" in command or "-m browser" in command
    if sys.platform != "linux":
        if needs_linux:
            return OWNER
    elif needs_linux or "-m portable" in command:
        if shutil.which("xvfb-run"):
            words = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", *words]
        elif not os.environ.get("DISPLAY"):
            return OWNER
    # Doxygen's filter is run by the name "python", which should be this one.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    program = "doxygen" if "-m doxygen" in command else words[0]
    if not shutil.which(program, path=path):
        print(f"{program} is not installed", file=sys.stderr)
        return NO_GO
    result = subprocess.run(
        words, cwd=FOLDER.parent, env=os.environ | {"PATH": path}, capture_output=True
    )
    if result.returncode:
        sys.stderr.buffer.write(result.stdout[-3000:] + result.stderr[-3000:])
    return NO_GO if result.returncode else GO


def main() -> None:
    """Print a verdict for each row, and exit with 1 on any No-Go."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", nargs="?", type=int, help="the gate, such as 2 for MIL-002")
    number = parser.parse_args().number
    gates = sorted(FOLDER.glob("mil-*.md" if number is None else f"mil-{number:03}-*.md"))
    if not gates:
        parser.error(f"there is no gate {number}")
    is_refused = False
    for gate in gates:
        print(gate.stem)
        for row in read_rows(gate):
            verdicts = {verdict_of(command) for command in row.commands} or {OWNER}
            verdict = next(each for each in (NO_GO, OWNER, GO) if each in verdicts)
            is_refused |= verdict == NO_GO
            print(f"{row.number:>4}  {verdict:15}{row.criterion}", flush=True)
    sys.exit(1 if is_refused else 0)


if __name__ == "__main__":
    main()
