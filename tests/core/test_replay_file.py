"""A replay's file: as we write it, as a friend passes it on, and as it may be spoilt."""

import random
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC
from snake_game.core.replays import file_format
from snake_game.core.replays.file_format import format_replay, parse_replay, read_replay
from snake_game.core.replays.replay import Replay
from tests.test_stored_data import STORED

FILE = STORED / "replay-1-goal.txt"
TEXT = FILE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "passed_on",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        f"Look at this!\n```text\n{TEXT}```\nCan you beat it?".encode(),
        f"```{TEXT.rstrip()}```".encode(),
        TEXT.replace("\n", "  \n\n").encode(),
        textwrap.indent(TEXT, "    ").lstrip().encode(),
        TEXT.replace("\n\n", "\n").replace(" 2L", "\n2l").replace("seed: ", "Seed : ").encode(),
    ],
    ids=["Notepad", "PowerShell", "chat", "tight fence", "blank lines", "indented", "retyped"],
)
def test_a_replay_that_was_passed_on_reads_the_same(tmp_path, passed_on):
    (file := tmp_path / "from Ann.txt").write_bytes(passed_on)
    assert read_replay(file) == read_replay(FILE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Snake replay", "Shopping", ": there is no line 'Snake replay', so this is not a replay"),
        ("rules: 1", "rules: 2\nwind: 5", ":3: this replay is from a newer version"),
        ("format: 1", "format: 2", ":2: this replay is from a newer version"),
        ("End of replay", "", "cut short"),
        ("seed: 0", "seed: __import__('os')", ":7: .* is damaged"),
        ("seed: 0", "", "'seed: ...' is missing"),
        ("seed: 0", "seed: 0\nseed: 1", ":8: 'seed' is given twice"),
        ("seed: 0", "seed: 0\nexact speed: 0.0", ":8: .* is damaged"),
        ("moves: 91", "moves: 1000001", "over 1,000,000 moves"),
        ("moves: 91", "moves: 90", ":19: the turn 91U is out of order, or after the last move"),
        ("2L", "2X", ":15: '2X' is no turn"),
        ("ssX", "ss?", ":35: unknown character"),
        ("ssX", "sss", "the snake has no head"),
        ("Turns", "Turns" + " " * 2**21, "over 2 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_spoilt_replay_gets_one_line_that_names_the_cause(tmp_path, old, new, message):
    (file := tmp_path / "r.txt").write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(Fault, match=message):
        read_replay(file)


def test_a_file_that_is_cut_anywhere_is_refused_and_no_damage_gives_a_traceback():
    for end in range(0, len(TEXT) - 1, 7):
        with pytest.raises(Fault):
            parse_replay(TEXT[:end], FILE)
    chance, refusals = random.Random(1), 0
    for _ in range(150):
        place = chance.randrange(len(TEXT))
        try:
            parse_replay(TEXT[:place] + chance.choice("\0\n9:X²\u017f") + TEXT[place + 1 :], FILE)
        except Fault:
            refusals += 1
    assert refusals > 75


def test_any_speed_seed_and_name_come_back():
    level = replace(CLASSIC, name="../Map: 1", speed=33.333, notes=())
    replay = Replay(level, -(10**30), name="End of replay")
    assert parse_replay(format_replay(replay), Path()) == replay


def test_a_classic_that_a_learner_has_made_too_large_for_a_file_comes_back(monkeypatch):
    wide = replace(CLASSIC, rows=("ssX".ljust(99, "."), "." * 99), notes=())
    monkeypatch.setattr(file_format, "CLASSIC", wide)
    assert parse_replay(format_replay(Replay(wide, 1)), Path()).level == wide
