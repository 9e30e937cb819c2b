"""Reads the table of criteria in a gate's page."""

import re
import sys
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    """One criterion of a gate, with the commands that check it."""

    number: str
    criterion: str
    commands: list[str]
    ## Whether its commands decide it only on Windows. Elsewhere it is the owner's.
    needs_windows: bool = False


class Gate(NamedTuple):
    """A milestone's title and criteria."""

    title: str
    rows: list[Row]


def read_gate(path: Path) -> Gate:
    """Read the criteria. Their last column holds commands in backticks, or "owner"."""
    page = path.read_text(encoding="utf-8")
    table = page.partition("\n## Go / No-Go Criteria\n")[2].partition("\n## ")[0]
    rows = []
    for line in re.findall(r"^\| *\d.*", table, re.MULTILINE):
        number, criterion, *_, check = (cell.strip() for cell in line.strip("| ").split("|"))
        commands = check.split("`")[1::2]
        if not commands and check != "owner":
            sys.exit(f"{path.name}: row {number} needs a command in backticks, or 'owner'")
        rows.append(Row(number, criterion, commands, check.startswith("On Windows: ")))
    if not rows:
        sys.exit(f"{path.name} has no table under 'Go / No-Go Criteria'")
    return Gate(page.splitlines()[0].removeprefix("# "), rows)
