"""Doxygen really checks: its filter hides no public class or function from it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.doxygen

ROOT = Path(__file__).parents[2]


FRUIT = 'class Fruit:\n    """A fruit."""\n\n'
SAMPLES = {
    "a function with a docstring": ('def eat() -> None:\n    """Eat."""\n', False),
    "a constant with a comment": ("## A limit.\nLIMIT: Final[\n    int\n] = 1\n", False),
    "two constants with one comment": ("## Limits.\nLOW, HIGH = 1, 2\n", False),
    "a constant that needs none": ("LIMIT: Final = 1\n", False),
    "a field that needs none": (f"{FRUIT}    size: int\n", False),
    "a private method": (f"{FRUIT}    def _rot(self):\n        self.age = self.days\n", False),
    "a bare function": ("def eat() -> None:\n    pass\n", True),
    "a bare class": ("class Fruit:\n    size: int\n", True),
    "a bare method": (f"{FRUIT}    @property\n    def size(self):\n        return 1\n", True),
}


@pytest.mark.parametrize(("code", "is_refused"), SAMPLES.values(), ids=SAMPLES)
def test_doxygen_fails_on_what_is_undocumented(tmp_path, code, is_refused):
    for folder in ("docs", "src/snake_game"):
        (tmp_path / folder).mkdir(parents=True)
    for file in ("Doxyfile", "docs/doxygen_filter.py"):
        shutil.copy(ROOT / file, tmp_path / file)
    (tmp_path / "src/snake_game/__init__.py").write_text('"""A package."""\n')
    (tmp_path / "src/snake_game/sample.py").write_text(f'"""A module."""\n\n{code}')
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = subprocess.run(
        ["doxygen"], cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert (result.returncode != 0, "is not documented" in result.stderr) == (
        is_refused,
        is_refused,
    )
