import re
import subprocess
from pathlib import Path

from tests.project.repository import ROOT, tracked_files

SECRET = re.compile(
    rb"gh[pousr]_\w{30}|github_pat_\w{20}|glpat-[\w-]{20}|pypi-[\w-]{50}|AKIA[A-Z0-9]{16}"
    rb"|BEGIN [A-Z ]*PRIVATE KEY-"
    rb"|(?i:(?:token|secret|api_?key)[\"']?\s*[=:]\s*[\"']?[\w+/-]{32})"
)


def test_git_holds_no_secret():
    files = tracked_files()
    assert "pyproject.toml" in files
    assert [file for file in files if Path(file).name.startswith(".env")] == []
    present = [file for file in files if (ROOT / file).exists()]
    assert [file for file in present if SECRET.search((ROOT / file).read_bytes())] == []


def test_no_earlier_commit_holds_one_either():
    tracked_files()
    history = subprocess.check_output(["git", "log", "--patch", "--unified=0"], cwd=ROOT)
    assert re.findall(rb"(?m)^\+\+\+ b/(?:.*/)?\.env.*", history) == []
    assert SECRET.findall(history) == []
