"""The project's own files, for the tests that read them."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def section(path, title):
    return read(path).split(f"\n## {title}\n")[1].split("\n## ")[0]


def tracked_files():
    if not (ROOT / ".git").exists():
        pytest.skip("this is a download, not a clone")
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    listing = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, check=True)
    return listing.stdout.decode().split("\0")[:-1]
