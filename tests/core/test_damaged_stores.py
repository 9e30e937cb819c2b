"""After any damage to a store, all that a player can see comes back."""

import os
import random
import shutil
import sqlite3
import sys
import threading
from dataclasses import replace

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending
from snake_game.core.storage import database, recovery
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import delete_round, rounds_of
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import current_player, merge_players, rename_player, switch_to
from snake_game.core.storage.recovery import in_background
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.round import play_level
from snake_game.ui.score_tables import show_tables
from tests.core.test_keeper import WRITER
from tests.keeping import (
    LEFT,
    PAGE_BYTES,
    TABLE,
    all_scores,
    all_that_is_seen,
    clears,
    in_another_game,
    keep_clear,
    keep_round,
    keep_score,
    python,
    replay_of,
    scores,
)
from tests.test_stored_data import STORED
from tests.waiting import soon

PASSWORD = "eight moles asleep"


def spoilt_copies(whole, seed):
    """Empty it, cut it and zero it: at each page, at sectors, and at odd places."""
    chance = random.Random(seed)
    pages = range(0, len(whole), PAGE_BYTES)
    sectors = chance.sample(range(0, len(whole), 512), 12)
    odd = chance.sample(range(1, len(whole)), 12)
    for end in [1, len(whole) // 2, len(whole) - 1, len(whole) - 512, *pages, *odd]:
        yield whole[:end]
    holes = [(start, PAGE_BYTES) for start in pages] + [(start, 512) for start in sectors]
    holes += [(start + PAGE_BYTES - 5, 5) for start in pages]
    for start, length in holes:
        yield whole[:start] + bytes(length) + whole[start + length :]


def empty(home, name="scores.db"):
    (home / name).write_bytes(b"")


def recoveries(file, seed, look):
    """Check each damage, and count those that needed the copy. Some hit only unused bytes."""
    before, count = look(), 0
    for spoilt in spoilt_copies(file.read_bytes(), seed):
        file.write_bytes(spoilt)
        assert look() == before
        if notice := take_notice():
            (aside,) = file.parent.glob("*-damaged-*")
            assert aside.read_bytes() == spoilt
            assert aside.name in notice
            aside.unlink()
            count += 1
    return count


def test_every_damage_to_the_scores_leaves_all_that_a_player_can_see(home, monkeypatch):
    shutil.copytree(STORED / "home-2", home)
    switch_to("Gone"), keep_score(*range(1, 40)), merge_players("Gone", "Mia")
    rename_player("Player", "Ben"), delete_round(rounds_of("Mia")[3]), keep_round(4, LEFT)

    def look():
        return all_that_is_seen(), in_another_game(monkeypatch, current_player)

    assert recoveries(home / "scores.db", 1, look) > 40


def test_every_damage_to_the_accounts_leaves_each_account_and_password(home, monkeypatch):
    monkeypatch.setattr(constants, "SCRYPT_COST", (2, 1, 1))
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 2**20)
    store, names = Store(), [f"Player{number}" for number in range(40)]
    for name in names:
        store.register(name, PASSWORD)
    store.change({"Player7": lambda account: replace(account, gold=999)})
    assert store.load("Player7").gold == 999

    def look():
        return [store.log_in(name, PASSWORD) for name in names[::3]], store.load("Player7")

    assert recoveries(home / "moles.sqlite3", 2, look) > 25


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_no_other_user_can_read_the_accounts_in_any_of_their_files(home):
    Store().check(), empty(home, "moles.sqlite3"), Store().check()
    assert [file.stat().st_mode & 0o077 for file in home.glob("moles*.sqlite3")] == [0, 0, 0]


def test_the_rounds_whose_replays_are_newer_than_the_copy_come_back(home):
    switch_to("Ann"), switch_to("Bo")
    first = keep_round(1, LEFT, moves=2)
    stale = (home / "scores-copy.db").read_bytes()
    continued = Keeper(first.table, left=rounds_of("Bo")[0])
    continued.follow(lambda: replay_of(6), None)
    with continued.keeping():
        pass
    moon = bundled_level("Moon")
    rounds = [
        keep_round(3, level=moon, belongs_to="daily 2026-01-31"),
        keep_round(2, LEFT, level=replace(moon, is_bundled=False)),
    ]
    keep_clear(STAGES[0], 2, bundled_level(STAGES[0].name).par + 1)
    # Some file systems give files that are written at once the same time.
    for seconds, row in enumerate([first, *rounds]):
        os.utime(row.path, (seconds, seconds))
    before = str(all_that_is_seen()).replace(first.date, "2026-01-31")
    (home / "scores-copy.db").write_bytes(stale), empty(home)
    assert str(all_that_is_seen()).replace(first.date, "2026-01-31") == before


def test_a_friends_replay_in_the_folder_earns_nothing(home):
    keep_round(1)
    theirs = replay_of(99, Ending.GOAL, ends_at_goal=True, belongs_to="campaign Clover")
    for name in ("a-2026-01-31-0123456789ab.txt", "a-2026-01-31-01234567.txt", "a.txt"):
        (home / "replays" / name).write_text(format_replay(theirs))
    empty(home)
    assert clears() == {}
    assert len(rounds_of("Player")) == 1


def test_the_note_says_what_came_back(home, capsys):
    switch_to("Ann"), keep_score(5), keep_round(3), keep_clear(STAGES[0], 3, 9)
    keep_round(0).path.unlink(), empty(home)
    os.utime(home / "scores-copy.db", (86400 * 100,) * 2)
    assert scores() == [5]
    notice = take_notice()
    assert notice.startswith(
        "scores.db was damaged, and is kept as scores-damaged-e3b0c442.db. Its copy of 1970-04-1"
    )
    assert notice.endswith(
        " has taken its place. These are back: 1 player, 2 scores, 1 clear, 2 replays."
        " Anything else since then is lost."
    )
    assert capsys.readouterr().err == f"{notice}\n"
    assert take_notice() == ""


def test_a_file_that_is_gone_comes_back_too_even_with_its_copy_gone(home):
    keep_round(3)
    (home / "scores.db").unlink()
    assert all_scores() == [("Player", 3)]
    assert take_notice().startswith("scores.db was missing. Its copy of ")
    (home / "scores.db").unlink(), (home / "scores-copy.db").unlink()
    assert all_scores() == [("Player", 3)]
    assert take_notice().startswith("scores.db was missing. It had no copy. These are back")


def test_a_single_bit_that_flips_between_two_games_changes_nothing(home, monkeypatch):
    shutil.copytree(STORED / "home-2", home)
    # The tests' quicker way to connect would meet the damage before the game does.
    monkeypatch.setattr(sqlite3, "connect", sqlite3.dbapi2.connect)
    before, chance, file = all_that_is_seen(), random.Random(3), home / "scores.db"
    used = [place for place, byte in enumerate(file.read_bytes()) if byte and place >= 100]
    for place in chance.sample(used, 25):
        spoilt = bytearray(file.read_bytes())
        spoilt[place] ^= 1 << chance.randrange(8)
        file.write_bytes(spoilt)
        monkeypatch.setattr(recovery, "_clocks", {})
        assert all_that_is_seen() == before
        assert "was damaged" in take_notice()


@pytest.mark.parametrize(
    ("has_copy", "words"),
    [(False, "It had no copy."), (True, "Its copy was damaged too, and is kept")],
)
def test_with_no_good_copy_the_replays_bring_back_what_they_can(home, has_copy, words):
    shutil.copytree(STORED / "home-2", home)
    empty(home)
    if has_copy:
        (home / "scores-copy.db").write_text("Nothing is left of it.")
    seen, notice = all_that_is_seen(), take_notice()
    assert seen["Mia"]["clears"] == {"Clover": (3, 233), "Pond": (3, 282)}
    assert len(seen["Mia"]["days"]) == 4
    assert len(seen["Зоя"]["waiting"]) == 2
    assert words in notice
    assert notice.endswith("3 clears, 20 replays. Anything else is lost.")


def test_accounts_with_no_copy_are_said_to_be_lost_and_their_file_is_kept(home):
    home.mkdir()
    (home / "moles.sqlite3").write_text("Nothing is left of it.")
    Store().check()
    assert take_notice().endswith("It had no copy. All in it is lost.")
    assert [file.read_text() for file in home.glob("*damaged*")] == ["Nothing is left of it."]


@pytest.mark.parametrize("is_large", [False, True])
def test_damage_never_replaces_the_good_copy(home, monkeypatch, is_large):
    keep_score(5)
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0 if is_large else 2**20)
    file, good, jobs = home / "scores.db", (home / "scores-copy.db").read_bytes(), []
    monkeypatch.setattr(recovery, "in_background", jobs.append)
    switch_to("Ann")
    # A failing disk changes neither the file's size nor its time.
    status = file.stat()
    file.write_bytes(file.read_bytes().replace(b"Classic", bytes(7)))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    jobs.pop()()
    assert (home / "scores-copy.db").read_bytes() == good
    assert scores() == [5]


def test_what_a_killed_game_stored_is_copied_at_the_next_start(home, monkeypatch):
    keep_score(1)
    with monkeypatch.context() as killed:
        killed.setattr(recovery, "in_background", id)
        killed.setattr(recovery, "_copy_is_due", set())
        keep_score(2)
    monkeypatch.setattr(recovery, "_clocks", {})
    current_player(), empty(home)
    assert scores() == [2, 1]


@pytest.mark.parametrize("is_another_due", [False, True])
def test_a_copy_that_is_locked_out_says_so_unless_another_will_follow(
    home, monkeypatch, capsys, is_another_due
):
    def locked_out(_):
        if is_another_due:
            keep_score(3)
        raise database.Locked("it is locked")

    keep_score(1)
    jobs = []
    monkeypatch.setattr(recovery, "in_background", jobs.append)
    keep_score(2)
    with monkeypatch.context() as patch:
        patch.setattr(recovery, "file_lock", locked_out)
        jobs.pop()()
    assert capsys.readouterr().err == ("" if is_another_due else "it is locked\n")
    assert len(jobs) == is_another_due


def test_a_slow_copy_holds_up_no_round_and_misses_none(home, monkeypatch):
    def slowly(*arguments, plain=recovery.write_atomically, **options):
        is_free.wait()
        plain(*arguments, **options)

    keep_score(1)
    is_free = threading.Event()
    monkeypatch.setattr(recovery, "in_background", in_background)
    monkeypatch.setattr(recovery, "write_atomically", slowly)
    try:
        assert keep_score(2, 3, 4).place == 1
    finally:
        is_free.set()
    assert soon(lambda: all(thread.name != "copy" for thread in threading.enumerate()))
    monkeypatch.setattr(recovery, "in_background", id)
    empty(home)
    assert scores() == [4, 3, 2, 1]


@pytest.mark.parametrize(
    "page",
    [
        [],
        [pick_levels],
        [show_high_scores],
        [show_tables, [TABLE]],
        [play_level, CLASSIC],
        ["blocks"],
    ],
    ids=["menu", "picker", "scores", "Blocks' scores", "round", "Blocks"],
)
def test_the_player_is_told_once_and_scores_are_kept_again(start, home, page):
    keep_score(100), empty(home)
    assert "scores.db was damaged, and is kept as" in start(*page).text
    assert "damaged" not in start(*page).text
    assert keep_score(500).fault == ""
    assert scores() == [500, 100]


def test_the_scores_command_says_so_beside_its_list(start, home, capsys):
    keep_score(100), empty(home)
    assert start("scores").exit_code == 0
    printed = capsys.readouterr()
    assert "100" in printed.out
    assert "was damaged" in printed.err


def test_a_round_in_play_outlasts_damage_as_one_row(play, home):
    game = play("ssXo.o# .......", "Right")
    assert soon(all_scores)
    empty(home)
    game.wait_for("Your data was recovered")
    game.press("Return")
    assert "A new high score for Player!" in game.texts
    assert all_scores() == [("Player", 2)]


def test_a_file_that_cannot_be_set_aside_is_not_replaced(home, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    keep_score(1)
    (home / "scores.db").write_text("Nothing is left of it.")
    monkeypatch.setattr("os.fsync", disk_full)
    assert "No space left" in Keeper(TABLE).fault
    assert (home / "scores.db").read_text() == "Nothing is left of it."


def test_two_games_that_find_the_damage_at_once_recover_once_and_both_keep_scores(home):
    keep_score(100), empty(home)
    games = [python(WRITER, "501", "504"), python(WRITER, "504", "507")]
    assert [game.wait() for game in games] == [0, 0]
    empty(home)
    assert scores() == [*range(506, 500, -1), 100]


def test_a_notice_that_is_damaged_itself_is_still_given(home):
    home.mkdir()
    (home / "scores-notice.txt").write_bytes("Zoë".encode() + b"\xff")
    assert take_notice() == "Zoë\ufffd"
