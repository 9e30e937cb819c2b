"""The game as a user installs it: into a new environment, far from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.display

ROOT = Path(__file__).parents[2]
GAMES = {
    "classic": "Classic, speed 10",
    "hard": "Hard, speed 10",
    "quick": "Quick game",
    "puzzle 1": "1. Home",
    "duel": "Round 1",
    "edit": "Save",
    "blocks": "Hold",
    "epsilon": "Epsilon",
    "moles": "Holey Moley",
}


def run(*command, folder):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def names_in(folder):
    return {file.name for file in folder.iterdir()}


def wheel(folder):
    """Build from a clone, so that no leftover of an earlier build can get in."""
    run("git", "clone", "-q", ROOT, "clone", folder=folder)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./clone", folder=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_every_game_starts_and_the_levels_are_there(launch, tmp_path, source, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(sys.executable, "-m", "venv", "new environment", folder=tmp_path)
    programs = tmp_path / "new environment" / "bin"
    run(programs / "python", "-m", "pip", "install", source(tmp_path), folder=tmp_path)

    levels = run(programs / "snake-game", "levels", folder=tmp_path).splitlines()
    assert len(levels) == len(["Classic", "Hard", *ROOT.glob("src/snake_game/levels/*.txt")])
    assert not any("broken" in line for line in levels)
    for command, text in GAMES.items():
        game = launch(*command.split(), folder=tmp_path, interpreter=programs / "python")
        game.wait_for(text)
        assert game.close_window() == (0, "")

    learners = ROOT / "tests" / "review" / "programs" / "lecture"
    assert "7 Tail: Go" in run(programs / "snake-game", "review", learners, folder=tmp_path)

    (installed,) = programs.parent.glob("lib/*/site-packages/snake_game")
    package = ROOT / "src" / "snake_game"
    for folder in ("sounds", "arcade/moles/web"):
        assert names_in(installed / folder) == names_in(package / folder) != set()
    serve = [programs / "snake-game", "moles", "serve"]
    refusal = subprocess.run(serve, capture_output=True, text=True, timeout=20, check=False)
    assert refusal.returncode == 1
    assert ".[online]" in refusal.stderr
