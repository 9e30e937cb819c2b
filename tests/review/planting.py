"""Copies a program of `programs/`, with changes, and reviews it."""

import shutil
from pathlib import Path

from snake_game.review.judge import judge
from snake_game.review.program import find_program
from snake_game.review.session import open_session

PROGRAMS = Path(__file__).parent / "programs"
STYLES = ("lecture", "timer", "leapfrog")
SIGNS = {"go": "G", "no-go": "X", "not yet": "-", "unknown": "?"}


def source_of(style):
    return "".join(file.read_text() for file in (PROGRAMS / style).glob("*.py"))


def plant(folder, style, edits):
    """Replace each key by its value, wherever it stands. A key that names a file writes it."""
    folder = shutil.copytree(PROGRAMS / style, folder / style)
    for old, new in edits.items():
        if old.endswith((".py", ".txt")):
            (folder / old).write_text(new)
            continue
        for file in folder.glob("*.py"):
            file.write_text(file.read_text().replace(old, new))
    return folder


def findings_of(path):
    with open_session(find_program(path)) as session:
        return judge(session, lambda: None)


def signs(findings):
    """One sign a step, such as "GGX?????"."""
    return "".join(SIGNS[finding.verdict] for finding in findings.values())


def told(findings):
    """All that was said, for a test that fails."""
    return "\n".join(f"{step} {each.verdict}: {each.message}" for step, each in findings.items())
