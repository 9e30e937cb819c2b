import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from itertools import pairwise

import pytest

from milestones.table import read_gate
from tests.project.repository import ROOT, read, section

GATES = sorted(ROOT.glob("milestones/mil-*.md"))
SECTIONS = ["Metadata", "Purpose", "Deliverable", "Go / No-Go Criteria", "Dependencies"]
SECTIONS += ["Traceability", "Ownership", "Tasks"]
METADATA = ["ID", "CrossReference", "Language", "Domain"]
LINES_OF_A_PAGE = 68
COUNT = """`python -c "open('runs', 'a').write('x')"`"""
SAMPLE_TESTS = """
import pytest

@pytest.fixture
def spoilt():
    yield
    raise OSError

@pytest.mark.parametrize("name", ["\\u00e9"], ids=ascii)
def test_good(name): open("runs", "a").write("x")
def test_bad(): assert False
def test_untidy(spoilt): pass
def test_elsewhere(): pytest.skip("only on the moon")
@pytest.mark.doxygen
def test_documents(): pass
"""
WAITING_TESTS = """
import pathlib, time

def test_first(): pass
def test_second():
    deadline = time.monotonic() + 30
    while "1 of 2 tests have run" not in pathlib.Path("shown").read_text():
        assert time.monotonic() < deadline
        time.sleep(0.05)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run gate.py on a project of its own, with one list of checks for each gate."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    # No sample gate uses these, so a Python that has only pytest will do.
    (stand_ins := tmp_path / "stand-ins").mkdir()
    for name in ("xdist", "ruff", "mypy"):
        (stand_ins / f"{name}.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(stand_ins))
    folder = tmp_path / "milestones"
    shutil.copytree(ROOT / "milestones", folder, ignore=shutil.ignore_patterns("*.md"))

    def run(checks, *arguments, flags=(), stderr=subprocess.PIPE):
        for number, column in enumerate(checks, start=1):
            lines = [f"# Gate {number}", "## Go / No-Go Criteria"]
            lines += [f"| {n} | Holds | yes | no | {check} |" for n, check in enumerate(column, 1)]
            lines += ["## Tasks", "| 1 | Do | It |"]
            (folder / f"mil-{number:03}-test.md").write_text("\n".join(lines))
        command = [sys.executable, *flags, folder / "gate.py", *arguments]
        return subprocess.run(
            command, stdout=subprocess.PIPE, stderr=stderr, text=True, check=False
        )

    return run


def verdicts(result):
    return [line[6:21].strip() for line in result.stdout.splitlines() if line[0] == " "]


def test_all_gates_run_each_command_once(run, tmp_path):
    result = run([[COUNT, "owner"], [COUNT]])
    assert result.returncode == 0
    assert verdicts(result) == ["Go", "for the owner", "Go"]
    assert (tmp_path / "runs").read_text() == "x"


def test_a_failure_and_a_program_that_does_not_exist_are_each_a_no_go(run):
    result = run([[COUNT], [f'{COUNT}, `python -c "exit(3)"`', "`no-such-program`"]], "2")
    assert result.returncode == 1
    assert verdicts(result) == ["No-Go"] * 2


def test_a_test_runs_once_and_decides_only_the_rows_that_select_it(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "test_sample.py").write_text(SAMPLE_TESTS)
    (tmp_path / "test_broken.py").write_text("import nothing_of_that_name")
    expected = {
        "test_sample.py::test_good": "Go",
        'test_sample.py -k "good or elsewhere"': "for the owner",
        'test_sample.py -k "good or bad"': "No-Go",
        "test_sample.py -k untidy": "No-Go",
        "test_sample.py -k no_such_test": "No-Go",
        "test_sample.py test_missing.py -k good": "No-Go",
        "test_broken.py": "No-Go",
        "test_sample.py -k elsewhere": "for the owner",
        "test_sample.py -m doxygen": "for the owner",
    }
    result = run([[f"`python -m pytest {arguments}`" for arguments in expected]])
    assert result.returncode == 1
    assert verdicts(result) == list(expected.values())
    assert (tmp_path / "runs").read_text() == "x"
    assert "FAILED test_sample.py::test_bad" in result.stderr
    assert "1 of 5 tests passed." in result.stderr
    assert "2 failed (test_sample.py::test_bad and more)" in result.stderr
    assert "1 skipped: only on the moon (test_sample.py::test_elsewhere)" in result.stderr
    assert "Holds (1 passed, 1 skipped: only on the moon)" in result.stdout
    assert "Holds (0 passed, 1 skipped: needs doxygen)" in result.stdout


def test_a_row_about_windows_is_the_owners_anywhere_else_but_can_still_say_no(run, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "milestones")
    result = run([[f"On Windows: {COUNT}", 'On Windows: `python -c "exit(3)"`']])
    is_windows = import_module("checks").is_windows()
    assert verdicts(result) == ["Go" if is_windows else "for the owner", "No-Go"]
    assert ("its tests passed here, but this is not Windows" in result.stdout) != is_windows


def test_progress_shows_while_the_tests_still_run(run, tmp_path):
    """The second test passes only once the first has been shown."""
    (tmp_path / "test_sample.py").write_text(WAITING_TESTS)
    with (tmp_path / "shown").open("w") as shown:
        assert verdicts(run([["`python -m pytest`"]], stderr=shown)) == ["Go"]


def test_without_the_dev_extra_it_says_what_to_install_and_gives_no_verdict(run):
    result = run([["`python -m pytest`"]], flags=["-S", "-E"])
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith('-m pip install -e ".[dev]"\n')
    extras = tomllib.loads(read("pyproject.toml"))["project"]["optional-dependencies"]
    needs = [each.partition(">")[0] for each in extras["dev"] + extras["online"] if ">" in each]
    named = re.search("lacks (.*)[.]", result.stderr)[1].split(", ")
    assert sorted(named) == sorted(each.removeprefix("pytest-") for each in needs)


def test_a_run_that_crashes_is_a_no_go(run, tmp_path):
    (tmp_path / "test_sample.py").write_text("import os\ndef test_it(): os._exit(0)")
    assert verdicts(run([["`python -m pytest`"]])) == ["No-Go"]


@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
def test_a_record_has_the_commit_the_system_the_verdicts_and_blanks(run, tmp_path):
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-qm", "A", "--allow-empty", "--no-gpg-sign"], check=True)
    head = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    result = run([[COUNT, '`python -c "exit(3)"`', "owner"]], "1", "--record")
    title, _, commit, system, *_, go, no_go, owner, _, decision, _ = result.stdout.splitlines()
    assert result.returncode == 1
    assert title == "## Review record of Gate 1"
    assert commit == f"- Commit: `{head}`, with changes that are not committed"
    assert f"Python {sys.version.split()[0]}" in system
    assert go == "| 1 | Holds | Go |  |"
    assert no_go == "| 2 | Holds | No-Go |  |"
    assert owner == "| 3 | Holds | for the owner | ________ |"
    assert decision.count("________") == 3


def test_an_unknown_gate_is_a_wrong_argument(run):
    result = run([[COUNT]], "9")
    assert result.returncode == 2
    assert result.stdout == ""


@pytest.mark.parametrize("path", GATES, ids=lambda path: path.stem)
def test_each_gate_is_one_page_in_the_owners_form(path):
    lines, rows = read(path).splitlines(), read_gate(path).rows
    assert [line[3:] for line in lines if line.startswith("## ")] == SECTIONS
    assert len(lines) <= LINES_OF_A_PAGE
    assert f"| ID | {path.name[:7].upper()} |\n| CrossReference |" in section(path, "Metadata")
    assert re.findall(r"^\| (\w+) ", section(path, "Metadata"), re.M) == ["Key", *METADATA]
    assert "| # | Task | Summary |" in section(path, "Tasks")
    assert [int(row.number) for row in rows] == list(range(1, len(rows) + 1))
    assert any(row.commands for row in rows)
    assert f"(milestones/{path.name})" in read("project-plan.md")


def selects(command, file, test):
    """Whether the command runs a test that plain pytest leaves out. Its -k has only "or", "not"."""
    words = shlex.split(command)[3:]
    options = dict(pairwise(words))
    paths = tuple(word for word in words if word.startswith("tests/"))
    is_named = file.startswith(paths) if paths else f"mark.{options.get('-m')}\n" in read(file)
    wanted = options.get("-k", "")
    is_found = any(word in test for word in wanted.removeprefix("not ").split(" or "))
    return "-m" in options and is_named and is_found != wanted.startswith("not ")


def test_each_test_that_plain_pytest_leaves_out_is_in_a_gate():
    """CI runs these only through the gates."""
    commands = [each for path in GATES for row in read_gate(path).rows for each in row.commands]
    files = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("tests/**/test_*.py")]
    marked = re.compile(r"pytestmark = pytest.mark.(display|portable|browser|doxygen)\n")
    left_out = [
        (file, test)
        for file in files
        if marked.search(read(file))
        for test in re.findall(r"^def (test_\w+)", read(file), re.MULTILINE)
    ]
    assert left_out
    assert [each for each in left_out if not any(selects(it, *each) for it in commands)] == []
