"""The documents agree with the files and commands that exist, and git holds no secret."""

import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from snake_game.cli.arguments import make_parser

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("milestones/*.md")]
SECRET = re.compile(
    rb"gh[pousr]_\w{30}|github_pat_\w{20}|AKIA[A-Z0-9]{16}|BEGIN [A-Z ]*PRIVATE KEY-"
)


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def readme_section(title):
    return read("README.md").split(f"\n## {title}\n")[1].split("\n## ")[0]


def tracked_files():
    if not (ROOT / ".git").exists():
        pytest.skip("this is a download, not a clone")
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    listing = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, check=True)
    return listing.stdout.decode().splitlines()


def test_the_readme_layout_names_what_exists_and_misses_nothing():
    named = set(
        re.findall(
            r"`([\w./-]+)`", "".join(re.findall(r"\n\|[^|]*", readme_section("Project layout")))
        )
    )
    package = ROOT / "src" / "snake_game"
    assert [
        name for name in named if not ((ROOT / name).exists() or (package / name).exists())
    ] == []
    folders = {file.split("/")[0] + "/" for file in tracked_files() if "/" in file} - {"src/"}
    modules = {path.name + "/" * path.is_dir() for path in package.glob("[!_]*")} - {"py.typed"}
    assert folders | modules <= named


def test_the_readme_runs_and_tests_from_a_fresh_clone_on_each_system():
    run = readme_section("Run")
    extras = tomllib.loads(read("pyproject.toml"))["project"]["optional-dependencies"]
    assert set(re.findall(r"\.\[(\w+)\]", run)) == {"dev"} <= set(extras)
    for python in (r".venv\Scripts\python", ".venv/bin/python"):
        assert f"{python} -m snake_game\n" in run
        assert f"{python} -m pytest\n" in run
    assert not any("&&" in line for line in run.splitlines() if "Scripts" in line)
    assert "activate" not in run.lower()
    assert ".venv/bin/python -m pytest\n" in read(".ci/run")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_and_command_of_a_page_exists(page):
    text = read(page)
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for module in re.findall(r"-m (benchmarks\.\w+)", text):
        assert (ROOT / (module.replace(".", "/") + ".py")).exists(), module
    for arguments in re.findall(r"python -m snake_game ([a-z][^`\n#>|]*)", text):
        assert make_parser().parse_args(shlex.split(arguments)).command


def test_git_holds_no_secret():
    files = tracked_files()
    assert "pyproject.toml" in files
    assert [file for file in files if Path(file).name.startswith(".env")] == []
    assert [file for file in files if SECRET.search((ROOT / file).read_bytes())] == []
