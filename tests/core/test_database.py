"""Opening any store, at its edges."""

import sqlite3
from contextlib import closing

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.storage import database
from snake_game.core.storage.database import in_memory, transaction
from snake_game.core.storage.kept_rounds import delete_round, rounds_of, stop_waiting
from snake_game.core.storage.players import merge_players, remove_player, rename_player, switch_to
from tests.faults import fault_of
from tests.keeping import keep_clear, keep_round, keep_score

PETS = [['CREATE TABLE "my ""pets""" (name TEXT)', "CREATE TABLE counts (legs INTEGER)"]]


def use(file, statement="SELECT 1", **options):
    if not file.exists():
        with in_memory(PETS) as store:
            file.write_bytes(database.bytes_of(store))
    with transaction(file, PETS, **options) as store:
        return store.execute(statement).fetchall()


def test_a_store_that_cannot_be_asked_says_why(tmp_path):
    file = tmp_path / "pets.db"
    assert fault_of(use, file, "DROP TABLE cats") == f"{file} cannot be used: no such table: cats"


def test_a_zero_in_a_text_is_damage_and_a_negative_format_is_not_ours(tmp_path):
    use(file := tmp_path / "pets.db", 'INSERT INTO "my ""pets""" VALUES (char(0))')
    assert fault_of(use, file) == f"{file} is damaged"
    use(other := tmp_path / "other.db", "PRAGMA user_version = -1")
    assert "another program" in fault_of(use, other)


def test_a_reader_lets_another_game_begin_to_write_and_a_writer_does_not(tmp_path):
    use(file := tmp_path / "pets.db")
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as other:
        with transaction(file, PETS):
            other.execute("BEGIN IMMEDIATE"), other.execute("ROLLBACK")
        with transaction(file, PETS, write=True), pytest.raises(sqlite3.OperationalError):
            other.execute("BEGIN IMMEDIATE")


def test_a_large_store_is_checked_once_and_a_small_one_every_time(tmp_path, monkeypatch):
    use(file := tmp_path / "pets.db", 'INSERT INTO "my ""pets""" VALUES (char(0))')
    size = file.stat().st_size
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", size - 1)
    assert use(file) == [(1,)]
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", size)
    assert "is damaged" in fault_of(use, file)


def test_a_large_store_in_which_sqlite_met_damage_is_checked_again(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)
    use(file := tmp_path / "pets.db", 'INSERT INTO "my ""pets""" VALUES (char(0))')

    def meet_damage():
        with transaction(file, PETS):
            error = sqlite3.DatabaseError()
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT_INDEX
            raise error

    assert "is damaged" in fault_of(meet_damage) == fault_of(use, file)


def test_a_game_that_is_about_to_write_scores_players_or_rounds_locks_the_store_first(monkeypatch):
    """Two games that both began by reading would refuse each other, with no waiting."""
    plain, stores = sqlite3.connect, []

    def connect(*arguments, **options):
        statements = []
        stores.extend([statements] * (arguments[0] != ":memory:"))
        (store := plain(*arguments, **options)).set_trace_callback(statements.append)
        return store

    switch_to("Ann")
    monkeypatch.setattr(sqlite3, "connect", connect)
    switch_to("Bo"), keep_score(2).rename("Cy"), rename_player("Cy", "Di"), remove_player("Bo")
    stop_waiting(keep_round(1)), keep_clear(STAGES[0], 1, 9), merge_players("Ann", "Di")
    delete_round(rounds_of("Di")[0])
    for statements in stores:
        writes = any(each.startswith(("INSERT", "UPDATE", "DELETE")) for each in statements)
        assert ("BEGIN IMMEDIATE" in statements) == writes, statements
