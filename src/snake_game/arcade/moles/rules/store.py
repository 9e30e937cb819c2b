"""The accounts and their passwords, in SQLite. Each method is slow, and safe in any thread."""

import hashlib
import hmac
import secrets
import sqlite3
import threading
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account, Field, Refused
from snake_game.arcade.moles.rules.credentials import (
    check_name,
    check_password,
    fold,
    fold_capitals,
)
from snake_game.arcade.moles.rules.items import Item
from snake_game.core.fault import Fault
from snake_game.core.storage.merging import stamping
from snake_game.core.storage.notices import Things
from snake_game.core.storage.recovery import StoreFile

## The key is the name without its case. Items are listed by name, with spaces between them.
SCHEMA: Final = (
    (
        """CREATE TABLE accounts (
        key TEXT PRIMARY KEY, password_hash TEXT NOT NULL, name TEXT NOT NULL,
        level INTEGER NOT NULL, experience INTEGER NOT NULL, gold INTEGER NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, owned TEXT NOT NULL, equipped TEXT NOT NULL
    )""",
    ),
    stamping({"accounts": "key"}, {}),
)
_COLUMNS: Final = "name, level, experience, gold, wins, losses, owned, equipped"

## A rule that makes a new account of an old one.
Change = Callable[[Account], Account]


class AccountFile(StoreFile):
    """Each account is as it was changed last, in the store or in its copy."""

    name, schema = "moles.sqlite3", SCHEMA

    def things_in(self, store: sqlite3.Connection) -> Things:
        """An account comes back if any of its values does."""
        return {"account": set(store.execute(f"SELECT {_COLUMNS} FROM accounts"))}


class Store:
    """Every registered account."""

    def __init__(self) -> None:
        """Use the file in the data folder. Nothing is opened yet."""
        self._file = AccountFile()
        self._lock = threading.Lock()

    def check(self) -> None:
        """Raise a Fault if the file cannot be used."""
        with self._open(write=True):
            pass

    def register(self, name: str, password: str, guest: Account | None = None) -> Account:
        """Store a new account, or a guest's, if the name is free and both are well formed."""
        check_name(name)
        check_password(password, name)
        account = replace(guest, name=name) if guest else Account(name)
        hashed = _hash(password, secrets.token_hex(16), *constants.SCRYPT_COST)
        with self._open(write=True) as store:
            if _namesakes(store, name):
                raise Refused(f"The name {name} is taken.", Field.NAME)
            insert = f"INSERT INTO accounts (key, password_hash, {_COLUMNS}) VALUES (?{', ?' * 9})"
            store.execute(insert, (fold(name), hashed, *_row(account)))
        return account

    def log_in(self, name: str, password: str) -> Account | None:
        """Return the account, if there is one of that name with that password."""
        with self._open() as store:
            namesakes = _namesakes(store, name)
        for key, hashed in namesakes:
            salt, *cost, _ = hashed.split("$")
            if hmac.compare_digest(_hash(password, salt, *map(int, cost)), hashed):
                return self.load(key)
        return None

    def load(self, name: str) -> Account:
        """Return a registered account as it is now."""
        with self._open() as store:
            return self._select(store, name)

    def change(self, changes: Mapping[str, Change]) -> dict[str, Account]:
        """Change the accounts of those names in one transaction: all of them, or none."""
        update = f"UPDATE accounts SET {_COLUMNS.replace(',', ' = ?,')} = ? WHERE key = ?"
        with self._open(write=True) as store:
            accounts = {name: rule(self._select(store, name)) for name, rule in changes.items()}
            store.executemany(update, [(*_row(new), fold(name)) for name, new in accounts.items()])
        return accounts

    @contextmanager
    def _open(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        # Threads queue here: waiting for SQLite's own lock would time out on a busy server.
        with self._lock, self._file.open(write=write) as store:
            yield store

    def _select(self, store: sqlite3.Connection, name: str) -> Account:
        select = f"SELECT {_COLUMNS} FROM accounts WHERE key = ?"
        row = store.execute(select, (fold(name),)).fetchone()
        if row is None:
            raise Fault(f"{self._file.path} no longer holds {name}; put the old file back")
        name, level, experience, gold, wins, losses = row[:-2]
        owned, equipped = (tuple(map(Item, items.split())) for items in row[-2:])
        return Account(name, level, experience, gold, wins, losses, owned, equipped)


def _namesakes(store: sqlite3.Connection, name: str) -> list[tuple[str, str]]:
    """Return the key and the hash of each account that goes by that name, the closest first.

    A file can hold two, such as one Greek name with its accent and without.
    """
    exact, loose = fold(name), fold_capitals(name)
    rows = store.execute("SELECT key, password_hash FROM accounts")
    found = [(key, hashed) for key, hashed in rows if fold_capitals(key) == loose]
    return sorted(found, key=lambda row: row[0] != exact)


def _row(account: Account) -> tuple[object, ...]:
    *values, owned, equipped = vars(account).values()
    return (*values, " ".join(owned), " ".join(equipped))


def _hash(password: str, salt: str, *cost: int) -> str:
    """Keep the salt and the cost beside the hash, so that the cost can rise later."""
    n, r, p = cost
    secret = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
    digest = hashlib.scrypt(secret, salt=salt.encode(), n=n, r=r, p=p, dklen=32)
    return f"{salt}${n}${r}${p}${digest.hex()}"
