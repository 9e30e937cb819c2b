"""With no good copy, a damaged store of any release still gives each row that can be read."""

import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from snake_game.arcade.moles.rules.store import Store
from snake_game.core.storage import database
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import current_player, player_names
from snake_game.core.storage.rounds import IS_SCORE, select_rounds
from snake_game.core.storage.salvage import read_source
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.score_file import open_scores
from tests.keeping import PAGE_BYTES, clears, keep_score
from tests.test_stored_data import STORED

# The table that holds the scores in each folder's format.
FOLDERS = {"home-1": "scores", "home-2": "scores", "home-3.0.0": "rounds"}


def zeroed(data, start, length=PAGE_BYTES):
    return data[:start] + bytes(length) + data[start + length :]


def page_of(file, name):
    with closing(sqlite3.connect(file)) as store:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (store.execute(query, [name]).fetchone()[0] - 1) * PAGE_BYTES


@pytest.fixture
def scores_from(tmp_path, monkeypatch):
    def scores_from(folder, data):
        home = tmp_path / str(len([*tmp_path.iterdir()]))
        shutil.copytree(STORED / folder, home, ignore=shutil.ignore_patterns("*-copy.*"))
        (home / "scores.db").write_bytes(data)
        monkeypatch.setenv("SNAKE_GAME_HOME", str(home))
        with open_scores() as store:
            rows = select_rounds(store, IS_SCORE)
        return Counter((row.name, row.game, row.map, row.score, row.date) for row in rows)

    return scores_from


def without_names(scores):
    return Counter(row[1:] for row in scores.elements())


@pytest.mark.parametrize("folder", FOLDERS)
def test_damage_beside_the_scores_costs_none_and_doubles_none(scores_from, folder):
    file = STORED / folder / "scores.db"
    whole = file.read_bytes()
    before = scores_from(folder, whole)
    others = set(range(PAGE_BYTES, len(whole), PAGE_BYTES)) - {page_of(file, FOLDERS[folder])}
    for data in (whole[:-100], *(zeroed(whole, start) for start in others)):
        after = scores_from(folder, data)
        assert without_names(after) == without_names(before)
        assert after == before or folder == "home-3.0.0"


def test_stars_whose_table_is_lost_are_read_from_the_replays(scores_from):
    file = STORED / "home-2" / "scores.db"
    scores_from("home-2", zeroed(file.read_bytes(), page_of(file, "clears")))
    assert clears("Mia") == {"Clover": (3, 233), "Pond": (3, 282)}


def test_players_whose_names_are_lost_are_named_by_their_replays(scores_from):
    file = STORED / "home-3.0.0" / "scores.db"
    before = scores_from("home-3.0.0", file.read_bytes())
    assert scores_from("home-3.0.0", zeroed(file.read_bytes(), page_of(file, "players"))) == before
    assert "10 scores" in take_notice()
    assert current_player().name in player_names()


@pytest.mark.parametrize("folder", ["home-1", "home-2"])
def test_no_damage_to_the_scores_makes_one_up(scores_from, folder):
    file, chance = STORED / folder / "scores.db", random.Random(1)
    whole, end = file.read_bytes(), page_of(file, "scores") + PAGE_BYTES
    before, counts = scores_from(folder, whole), set()
    for length in chance.sample(range(1, 1000), 8):
        after = scores_from(folder, zeroed(whole, end - length, length))
        assert after <= before
        counts.add(after.total())
    assert min(counts) > 0
    assert min(counts) < before.total()


@pytest.mark.parametrize(
    ("folder", "sound", "spoilt"),
    [
        ("home-1", b"Classic", b"Class\xffc"),
        ("home-2", b"2026-12-31", b"\xff026-12-31"),
        ("home-4", b"blocks sprint", b"blocks \xffprint"),
        ("home-4", b"max(changed + 1", b"max(changes + 1"),
        ("home-4", b"score INTEGER NOT", b"score INTEGER\xffNOT"),
    ],
)
def test_damage_that_passes_sqlites_check_is_found_too(scores_from, folder, sound, spoilt):
    whole = (STORED / folder / "scores.db").read_bytes()
    before = scores_from(folder, whole)
    after = scores_from(folder, whole.replace(sound, spoilt))
    assert "scores.db was damaged" in take_notice()
    assert after
    assert after <= before
    assert keep_score(5).fault == ""


def test_the_rows_between_two_lost_pages_are_read(tmp_path):
    with database.in_memory(SCHEMA) as store:
        # Else a row that moves to another page leaves its bytes behind.
        store.execute("PRAGMA secure_delete = ON")
        chance, insert = random.Random(2), "INSERT INTO rounds (id, player, score, date, game)"
        ids = sorted(chance.sample(range(170 * 10**16, 175 * 10**16), 1500))
        rows = [(key, f"<{number}>") for number, key in enumerate(ids)]
        store.executemany(f"{insert} VALUES (?, 1, 1, ?, 'blocks')", rows)
        data = database.bytes_of(store)
    for number in (0, 500, 900, 1499):
        data = zeroed(data, data.rindex(b"<%d>" % number) // PAGE_BYTES * PAGE_BYTES)
    left = {key for key, date in rows if date.encode() in data}
    read = read_source(data, SCHEMA, is_whole=False).tables["rounds"]
    assert 900 < len(left) < 1500
    assert set(read) == left


def test_accounts_that_are_cut_short_still_log_in(home):
    home.mkdir()
    data = (STORED / "home-3.0.0" / "moles.sqlite3").read_bytes()
    (home / "moles.sqlite3").write_bytes(data[:-100])
    assert Store().log_in("Mia", "eight moles asleep").gold == 700
    assert take_notice().endswith("no copy. These are back: 2 accounts. Anything else is lost.")
