"""The file of the settings at its edges, and each of its faults word for word."""

import json
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from snake_game.core.storage import database, settings
from snake_game.core.storage.database import file_lock
from snake_game.core.storage.settings import Settings
from tests.waiting import soon


@pytest.fixture
def file(home):
    home.mkdir()
    yield home / "settings.json"
    settings.close()


def test_the_defaults():
    assert replace(settings.current(), keys={}) == Settings(
        True, True, True, {}, {}, "", [], False, {}, {}, 1, 0
    )
    with pytest.raises(FrozenInstanceError):
        settings.current().has_sound = False


def test_the_file_holds_only_what_was_changed_and_is_easy_to_read(file):
    settings.change(campaign_speed=30)
    assert settings.close() == ""
    assert file.read_bytes() == b'{\n  "format": 1,\n  "campaign_speed": 30\n}\n'
    assert {each.name for each in file.parent.iterdir()} == {"settings.json", "settings.lock"}
    assert settings.current().campaign_speed == 30


@pytest.mark.parametrize(
    ("size", "is_kept"),
    [([], True), ([100, 19_999], True), ([99, 600], False), ([600, 20_000], False), (6, False)],
)
def test_a_windows_size_is_none_or_two_sides_that_a_screen_could_have(file, size, is_kept):
    file.write_text(json.dumps({"window_size": size}))
    assert (settings.take_note() == "") == is_kept


@pytest.mark.parametrize(
    ("values", "loss"),
    [
        ([], "Every setting is back at its default."),
        ({"speeds": {"A": 3, "B": 0}, "keys": 1}, "Left out of it: speeds, keys."),
        ({"keys": {"snake 1": {"up": "t"}, "blocks": 1}}, "Left out of it: keys."),
        ({"x" * 99: 1}, f"Left out of it: {'x' * 80}."),
    ],
)
def test_the_note_on_a_damaged_file_says_what_is_lost(file, values, loss):
    file.write_text(json.dumps(values))
    note = f"settings.json was damaged, and is kept as settings-damaged.json. {loss}"
    assert settings.take_note() == note


def test_a_file_that_cannot_be_used_is_named(file, monkeypatch):
    def note_on(data):
        settings.close()
        file.write_bytes(data)
        return settings.take_note().replace(f"Settings are not being kept: {file} ", "")

    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    assert note_on(b"{}".ljust(2**20)) == ""
    assert (
        note_on(b"{}".ljust(2**20 + 1)) == "is too large to be ours; move it away to start afresh."
    )
    assert note_on(b'{"format": 2}') == "is from a newer version of the game; upgrade to use it."
    settings.close()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        note = settings.take_note()
    assert note == f"Settings are not being kept: {file} cannot be read: Permission denied."


def test_a_change_that_is_stored_does_not_later_undo_that_of_another_game(file):
    settings.change(last_level="Ours")
    assert soon(file.exists)
    file.write_text('{"last_level": "Theirs"}')
    settings.change(has_sound=False)
    settings.close()
    assert settings.current() == Settings(has_sound=False, last_level="Theirs")


def test_no_other_game_writes_its_settings_while_this_one_does(file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with file_lock(file):
        settings.change(has_sound=False)
        assert "is locked" in settings.close()
        assert not file.exists()
