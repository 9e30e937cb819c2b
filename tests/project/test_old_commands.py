"""Each command line in the manual of a release is still taken, and opens what it opened."""

import shlex

import pytest

from snake_game.cli.arguments import make_parser
from tests.project.repository import ROOT

LEVEL = shlex.quote(str(ROOT / "tests" / "data" / "stored" / "level-1.txt"))
REPLAY = shlex.quote(str(ROOT / "tests" / "data" / "stored" / "replay-1-hard.txt"))
PILOT = shlex.quote(str(ROOT / "docs" / "pilots" / "greedy.py"))
PIECES = shlex.quote(str(ROOT / "docs" / "pieces"))
WINDOWS = {
    # Since 1.0.0
    "": "Classic",
    "classic --speed 8 --seed 1": "Classic, speed 8",
    "hard --speed 8 --seed 1 --autopilot": "Speed 8",
    "play zoo --speed 1 --seed 1": "Zoo, speed 1",
    f"play {LEVEL} --autopilot": "Speed 12",
    "duel --speed 8 --seed 1": "to start",
    "duel --hard --computer": "Medium computer",
    "duel --computer easy": "Easy computer",
    "duel --computer strong": "Strong computer",
    "edit": "Save",
    f"edit {LEVEL}": "level-1",
    "blocks --seed 1": "Hold",
    "epsilon --hard --seed 1": "Needle",
    "moles --seed 1": "Holey Moley",
    # Since 2.0.0
    f"play Classic --pilot {PILOT} --seed 2": "greedy",
    f"duel --pilot {PILOT} --players 0 --computer strong": "Blue",
    "duel --players 2 --computers 2 --level Pond": "Medium computer",
    "play campaign/Moon": "Moon, speed",
    "campaign": "The Meadow",
    "campaign 1 --speed 5": "Speed 5",
    "campaign 1 --autopilot": "Speed",
    "daily": "Daily",
    f"replay {REPLAY}": "Hard",
    "blocks --level 7": "Hold",
    "blocks --sprint": "Hold",
    "epsilon --run": "Needle",
    # Since 3.0.0
    "quick --speed 8 --seed 1": "speed 8",
    "puzzle": "First steps",
    "puzzle 7": "Sidestep",
    f"classic --piece {PIECES}/feast.py --autopilot": "Speed 10",
    f"duel --computer --piece {PIECES}/poison.py --piece {PIECES}/patrol.py": "Medium computer",
}
LISTINGS = {
    f"check {LEVEL}": "speed: 12",
    "levels": "Labyrinth",
    "scores": "No scores",
    "scores --json": "[]",
    "--help": "classic",
    "--version": "Snake",
    "progress": "Pond",
    "progress --json": '"stars": 0',
    "puzzles": "Willpower",
    "puzzles --json": '"par": 10',
    "replays": "no replays",
    "replays --json": "[]",
    f"replay {REPLAY} --check": "score 48",
    f"add {LEVEL}": "level-1",
}


@pytest.mark.parametrize(("line", "text"), WINDOWS.items(), ids=range(len(WINDOWS)))
def test_it_opens_its_page(start, line, text):
    assert text in start(*shlex.split(line)).text


@pytest.mark.parametrize(("line", "text"), LISTINGS.items(), ids=range(len(LISTINGS)))
def test_it_prints_and_ends(start, capsys, line, text):
    assert start(*shlex.split(line)).exit_code == 0
    assert text in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        "moles serve --host 127.0.0.1 --port 8766",
        "moles serve --cert fullchain.pem --key privkey.pem",
        "moles join HOST:PORT/FINGERPRINT",
        "rate pilot.py Pond",
        "review my_snake --show 3",
        "continue",
    ],
)
def test_a_command_that_has_tests_of_its_own_takes_its_arguments(line):
    taken = " ".join(map(str, vars(make_parser().parse_args(line.split())).values()))
    assert [word for word in line.split() if word[0] != "-" and word not in taken] == []
