"""A player has all that the store, its copy and the replays hold, less what was deleted."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.library import bundled_level, find_level, own_source
from snake_game.core.renaming import rename_level
from snake_game.core.replays.file_format import format_replay
from snake_game.core.storage import database, players, recovery
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.kept_rounds import (
    delete_round,
    give_round,
    rounds_of,
    stop_waiting,
    waiting_rounds,
)
from snake_game.core.storage.notices import take_notice
from snake_game.core.storage.players import (
    current_player,
    merge_players,
    player_names,
    remove_player,
    rename_player,
    switch_to,
)
from snake_game.core.storage.progress import clears_of, stars_on
from snake_game.core.storage.schema import SCHEMA
from snake_game.core.storage.scores import table_of, top
from tests.keeping import (
    LEFT,
    LEVEL,
    TABLE,
    add_players,
    all_scores,
    all_that_is_seen,
    keep_clear,
    keep_round,
    keep_score,
    read_only,
    replay_of,
    scores,
    sql,
)
from tests.screens.editor_player import write_level

STORE, COPY, LEDGER = "scores.db", "scores-copy.db", "scores-ledger"
PASSWORD = "eight moles asleep"


@pytest.fixture
def restart(monkeypatch):
    def restart():
        monkeypatch.setattr(recovery, "_clocks", {})
        monkeypatch.setattr(players, "_playing", {})

    return restart


@pytest.fixture
def backup(home, tmp_path):
    return lambda name="backup": shutil.copytree(home, tmp_path / name)


def seen():
    """The tests' replays bear a day of their own, and none says when it was continued."""
    everything = all_that_is_seen()
    for name in player_names():
        everything[name]["replays"].sort()
    return str(everything).replace(Keeper(TABLE).round.date, "2026-01-31")


def harm(home, old, name, how):
    if how == "old":
        copy = shutil.copytree if (old / name).is_dir() else shutil.copy
        copy(old / name, home / name, **({"dirs_exist_ok": True} if (old / name).is_dir() else {}))
    elif how == "gone":
        shutil.rmtree(home / name) if (home / name).is_dir() else (home / name).unlink()
    elif how == "empty":
        (home / name).write_bytes(b"")


@pytest.fixture
def old(backup):
    """A backup, after which every kind of thing has been done."""
    write_level("room")
    switch_to("Ann"), keep_round(1), keep_round(2, level=find_level("room"))
    doomed, given, waiting = keep_round(9), keep_round(3), keep_round(1, LEFT, moves=2)
    add_players("Typo", "Anne"), keep_round(4)
    old = backup()
    delete_round(doomed), merge_players("Anne", "Ann"), remove_player("Typo")
    continued = Keeper(waiting.table, left=waiting)
    continued.follow(lambda: replay_of(6), None)
    with continued.keeping():
        pass
    rename_level(own_source("room"), "hall"), rename_player("Ann", "Anna")
    switch_to("Зоя"), give_round(given, "Зоя"), keep_round(7), keep_round(5, LEFT)
    keep_clear(STAGES[0], 3, 9, bundled_level(STAGES[0].name))
    return old


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("copy", ["whole", "old", "empty", "gone"])
@pytest.mark.parametrize("store", ["old", "empty", "gone"])
def test_whatever_befalls_the_store_and_its_copy_all_is_as_it_was(
    home, old, restart, store, copy, is_open
):
    before = seen()
    harm(home, old, STORE, store), harm(home, old, COPY, copy)
    is_open or restart()
    assert seen() == before
    assert "These are back: " in take_notice()
    restart()
    assert seen() == before
    assert take_notice() == ""


@pytest.mark.parametrize("store", ["whole", "old", "empty"])
@pytest.mark.parametrize(("name", "how"), [("replays", "old"), (LEDGER, "old"), (LEDGER, "gone")])
def test_nor_does_it_change_with_older_replays_or_no_ledger(home, old, restart, store, name, how):
    before = seen()
    harm(home, old, STORE, store), harm(home, old, name, how), restart()
    assert seen() == before
    assert any((home / LEDGER).iterdir())


def test_a_whole_backup_that_is_copied_over_the_folder_takes_no_newer_player_away(
    home, old, restart
):
    shutil.copytree(old, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("levels"))
    restart()
    assert player_names() == ["Anna", "Зоя"]
    assert [row.score for row in top(table_of(LEVEL))] == [7, 5, 4, 3, 1, 1]


def test_the_card_says_what_an_older_store_had_lacked(home, old, start):
    harm(home, old, STORE, "old")
    assert (
        "Your data was recovered scores.db was out of date. These are back: 1 player, 3 scores,"
        " 1 clear, 3 replays. What was deleted or merged since stays so."
    ) in (menu := start()).text
    assert "Level editor" in menu.texts


def test_with_no_ledger_a_newer_player_comes_back_beside_an_older_store_and_copy(
    home, backup, restart
):
    switch_to("Ann"), keep_round(1)
    old = backup()
    keep_round(2), switch_to("Bo"), keep_round(3)
    harm(home, old, STORE, "old"), harm(home, old, COPY, "old")
    shutil.rmtree(home / LEDGER), restart()
    assert all_scores() == [("Bo", 3), ("Ann", 2), ("Ann", 1)]


def test_a_deleted_score_that_had_no_replay_stays_gone(home, backup):
    keep_score(1, 2)
    old = backup()
    delete_round(top(TABLE)[0])
    harm(home, old, COPY, "old"), harm(home, old, STORE, "empty")
    assert scores() == [1]


def test_a_pruned_replay_that_is_put_back_is_no_second_score(home, backup, restart):
    keep_round(1, LEFT)
    old = backup()
    keep_round(2, LEFT), [keep_round(0) for _ in range(10)]
    harm(home, old, "replays", "old"), restart()
    assert scores(table_of(LEVEL)) == [2, 1]
    assert take_notice() == ""


def test_a_game_that_was_killed_between_its_two_writes_goes_on_with_no_card(restart):
    row = keep_round(1, LEFT, moves=2)
    row.path.write_text(format_replay(replay_of(1, LEFT, moves=3)), newline="\n"), restart()
    assert waiting_rounds("Player")[0].moves == 3
    assert take_notice() == ""


def test_a_round_that_another_game_is_writing_is_no_news(home, restart):
    keeper = Keeper(table_of(LEVEL))
    replay = replay_of(1, LEFT, moves=2)
    keeper.follow(lambda: replay, None)
    keeper._save()
    keeper.round.path.write_text(format_replay(replay_of(2, LEFT, moves=3)))
    harm(home, None, COPY, "gone"), restart()
    assert scores(keeper.round.table) == [1]
    assert take_notice() == ""
    keeper.lock.release()


def test_a_goal_that_was_passed_in_free_play_comes_back_from_the_replay(home):
    keep_round(3, level=(level := replace(LEVEL, goal=2, par=5)))
    harm(home, None, STORE, "gone"), harm(home, None, COPY, "gone")
    assert stars_on(level, clears_of("Player")) == 3


@pytest.mark.parametrize("first", [False, True])
def test_the_store_of_another_pc_adds_its_rounds_and_takes_none_away(
    home, backup, monkeypatch, restart, first
):
    def on_the_other_pc():
        with monkeypatch.context() as patch:
            patch.setenv("SNAKE_GAME_HOME", str(other))
            switch_to("Bo"), keep_score(5), delete_round(top(TABLE)[-1])

    switch_to("Ann"), keep_score(1, 2)
    other = backup()
    first and on_the_other_pc()
    switch_to("Bo"), keep_score(6), rename_player("Ann", "Anna")
    first or on_the_other_pc()
    harm(home, other, STORE, "old"), restart()
    assert all_scores() == [("Bo", 6), ("Bo", 5), ("Anna", 2)]
    assert player_names() == ["Anna", "Bo"]


@pytest.mark.parametrize("synced", [STORE, LEDGER])
def test_a_name_that_two_pcs_spelt_with_other_capitals_is_one_player(
    home, backup, monkeypatch, restart, synced
):
    switch_to("Ann")
    other = backup()
    switch_to("Cy"), keep_score(1)
    with monkeypatch.context() as patch:
        patch.setenv("SNAKE_GAME_HOME", str(other))
        switch_to("cy"), keep_score(2)
    harm(home, other, synced, "old"), restart()
    assert player_names() == ["Ann", "Cy"]
    harm(home, other, STORE, "old"), restart()
    assert all_scores() == [("Cy", 2), ("Cy", 1)]
    assert current_player().name == "Cy"


def test_so_it_is_if_only_the_replays_are_left(home, restart):
    switch_to("Cy"), keep_round(1), rename_player("Cy", "cy"), keep_round(2)
    harm(home, None, STORE, "gone"), harm(home, None, COPY, "gone")
    harm(home, None, LEDGER, "gone"), restart()
    assert all_scores() == [("Cy", 2), ("Cy", 1)]


@pytest.mark.parametrize("copy", ["whole", "gone"])
def test_two_players_whom_release_1_told_apart_by_capitals_stay_two(home, restart, copy):
    home.mkdir()
    with closing(sqlite3.connect(home / STORE, isolation_level=None)) as store:
        database.migrate(store, SCHEMA[:1])
        row = "(NULL, 'blocks', NULL, NULL, NULL, ?, 1, '2026-01-31')"
        store.executemany(f"INSERT INTO scores VALUES {row}", [["Cy"], ["cy"]])
    assert player_names() == ["Cy", "cy", "Player"]
    harm(home, None, STORE, "empty"), harm(home, None, COPY, copy), restart()
    assert player_names() == ["Cy", "cy", "Player"]


def test_a_loss_that_only_the_ledger_shows_is_told_too(home, restart):
    switch_to("Ann"), keep_score(5)
    harm(home, None, STORE, "gone"), harm(home, None, COPY, "gone"), restart()
    assert player_names() == ["Ann"]
    assert take_notice() == (
        "scores.db was missing. It had no copy. These are back: 1 player. Anything else is lost."
    )


@pytest.mark.parametrize("is_ended_here", [False, True])
def test_a_round_that_one_pc_has_ended_stays_so_though_the_other_touched_it_later(
    home, backup, monkeypatch, is_ended_here
):
    row = keep_round(1, LEFT)
    other = backup()
    for folder in (home, other) if is_ended_here else (other, home):
        monkeypatch.setenv("SNAKE_GAME_HOME", str(folder))
        if (folder == home) == is_ended_here:
            keeper = Keeper(row.table, left=row)
            keeper.follow(lambda: replay_of(6), None)
            with keeper.keeping():
                pass
        else:
            stop_waiting(row)
    monkeypatch.setenv("SNAKE_GAME_HOME", str(home))
    harm(home, None, "replays", "gone"), harm(home, other, STORE, "old")
    assert scores(row.table) == [6]


def test_two_pcs_that_merged_two_players_each_its_own_way_keep_one(home, backup, monkeypatch):
    switch_to("Ann"), keep_score(1), switch_to("Bo"), keep_score(2)
    other = backup()
    merge_players("Ann", "Bo")
    with monkeypatch.context() as patch:
        patch.setenv("SNAKE_GAME_HOME", str(other))
        merge_players("Bo", "Ann")
    harm(home, other, STORE, "old")
    assert all_scores() == [("Bo", 2), ("Bo", 1)]
    assert player_names() == ["Bo"]


def test_two_stores_of_release_1_that_numbered_their_scores_alike_keep_both(home):
    def put_in_place(*points):
        (home / STORE).unlink(missing_ok=True)
        with closing(sqlite3.connect(home / STORE, isolation_level=None)) as store:
            database.migrate(store, SCHEMA[:1])
            row = "(NULL, 'snake', 'Classic', 10, ?, 'Kim', ?, '2026-01-31')"
            store.executemany(f"INSERT INTO scores VALUES {row}", [(TABLE.map, n) for n in points])

    home.mkdir(), put_in_place(1, 2), current_player()
    for _ in range(2):
        put_in_place(1, 3, 4)
        assert all_scores() == [("Kim", 4), ("Kim", 3), ("Kim", 2), ("Kim", 1)]


def test_a_clock_that_is_put_back_undoes_nothing(home, backup):
    switch_to("Ann"), sql(home, "UPDATE clock SET changed = changed * 2")
    rename_player("Ann", "Bo")
    old = backup()
    rename_player("Bo", "Cy"), harm(home, old, STORE, "old")
    assert player_names() == ["Cy"]


def test_a_copy_is_not_replaced_by_one_that_knows_less(home, backup, monkeypatch):
    keep_score(1)
    old, jobs = backup(), []
    keep_score(2)
    with monkeypatch.context() as patch:
        patch.setattr(recovery, "in_background", jobs.append)
        switch_to("Ann")
    harm(home, old, STORE, "old"), jobs.pop()(), harm(home, old, STORE, "empty")
    assert scores() == [2, 1]


def test_nor_if_the_older_store_is_read_only(home, backup, monkeypatch, restart, capsys):
    keep_score(1)
    old = backup()
    keep_score(2), harm(home, old, STORE, "old"), restart()
    with read_only(home, monkeypatch):
        assert scores() == [1]
    assert "read-only" in capsys.readouterr().err
    restart()
    assert scores() == [2, 1]


def test_nor_if_it_is_from_a_newer_version(home, restart, capsys):
    keep_score(1)
    data = bytearray((home / COPY).read_bytes())
    data[63] += 1
    data[recovery.CHECKSUM] = recovery._checksum(data)
    (home / COPY).write_bytes(data), restart(), keep_score(2)
    assert scores() == [2, 1]
    assert (home / COPY).read_bytes() == data
    assert "newer version" in capsys.readouterr().err


@pytest.mark.parametrize("place", [30, 5000, -3])
def test_the_start_renews_a_damaged_copy_and_a_damaged_ledger(home, restart, place):
    keep_score(1, 2)
    data, notes = bytearray((home / COPY).read_bytes()), [*(home / LEDGER).iterdir()]
    data[place] ^= 1
    (home / COPY).write_bytes(data), notes[0].write_text("{"), restart(), current_player()
    assert take_notice() == ""
    assert "Player" in notes[0].read_text()
    harm(home, None, STORE, "empty")
    assert scores() == [2, 1]
    assert "has taken its place" in take_notice()


def test_a_change_by_another_program_is_no_damage(home, restart):
    keep_score(1, 2, 3)
    sql(home, "UPDATE rounds SET score = 7 WHERE score = 1")
    sql(home, "DELETE FROM rounds WHERE score = 2"), restart()
    assert scores() == [7, 3]
    assert take_notice() == ""


@pytest.mark.parametrize(("name", "is_back"), [("Player", True), ("A friend", False)])
def test_a_friend_whom_2_0_0_gave_the_same_number_is_told_by_name(home, restart, name, is_back):
    (
        current_player(),
        sql(home, "UPDATE players SET id = 1"),
        sql(home, "UPDATE chosen SET player = 1"),
    )
    keep_round(1)
    text = format_replay(replace(replay_of(9), name=name))
    (home / "replays" / "a-2026-01-31-000001abcdef.txt").write_text(text), restart()
    assert len(rounds_of("Player")) == 1 + is_back


@pytest.mark.parametrize("copy", ["whole", "cut"])
def test_older_accounts_lose_no_gold_and_no_newer_account(home, backup, monkeypatch, copy):
    monkeypatch.setattr(constants, "SCRYPT_COST", (2, 1, 1))
    store = Store()
    store.register("Ann", PASSWORD), store.register("Bob", PASSWORD)
    old = backup()
    store.change({"Ann": lambda account: replace(account, gold=5)}), store.register("Cyd", PASSWORD)
    if copy == "cut":
        file = home / "moles-copy.sqlite3"
        file.write_bytes(file.read_bytes()[:-100])
    harm(home, old, "moles.sqlite3", "old")
    assert [store.log_in(name, PASSWORD).gold for name in ("Ann", "Bob", "Cyd")] == [5, 200, 200]
    assert take_notice() == "moles.sqlite3 was out of date. These are back: 2 accounts."


def test_it_plays_and_recovers_on_an_sqlite_that_cannot_serialize(home, monkeypatch, start):
    class Older(sqlite3.Connection):
        serialize = deserialize = None

    plain = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *it, **more: plain(*it, factory=Older, **more))
    assert "Classic" in start().texts
    keep_score(4), harm(home, None, STORE, "empty")
    assert scores() == [4]
