"""Writing, moving and removing a file, on a disk that fails and beside a virus scanner."""

import os
import sys
import threading
import time
from pathlib import Path

import pytest

from snake_game.core import files
from snake_game.core.fault import Fault
from snake_game.core.files import move, remove, write_atomically
from snake_game.core.storage.autosave import autosave
from tests.faults import fault_of


@pytest.fixture
def file(tmp_path):
    write_atomically(file := tmp_path / "new" / "folder" / "a.txt", b"old")
    return file


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def held(monkeypatch, method, times):
    """Make that method of Path fail so often, as on Windows. Return the pauses that are made."""
    plain, pauses = getattr(Path, method), []

    def attempt(*arguments, **options):
        if len(pauses) < times:
            raise PermissionError(13, "Access is denied")
        return plain(*arguments, **options)

    monkeypatch.setattr(Path, method, attempt)
    monkeypatch.setattr(time, "sleep", pauses.append)
    return pauses


def test_the_new_data_is_on_the_disk_before_it_takes_the_place_of_the_old(file, monkeypatch):
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda it: seen.append((os.fstat(it).st_size, file.read_bytes()))
    )
    write_atomically(file, b"newer")
    assert seen == [(5, b"old")]
    assert contents(file.parent) == {"a.txt": b"newer"}


def test_a_file_that_is_held_for_a_moment_is_waited_for(file, monkeypatch):
    pauses = held(monkeypatch, "replace", len(files.RETRY_WAITS_SECONDS))
    write_atomically(file, b"new")
    assert file.read_bytes() == b"new"
    assert pauses == sorted(pauses)
    assert 1 < sum(pauses) < 1.5


@pytest.mark.parametrize(
    ("method", "action", "done"),
    [
        ("replace", lambda file: write_atomically(file, b"new"), "written"),
        ("unlink", remove, "removed"),
        ("rename", lambda file: move(file, file.with_name("b.txt")), "moved"),
    ],
)
def test_a_file_that_stays_held_is_named_and_left_as_it_was(
    file, monkeypatch, method, action, done
):
    held(monkeypatch, method, 99)
    assert fault_of(action, file) == f"{file}: this cannot be {done}: Access is denied"
    assert contents(file.parent) == {"a.txt": b"old"}


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    # A file's permissions do not bind root.
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert (
        fault_of(write_atomically, file, b"") == f"{file}: this is read-only; allow writing to it"
    )
    assert file.read_bytes() == b"old"


def test_a_file_moves_to_any_folder_and_can_be_removed_twice(file, tmp_path):
    move(file, target := tmp_path / "far" / "away" / "b.txt")
    move(target, target.with_name("c.txt"))
    assert contents(file.parent) == {}
    assert contents(target.parent) == {"c.txt": b"old"}
    remove(target.with_name("c.txt")), remove(target.with_name("c.txt"))
    assert contents(target.parent) == {}


def test_a_move_replaces_no_other_file_but_may_change_the_capitals_of_a_name(file):
    write_atomically(other := file.with_name("b.txt"), b"other")
    assert fault_of(move, file, other) == f"{file}: this cannot be moved, as {other} is in its way"
    other.rename(other.with_name("B.txt"))
    if "B.txt" not in contents(file.parent):
        pytest.skip("this system's own rename keeps a name's capitals, as Wine's does")
    move(file, file.with_name("A.txt"))
    assert contents(file.parent) == {"A.txt": b"old", "B.txt": b"other"}


def test_what_a_killed_write_leaves_is_cleared_once_it_is_over_ten_seconds_old(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sys.exit)
        with pytest.raises(SystemExit):
            write_atomically(file, b"half")
    (leftover,) = set(file.parent.iterdir()) - {file}
    leftover = leftover.rename(leftover.with_stem(f"{leftover.stem}0"))
    os.utime(leftover, (1000, 1000))
    for now, is_left in ((1010, True), (1011, False)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        write_atomically(file, b"new")
        assert leftover.exists() == is_left


def test_saving_in_the_background_outlasts_a_failure_and_has_ended_with_its_block():
    threads, twice = [], threading.Event()

    def save():
        threads.append(threading.current_thread())
        if len(threads) == 1:
            raise Fault("the disk is full")
        twice.set()
        time.sleep(0.02)

    with autosave(save, 0):
        assert twice.wait(10)
    assert not threads[0].is_alive()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_file_that_is_not_private_gets_the_permissions_of_any_new_file(file):
    (usual := file.with_name("b.txt")).touch()
    assert file.stat().st_mode == usual.stat().st_mode
