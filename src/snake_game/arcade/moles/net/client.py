"""The link to a server. The network has a thread of its own, so the window never waits for it."""

import asyncio
import ssl
import threading
from collections import deque
from contextlib import suppress
from typing import Final

from websockets import CloseCode, ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.invitation import Invitation, fingerprint_of, tls_name_of
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.net.wire import decode, encode
from snake_game.arcade.moles.rules.messages import Reply, Request, Welcome

## The window's own pings only find out that the server is gone.
PING_SECONDS: Final = 1


def connect_to(invitation: Invitation) -> connect:
    """Open a connection that trusts the invitation's certificate, and no other."""

    class Pinned(ssl.SSLObject):
        """Checks the certificate as a part of the TLS handshake, before any data is sent."""

        def do_handshake(self) -> None:
            """Fail the handshake if the fingerprint is another."""
            super().do_handshake()
            if fingerprint_of(self.getpeercert(binary_form=True) or b"") != invitation.fingerprint:
                raise ssl.SSLCertVerificationError("wrong fingerprint")

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # No authority has signed the certificate: the fingerprint takes the place of these checks.
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.sslobject_class = Pinned
    return connect(
        f"wss://{invitation.address}",
        ssl=context,
        server_hostname=tls_name_of(invitation.fingerprint),
        proxy=None,
        compression=None,
        max_size=constants.MAX_MESSAGE_BYTES,
        open_timeout=constants.AWAY_SECONDS,
        ping_interval=PING_SECONDS,
        ping_timeout=constants.AWAY_SECONDS,
        close_timeout=constants.CLOSE_SECONDS,
    )


class RemoteLink:
    """The service on a server, where other people play too."""

    def __init__(self, invitation: Invitation) -> None:
        """Begin to connect. The first reply is a Welcome."""
        self.has_people = True
        self._replies: deque[Reply | Lost] = deque()
        self._requests: asyncio.Queue[Request] = asyncio.Queue()
        # Windows' default loop would tie Ctrl+C to a socket that the other thread closes.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._talk(invitation))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, request: Request) -> None:
        """Queue the request for the network's thread."""
        self._loop.call_soon_threadsafe(self._requests.put_nowait, request)

    def receive(self) -> Reply | None:
        """Return the next reply, if one has come. Raises Lost after the last one."""
        reply = self._replies.popleft() if self._replies else None
        if isinstance(reply, Lost):
            self._replies.append(reply)
            raise reply
        return reply

    def close(self) -> None:
        """Hang up. The thread says goodbye on its own, however long the server takes."""
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._loop.call_soon_threadsafe(self._task.add_done_callback, lambda _: self._loop.stop())

    def _run(self) -> None:
        self._loop.run_forever()
        self._loop.close()

    async def _talk(self, invitation: Invitation) -> None:
        try:
            async with connect_to(invitation) as connection:
                await self._exchange(connection)
        except ssl.SSLCertVerificationError:
            reason = "This server is not the one in the invitation, so nothing was sent to it."
        except ConnectionClosed as closed:
            reason = "The connection to the server is lost. Try again later."
            explained = (CloseCode.TRY_AGAIN_LATER, CloseCode.POLICY_VIOLATION)
            if closed.rcvd and closed.rcvd.code in explained:
                reason = closed.rcvd.reason
        except (OSError, WebSocketException):
            reason = f"No server answers at {invitation.address}. Is it running, and its port open?"
        except ValueError:
            reason = "The server runs another version of the game. Update both, and try again."
        self._replies.append(Lost(reason))

    async def _exchange(self, connection: ClientConnection) -> None:
        if (welcome := decode(await connection.recv(), Reply)) != Welcome():
            raise ValueError("another version")
        self._replies.append(welcome)
        sending = asyncio.create_task(self._send_all(connection))
        try:
            while True:
                self._replies.append(decode(await connection.recv(), Reply))
        finally:
            sending.cancel()

    async def _send_all(self, connection: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await connection.send(encode(await self._requests.get()))
