import json
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage import settings, settings_file
from snake_game.core.storage.settings import Settings

STORED = Path(__file__).parents[1] / "data" / "stored" / "settings-1.json"


@pytest.fixture
def file(home):
    home.mkdir()
    yield home / "settings.json"
    settings.close()


def reopened():
    settings.close()
    return settings.current()


def test_the_first_format_opens_whole(file):
    shutil.copy(STORED, file)
    found = settings.current()
    assert replace(found, keys=Settings().keys, speeds={}) == Settings(
        has_sound=False,
        is_smooth=False,
        has_ghost=False,
        last_level="Pond",
        window_size=[800, 610],
        is_full_screen=True,
        duel={"level": "Hard"},
        blocks_level=5,
    )
    assert settings.seat_keys(0, {}) == ({"t": UP, "a": LEFT, "s": DOWN, "d": RIGHT}, "T A S D")
    assert settings.seat_keys(3, {}).hint == "Pad 8 4 5 6"
    assert found.keys["blocks"]["hold"] == "v"
    assert settings.at_chosen_speed(HARD).speed == 7
    assert settings.at_chosen_speed(replace(HARD, name="Café", speed=12)).speed == 3
    assert settings.take_note() == ""
    assert file.read_bytes() == STORED.read_bytes()


def test_the_four_snakes_have_their_own_keys_named_as_the_layout_prints_them():
    hints = [settings.seat_keys(seat, {"w": "Z", "a": "Q"}).hint for seat in range(4)]
    assert hints == ["Z Q S D", "Arrows", "I J K L", "Pad 8 4 2 6"]


def test_a_change_that_changes_nothing_writes_nothing(home):
    settings.change(has_sound=True, keys={"snake 1": {"up": "w"}})
    settings.close()
    assert not home.exists()


def test_a_change_applies_while_the_disk_is_still_busy(file, monkeypatch):
    disk, write = threading.Event(), settings_file.write_atomically
    monkeypatch.setattr(settings_file, "write_atomically", lambda *it: (disk.wait(10), write(*it)))
    settings.change(has_ghost=False)
    assert not settings.current().has_ghost
    assert not file.exists()
    disk.set()
    assert not reopened().has_ghost


def test_two_open_games_keep_each_others_changes(file):
    settings.current()
    other = {"has_sound": False, "speeds": {"A": 3}, "keys": {"snake 1": {"up": "t"}}}
    file.write_text(json.dumps({"format": 1, **other}))
    settings.change(has_ghost=False, speeds={"B": 4}, keys={"snake 1": {"down": "g"}})
    found = reopened()
    assert not found.has_sound
    assert not found.has_ghost
    assert found.speeds == {"A": 3, "B": 4}
    assert settings.seat_keys(0, {}).hint == "T A G D"


def test_of_two_games_that_give_one_key_to_two_snakes_the_later_wins(file):
    settings.current()
    file.write_text('{"keys": {"snake 1": {"up": "t"}}, "has_sound": false}')
    settings.change(keys={"snake 3": {"up": "t"}})
    assert not reopened().has_sound
    assert [settings.seat_keys(seat, {}).hint for seat in (0, 2)] == ["W A S D", "T J K L"]
    assert settings.take_note() == ""


@pytest.mark.parametrize(
    "data",
    [b"", b'{"has_sound": fa', bytes(64), b"\xff\xfe\xff", b"[]", b"[" * 9999, b'{"format": "1"}'],
    ids=range(7),
)
def test_a_damaged_file_gives_the_defaults_and_one_note_and_is_kept(file, data):
    file.write_bytes(data)
    assert settings.current() == Settings()
    assert "settings.json was damaged" in settings.take_note()
    assert settings.take_note() == ""
    assert settings.close() == ""
    assert settings.take_note() == ""
    assert file.with_name("settings-damaged.json").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("has_sound", "no"),
        ("speeds", {"Hard": 0}),
        ("speeds", {"Hard": True}),
        ("window_size", [800]),
        ("window_size", [-5, 1e9]),
        ("keys", {"snake 1": {"up": "i"}}),
        ("keys", {"snake 1": {"up": "esc"}}),
        ("keys", {"snake 1": {"up": ["w"]}}),
        ("keys", {"snake 9": {"up": "t"}}),
        ("keys", {"blocks": "wasd"}),
        ("has_suond", False),
    ],
)
def test_one_bad_value_is_named_and_costs_no_other(file, name, value):
    file.write_text(json.dumps({"format": 1, "has_ghost": False, name: value}))
    assert settings.current() == Settings(has_ghost=False)
    assert name in settings.take_note()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_or_powershell_saved_reads_the_same(file, encoding):
    file.write_text('{\r\n"last_level": "Café"\r\n}', encoding=encoding)
    assert settings.current().last_level == "Café"
    assert settings.take_note() == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"format": 2}', "newer version"), (b" " * 2**21, "too large")],
    ids=range(2),
)
def test_a_file_that_is_not_ours_to_replace_is_left_as_it_is(file, data, cause):
    file.write_bytes(data)
    assert cause in settings.take_note()
    settings.change(has_sound=False)
    assert not settings.current().has_sound
    assert settings.close() == ""
    assert file.read_bytes() == data


def test_a_change_that_could_not_be_written_is_reported_and_goes_with_the_next(file, monkeypatch):
    write, failures = settings_file.write_atomically, [Fault("the disk is full")]

    def fail_once(*arguments):
        if failures:
            raise failures.pop()
        write(*arguments)

    monkeypatch.setattr(settings_file, "write_atomically", fail_once)
    settings.change(has_sound=False)
    settings.change(has_ghost=False)
    assert settings.close() == "Settings are not being kept: the disk is full."
    assert settings.current() == Settings(has_sound=False, has_ghost=False)


def test_a_chosen_speed_gives_way_to_a_new_one_in_the_levels_file(file):
    settings.choose_speed(HARD, 4)
    assert [settings.at_chosen_speed(level).speed for level in (HARD, CLASSIC)] == [4, 10]
    assert settings.at_chosen_speed(replace(HARD, speed=15)).speed == 15


def test_a_learners_odd_speed_can_be_chosen_again(file):
    odd = replace(CLASSIC, speed=1 / 0.15)
    settings.choose_speed(odd, 7)
    assert settings.at_chosen_speed(odd) == odd
