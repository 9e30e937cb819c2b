"""What a player stored with a release must open whole in every later one."""

import shutil
from pathlib import Path

from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.library import open_level
from snake_game.core.storage.scores import Entry, Table, table_of, titled_tables, top
from tests.arcade.moles.players import PASSWORD

STORED = Path(__file__).parent / "data" / "stored"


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
