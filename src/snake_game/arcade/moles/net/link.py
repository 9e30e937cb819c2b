"""How the screens reach the service, and the link that needs no server."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol

from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.computer import STRENGTHS, Computer
from snake_game.arcade.moles.rules.messages import Play, Reply, Request, Welcome
from snake_game.arcade.moles.rules.service import Service, Session
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault


class Lost(Fault):
    """The connection has ended, or was never made."""


class Link(Protocol):
    """A way to the service. No method waits for the network."""

    rivals: Sequence[str]

    def send(self, request: Request) -> None:
        """Pass on what the player did."""

    def challenge(self, rival: str) -> None:
        """Ask for a match against one of the rivals."""

    def receive(self) -> Reply | None:
        """Return the next reply, if one has come. Raises Lost if none can come any more."""

    def close(self) -> None:
        """Log out. A match that is going on is lost."""


class LocalLink:
    """The service in this process, with the computer in the other seat."""

    def __init__(self, store: Store, dice: Dice, clock: Callable[[], float]) -> None:
        """Run the matches by the clock, so that they stand still when it does."""
        self.rivals: Sequence[str] = tuple(STRENGTHS)
        self._dice, self._clock = dice, clock
        self._service = Service(store, dice, clock, explain=lambda fault: f"{fault}.")
        self._loop = asyncio.SelectorEventLoop()
        self._replies: deque[Reply] = deque([Welcome()])
        self._session = Session(self._replies.append)
        self._rival: tuple[Computer, Session] | None = None

    def send(self, request: Request) -> None:
        """Have the request carried out at once."""
        self._loop.run_until_complete(self._service.handle(self._session, request))

    def challenge(self, rival: str) -> None:
        """Seat the computer, as a guest who brings its own items."""
        self.send(Play())
        if self._replies:
            return  # The player was refused.
        strength = STRENGTHS[rival]
        computer = Computer(strength, self._dice)
        account = Account(f"{rival} computer", equipped=strength.items)
        session = Session(computer.see, account=account, is_guest=True)
        self._rival = computer, session
        self._loop.run_until_complete(self._service.handle(session, Play()))

    def receive(self) -> Reply | None:
        """Let the match and the computer catch up with the clock, and return the next reply."""
        if not self._replies:
            self._loop.run_until_complete(self._catch_up())
        return self._replies.popleft() if self._replies else None

    def close(self) -> None:
        """Store the loss of a match that is going on."""
        self._service.leave(self._session)
        self._loop.run_until_complete(self._catch_up())
        self._loop.close()

    async def _catch_up(self) -> None:
        if self._rival:
            computer, session = self._rival
            if request := computer.act(self._clock()):
                await self._service.handle(session, request)
        self._service.tick()
        await self._service.finish_payments()
