"""The server's port. Connections are counted here, before TLS spends any memory on them."""

import re
import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

from snake_game.arcade.moles import constants
from snake_game.core.fault import Fault

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

## The first byte of every connection that speaks TLS.
HANDSHAKE: Final = b"\x16"
## The name and the port that a browser asked for, in its plain request.
HOST_HEADER: Final = re.compile(rb"\r\nhost: *([\w.:\[\]-]+)\r\n", re.IGNORECASE)


class PortFault(Fault):
    """The port cannot be opened."""


class Newcomer(socket.socket):
    """A connection that sends a browser which asks for http:// on to https://."""

    ## Whether its first byte has been seen to be that of TLS.
    speaks_tls = False

    def recv_into(self, buffer: "WriteableBuffer", nbytes: int = 0, flags: int = 0) -> int:
        """Read as asyncio asks. Anything but TLS is answered here, and reads as the end."""
        if not self.speaks_tls and self.recv(1, socket.MSG_PEEK) not in (HANDSHAKE, b""):
            self.send(_way_to_the_page(self.recv(2**16)))
            return 0
        self.speaks_tls = True
        return super().recv_into(buffer, nbytes, flags)


def _way_to_the_page(request: bytes) -> bytes:
    host = HOST_HEADER.search(request)
    status = (
        b"307 Temporary Redirect\r\nLocation: https://%b/" % host[1] if host else b"400 Bad Request"
    )
    headers = b"Content-Type: text/plain\r\nConnection: close"
    return b"HTTP/1.1 %b\r\n%b\r\n\r\nPut https:// in front of the address.\n" % (status, headers)


class Listener(socket.socket):
    """A listening socket for asyncio's selector loop, which calls `accept` for each newcomer.

    Windows' default loop does not call it, and closes the port for good if a newcomer resets.
    """

    def __init__(self, host: str, port: int) -> None:
        """Listen there, or raise a PortFault. Port 0 takes any that is free."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            plain = socket.create_server((host, port), family=family)
        # A host that is no possible name is a TypeError.
        except (OSError, OverflowError, TypeError) as error:
            cause = getattr(error, "strerror", None) or error
            message = f"cannot listen there ({cause}); try another --host or --port"
            raise PortFault(message) from error
        super().__init__(fileno=plain.detach())
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """Take a connection, or raise ConnectionAbortedError, after which asyncio carries on."""
        try:
            plain, address = super().accept()
            connection = Newcomer(fileno=plain.detach())
            # Each hit is sent at once. asyncio sees to this only on a socket that it has made.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        except ConnectionResetError as error:
            raise ConnectionAbortedError from error
        self._accepted = [each for each in self._accepted if each.fileno() != -1]
        if len(self._accepted) >= constants.MAX_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.append(connection)
        return connection, address

    def hang_up(self) -> None:
        """End every connection that is still open."""
        for connection in self._accepted:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
