"""The service behind a WebSocket server. This file enforces the limits, and holds no rule."""

import asyncio
import logging
import re
import time
from collections import deque
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, serve

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.addresses import name_for
from snake_game.arcade.moles.net.certificate import Certificate
from snake_game.arcade.moles.net.invitation import Invitation
from snake_game.arcade.moles.net.listener import Listener
from snake_game.arcade.moles.net.logins import Logins
from snake_game.arcade.moles.net.site import answer
from snake_game.arcade.moles.net.wire import decode
from snake_game.arcade.moles.rules.messages import Request
from snake_game.arcade.moles.rules.service import Service


class Server:
    """Serves windows and browsers on one port."""

    def __init__(self, service: Service, certificate: Certificate, host: str, port: int) -> None:
        """Open the port, or raise a Fault. Port 0 takes any that is free."""
        self._service, self._listener = service, Listener(host, port)
        self.certificate, self.logins = certificate, Logins(service)
        port = self._listener.getsockname()[1]
        self.invitation = Invitation(name_for(host), port, certificate.fingerprint)

    @property
    def page_address(self) -> str:
        """What to open in a browser, which trusts a real certificate only under its own name."""
        host = self.certificate.name_for(self.invitation.host)
        return f"https://{self.invitation._replace(host=host).address}"

    @property
    def fingerprint_lines(self) -> tuple[str, str]:
        """The fingerprint that a browser shows, in groups, for a person to compare."""
        groups = re.findall("....", self.certificate.browser_fingerprint)
        return " ".join(groups[:8]), " ".join(groups[8:])

    async def run(self) -> None:
        """Serve until cancelled. It needs a selector loop: see Listener."""
        # At its lowest level this log would quote every message, passwords too.
        logging.getLogger("websockets.server").setLevel(logging.ERROR)
        server = await serve(
            self._serve_player,
            sock=self._listener,
            ssl=self.certificate.context,
            process_request=answer,
            server_header=None,
            compression=None,
            max_size=constants.MAX_MESSAGE_BYTES,
            # Logins sends the pings, and so learns who is away.
            ping_interval=None,
            close_timeout=constants.CLOSE_SECONDS,
            backlog=constants.MAX_PLAYERS,
        )
        try:
            await self._keep_time()
        finally:
            self._service.void_matches("The server has stopped.")
            await self._service.finish_payments()
            server.close()
            # A browser keeps spare connections open, and says nothing on them.
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), constants.CLOSE_SECONDS)
            self._listener.hang_up()
            await server.wait_closed()

    def close(self) -> None:
        """Close the port, which `run` leaves open if it is cancelled while it starts."""
        self._listener.close()

    async def _keep_time(self) -> None:
        while True:
            before = time.monotonic()
            self._service.tick()
            await asyncio.sleep(constants.TICK_SECONDS)
            if time.monotonic() - before > constants.STALL_SECONDS:
                self._service.void_matches("The server stood still.")
            self._service.attendance.check()

    async def _serve_player(self, connection: ServerConnection) -> None:
        if len(self.logins) >= constants.MAX_PLAYERS:
            full = "The server is full. Try again later."
            await connection.close(CloseCode.TRY_AGAIN_LATER, full)
            return
        complaint = ""
        self.logins.arrive(connection)
        try:
            with suppress(ConnectionClosed):
                complaint = await self._listen(connection)
        finally:
            self.logins.depart(connection)
        await connection.close(CloseCode.POLICY_VIOLATION, complaint)

    async def _listen(self, connection: ServerConnection) -> str:
        """Pass on each request, until the player breaks a limit; then say which."""
        arrivals: deque[float] = deque(maxlen=constants.MAX_MESSAGES_A_SECOND + 1)
        while True:
            text = await connection.recv()
            arrivals.append(time.monotonic())
            if len(arrivals) == arrivals.maxlen and arrivals[-1] - arrivals[0] < 1:
                return "The server got too many messages from this game."
            try:
                request = decode(text, Request)
            except ValueError:
                return "The server could not read a message. Update both games to the same version."
            await self.logins.handle(connection, request)
