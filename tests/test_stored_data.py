"""What a player stored with a release must open whole in every later one."""

import shutil
from pathlib import Path

import pytest

from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.library import open_level
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import player_names
from snake_game.core.storage.scores import Entry, Table, table_of, titled_tables, top
from tests.arcade.moles.players import PASSWORD

STORED = Path(__file__).parent / "data" / "stored"
# Recorded on Linux.
REPLAYS = {
    "replay-1-classic.txt": "Classic, speed 10: score 11, 206 moves, hit the wall",
    "replay-1-hard.txt": "Hard, speed 10: score 48, 312 moves, ran into itself",
    "replay-1-goal.txt": "Everything, speed 10: score 30, 91 moves, reached the goal",
    "replay-1-left.txt": "Hard, speed 10: score 18, 100 moves, was left unfinished",
}


def test_the_scores_of_release_1(home):
    home.mkdir()
    shutil.copy(STORED / "scores-1.db", home / "scores.db")
    level = open_level(STORED / "level-1.txt")
    assert top(table_of(CLASSIC)) == [("Зоя", 41, "2026-12-31"), ("Player", 7, "2026-12-31")]
    assert top(table_of(HARD)) == [("Зоя", 12, "2026-12-31")]
    assert top(table_of(level)) == [("Зоя", 3, "2026-12-31")]
    assert top(Table("blocks")) == [("Ann", 1200, "2026-12-31")]
    assert len(titled_tables()) == 4

    entry = Entry(table_of(CLASSIC))
    entry.store(8)
    assert (entry.name, entry.place) == ("Ann", 2)


def test_the_players_scores_and_left_round_of_format_2(home, start):
    (home / "replays").mkdir(parents=True)
    shutil.copy(STORED / "scores-2.db", home / "scores.db")
    for name in ("classic", "left"):
        shutil.copy(STORED / f"replay-1-{name}.txt", home / "replays" / f"{name}.txt")
    assert player_names() == ["Ann", "Зоя"]
    assert [each.records[0][:2] for each in titled_tables()] == [
        ("Зоя", 18),
        ("Зоя", 11),
        ("Ann", 1200),
    ]
    assert [(kept.level, kept.moves) for kept in rounds_of("Зоя")] == [
        ("Hard", 100),
        ("Classic", 206),
    ]
    assert {"Paused", "Score: 18"} <= set(start("continue").texts)


@pytest.mark.parametrize(("name", "result"), REPLAYS.items())
def test_a_replay_of_format_1_plays_to_the_same_end(start, capsys, name, result):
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
        fruit=3,
        moving_fruit=2,
        monsters=1,
        notes=("Café maze", "Author: Zoë"),
    )
