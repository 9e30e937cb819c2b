"""Doxygen really checks: its filter hides no public class or function from it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from snake_game import constants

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


def run_doxygen(folder, sources, front_page):
    """Run the project's own set-up on those files of a package."""
    for file in ("Doxyfile", "docs/doxygen_filter.py", "docs/six_classes.css"):
        (folder / file).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / file, folder / file)
    (folder / "docs/doxygen.md").write_bytes(front_page)
    (package := folder / "src/snake_game").mkdir(parents=True)
    for name, source in sources.items():
        (package / name).write_bytes(source)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        ["doxygen"], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )


@pytest.mark.parametrize(("code", "is_refused"), SAMPLES.values(), ids=SAMPLES)
def test_doxygen_fails_on_what_is_undocumented(tmp_path, code, is_refused):
    sources = {
        "__init__.py": b'"""A package."""\n',
        "sample.py": f'"""A module."""\n\n{code}'.encode(),
    }
    result = run_doxygen(tmp_path, sources, b"# Front\n")
    assert (result.returncode != 0) == is_refused
    assert ("is not documented" in result.stderr) == is_refused


def test_its_pages_lead_to_the_six_classes_their_bases_and_every_constant(tmp_path):
    sources = {path.name: path.read_bytes() for path in ROOT.glob("src/snake_game/*.py")}
    assert run_doxygen(tmp_path, sources, (ROOT / "docs/doxygen.md").read_bytes()).stderr == ""

    def page(name):
        return (tmp_path / "build/html" / name).read_text(encoding="utf-8")

    def follow(text, label):
        return page(re.search(rf'href="([^"#]+)"[^>]*>{label}</a>', text)[1])

    front = page("index.html")
    for name in ("Snake", "Food", "Scoreboard", "Monster", "Teleporter"):
        assert "Inherits Turtle" in follow(front, name)
    assert "Inherits Turtle" in follow(follow(front, "MovingFruit"), "Food")
    assert "and so a Turtle" in follow(front, "MovingFruit")
    assert "A wanderer that kills the snake" in page("annotated.html")
    opened = re.findall(r'href="(.+?)"', page("six_classes.css"))
    assert len(opened) == 6
    assert all(f'href="{link}"' in front and link in page("annotated.html") for link in opened)
    listed = follow(front, "constants")
    assert [name for name in vars(constants) if name.isupper() and f">{name}<" not in listed] == []
