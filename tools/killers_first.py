"""A pytest plugin for mutmut: a mutant first meets the tests that have killed its neighbours.

That only saves time. A mutant that lives has still met all its tests.
"""

import os
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Final

import pytest

## In the folder of the mutants: a line for each kill, with the mutated function and the test.
KILLS: Final = Path("kills.txt")


def mutated_function() -> str:
    """Return the full name of the function that is mutated now, or ""."""
    return os.environ.get("MUTANT_UNDER_TEST", "").rpartition("__mutmut_")[0]


def batches(tests: list[str], function: str, kills: list[str]) -> Iterator[list[str]]:
    """Yield the killers of that function's mutants, then those of its file's, then the rest."""
    left = dict.fromkeys(tests)
    for start in (f"{function} ", f"{function.rpartition('.')[0]}."):
        latest_first = (kill.partition(" ")[2] for kill in kills[::-1] if kill.startswith(start))
        yield (killers := [test for test in dict.fromkeys(latest_first) if test in left])
        left = {test: None for test in left if test not in killers}
    yield list(left)


def pytest_collection() -> bool | None:
    """Collect nothing yet for a mutant: that takes longer than most kills."""
    return True if mutated_function() else None


def pytest_runtestloop(session: pytest.Session) -> bool | None:
    """Collect and run one batch after another, up to the first failure."""
    if not (function := mutated_function()):
        return None
    with KILLS.open("a+", encoding="utf-8") as kills:
        kills.seek(0)
        for batch in filter(None, batches(session.config.args, function, kills.read().split("\n"))):
            items = session.perform_collect(batch)
            for item, following in zip_longest(items, items[1:]):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                if session.testsfailed:
                    kills.write(f"{function} {item.nodeid}\n")
                    return True
    return True
