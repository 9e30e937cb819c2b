"""How the screens reach the service, and the link that needs no server."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from snake_game.arcade.moles.rules.messages import Reply, Request, Welcome
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.session import Session
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault


class Lost(Fault):
    """The connection has ended, or was never made."""


class Link(Protocol):
    """A way to the service. No method waits for the network."""

    ## False where the computer is the only rival.
    has_people: bool

    def send(self, request: Request) -> None:
        """Pass on what the player did."""

    def receive(self) -> Reply | None:
        """Return the next reply, if one has come. Raises Lost if none can come any more."""

    def close(self) -> None:
        """Log out. A match that is going on is lost."""


class LocalLink:
    """The service in this process, with the computer in the other seat."""

    def __init__(self, store: Store, dice: Dice, clock: Callable[[], float]) -> None:
        """Run the matches by the clock, so that they stand still when it does."""
        self.has_people = False
        self._service = Service(store, dice, clock, explain=lambda fault: f"{fault}.")
        self._loop = asyncio.SelectorEventLoop()
        self._replies: deque[Reply] = deque([Welcome()])
        self._session = Session(self._replies.append)

    def send(self, request: Request) -> None:
        """Have the request carried out at once."""
        self._loop.run_until_complete(self._service.handle(self._session, request))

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
        self._service.tick()
        await self._service.finish_payments()
