"""A replay's file: as we write it, as a friend passes it on, and as it may be spoilt."""

import random
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.constants import MAX_LEVEL_BYTES
from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.quick import Setup
from snake_game.core.replays import file_format
from snake_game.core.replays.file_format import format_replay, parse_replay, read_replay
from snake_game.core.replays.replay import Replay
from tests.boards import level_from
from tests.faults import fault_of
from tests.test_stored_data import REPLAYS, STORED

FILE = STORED / "replay-1-goal.txt"
TEXT = FILE.read_text(encoding="utf-8")
AGAIN = "get another copy of the replay"
NEWER = "this replay is from a newer version of the game"
DISORDER = "is out of order, or after the last move"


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
        TEXT.replace("ending: goal", "Ending: GOAL").encode(),
        f"my best Snake replay\ntry this: {TEXT}".encode(),
        f"[31/12/2026, 10:42] Ann: {TEXT.rstrip()} Can you beat it?".encode(),
        textwrap.indent(f"Ann: ```{TEXT}```", "> ", lambda line: True).encode(),
        f"Turns\nMap\nEnd of replay\n{TEXT}".encode(),
    ],
    ids=[
        "Notepad",
        "PowerShell",
        "chat",
        "tight fence",
        "blank lines",
        "indented",
        "retyped",
        "capitals",
        "words before",
        "sender and words after",
        "quoted",
        "marks before",
    ],
)
def test_a_replay_that_was_passed_on_reads_the_same(tmp_path, passed_on):
    (file := tmp_path / "from Ann.txt").write_bytes(passed_on)
    assert read_replay(file) == read_replay(FILE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "Snake replay",
            "Shopping",
            ": there is no line 'Snake replay', so this is not a replay, "
            "which begins with that line",
        ),
        ("rules: 1", "rules: 2\nwind: 5", f":3: {NEWER} (rules 2); upgrade to play it"),
        ("format: 1", "format: 3", f":2: {NEWER} (format 3); upgrade to play it"),
        ("format: 1", "a: 1\n" * 11 + "format: 3", f":13: {NEWER} (format 3); upgrade to play it"),
        ("format: 1", "format: x", f":2: 'format: x' is damaged; {AGAIN}"),
        *(
            (mark, "", f": there is no line '{mark}', so the file is cut short or damaged; {AGAIN}")
            for mark in ("Turns", "Map", "End of replay")
        ),
        (
            "seed: 0",
            "seed: __import__('os')",
            f""":7: "seed: __import__('os')" is damaged; {AGAIN}""",
        ),
        ("seed: 0", "", f": the line 'seed: ...' is missing; {AGAIN}"),
        ("seed: 0", "seed: 0\nseed: 1", f":8: 'seed' is given twice; {AGAIN}"),
        ("seed: 0", "seed: 0\nexact speed: 0.0", f":8: 'exact speed: 0.0' is damaged; {AGAIN}"),
        ("ending: goal", "ending: ta\u0131l", f":12: 'ending: ta\u0131l' is damaged; {AGAIN}"),
        (
            "moves: 91",
            "moves: 1000001",
            ": this has over 1,000,000 moves, which is too long to replay",
        ),
        ("moves: 91", "moves: 90", f":19: the turn 91U {DISORDER}; {AGAIN}"),
        ("2L", "1L", f":15: the turn 1L {DISORDER}; {AGAIN}"),
        ("2L", "2X", f":15: '2X' is no turn, such as 12U; {AGAIN}"),
        (
            "2L",
            "\ufffd" * 30,
            f":15: '{'<REPLACEMENT CHARACTER>' * 2}...' is no turn, such as 12U; {AGAIN}",
        ),
        (
            "ssX",
            "ss?",
            ":35: unknown character '?' in column 6; "
            "a map is made of . # X s T U V o F M H K D C A B",
        ),
        ("ssX", "sss", ":35: the snake has no head; place a snake, such as ssX"),
        ("ssX", "." * MAX_LEVEL_BYTES, f":22: the map is too large for a level; {AGAIN}"),
        ("Turns", "Turns" + " " * 2**21, ": this is over 2 MB, which is too large for a replay"),
    ],
    # No backslash: pytest doubles it each time that it collects, and mutmut then loses the test.
    ids=lambda value: " ".join(re.findall("[A-Za-z0-9]+", value[:20])),
)
def test_a_spoilt_replay_gets_one_line_that_names_the_cause(tmp_path, old, new, message):
    (file := tmp_path / "r.txt").write_text(TEXT.replace(old, new), encoding="utf-8")
    assert fault_of(read_replay, file) == f"{file}{message}"


def test_a_path_that_holds_no_replay_is_named(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    hint, missing = "'replays' lists yours", tmp_path / "r.txt"
    assert fault_of(read_replay, tmp_path) == f"{tmp_path}: this is not a file; {hint}"
    assert fault_of(read_replay, missing) == f"{missing}: there is no such file; {hint}"
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert fault_of(read_replay, FILE) == f"{FILE}: this cannot be read: Permission denied"


def test_a_replay_at_the_limits_reads_even_with_a_stray_byte_after_its_end(tmp_path):
    data, file = TEXT.replace("moves: 91", "moves: 1000000").encode(), tmp_path / "r.txt"
    file.write_bytes(data + b"\xff".ljust(2**21 - len(data)))
    assert read_replay(file).result.moves == 1_000_000
    file.write_bytes(data.ljust(2**21 + 1))
    assert "over 2 MB" in fault_of(read_replay, file)


@pytest.mark.parametrize("name", REPLAYS)
def test_a_stored_replay_is_written_again_letter_for_letter(name):
    assert format_replay(read_replay(STORED / name)) == (STORED / name).read_text(encoding="utf-8")


def test_a_level_with_no_name_gets_one_and_a_whole_speed_stays_whole():
    replay = parse_replay(format_replay(Replay(replace(CLASSIC, name=" ", speed=50), 1)), Path())
    assert replay.level.name == "Level"
    assert repr(replay.level.speed) == "50"
    assert replay.name == ""
    assert replay.date == ""
    assert replay.belongs_to == ""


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


def test_a_level_comes_back_without_its_notes_and_with_a_head_at_the_start_of_a_row():
    level = level_from("Xss..o ......")
    text = format_replay(Replay(replace(level, notes=("Mind the gap",)), 1))
    assert parse_replay(text, Path()).level == level


def test_a_replay_with_nothing_under_its_map_is_refused():
    text = TEXT[: TEXT.index("edges: wrap")] + "End of replay"
    assert "no map" in fault_of(parse_replay, text, FILE)


def test_a_classic_that_a_learner_has_made_too_large_for_a_file_comes_back(monkeypatch):
    wide = replace(CLASSIC, rows=("ssX".ljust(99, "."), "." * 99), notes=())
    monkeypatch.setattr(file_format, "CLASSIC", wide)
    for level in (wide, replace(wide, speed=3)):
        assert parse_replay(format_replay(Replay(level, 1)), Path()).level == level


def test_a_replays_title_calls_only_a_real_quick_game_so():
    level = Setup({}).level
    assert Replay(level, 1).title == "Quick game, speed 7"
    assert Replay(replace(level, is_bundled=False), 1).title == f"{level.name}, speed 7"
