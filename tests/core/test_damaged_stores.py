"""A store that was cut short or partly zeroed gives no wrong answer, and scores go on."""

import random
import sqlite3
from contextlib import closing

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import database
from snake_game.core.storage.database import Damaged
from snake_game.core.storage.salvage import PAGE_BYTES, readable_rows
from snake_game.core.storage.score_entry import Entry
from snake_game.core.storage.score_file import open_scores, take_repair_notice
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.round import play_level
from snake_game.ui.score_tables import show_tables
from tests.core.test_records import WRITER, python
from tests.waiting import soon

TABLE = table_of(CLASSIC)
PASSWORD = "eight moles asleep"


@pytest.fixture(autouse=True)
def no_syncing(monkeypatch):
    monkeypatch.setattr("os.fsync", int)


def spoilt_copies(whole, seed):
    """Cut it and zero it: at each page, at sectors, and at odd places."""
    chance = random.Random(seed)
    pages = range(0, len(whole), PAGE_BYTES)
    sectors = chance.sample(range(0, len(whole), 512), 12)
    odd = chance.sample(range(1, len(whole)), 12)
    for end in [1, len(whole) - 1, len(whole) - 100, len(whole) - 512, *pages[1:], *odd]:
        yield whole[:end]
    holes = [(start, PAGE_BYTES) for start in pages] + [(start, 512) for start in sectors]
    holes += [(start + PAGE_BYTES - 5, 5) for start in pages]
    for start, length in holes:
        yield whole[:start] + bytes(length) + whole[start + length :]


def store_scores(count):
    rows = [(n, *TABLE, f"Зоя {n}", n, "2026-01-31", None) for n in range(1, count + 1)]
    with open_scores(write=True) as store:
        store.executemany("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        store.execute("INSERT INTO player VALUES (1, 'Annabel')")
    return rows


def cut_short(home):
    file = home / "scores.db"
    file.write_bytes(file.read_bytes()[:-512])


def test_every_score_that_damage_has_left_is_carried_over_and_no_other(home):
    rows, file = store_scores(200), home / "scores.db"
    whole = file.read_bytes()
    # From a row's header to the end of its date.
    spans = {}
    for row in rows:
        score = b"" if row[6] == 1 else row[6].to_bytes(1 + (row[6] > 127))
        tail = row[5].encode() + score + row[7].encode()
        start = whole.rindex(tail)
        spans[row] = slice(start - 45, start + len(tail))
    repairs = 0
    for spoilt in spoilt_copies(whole, seed=1):
        file.write_bytes(spoilt)
        with open_scores() as store:
            found = set(store.execute("SELECT * FROM scores"))
            assert store.execute("SELECT name FROM player").fetchall() in ([], [("Annabel",)])
        assert found <= set(rows)
        for row, span in spans.items():
            page = span.start // PAGE_BYTES * PAGE_BYTES
            header = slice(page, page + 512)
            if (spoilt[span], spoilt[header]) == (whole[span], whole[header]):
                assert row in found
        if notice := take_repair_notice():
            (copy,) = home.glob("scores-damaged-*.db")
            assert (copy.read_bytes(), copy.name in notice) == (spoilt, True)
            copy.unlink()
            repairs += 1
        else:
            assert found == set(rows)
    assert repairs > 30


def test_a_damaged_account_file_is_called_damaged_and_never_a_wrong_password(home, monkeypatch):
    monkeypatch.setattr(constants, "SCRYPT_COST", (2, 1, 1))
    store, names = Store(), [f"Player{number}" for number in range(60)]
    for name in names:
        store.register(name, PASSWORD)
    file, refusals = home / "moles.sqlite3", 0
    for spoilt in spoilt_copies(file.read_bytes(), seed=2):
        file.write_bytes(spoilt)
        try:
            assert [store.log_in(name, PASSWORD) for name in names] == list(map(Account, names))
        except Damaged:
            refusals += 1
        assert file.read_bytes() == spoilt
    assert refusals > 30


@pytest.mark.parametrize(
    "page",
    [[], [pick_levels], [show_high_scores], [show_tables, [TABLE]], [play_level, CLASSIC]],
    ids=["menu", "picker", "scores", "Blocks' scores", "round"],
)
def test_the_player_is_told_once_and_scores_are_kept_again(start, home, page):
    store_scores(100)
    cut_short(home)
    assert "The score file was damaged, and is kept as scores-damaged-" in start(*page).text
    assert "damaged" not in start(*page).text
    entry = Entry(TABLE)
    entry.store(500)
    assert (entry.fault, top(TABLE)[0][:2], top(TABLE)[1].score) == ("", ("Annabel", 500), 100)


def test_the_scores_command_says_so_beside_its_list(start, home, capsys):
    store_scores(100)
    cut_short(home)
    assert start("scores").exit_code == 0
    printed = capsys.readouterr()
    assert ("Зоя 100" in printed.out, "was damaged" in printed.err) == (True, True)


def test_a_round_whose_row_is_lost_to_damage_gets_another(home):
    with Entry(TABLE) as entry:
        entry.update(1)
        assert soon(lambda: entry.place)
        (home / "scores.db").write_text("Nothing is left of it.")
        entry.update(2)
    assert [record.score for record in top(TABLE)] == [2]
    assert "was damaged" in entry.fault


def test_a_file_that_cannot_be_copied_is_not_replaced(home, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    store_scores(100)
    cut_short(home)
    before = (home / "scores.db").read_bytes()
    monkeypatch.setattr("os.fsync", disk_full)
    assert "No space left" in Entry(TABLE).fault
    assert (home / "scores.db").read_bytes() == before


def test_a_large_file_is_checked_again_once_something_else_has_changed_it(home, monkeypatch):
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)
    store_scores(100)
    cut_short(home)
    assert "was damaged" in Entry(TABLE).fault


def test_two_games_that_find_the_damage_at_once_repair_it_once_and_both_keep_scores(home):
    store_scores(100)
    cut_short(home)
    games = [python(WRITER, "501", "504"), python(WRITER, "504", "507")]
    assert [game.wait() for game in games] == [0, 0]
    assert [record.score for record in top(TABLE)[:7]] == [*range(506, 500, -1), 100]
    assert len(list(home.glob("scores-damaged-*.db"))) == 1


def test_every_row_is_read_off_a_page_that_holds_more_than_a_byte_can_count():
    rows = [(number, "a") for number in range(300)]
    with closing(sqlite3.connect(":memory:")) as store:
        store.execute("CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT)")
        store.executemany("INSERT INTO names VALUES (?, ?)", rows)
        store.commit()
        data = store.serialize()
    assert (len(data), list(readable_rows(data, 1))) == (2 * PAGE_BYTES, rows)
