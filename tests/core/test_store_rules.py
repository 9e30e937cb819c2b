"""The rules by which rows are stamped, merged and salvaged, on a small store of pets."""

import os
import sqlite3
import tempfile
from contextlib import closing

import pytest

from snake_game.core.storage import database
from snake_game.core.storage.ledger import read_ledger, write_ledger
from snake_game.core.storage.merging import (
    FileRows,
    clock_of,
    lacks,
    latest_rows,
    read_tables,
    stamping,
    write_tables,
)
from snake_game.core.storage.salvage import LAST_TIME, read_source
from tests.faults import fault_of
from tests.test_stored_data import STORED

FUTURE = 2**59


@pytest.fixture
def schema():
    pets = "CREATE TABLE pets (id INTEGER PRIMARY KEY, name TEXT, legs INTEGER)"
    toys = "CREATE TABLE toys (name TEXT PRIMARY KEY)"
    return [[pets, toys, *stamping({"pets": "id", "toys": "name"}, {"pets": "legs"})]]


@pytest.fixture
def store(schema):
    with database.in_memory(schema) as store:
        yield store


def pet(key, name, changed):
    return {"id": key, "name": name, "changed": changed}


def file_with(*pets, is_whole=True, gone=None):
    deletions = {key: {"key": key, "changed": time} for key, time in (gone or {}).items()}
    return FileRows({"pets": {row["id"]: row for row in pets}, "gone": deletions}, is_whole)


def merged(*files):
    return list(latest_rows(files)["pets"].values())


def test_each_change_is_stamped_and_each_deletion_that_matters_is_noted(store):
    store.execute("INSERT INTO pets (id, name, legs) VALUES (1, 'cat', 4), (2, 'eel', 0)")
    store.execute("INSERT INTO toys (name) VALUES ('ball')")
    pets = read_tables(store)["pets"]
    assert 0 < pets[1]["changed"] < pets[2]["changed"] < clock_of(store)
    store.execute("DELETE FROM pets"), store.execute("DELETE FROM toys")
    assert set(read_tables(store)["gone"]) == {"pets 1", "toys ball"}


def test_a_store_lacks_only_a_row_that_is_newer_than_its_own(store):
    store.execute("INSERT INTO pets VALUES (1, 'cat', 4, 5)")
    assert not lacks(store, {"pets": {1: pet(1, "cat", 5)}})
    assert lacks(store, {"pets": {1: pet(1, "cat", 6)}})


def test_the_later_row_wins_and_in_a_tie_the_first_files():
    cat, dog, eel = pet(1, "cat", 5), pet(1, "dog", 5), pet(1, "eel", 6)
    assert merged(file_with(cat), file_with(dog)) == [cat]
    assert merged(file_with(cat), file_with(eel)) == [eel]


def test_a_known_row_under_another_key_is_damage_only_in_a_damaged_file():
    cat, twin, dog = pet(1, "cat", 5), pet(2, "cat", 5), pet(3, "dog", 5)
    assert merged(file_with(cat), file_with(twin, dog)) == [cat, twin, dog]
    assert merged(file_with(cat), file_with(twin, dog, is_whole=False)) == [cat, dog]


def test_an_unstamped_row_of_a_damaged_file_counts_as_older_than_any_other():
    cat, dog = pet(1, "cat", 0), pet(1, "dog", 0)
    assert merged(file_with(cat, is_whole=False)) == [pet(1, "cat", -1)]
    assert merged(file_with(cat, is_whole=False), file_with(dog)) == [dog]


@pytest.mark.parametrize("key", [7, -7, "7", "my cat"])
def test_a_deletion_takes_its_row_unless_that_has_changed_since(key):
    deleted = file_with(gone={f"pets {key}": 5, "pets no such": 5, "birds 7": 5})
    assert merged(deleted, file_with(pet(key, "cat", 5))) == []
    assert merged(deleted, file_with(pet(key, "cat", 6))) == [pet(key, "cat", 6)]


def test_rows_that_are_written_replace_the_stores_and_a_new_one_is_the_latest(store):
    store.execute("INSERT INTO toys (name) VALUES ('ball')")
    write_tables(store, {"pets": {1: pet(1, "cat", FUTURE), 2: {"id": 2, "name": "dog"}}})
    tables = read_tables(store)
    assert FUTURE == tables["pets"][1]["changed"] < tables["pets"][2]["changed"] < clock_of(store)
    assert (tables["toys"], set(tables["gone"])) == ({}, {"toys ball"})


def test_writing_what_the_store_holds_changes_nothing(store):
    store.execute("INSERT INTO toys (name) VALUES ('ball')")
    write_tables(store, before := read_tables(store))
    assert read_tables(store) == before


def test_the_ledger_keeps_only_each_rows_latest_note(tmp_path):
    for name in ("cat", "dog"):
        write_ledger(tmp_path, {"pets": {1: pet(1, name, 5)}})
    assert len([*tmp_path.iterdir()]) == 1
    assert read_ledger(tmp_path) == {"pets": {1: pet(1, "dog", 5)}}


def test_a_stored_ledger_is_read():
    assert read_ledger(STORED / "home-4" / "scores-ledger")["players"]


def test_a_salvage_leaves_out_each_row_with_a_value_of_the_wrong_kind(schema, tmp_path):
    sound = [(1, "cat", 4, 5), (2, None, None, LAST_TIME - 1)]
    spoilt = [("cat", "four", 5), (7, 4, 5), ("cat", b"4", 5), ("cat", 4, LAST_TIME), ("a", 4, 0.5)]
    with closing(sqlite3.connect(tmp_path / "pets")) as file, file:
        file.executescript("PRAGMA user_version = 1; CREATE TABLE pets (id, name, legs, changed)")
        rows = [*sound, *((key, *row) for key, row in enumerate(spoilt, start=3))]
        file.executemany("INSERT INTO pets VALUES (?, ?, ?, ?)", rows)
    read = read_source((tmp_path / "pets").read_bytes(), schema, is_whole=False)
    assert [tuple(row.values()) for _, row in sorted(read.tables["pets"].items())] == sound


def test_a_salvage_reads_the_half_of_a_large_file_that_is_left(store, schema):
    rows = [(key, f"<{key}>".ljust(1000)) for key in range(-100, 100)]
    store.executemany("INSERT INTO pets (id, name) VALUES (?, ?)", rows)
    half = database.bytes_of(store)[: 30 * 4096]
    left = {key for key, name in rows if name.encode() in half}
    assert 50 < len(left) < 150
    assert set(read_source(half, schema, is_whole=False).tables["pets"]) == left


def test_a_copy_whose_checksum_was_taken_over_a_spoilt_text_is_salvaged(store, schema):
    store.execute("INSERT INTO pets (id, name) VALUES (1, 'kitten'), (2, 'puppy')")
    data = database.bytes_of(store).replace(b"kitten", b"k\xfftten")
    read = read_source(data, schema, is_whole=True)
    assert (set(read.tables["pets"]), read.is_whole) == ({2}, False)


def test_a_salvage_of_a_file_whose_schema_is_no_text_finds_nothing(store, schema):
    store.execute("INSERT INTO pets (id, name) VALUES (1, 'kitten')")
    data = database.bytes_of(store).replace(b"TABLE pets (", b"TABLE pets\xff\xff")
    assert read_source(data, schema, is_whole=False).tables["pets"] == {}


def test_no_scratch_file_is_left_in_the_working_folder(store, schema, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read_source(database.bytes_of(store), schema, is_whole=True)
    assert [*tmp_path.iterdir()] == []


def test_a_scanner_that_holds_the_scratch_file_stops_no_copy_and_no_salvage(
    store, schema, tmp_path, monkeypatch
):
    def held(*_, **__):
        raise OSError(16, "Device or resource busy")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(os, "unlink", held)
    assert read_source(database.bytes_of(store), schema, is_whole=True).is_whole


def test_a_salvage_tells_neighbouring_ids_apart_however_large(store, schema):
    keys = [-(2**60) - 1, -(2**60), 2**60 + 1, 2**60 + 2, 2**62 + 1, 2**62 + 2, 2**63 - 1]
    store.executemany("INSERT INTO pets (id) VALUES (?)", [[key] for key in keys])
    read = read_source(database.bytes_of(store), schema, is_whole=False)
    assert sorted(read.tables["pets"]) == keys


def test_a_file_that_is_missing_or_whose_schema_is_no_text_is_named_as_damaged(
    store, schema, tmp_path, monkeypatch
):
    def use():
        with database.transaction(file, schema):
            pass

    # The tests' quicker way to connect would meet the damage before the game does.
    monkeypatch.setattr(sqlite3, "connect", sqlite3.dbapi2.connect)
    file = tmp_path / "pets.db"
    assert fault_of(use) == f"{file} is damaged"
    file.write_bytes(database.bytes_of(store).replace(b"legs INTEGER", b"legs INT(\xff\xff)"))
    assert fault_of(use) == f"{file} is damaged"
