"""Drives pytest for checks.py, in a process of its own: `pytest_runner.py select|run FILE`.

FILE holds the question as JSON, and the answer goes to answer.json beside it. While tests
run, the file named in the question gains a byte for each that is over.
"""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest


class Selection:
    """A pytest plugin that notes the selected tests, each with its markers."""

    def __init__(self) -> None:
        """Start with none."""
        self.tests: dict[str, list[str]] = {}

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Note them."""
        for item in session.items:
            self.tests[item.nodeid] = [marker.name for marker in item.iter_markers()]


class Batch:
    """A pytest plugin that runs only the given tests, and notes how each ends."""

    def __init__(self, tests: list[str], tally: Path) -> None:
        """Start with no outcome."""
        self._wanted, self._tally = set(tests), tally
        self.outcomes: dict[str, str] = {}

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """Drop the other tests of their files."""
        items[:] = [item for item in items if item.nodeid in self._wanted]

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Note the outcome. A fixture that fails before or after the test fails it too."""
        if report.when == "call" or not report.passed:
            why = f": {report.longrepr[2].removeprefix('Skipped: ')}" if report.skipped else ""
            self.outcomes[report.nodeid] = report.outcome + why

    def pytest_runtest_logfinish(self) -> None:
        """Count the test."""
        with self._tally.open("ab") as file:
            file.write(b".")


def select(arguments: list[str]) -> dict[str, list[str]]:
    """Return the tests that pytest would run; none, with its complaint, if it would refuse."""
    # pytest would escape the ids of a module's tests once more with each collection.
    for name in [name for name in sys.modules if name.rpartition(".")[2].startswith("test_")]:
        del sys.modules[name]
    selection, output = Selection(), io.StringIO()
    with redirect_stdout(output), redirect_stderr(output):
        code = pytest.main([*arguments, "--collect-only", "-q"], [selection])
    if code != pytest.ExitCode.OK:
        print("pytest", *arguments, f"\n{output.getvalue()[-3000:]}")
        return {}
    return selection.tests


def run(tests: list[str], tally: str) -> dict[str, str]:
    """Run the tests and return their outcomes; none, if pytest itself fails."""
    batch, output = Batch(tests, Path(tally)), io.StringIO()
    files = sorted({test.partition("::")[0] for test in tests})
    with redirect_stdout(output):
        code = pytest.main([*files, "-m", "", "-q", "--tb=short"], [batch])
    if code != pytest.ExitCode.OK:
        print(output.getvalue())
    return batch.outcomes if code in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED) else {}


if __name__ == "__main__":
    job, file = sys.argv[1], Path(sys.argv[2])
    question = json.loads(file.read_bytes())
    if job == "select":
        answer = {command: select(arguments) for command, arguments in question.items()}
    else:
        answer = run(**question)
    file.with_name("answer.json").write_text(json.dumps(answer))
