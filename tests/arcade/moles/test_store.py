import sqlite3
import sys
from contextlib import closing

import pytest

from snake_game.arcade.moles.rules.account import Account, Refused
from snake_game.arcade.moles.rules.credentials import fold
from snake_game.arcade.moles.rules.items import Item
from tests.arcade.moles.players import PASSWORD, enrol

INVISIBLE = ["\u3164" * 3, "Ann\u115f", "Ann\uffa0", "Ann\ufe0f", "An\u034fn", "An\u200bn"]
STRAY_MARKS = ["\u0301\u0301\u0301", "1\u20e3a", "a" + "\u0301" * 9]
MALFORMED = ["ab", "a" * 17, "a b c", "x';--", "\x1b[2J", "ab\ud800", "", "明"]
IDLE_JOINERS = ["An\u200cn", "\u200cعلی", "علی\u200c", "ع\u200c\u200cلی"]


@pytest.mark.parametrize("name", MALFORMED + INVISIBLE + STRAY_MARKS + IDLE_JOINERS, ids=ascii)
def test_a_name_has_3_to_16_letters_or_digits(store, name):
    with pytest.raises(Refused, match="3 to 16 letters or digits"):
        store.register(name, PASSWORD)
    assert store.log_in(name, PASSWORD) is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Mary Ann", "a space"), ("Jo-Ann", '"-"'), ("An\u200bn", "an invisible character")],
    ids=ascii,
)
def test_a_name_is_refused_with_the_character_that_it_cannot_have(store, name, cause):
    with pytest.raises(Refused, match=f"A name cannot have {cause}"):
        store.register(name, PASSWORD)


@pytest.mark.parametrize("password", ["red kite 123", "first tree", "80417396", "power tower"])
def test_a_password_that_only_has_a_run_in_it_is_taken(store, password):
    assert store.register("Ann", password) == Account("Ann")


@pytest.mark.parametrize("length", [7, 129])
def test_a_password_has_8_to_128_characters(store, length):
    with pytest.raises(Refused, match="8 to 128 characters"):
        store.register("Ann", "x" * length)


@pytest.mark.parametrize(
    ("name", "password"), [("Ann", "red kite"), ("Ж" * 16, "\ud800é kite!" * 16)]
)
def test_a_name_is_one_account_whatever_its_case(store, name, password):
    store.register(name, password)
    with pytest.raises(Refused, match="is taken"):
        store.register(name.swapcase(), PASSWORD)
    assert store.log_in(name.swapcase(), password) == Account(name)
    assert store.log_in(name, PASSWORD) is None


@pytest.mark.parametrize(
    "name",
    [
        "प्रिया",
        "น้ำผึ้ง",
        "தமிழ்",
        "Zoe\u0308",
        "山田太郎",
        "007",
        "小明",
        "민수",
        "علی\u200cرضا",
        "ශ්\u200dරී",
    ],
    ids=ascii,
)
def test_a_name_may_be_in_any_script(store, name):
    store.register(name, PASSWORD)
    assert store.log_in(name, PASSWORD) == Account(name)


@pytest.mark.parametrize(
    ("reason", "passwords"),
    [
        ("your name", ["Annabella", "ANNABELLA", "annabella2015!", "Annabella annabella"]),
        ("would guess", ["password", "Password1!", "P@ssw0rd", "qwerty123", "holey moley"]),
        ("would guess", ["12345678", "87654321", "asdfghjk", "aaaaaaaa", "12121212", " " * 8]),
        ("would guess", ["123456789a", "1234qwer", "11223344", "abcd4321!", "aaaabbbb"]),
    ],
)
def test_a_password_that_a_friend_would_guess_is_refused_with_the_reason(store, reason, passwords):
    for password in passwords:
        with pytest.raises(Refused, match=reason):
            store.register("Annabella", password)
    store.register("Annabella", "Annabella's password is long")


def test_an_account_from_before_those_rules_still_logs_in(store, monkeypatch):
    with monkeypatch.context() as before:
        for check in ("check_name", "check_password"):
            before.setattr(f"snake_game.arcade.moles.rules.store.{check}", lambda *_: None)
        store.register("\u3164" * 3, "password")
    assert store.log_in("\u3164" * 3, "password") == Account("\u3164" * 3)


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
    modes = {path.name: path.stat().st_mode & 0o777 for path in home.glob("moles*[3m]")}
    assert modes == dict.fromkeys(
        ["moles.sqlite3", "moles-copy.sqlite3", "moles-server.pem", "moles-browser.pem"], 0o600
    )


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Νίκος", "ΝΙΚΟΣ"),
        ("ΜΑΪΟΣ", "Μάιος"),
        ("Yıldız", "YILDIZ"),
        ("İpek", "ipek"),
        ("علی\u200cرضا", "علیرضا"),
    ],
    ids=ascii,
)
def test_a_name_is_the_same_as_its_language_writes_it_in_capitals_or_without_joiners(
    store, name, typed
):
    store.register(name, PASSWORD)
    assert store.log_in(typed, PASSWORD) == Account(name)
    with pytest.raises(Refused, match="is taken"):
        store.register(typed, PASSWORD)


def test_other_accents_still_make_another_name(store):
    for name in ("Zoe", "Zoë", "Zoé"):
        store.register(name, PASSWORD)
        assert store.log_in(name.upper(), PASSWORD) == Account(name)


def test_two_stored_names_that_differ_by_a_greek_accent_both_still_log_in(store, monkeypatch):
    with monkeypatch.context() as before:
        before.setattr("snake_game.arcade.moles.rules.store.fold_capitals", fold)
        for name, password in (("Νίκος", PASSWORD), ("Νικος", PASSWORD), ("Νικός", "red kite")):
            store.register(name, password)
    for name in ("Νίκος", "Νικος"):
        assert store.log_in(name, PASSWORD) == Account(name)
    assert store.log_in("ΝΙΚΟΣ", "red kite") == Account("Νικός")
