"""The copy holds what the program may need, within its limits, and is new for each run."""

import pytest

from snake_game.review import disk
from snake_game.review.disk import Copy
from snake_game.review.frame import copy_of, original_of
from snake_game.review.program import Program
from tests.review.test_program import write


@pytest.fixture
def root(tmp_path):
    return tmp_path / "course"


@pytest.fixture
def copied(root, tmp_path):
    def copied(files, source=""):
        write(root, {"snake/main.py": source} | files)
        copy = Copy(Program(root / "snake" / "main.py", root, source), tmp_path / "disk")
        copy.renew({})
        return copy

    return copied


def contents(copy, root):
    return {
        original_of(file, copy.disk).relative_to(root).as_posix(): file.read_text()
        for file in copy.disk.rglob("*")
        if file.is_file()
    }


def test_all_is_copied_but_virtual_environments_and_hidden_folders(copied, root):
    files = {"snake/art/a.gif": "a", "day1/b.py": "b", "env/pyvenv.cfg": "", ".git/c": "c"}
    assert contents(copied(files), root) == {
        "snake/main.py": "",
        "snake/art/a.gif": "a",
        "day1/b.py": "b",
    }


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILE_BYTES", 3), ("MOST_BYTES", 6)])
def test_a_large_file_is_left_out_and_named(copied, root, monkeypatch, limit, value):
    monkeypatch.setattr(disk, limit, value)
    copy = copied({"snake/a.txt": "123", "snake/song.wav": "1234"})
    assert set(contents(copy, root)) == {"snake/main.py", "snake/a.txt"}
    assert copy.left_out == {"song.wav"}


def test_of_too_many_files_those_that_are_named_or_near_come_first(copied, root, monkeypatch):
    monkeypatch.setattr(disk, "MOST_FILES", 3)
    copy = copied({"a.txt": "", "z/best.txt": "", "snake/z.txt": ""}, "open('z/best.txt')")
    assert set(contents(copy, root)) == {"snake/main.py", "z/best.txt", "snake/z.txt"}


def test_renewing_undoes_all_that_a_run_did(copied, root):
    copy = copied({"snake/best.txt": "7", "snake/art/a.gif": "a"})
    before, folder = contents(copy, root), copy_of(root / "snake", copy.disk)
    write(folder, {"best.txt": "8", "saves/new.txt": ""})
    (folder / "art" / "a.gif").unlink()
    (folder / "art").rmdir()
    copy.renew({})
    assert contents(copy, root) == before
    assert not (folder / "saves").exists()


def test_a_change_is_made_in_the_copy_and_for_one_run(copied, root):
    copy, main = copied({}, "old"), root / "snake" / "main.py"
    copy.renew({main: b"new"})
    assert (contents(copy, root), main.read_text()) == ({"snake/main.py": "new"}, "old")
    copy.renew({})
    assert contents(copy, root) == {"snake/main.py": "old"}


def test_an_empty_folder_is_there_to_write_in(copied, root):
    (root / "snake" / "saves").mkdir(parents=True)
    assert copy_of(root / "snake" / "saves", copied({}).disk).is_dir()


def test_a_file_that_a_run_has_not_touched_is_not_copied_again(copied, root):
    copy = copied({"snake/a.txt": "old"})
    (root / "snake" / "a.txt").write_text("new")
    write(copy_of(root / "snake", copy.disk), {"made.txt": ""})
    copy.renew({})
    assert contents(copy, root) == {"snake/main.py": "", "snake/a.txt": "old"}


def test_an_original_that_has_gone_is_left_out(copied, root):
    copy = copied({"snake/a.txt": ""})
    for folder in (root / "snake", copy_of(root / "snake", copy.disk)):
        (folder / "a.txt").unlink()
    copy.renew({})
    assert contents(copy, root) == {"snake/main.py": ""}


def test_a_change_may_be_in_a_folder_that_was_not_copied(copied, root):
    copy = copied({})
    copy.renew({root / "far" / "off" / "best.txt": b"1"})
    assert contents(copy, root)["far/off/best.txt"] == "1"


@pytest.mark.parametrize(("most", "kept"), [(1, {"main.py"}), (2, {"main.py", "z.py"})])
def test_the_program_and_then_its_modules_come_first(copied, root, monkeypatch, most, kept):
    monkeypatch.setattr(disk, "MOST_FILES", most)
    copy = copied({"snake/a.txt": "", "snake/z.py": ""})
    assert set(contents(copy, root / "snake")) == kept
