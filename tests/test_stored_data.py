"""What a player stored with a release must open whole in every later one."""

import hashlib
import json
import shutil
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from snake_game.arcade.moles.net.host import in_background, open_server
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.messages import LogIn, Welcome
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.drafts import find_draft, list_drafts
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.library import find_level, open_level
from snake_game.core.levels.managing import undelete
from snake_game.core.storage import recovery
from snake_game.core.storage.kept_rounds import delete_round, rounds_of, waiting_rounds
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import (
    current_player,
    merge_players,
    player_names,
    rename_player,
    switch_to,
)
from snake_game.core.storage.progress import clears_of, daily_bests, solved_by, stars_on
from snake_game.core.storage.rounds import Table
from snake_game.core.storage.scores import table_of, titled_tables, top
from snake_game.look.wardrobe import own_skin
from snake_game.screens.players import show_players
from snake_game.screens.quick.mode import quick_setup
from snake_game.screens.replays import show_replays
from tests.arcade.moles.players import PASSWORD, Player
from tests.keeping import all_scores, all_that_is_seen, clears, keep_score, python, sql
from tests.screens.editor_player import drawn

STORED = Path(__file__).parent / "data" / "stored"
# Recorded on Linux.
REPLAYS = {
    "replay-1-classic.txt": "Classic, speed 10: score 11, 206 moves, hit the wall",
    "replay-1-hard.txt": "Hard, speed 10: score 48, 312 moves, ran into itself",
    "replay-1-goal.txt": "Everything, speed 10: score 30, 91 moves, reached the goal",
    "replay-1-left.txt": "Hard, speed 10: score 18, 100 moves, was left unfinished",
    "replay-2-twists.txt": "Quick game, speed 7: score 26, 156 moves, ran into itself",
}
KILLED_IN_THE_UPGRADE = """
import os, sqlite3, sys
from snake_game.core.storage.players import current_player

def connect(*arguments, plain=sqlite3.connect, **options):
    store = plain(*arguments, **options)
    store.execute("PRAGMA cache_size = 1")
    store.set_trace_callback(lambda text: text.startswith(sys.argv[1]) and os._exit(9))
    return store

sqlite3.connect = connect
current_player()
"""


def records(table):
    return [(row.name, row.score, row.date) for row in top(table)]


def test_the_scores_of_release_1(home):
    home.mkdir()
    shutil.copy(STORED / "scores-1.db", home / "scores.db")
    level = open_level(STORED / "level-1.txt")
    assert records(table_of(CLASSIC)) == [("Зоя", 41, "2026-12-31"), ("Player", 7, "2026-12-31")]
    assert records(table_of(HARD)) == [("Зоя", 12, "2026-12-31")]
    assert records(table_of(level)) == [("Зоя", 3, "2026-12-31")]
    assert records(Table("blocks")) == [("Ann", 1200, "2026-12-31")]
    assert len(titled_tables()) == 4

    keeper = keep_score(8)
    assert keeper.name == "Ann"
    assert keeper.place == 2


def test_the_clears_and_daily_bests_of_format_3_with_no_replay_beside_them(home):
    home.mkdir()
    shutil.copy(STORED / "scores-3.db", home / "scores.db")
    assert clears("Зоя") == {"Pond": (3, 282), "Clover": (2, 401)}
    assert clears("Ann") == {"Pond": (1, 900)}
    assert stars_on(find_level("Pond"), clears_of("Ann")) == 1
    bests = {str(day): kept.score for day, kept in daily_bests("Зоя").items()}
    assert bests == {"2026-12-30": 7, "2026-12-31": 12}


def shown_by_the_commands(start, capsys):
    """All that a `home-N-seen.json` holds, which release N printed of that folder."""

    def printed(command):
        start(command, "--json")
        return json.loads(capsys.readouterr().out)

    seen = {"scores": printed("scores")}
    for name in player_names():
        switch_to(name)
        seen[name] = {
            "replays": [row | {"file": Path(row["file"]).name} for row in printed("replays")],
            "stars": {row["level"]: row["stars"] for row in printed("progress") if row["stars"]},
            "days": {str(day): row.score for day, row in daily_bests(name).items()},
            "waiting": [[row.level, row.score, row.moves] for row in waiting_rounds(name)],
        }
    return seen


@pytest.fixture
def home_2(home):
    return shutil.copytree(STORED / "home-2", home)


def test_a_folder_of_release_2_shows_all_that_it_showed_then(home_2, start, capsys):
    assert current_player().name == "Зоя"
    then = json.loads((STORED / "home-2-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then
    assert sql(home_2, "SELECT count(*) FROM rounds") == [(len(then["scores"]) + 3,)]
    assert Store().log_in("Mia", "eight moles asleep") == Account("Mia")


@pytest.mark.parametrize(
    "last_statement", ["CREATE TABLE merges", "UPDATE rounds", "DROP TABLE old"]
)
def test_a_kill_in_its_upgrade_harms_nothing(home_2, start, capsys, last_statement):
    assert python(KILLED_IN_THE_UPGRADE, last_statement).wait() == 9
    then = json.loads((STORED / "home-2-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then


def test_each_score_of_release_2_counts_on_the_level_that_it_was_set_on(home_2):
    undelete()
    names = ("campaign/Moon", "Moon", "campaign/Whale", "Whale", "Grotte fuer 2", "Gone")
    found = [[row.score for row in top(table_of(find_level(name)))] for name in names]
    assert found == [[3], [5], [], [6], [5], [2]]


def test_the_killed_round_and_the_race_of_release_2_go_on(home_2, start):
    assert {"Paused", "Score: 3    High Score: 4 (Mia)"} <= set(start("continue").texts)
    player = start(show_replays)
    player.press("Down", "c")
    assert {"Paused", "Classic, speed 10", "Even"} <= set(player.texts)


@pytest.fixture
def home_3(home):
    return shutil.copytree(STORED / "home-3", home)


def test_a_folder_of_release_3_shows_all_that_it_showed_then(home_3, start, capsys):
    assert own_skin().name == "Blue"
    assert quick_setup().name == "Quick 3114"
    assert {name: row.stars for name, row in solved_by("Зоя").items()} == {"Home": 3}
    assert records(table_of(find_level("Trinkets"))) == [("Зоя", 2, "2026-12-31")]
    then = json.loads((STORED / "home-3-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then


def test_the_copy_of_release_3_brings_its_store_back(home_3, start, capsys):
    (home_3 / "scores.db").write_bytes(b"")
    then = json.loads((STORED / "home-3-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then


@pytest.fixture
def released_home(home):
    """As 3.0.0 itself filled it. `home-3.0.0-older` has its two stores from halfway through."""
    return shutil.copytree(STORED / "home-3.0.0", home)


def assert_all_of_3_0_0_is_shown(start, capsys):
    assert current_player().name == "Зоя"
    solved = {name: (row.stars, row.clear_moves) for name, row in solved_by("Mia").items()}
    assert solved == {"Home": (3, 10), "Heave-ho": (3, 9)}
    assert stars_on(find_level("Nook"), clears_of("Зоя")) == 3
    assert Store().log_in("Mia", "eight moles asleep") == Account(
        "Mia", 2, 30, 700, 3, 1, (Item.BOMB,)
    )
    assert Store().log_in("Жук7", "nine moles awake") == Account("Жук7")
    then = json.loads((STORED / "home-3.0.0-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then


def test_a_folder_that_3_0_0_filled_shows_all_that_it_showed_then(released_home, start, capsys):
    assert_all_of_3_0_0_is_shown(start, capsys)


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_an_older_backup_of_3_0_0_takes_nothing_away_and_brings_nothing_deleted_back(
    released_home, start, capsys, is_upgraded
):
    if is_upgraded:
        current_player(), Store().check()
    shutil.copytree(STORED / "home-3.0.0-older", released_home, dirs_exist_ok=True)
    current_player(), Store().check()
    assert take_notice() == (
        "moles.sqlite3 was out of date. These are back: 2 accounts. scores.db was out of date."
        " These are back: 1 player, 6 scores, 4 clears, 10 replays."
        " What was deleted or merged since stays so."
    )
    assert_all_of_3_0_0_is_shown(start, capsys)


def test_an_older_copy_of_3_0_0_changes_nothing(released_home, start, capsys):
    for old in (STORED / "home-3.0.0-older").iterdir():
        data = bytearray(old.read_bytes())
        data[recovery.CHECKSUM] = recovery._checksum(data)
        (released_home / old.name).with_stem(f"{old.stem}-copy").write_bytes(data)
    assert_all_of_3_0_0_is_shown(start, capsys)
    assert take_notice() == ""


def test_beside_an_older_copy_of_3_0_0_a_newer_player_comes_back_by_her_replays(released_home):
    shutil.copy(STORED / "home-3.0.0-older" / "scores.db", released_home / "scores-copy.db")
    (released_home / "scores.db").write_bytes(b"")
    assert clears("Зоя") == {"Clover": (3, 233)}
    assert len(rounds_of("Зоя")) == 6


@pytest.mark.parametrize("folder", ["home-1", "home-2"])
def test_a_store_of_release_1_or_2_that_is_put_back_after_the_upgrade_doubles_nothing(home, folder):
    shutil.copytree(STORED / folder, home)
    rename_player("Player", "Ben"), merge_players("Зоя", "Ben"), keep_score(99)
    delete_round(top(table_of(CLASSIC))[1])
    before, count = all_that_is_seen(), sql(home, "SELECT count(*) FROM rounds")
    shutil.copy(STORED / folder / "scores.db", home)
    assert all_that_is_seen() == before
    assert sql(home, "SELECT count(*) FROM rounds") == count


@pytest.mark.parametrize("store", ["whole", "empty", "older"])
def test_a_folder_with_stamps_and_a_ledger_shows_all_that_it_showed_then(
    home, start, capsys, store
):
    shutil.copytree(STORED / "home-4", home)
    for older in (STORED / "home-3.0.0-older").iterdir():
        if store != "whole":
            (home / older.name).write_bytes(older.read_bytes() if store == "older" else b"")
    assert Store().log_in("Mia", "eight moles asleep").wins == 4
    then = json.loads((STORED / "home-4-seen.json").read_bytes())
    assert shown_by_the_commands(start, capsys) == then
    assert bool(take_notice()) == (store != "whole")


@pytest.mark.parametrize("folder", ["home-3", "home-3.0.0"])
def test_each_replay_of_release_3_plays_to_the_end_that_it_claims(start, folder):
    files = sorted((STORED / folder / "replays").iterdir())
    assert {start("replay", file, "--check").exit_code for file in files} == {0}


@pytest.mark.parametrize(("name", "result"), REPLAYS.items())
def test_a_replay_of_each_format_plays_to_the_same_end(start, capsys, name, result):
    assert start("replay", STORED / name, "--check").exit_code == 0
    assert capsys.readouterr().out == f"{result}\n"


def test_the_accounts_of_release_1(home):
    home.mkdir()
    shutil.copy(STORED / "moles-1.sqlite3", home / "moles.sqlite3")
    owned, equipped = (Item.BOMB, Item.SHIELD, Item.FREEZE), (Item.SHIELD, Item.BOMB)
    assert Store().log_in("ann", PASSWORD) == Account("Ann", 3, 45, 120, 17, 4, owned, equipped)
    assert Store().load("ЖУК7") == Account("Жук7")


def test_a_level_of_release_1():
    assert open_level(STORED / "level-1.txt") == Level(
        "level-1",
        ("##########", "#.T...o..#", "#.ssX..M.#", "#..F...T.#", "##########"),
        speed=12,
        counts=Counter(fruit=3, moving_fruit=2, monsters=1),
        notes=("Café maze", "Author: Zoë"),
    )


@pytest.fixture
def old_home(home):
    """A whole data folder, as release 1.0.0 wrote it, but for the server's private key."""
    shutil.copytree(STORED / "home-1", home)
    # Git keeps no times, and a draft knows when its level's file was written.
    then, now = find_draft("Drawn").file_time, (home / "levels" / "Drawn.txt").stat().st_mtime_ns
    for draft in (home / "drafts").iterdir():
        draft.write_bytes(draft.read_bytes().replace(b"%d" % then, b"%d" % now))
    return home


def test_an_old_folder_prints_the_scores_that_release_1_printed(old_home, start, capsys):
    start("scores", "--json")
    printed = json.loads((STORED / "home-1-scores.json").read_bytes())
    assert json.loads(capsys.readouterr().out) == printed
    assert set(player_names()) == {"Player", "Ann", "ann", "Bob", "Зоя", "O'Neil; --"}


def test_two_names_of_release_1_that_differ_in_case_can_be_merged(old_home, start):
    before = [score for name, score in all_scores() if name.lower() == "ann"]
    switch_to("ann")
    player = start(show_players)
    player.press("r", *"Ann", "Return", "y")
    assert "ann" not in player.texts
    assert [score for name, score in all_scores() if name == "Ann"] == before
    assert current_player().name == "Ann"


def test_each_old_score_still_counts_on_its_level(old_home):
    bundled = "Butterfly Hourglass Islands Labyrinth Lair Orchard Pillars Pond Rooms Speedway"
    bests = {name: score for score, name in enumerate([*bundled.split(), "Spiral", "Zoo"], 1)}
    bests |= {"Classic": 1, "Hard": 2, "Höhle": 2, "Run": 3}
    assert {name: top(table_of(find_level(name)))[0].score for name in bests} == bests


def test_old_levels_open_whole_though_their_notes_begin_like_later_settings(old_home, start):
    notes = ("Goal: eat them all", "Theme: winter", "Edges: mind them", "Par: none yet")
    rows = ("#.........", "ssXooo....", "..........")
    assert find_level("Run") == Level("Run", rows, speed=7, notes=notes).changed(fruit=3)
    cave = find_level("Höhle")
    assert cave.notes == ("Höhle von Zoë",)
    assert cave.counts["moving_fruit"] == 1
    assert cave.counts["monsters"] == 1
    assert drawn(start("edit", "Unplayable"))[0].startswith("T.")


@pytest.mark.parametrize("name", ["Drawn", "Never saved", "My level", "Pond", "Classic"])
def test_an_old_draft_comes_back_in_the_editor(old_home, start, name):
    stored = [json.loads(file.read_bytes()) for file in (old_home / "drafts").iterdir()]
    (text,) = (draft["text"] for draft in stored if draft["name"] == name)
    assert drawn(start("edit", name)) == tuple(text.split("\n\n")[-1].split())
    assert len(list_drafts()) == 5


def test_an_old_draft_saves_over_its_level_with_no_question(old_home, start):
    start("edit", "Drawn").press("ctrl+s")
    assert find_level("Drawn").rows[1][0] == "#"
    assert find_draft("Drawn") is None


def write_key_as_release_1_did(path):
    """Return its fingerprint. It is made here, because a private key must not be in git."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Holey Moley")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime.now(UTC))
        .not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(certificate.public_bytes(Encoding.PEM) + private)
    return hashlib.sha256(certificate.public_bytes(Encoding.DER)).hexdigest()


def test_an_old_invitation_and_old_passwords_still_let_players_in(old_home):
    fingerprint = write_key_as_release_1_did(old_home / "moles-server.pem")
    server = open_server("127.0.0.1", 0)
    with in_background(server):
        ann = Player(server.invitation._replace(fingerprint=fingerprint))
        ann.next(Welcome)
        account = ann.ask(LogIn("Ann", PASSWORD))
        ann.close()
    assert account == Account("Ann", 3, 45, 120, 17, 4, (Item.BOMB, Item.SHIELD), (Item.SHIELD,))
    # A new account could no longer have either password.
    assert Store().log_in("Жук7", "password") == Account("Жук7")
    assert Store().log_in("aaa", "12345678") == Account("aaa")
