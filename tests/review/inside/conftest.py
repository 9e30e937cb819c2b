import os
import re

import pytest

from tests.display.conftest import display  # noqa: F401 - a fixture
from tests.review.inside.snippet import IS_MUTATING, Snippet


def pytest_collection_modifyitems(items):
    """A mutant meets the tests that are named after its file. The host's then meet the rest."""
    if mutant := re.search(r"inside\.(\w+)", os.environ.get("MUTANT_UNDER_TEST", "")):
        own = [item for item in items if mutant[1] in item.path.stem]
        items[:] = own + [item for item in items if mutant[1] == "host" and item not in own]


@pytest.fixture
def snippet(tmp_path, request):
    # Under mutmut, tools/mutate.py holds the display.
    if not IS_MUTATING:
        request.getfixturevalue("display")
    return Snippet(tmp_path)
