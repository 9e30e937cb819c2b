import errno
import hashlib
import itertools
import json
import os
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.constants import MONSTER_SAFE_STEPS
from snake_game.core import files
from snake_game.core.fault import Fault
from snake_game.core.grid import OFFSETS
from snake_game.core.levels.check import connected_grid
from snake_game.core.levels.drafts import Draft, DraftFile, find_draft, list_drafts
from snake_game.core.levels.file_format import format_level
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import (
    BUNDLED,
    BUNDLED_FOLDER,
    find_level,
    levels_folder,
    list_levels,
    save_level,
    validate_name,
)
from tests.boards import level_from

SMALL = level_from("ssX. ...o")


def own_file(name, text="ssX.\n...o\n"):
    levels_folder().mkdir(parents=True, exist_ok=True)
    (levels_folder() / name).write_text(text)
    return levels_folder() / name


def test_classic_hard_and_the_campaigns_levels_are_listed_in_order():
    listed = list_levels()
    assert [each.name for each in listed] == ["Classic", "Hard", *BUNDLED]
    assert [each.level for each in listed[:2]] == [CLASSIC, HARD]
    assert all(each.is_bundled and not each.fault for each in listed)
    assert sorted(file.stem for file in BUNDLED_FOLDER.glob("*.txt")) == sorted(BUNDLED)
    assert len({each.level.rows for each in listed[2:]}) == 36
    assert (40, 20) in [(each.level.grid.width, each.level.grid.height) for each in listed]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_level_is_fair_and_says_its_idea(name):
    level = find_level(name)
    grid, cell = connected_grid(level), level.snake[0]
    steps = grid.steps_from(cell)
    for _ in range(6):
        cell = grid.step(cell, grid.heading_between(level.snake[1], level.snake[0]))
        assert not grid.is_wall(cell), "too short a run from the start"
    for monster in level.cells_of("M"):
        assert steps.get(monster, 99) > MONSTER_SAFE_STEPS
    for cell in steps:
        ways_out = sum(not grid.is_wall(grid.step(cell, heading)) for heading in OFFSETS)
        assert ways_out >= 2, f"a fruit on {cell} could only be eaten by dying"
    assert level.notes[0].endswith(".")
    assert (BUNDLED_FOLDER / f"{name}.txt").read_text() == format_level(level)


def test_the_players_levels_follow_by_name_and_a_broken_one_hides_no_other():
    own_file("zebra.txt"), own_file("Apple.TXT"), own_file("notes.md")
    broken = own_file("broken.txt", "sped: 8")
    (levels_folder() / "folder.txt").mkdir()
    own = [each for each in list_levels() if not each.is_bundled]
    assert [(each.name, bool(each.level)) for each in own] == [
        ("Apple", True),
        ("broken", False),
        ("folder", False),
        ("zebra", True),
    ]
    assert own[1].fault.startswith(f"{broken}:1: 'sped' is no setting")


def test_a_level_is_found_by_its_name_in_any_case_or_by_its_file(tmp_path, monkeypatch):
    own_file("My Maze.txt")
    monkeypatch.chdir(tmp_path)
    Path("here.txt").write_text("speed: 3\nssX.\n....")
    Path("hard").mkdir()
    assert find_level("hard") == HARD
    assert find_level("POND").name == "Pond"
    assert find_level("my maze").name == find_level("my maze.txt").name == "My Maze"
    assert find_level("here.txt").speed == 3


@pytest.mark.parametrize(
    "name", ["nowhere", "", "a\0b", "x" * 5000], ids=lambda name: repr(name[:9])
)
def test_an_unknown_name_says_how_to_list_the_names(name):
    with pytest.raises(Fault, match="'levels' lists the names"):
        find_level(name)


def test_a_file_with_a_bundled_name_hides_neither_level():
    own_file("hard.txt")
    assert find_level("hard") == HARD
    assert find_level(list_levels()[-1].address).rows == SMALL.rows


@pytest.mark.parametrize(
    "name",
    [
        *("", " ", "a:b", "../x", "a\\b", "what?", "a*", '"a"', "<a>", "a|b", "end.", "end ", ".."),
        *("CON", "nul", "Com1", "LPT9", "com¹", "aux.old", "prn .x", "CONIN$"),
        *("a\tb", "\N{SNAKE}", "x" * 41, "classic", "POND"),
    ],
)
def test_a_name_that_cannot_be_used_on_every_system_is_refused(name):
    assert validate_name(name)


@pytest.mark.parametrize("name", ["Console", "com10", "v1.2", "Zoë's 蛇", "[x] $y {z}", "x" * 40])
def test_any_other_name_is_saved_and_found_again(name):
    assert validate_name(name) == ""
    save_level(SMALL, levels_folder() / f"{name}.txt")
    assert find_level(name) == replace(SMALL, name=name)


def test_a_save_that_fails_halfway_leaves_the_old_file_and_nothing_else(monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = own_file("maze.txt")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(Fault, match="cannot be written: No space left"):
        save_level(HARD, file)
    assert file.read_text() == "ssX.\n...o\n"
    assert list(levels_folder().iterdir()) == [file]


def test_a_read_only_file_is_not_replaced(monkeypatch):
    file = own_file("maze.txt")
    # A mode would not do: the administrator, who runs tests in a container, may write anything.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(Fault, match="read-only"):
        save_level(HARD, file)
    assert file.read_text() == "ssX.\n...o\n"


def test_a_level_that_could_not_be_read_again_is_not_saved():
    with pytest.raises(Fault, match="too large"):
        save_level(replace(SMALL, notes=("é" * 40_000,)), own_file("maze.txt"))
    assert find_level("maze").notes == ()


def test_a_damaged_draft_hides_no_other(home):
    DraftFile().hold(Draft("a:b", SMALL))
    for place, text in enumerate(
        ["", "[]", '{"address": "x", "name": "x", "file_time": 0, "text": "?"}']
    ):
        (home / "drafts" / f"{place}.json").write_text(text)
    assert list_drafts() == [find_draft("A:B")] == [Draft("a:b", SMALL)]


def test_a_draft_of_release_1_is_found_and_is_replaced_by_later_work(home):
    (home / "drafts").mkdir(parents=True)
    name = hashlib.sha256(b"'maze'").hexdigest()[:16]
    stored = {"address": "Maze", "name": SMALL.name, "file_time": 5, "text": format_level(SMALL)}
    (home / "drafts" / f"{name}.json").write_text(json.dumps(stored))
    assert find_draft("maze") == Draft("Maze", SMALL, 5)
    DraftFile(find_draft("maze")).hold(Draft("Maze", HARD, 5))
    assert list_drafts() == [Draft("Maze", HARD, 5)]


@pytest.mark.parametrize("refusals", [3, 99])
def test_a_save_waits_a_moment_for_a_scanner_that_holds_the_file(monkeypatch, refusals):
    tries = itertools.count()

    def held(*paths, replace=Path.replace):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    file = own_file("maze.txt")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files, "RETRY_WAITS_SECONDS", [0] * 5)
    if refusals > 5:
        with pytest.raises(Fault, match="cannot be written: Access is denied"):
            save_level(HARD, file)
    else:
        save_level(HARD, file)
    assert find_level("maze").rows == (SMALL if refusals > 5 else HARD).rows
    assert list(levels_folder().iterdir()) == [file]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_save_succeeds_once_a_reader_has_let_go():
    file = own_file("maze.txt")
    threading.Timer(0.05, file.open().close).start()
    save_level(HARD, file)
    assert find_level("maze").rows == HARD.rows


@pytest.mark.parametrize(
    ("folder", "later"),
    [
        ("levels", list_levels),
        ("drafts", list_drafts),
        ("elsewhere", lambda: save_level(SMALL, levels_folder().with_name("elsewhere") / "a.txt")),
    ],
)
def test_what_a_killed_save_left_is_cleared_away_and_nothing_else(home, folder, later):
    (home / folder).mkdir(parents=True)
    old = [home / folder / name for name in (".12.saving", ".12-34.saving", ".my.saving")]
    in_use = home / folder / ".56-78.saving"
    for file in [*old, in_use]:
        file.touch()
    for file in old:
        os.utime(file, (1_000_000, 1_000_000))
    later()
    assert set((home / folder).glob(".*")) == {old[-1], in_use}
