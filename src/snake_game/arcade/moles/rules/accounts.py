"""Who is logged in to which account. Each change of an account reaches all of its logins."""

import asyncio
import itertools
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakSet

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account, Field, Refused
from snake_game.arcade.moles.rules.messages import AccountChanged
from snake_game.arcade.moles.rules.session import Session
from snake_game.arcade.moles.rules.store import Change, Store

## What a thread's work returns.
Outcome = TypeVar("Outcome")


class Accounts:
    """The store's side of the service. Hashing and the disk never hold up a match."""

    def __init__(self, store: Store) -> None:
        """Have nobody logged in."""
        self._store = store
        self._guests = itertools.count(1)
        # One thread, so that many logins at once take the memory of one hash.
        self._hasher = ThreadPoolExecutor(1)
        # One thread, so that the logins hear of two changes in the order in which they were made.
        self._disk = ThreadPoolExecutor(1)
        self._next_login: dict[str, float] = {}
        self._logins: defaultdict[str, WeakSet[Session]] = defaultdict(WeakSet)

    def admit_guest(self, session: Session) -> None:
        """Give a player an account that is never stored."""
        session.account = Account(f"Guest {next(self._guests)}")

    async def register(self, session: Session, name: str, password: str) -> None:
        """Store a new account, with all that the player has earned as a guest."""
        account = await _run(self._hasher, lambda: self._register(session, name, password))
        self._admit(session, account)

    async def log_in(self, session: Session, name: str, password: str) -> None:
        """Let a player in, or refuse and slow down the next try."""
        account = await _run(self._hasher, lambda: self._check(session.address, name, password))
        self._admit(session, account)

    def log_out(self, session: Session) -> None:
        """Part a player from their account."""
        if not session.player.is_guest:
            self._logins[session.player.name].discard(session)
        session.account = None

    async def reload(self, session: Session) -> None:
        """Take in what another program has changed in the same file, such as the items."""
        if not (account := session.player).is_guest:
            session.account = await _run(self._disk, lambda: self._store.load(account.name))

    async def change(self, changes: dict[Session, Change]) -> None:
        """Change those players' accounts, all or none, and tell their other logins."""
        stored = {s.player.name: change for s, change in changes.items() if not s.player.is_guest}
        accounts = await _run(self._disk, lambda: self._store.change(stored)) if stored else {}
        for session, change in changes.items():
            if session.player.is_guest:
                session.account = change(session.player)
        for name, account in accounts.items():
            for login in self._logins[name]:
                login.account = account
                if login not in changes:
                    login.tell(AccountChanged(account))

    def _admit(self, session: Session, account: Account) -> None:
        session.account = account
        self._logins[account.name].add(session)

    def _register(self, session: Session, name: str, password: str) -> Account:
        try:
            return self._store.register(name, password, session.account)
        except Refused as refused:
            # The reply to a first try may have been lost. A guest would lose all by logging in.
            if refused.field is Field.NAME and not session.account:
                with suppress(Refused):
                    return self._check(session.address, name, password)
            raise

    def _check(self, address: str, name: str, password: str) -> Account:
        now, wait = time.monotonic(), constants.LOGIN_WAIT_SECONDS
        self._next_login = {key: due for key, due in self._next_login.items() if due > now}
        if address in self._next_login:
            raise Refused(f"After a failed login, wait {wait} seconds.")
        if account := self._store.log_in(name, password):
            return account
        self._next_login[address] = time.monotonic() + wait
        raise Refused("The name or the password is wrong.", Field.PASSWORD)


async def _run(thread: ThreadPoolExecutor, work: Callable[[], Outcome]) -> Outcome:
    return await asyncio.get_running_loop().run_in_executor(thread, work)
