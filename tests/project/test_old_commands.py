"""Each command line in the manual of release 1.0.0 is still taken, and opens what it opened."""

import shlex

import pytest

from snake_game.cli.arguments import make_parser
from tests.project.repository import ROOT

LEVEL = shlex.quote(str(ROOT / "tests" / "data" / "stored" / "level-1.txt"))
WINDOWS = {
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
}
LISTINGS = {
    f"check {LEVEL}": "speed: 12",
    "levels": "Labyrinth",
    "scores": "No scores",
    "scores --json": "[]",
    "--help": "classic",
    "--version": "Snake",
}


@pytest.mark.parametrize(("line", "text"), WINDOWS.items(), ids=range(len(WINDOWS)))
def test_it_opens_its_page(start, line, text):
    assert text in start(*shlex.split(line)).text


@pytest.mark.parametrize(("line", "text"), LISTINGS.items(), ids=range(len(LISTINGS)))
def test_it_prints_and_ends(start, capsys, line, text):
    assert start(*shlex.split(line)).exit_code == 0
    assert text in capsys.readouterr().out


def test_the_online_commands_take_their_arguments():
    serve = make_parser().parse_args(["moles", "serve", "--host", "127.0.0.1", "--port", "8766"])
    join = make_parser().parse_args(["moles", "join", "HOST:PORT/FINGERPRINT"])
    assert (serve.host, serve.port, join.invitation) == ("127.0.0.1", 8766, "HOST:PORT/FINGERPRINT")
