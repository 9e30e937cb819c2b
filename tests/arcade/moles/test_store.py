import sqlite3
import sys
from contextlib import closing

import pytest

from snake_game.arcade.moles.rules.account import Account, Refused
from snake_game.arcade.moles.rules.items import Item
from snake_game.core.fault import Fault
from tests.arcade.moles.players import PASSWORD, enrol


@pytest.mark.parametrize("name", ["ab", "a" * 17, "a b c", "x';--", "\x1b[2J", "ab\ud800", ""])
def test_a_name_has_3_to_16_letters_or_digits(store, name):
    with pytest.raises(Refused, match="3 to 16 letters or digits"):
        store.register(name, PASSWORD)
    assert store.log_in(name, PASSWORD) is None


@pytest.mark.parametrize("length", [7, 129])
def test_a_password_has_8_to_128_characters(store, length):
    with pytest.raises(Refused, match="8 to 128 characters"):
        store.register("Ann", "x" * length)


@pytest.mark.parametrize(("name", "password"), [("Ann", "x" * 8), ("Ж" * 16, "\ud800é" * 64)])
def test_a_name_is_one_account_whatever_its_case(store, name, password):
    store.register(name, password)
    with pytest.raises(Refused, match="is taken"):
        store.register(name.swapcase(), PASSWORD)
    assert store.log_in(name.swapcase(), password) == Account(name)
    assert store.log_in(name, PASSWORD) is None


def test_the_same_password_is_stored_differently_for_each_account(store, home):
    enrol(store, "Ann")
    enrol(store, "Bob")
    with closing(sqlite3.connect(home / "moles.sqlite3")) as file:
        hashes = file.execute("SELECT password_hash FROM accounts").fetchall()
    assert len({hashed[-64:] for (hashed,) in hashes}) == 2


def test_a_change_of_two_accounts_stores_both_or_neither(store):
    enrol(store, "Ann")
    enrol(store, "Bob", gold=0)
    with pytest.raises(Refused):
        store.change(dict.fromkeys(["Ann", "Bob"], lambda account: account.buy(Item.BOMB)))
    assert store.load("Ann") == Account("Ann")


@pytest.mark.skipif(sys.platform == "win32", reason="the home folder's rights apply there")
def test_the_store_and_the_key_are_their_owners_alone(server, home):
    server.player("Ann")
    modes = {path.name: path.stat().st_mode & 0o777 for path in home.glob("moles*")}
    assert modes == {"moles.sqlite3": 0o600, "moles-server.pem": 0o600}


def test_a_damaged_store_is_named_and_left_alone(store, home):
    (path := home / "moles.sqlite3").write_bytes(b"not a database" * 100)
    with pytest.raises(Fault, match=r"moles\.sqlite3 is damaged"):
        store.register("Ann", PASSWORD)
    assert path.read_bytes() == b"not a database" * 100
