"""The table of kinds: it agrees with the classes, and a new row is all that a new kind needs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import snake_game
from snake_game.core.kinds import BY_LETTER, KINDS, Does
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import CLASSIC, HARD, Tile
from snake_game.core.levels.library import bundled_level
from snake_game.game.bundled import CLASSES
from snake_game.screens.editor.tools import PIECES, TOOLS
from snake_game.ui.events import DIRECTION_KEYS

PACKAGE, ROOT = Path(snake_game.__file__).parent, Path(__file__).parents[1]
WITH_A_FEAST = """
from pathlib import Path
from tests.boards import Round
from tests.screens.editor_player import write_level
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import HARD
from snake_game.screens.how_to_play import show_how_to_play

def parse(text):
    return parse_level(text, Path("a")).level

def test_file():
    level = parse("feasts: 2\\nYYsX\\n....")
    assert level.rows[0] == "YYsX"
    assert find_flaws(level) == []
    assert parse(format_level(level)) == level
    assert parse("ssX.\\n...Y").counts["feasts"] == 1
    assert parse("feasts 2\\nYummy\\nssX.\\n....").counts["feasts"] == 2
    assert fingerprint(HARD) == "8e3dd355bb00b82d" != fingerprint(HARD.changed(feasts=1))

def test_help(start):
    player = start(show_how_to_play)
    player.press("Left")
    assert "Five points, and three segments." in player.texts
    assert player.stamps("Feast in play")

def test_editor_and_play(start):
    file = write_level("Room", "ssX.o\\n.....")
    player = start("edit", file)
    player.press("y", "Right", "Right", "Right", "space", "ctrl+s")
    assert {"Feast", "Feasts"} <= set(player.texts)
    assert player.shapes("Feast")
    assert "feasts: 1" in file.read_text()
    player = start("play", file)
    player.press("Right")
    player.wait_for("Score: 5")
"""


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_each_row_agrees_with_its_class(kind):
    assert CLASSES[kind].is_deadly == (kind.does is Does.KILLS)
    assert max(0, CLASSES[kind].points) == kind.points


def test_no_two_kinds_share_a_letter_or_a_key_with_anything():
    letters = [each.lower() for each in (*Tile, *(kind.letter for kind in KINDS if kind.letter))]
    assert len(set(letters)) == len(letters)
    assert len(PIECES) == len(Tile) - 1 + len(BY_LETTER)
    assert PIECES.keys().isdisjoint((*TOOLS, *DIRECTION_KEYS, *"emnrvx"))


@pytest.mark.parametrize("kind", KINDS[3:], ids=lambda kind: kind.name)
def test_few_files_name_a_later_piece(kind):
    """That is every kind after those of Hard. A comment counts too."""
    # The keyboard has keys too, so of that piece only the names in the code count.
    word = r"import .*\bKey\b|class Key\b|\"Key\"|(?<!PRIMARY )\bKEY(_COLOR|_SHAPE)?\b"
    word = word if kind.name == "Key" else rf"(?i){kind.name.split()[0]}"
    files = [file for file in PACKAGE.rglob("*.py") if "arcade" not in file.parts]
    naming = [it.name for it in files if re.search(word, it.read_text(encoding="utf-8"))]
    assert {"kinds.py", "constants.py"} <= set(naming)
    assert len(naming) <= 8, naming


def test_each_level_keeps_the_fingerprint_that_its_scores_are_stored_under():
    levels = (CLASSIC, HARD, *map(bundled_level, ("Toadstool", "Moon", "Hound", "Ouroboros")))
    assert list(map(fingerprint, levels)) == [
        *("1204fb613e3d4189", "8e3dd355bb00b82d", "c85051924432757e"),
        *("d7b6e30ca004adcf", "46b3acd6bc94e395", "2648e5485e019457"),
    ]


def test_the_manuals_file_and_row_make_a_piece_part_of_the_game(tmp_path):
    package = tmp_path / "snake_game"
    shutil.copytree(PACKAGE, package)
    shutil.copy(ROOT / "docs" / "pieces" / "feast.py", package)
    (row,) = re.findall(r"Kind\(.*", (ROOT / "docs" / "own-piece.md").read_text(encoding="utf-8"))
    table = package / "core" / "kinds.py"
    table.write_text(table.read_text().replace(")  # fmt: skip", f"{row}\n)"))
    (tmp_path / "test_feast.py").write_text(WITH_A_FEAST)
    path = f"import sys; sys.path[:0] = {[str(tmp_path), str(ROOT)]!r}"
    program = f"{path}; import pytest; sys.exit(pytest.main(['-p', 'tests.conftest', '-q']))"
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert b"3 passed" in run.stdout, run.stdout.decode(errors="replace")
