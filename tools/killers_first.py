"""A pytest plugin for mutmut: a mutant first meets the tests that have killed its neighbours.

That only saves time. A mutant that lives through them then meets all its tests, as usual.
"""

import os
from pathlib import Path
from typing import Final

import pytest

## In the folder of the mutants: a line for each kill, with the mutated function and the test.
KILLS: Final = Path("kills.txt")
MOST_KILLERS: Final = 12


def mutated_function() -> str:
    """Return the full name of the function that is mutated now, or ""."""
    return os.environ.get("MUTANT_UNDER_TEST", "").rpartition("__mutmut_")[0]


def likeliest_killers(function: str, tests: list[str], kills: list[str]) -> list[str]:
    """Return those of the tests that last killed in that function, and then in its file."""
    starts = (f"{function} ", f"{function.rpartition('.')[0]}.")
    near = (kill for start in starts for kill in reversed(kills) if kill.startswith(start))
    killers = dict.fromkeys(kill.partition(" ")[2] for kill in near)
    return [test for test in killers if test in tests][:MOST_KILLERS]


def pytest_collection(session: pytest.Session) -> None:
    """Run the killers in a fork, because collecting all the tests takes longer than most kills."""
    kills = KILLS.read_text("utf-8").split("\n") if KILLS.exists() else []
    if killers := likeliest_killers(mutated_function(), session.config.args, kills):
        if not (child := os.fork()):
            session.config.args = killers
        elif os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == pytest.ExitCode.TESTS_FAILED:
            pytest.exit("killed", pytest.ExitCode.TESTS_FAILED)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    """Note a kill."""
    if report.failed and (function := mutated_function()):
        with KILLS.open("a", encoding="utf-8") as kills:
            kills.write(f"{function} {report.nodeid}\n")
