import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from milestones.gate import read_rows

MILESTONES = Path(__file__).parents[2] / "milestones"
SECTIONS = [
    "Purpose",
    "Deliverable",
    "Go / No-Go Criteria",
    "Dependencies",
    "Traceability",
    "Tasks",
]
COUNT = """`python -c "open('runs', 'a').write('x')"`"""


@pytest.fixture
def gate(tmp_path):
    folder = tmp_path / "milestones"
    folder.mkdir()
    shutil.copy(MILESTONES / "gate.py", folder)

    def gate(checks, *arguments):
        for number, column in enumerate(checks, start=1):
            rows = [
                f"| {row} | Holds | yes | no | {check} |" for row, check in enumerate(column, 1)
            ]
            (folder / f"mil-{number:03}-test.md").write_text("\n".join(rows))
        command = [sys.executable, folder / "gate.py", *arguments]
        result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        return result.returncode, [
            line[6:21].strip() for line in result.stdout.splitlines() if line[0] == " "
        ]

    return gate


def test_all_gates_run_each_command_once(gate, tmp_path):
    assert gate([[COUNT, "owner"], [COUNT]]) == (0, ["Go", "for the owner", "Go"])
    assert (tmp_path / "runs").read_text() == "x"


def test_a_failure_a_missing_program_and_no_test_selected_are_each_a_no_go(gate):
    checks = [f'{COUNT}, `python -c "exit(3)"`', "`no-such-program`", "`python -m pytest -k none`"]
    assert gate([[COUNT], checks], "2") == (1, ["No-Go"] * 3)


def test_tests_that_need_doxygen_get_one_line_without_it(gate, monkeypatch, capfd):
    monkeypatch.setenv("PATH", "")
    assert gate([["`python -m pytest -m doxygen`"]]) == (1, ["No-Go"])
    assert capfd.readouterr().err.splitlines() == ["doxygen is not installed"]


def test_an_unknown_gate_is_a_wrong_argument(gate):
    assert gate([[COUNT]], "9") == (2, [])


@pytest.mark.parametrize("path", sorted(MILESTONES.glob("mil-*.md")), ids=lambda path: path.stem)
def test_each_gate_has_its_sections_and_a_check_that_runs(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [line[3:] for line in lines if line.startswith("## ")] == SECTIONS
    assert any(row.commands for row in read_rows(path))
