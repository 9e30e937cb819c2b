"""The stores of scores and settings at their edges, and each of their faults word for word."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.storage import database, score_file, settings
from snake_game.core.storage.database import transaction
from snake_game.core.storage.kept_rounds import rows_of
from snake_game.core.storage.players import (
    current_player,
    player_names,
    remove_player,
    rename_player,
    switch_to,
)
from snake_game.core.storage.progress import Clear, Progress, store_clear
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.score_file import take_repair_notice
from snake_game.core.storage.scores import Table, summaries, table_of, titled_tables, top
from snake_game.core.storage.settings import Settings
from tests.core import test_kept_rounds
from tests.core.test_players import in_another_game
from tests.core.test_records import TABLE, foreign, keep, locked, newer, read_only, scores, sql
from tests.faults import fault_of
from tests.waiting import soon

PETS = [['CREATE TABLE "my ""pets""" (name TEXT)', "CREATE TABLE counts (legs INTEGER)"]]


def use(file, statement="SELECT 1", **options):
    with transaction(file, PETS, **options) as store:
        return store.execute(statement).fetchall()


def lose_the_first_page(home):
    file = home / "scores.db"
    file.write_bytes(bytes(100) + file.read_bytes()[100:])


# ---- Any store ----


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "is from a newer version of the game; upgrade to use it"),
        (foreign, "belongs to another program; move it away to start afresh"),
        (locked, "is locked; close the other program that is using it"),
        (read_only, "is read-only; allow writing to it and to its folder"),
    ],
)
def test_each_fault_of_the_store_names_the_file_and_what_was_not_kept(
    home, monkeypatch, capsys, spoil, cause
):
    switch_to("Ann")
    early, fault = keep(1), f"{home / 'scores.db'} {cause}."
    with spoil(home, monkeypatch):
        late = Entry(TABLE)
        assert (late.fault, late.name) == (f"Scores are not being kept: {fault}", "Ann")
        late.store(2), early.store(3)
        assert (late.fault, late.place) == (f"The score of 2 was not kept: {fault}", 0)
        assert early.fault == f"The score of 3 was not kept, only 1 of it: {fault}"
        assert capsys.readouterr().err.splitlines() == [late.fault, early.fault]
        early.rename("Bo")
        assert early.fault == f"The name was not changed: {fault}"


def test_a_name_that_is_stored_at_the_second_try_leaves_no_fault(home, monkeypatch):
    entry = keep(1)
    with locked(home, monkeypatch):
        entry.rename("Bo")
    entry.rename("Bo")
    assert (entry.fault, entry.name) == ("", "Bo")


def test_a_store_that_cannot_be_made_or_asked_says_why(tmp_path):
    use(file := tmp_path / "new" / "folder" / "pets.db")
    assert fault_of(use, file, "DROP TABLE cats") == f"{file} cannot be used: no such table: cats"
    assert re.fullmatch(
        rf"{re.escape(str(file / 'a'))} cannot be used: [^X]+", fault_of(use, file / "a")
    )


def test_a_zero_in_a_text_is_damage_and_a_negative_format_is_not_ours(tmp_path):
    use(file := tmp_path / "pets.db", 'INSERT INTO "my ""pets""" VALUES (char(0))')
    assert (
        fault_of(use, file)
        == f"{file} is damaged; put back a copy, or move it away to start afresh"
    )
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
        stores.append(statements := [])
        (store := plain(*arguments, **options)).set_trace_callback(statements.append)
        return store

    keep(1)
    monkeypatch.setattr(sqlite3, "connect", connect)
    switch_to("Bo"), keep(2).rename("Cy"), rename_player("Cy", "Di"), remove_player("Bo")
    test_kept_rounds.stop_waiting(test_kept_rounds.keep(1).kept_as)
    store_clear(current_player(), STAGES[0], Clear(1, 9))
    for statements in stores:
        writes = any(each.startswith(("INSERT", "UPDATE", "DELETE")) for each in statements)
        assert ("BEGIN IMMEDIATE" in statements) == writes, statements


# ---- Repair ----


def test_a_repair_carries_every_table_over_and_tells_of_it_once(home):
    switch_to("Owns nothing"), switch_to("Ann")
    odd = replace(CLASSIC, speed=6.5)
    for level in (CLASSIC, odd):
        Entry(table_of(level), test_kept_rounds.keep(1, level=level).kept_as).store(1)
    keep(7, table=Table("blocks"))
    store_clear(current_player(), STAGES[0], Clear(1, 9))
    tables = ("scores", "rounds", "clears", "player", "players")
    before = [sql(home, f"SELECT * FROM {table}") for table in tables]
    lose_the_first_page(home)
    assert len(rows_of("Ann")) == 2
    assert [sql(home, f"SELECT * FROM {table}") for table in tables] == before
    (copy,) = home.glob("scores-damaged-????????.db")
    assert {file.name for file in home.glob("scores*")} == {
        *(copy.name, "scores.db", "scores.lock", "scores-notice.txt")
    }
    assert [take_repair_notice(), take_repair_notice()] == [
        f"The score file was damaged, and is kept as {copy.name} in your data folder. "
        "A new one has the scores that could be read: 3.",
        "",
    ]


def test_a_repair_drops_nonsense_and_finds_the_players_by_what_they_own(home):
    switch_to("Ann"), keep(1, 2, 3, 4), switch_to("Bo")
    store_clear(current_player(), STAGES[0], Clear(1, 9)), switch_to("Cy")
    sql(home, "DELETE FROM players")
    for score, change in ((2, "score = 0"), (3, "date = '2026-01'"), (4, "replay = x'01'")):
        sql(home, f"UPDATE scores SET {change} WHERE score = {score}")
    lose_the_first_page(home)
    assert (scores(), player_names()) == ([1], ["Ann", "Bo", "Cy"])


def test_no_other_game_repairs_while_this_one_does(home, monkeypatch):
    plain, written = score_file.write_whole, []

    def write_whole(*arguments):
        with closing(sqlite3.connect(home / "scores.lock", timeout=0)) as other:
            with pytest.raises(sqlite3.OperationalError):
                other.execute("BEGIN IMMEDIATE")
            written.append(arguments[0])
        plain(*arguments)

    keep(1), lose_the_first_page(home)
    monkeypatch.setattr(score_file, "write_whole", write_whole)
    assert (scores(), len(written)) == ([1], 3)


def test_a_notice_that_is_damaged_itself_is_still_given(home):
    home.mkdir()
    (home / "scores-notice.txt").write_bytes("Zoë".encode() + b"\xff")
    assert take_repair_notice() == "Zoë\ufffd"


# ---- Scores and players ----


def test_a_time_is_shown_in_minutes_seconds_and_hundredths_and_points_as_they_are():
    times = [Table("blocks sprint").score_text(each) for each in (59_999, 60_000, 754_100)]
    assert (times, Table("blocks").score_text(60_000)) == (
        ["0:59.99", "1:00.00", "12:34.10"],
        "60000",
    )


def test_a_levels_table_is_the_same_in_every_release():
    assert table_of(HARD) == ("snake", "Hard", 10, "8e3dd355bb00b82d")
    assert table_of(replace(HARD, hunters=1)).map == "b348d5586167f39f"


def test_the_overview_has_each_tables_ten_best_its_title_and_the_players_own():
    keep(*range(1, 12)), switch_to("Ann"), keep(4, table=Table("blocks"))
    assert [(each.title, len(each.records)) for each in titled_tables()] == [
        ("Blocks", 1),
        ("Classic, speed 10", 10),
    ]
    assert titled_tables()[1].records == top(TABLE)
    assert [(each.title, each.best[:2], each.own) for each in summaries("Ann")] == [
        ("Blocks", ("Ann", 4), 4),
        ("Classic, speed 10", ("Player", 11), 0),
    ]


def test_a_continued_round_keeps_its_row_and_is_not_its_own_score_to_beat():
    first = Entry(TABLE, "a.txt")
    assert (first.best, first.place) == (0, 0)
    first.store(5), keep(3)
    again = Entry(TABLE, "a.txt")
    assert (again.best, Entry(TABLE, "b.txt").best) == (3, 5)
    again.store(5)
    assert again.place == 1
    again.store(6)
    assert scores() == [6, 3]


def test_a_round_with_no_points_stores_nothing_and_a_stored_score_is_not_written_again(
    home, monkeypatch
):
    with Entry(TABLE):
        pass
    entry = keep(2)
    with locked(home, monkeypatch):
        entry.store(2)
    assert (entry.fault, scores()) == ("", [2])


def test_with_the_store_at_fault_from_the_start_the_first_player_plays(home):
    home.touch()
    entry = Entry(TABLE)
    assert (entry.name, entry.best) == ("Player", 0)


def test_each_refusal_about_a_player_says_what_to_do():
    switch_to("Ann"), switch_to("Bo")
    taken = "there is a player called Ann already; choose another name"
    assert fault_of(rename_player, "Bo", "ann") == taken
    assert fault_of(remove_player, "Bo") == "Bo is playing; switch to someone else first"


def test_renaming_someone_else_leaves_the_player_and_a_round_follows_its_own(monkeypatch):
    switch_to("Ann"), switch_to("Bo"), rename_player("Ann", "Anna")
    assert current_player().name == in_another_game(monkeypatch, current_player).name == "Bo"
    entry = Entry(TABLE)
    in_another_game(monkeypatch, rename_player, "Bo", "Bob")
    entry.store(1)
    assert entry.name == "Bob"


def test_a_locked_level_names_the_two_before_it():
    reasons = [Progress().why_locked(stage) for stage in STAGES[:4]]
    assert reasons == ["", *(f"clear level {n} to open it" for n in ("1", "1 or 2", "2 or 3"))]


# ---- Settings ----


@pytest.fixture
def file(home):
    home.mkdir()
    yield home / "settings.json"
    settings.close()


def test_the_defaults():
    assert replace(settings.current(), keys={}) == Settings(
        True, True, True, {}, {}, "", [], False, {}, 1, 0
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
    with transaction(file.with_suffix(".lock"), (), write=True):
        settings.change(has_sound=False)
        assert ("is locked" in settings.close(), file.exists()) == (True, False)
