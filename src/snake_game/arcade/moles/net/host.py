"""Hosting: the command `moles serve`, which needs no tkinter, and a server beside a window."""

import asyncio
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from snake_game.arcade.moles.constants import DEFAULT_HOST, DEFAULT_PORT
from snake_game.arcade.moles.net.online_extra import require_online, this_python
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.store import Store
from snake_game.core.dice import Dice
from snake_game.core.fault import Fault
from snake_game.core.files import data_folder

if TYPE_CHECKING:
    from snake_game.arcade.moles.net.server import Server

## A request to stop, a closed terminal, and Ctrl+Break.
STOP_SIGNALS: Final = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
## Said above the fingerprint, wherever a host sees it.
WARNING: Final = (
    "A browser warns once, because this game made its own certificate."
    " Go on if the certificate's SHA-256 fingerprint is this one:"
)


def open_server(
    host: str, port: int, cert: Path | None = None, key: Path | None = None
) -> "Server":
    """Check the accounts and the certificate, and open the port; or raise a Fault."""
    require_online()
    from snake_game.arcade.moles.net.certificate import load_certificate, own_certificate
    from snake_game.arcade.moles.net.server import Server

    if key and not cert:
        raise Fault("--key needs --cert, with the certificate that belongs to the key")
    store = Store()
    store.check()
    own = data_folder() / "moles-server.pem"
    certificate = load_certificate(cert, key) if cert else own_certificate(own)
    return Server(Service(store, Dice()), certificate, host, port)


def serve(
    host: str = DEFAULT_HOST,
    port: int = DEFAULT_PORT,
    cert: Path | None = None,
    key: Path | None = None,
) -> None:
    """Print how to join, and serve until Ctrl+C, which raises KeyboardInterrupt, or a signal."""
    server = open_server(host, port, cert, key)
    _announce(server, has_own_certificate=cert is None)
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with closing(server), runner, suppress(asyncio.CancelledError):
        runner.run(_run_until_a_signal(server))


async def _run_until_a_signal(server: "Server") -> None:
    """Stop in good order then too, so that the players hear at once that their match is void."""
    loop, running = asyncio.get_running_loop(), asyncio.create_task(server.run())

    def stop() -> None:
        # A closed terminal may send its signal twice; the second must not cut the goodbye short.
        if not running.cancelling():
            running.cancel()

    # One that is ignored, as under nohup, stays so.
    numbers = [each for each in STOP_SIGNALS if signal.getsignal(each) is signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    try:
        await running
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def in_background(server: "Server") -> Iterator[asyncio.AbstractEventLoop]:
    """Run the server in a thread for as long as the block lasts, and yield its loop."""
    # Windows' default loop would not do: see Listener.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    loop = runner.get_loop()
    task = loop.create_task(server.run())

    def run() -> None:
        with closing(server), runner, suppress(asyncio.CancelledError):
            loop.run_until_complete(task)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()


def _announce(server: "Server", *, has_own_certificate: bool) -> None:
    import segno

    invitation = server.invitation
    print("Holey Moley is open. Ctrl+C stops it. To join from this machine:")
    print(f'{this_python()} -m snake_game moles join "{invitation}"')
    if invitation.host == DEFAULT_HOST:
        print("Only this machine can join. For a friend, start with --host and its IP address.")
    else:
        print("A friend runs the same line, with their own Python in front of -m.")
    print(f"\nIn a browser, on a phone too: {server.page_address}")
    # Output that is redirected on Windows has no block characters.
    with suppress(UnicodeEncodeError):
        "\N{UPPER HALF BLOCK}".encode(sys.stdout.encoding)
        segno.make_qr(server.page_address).terminal(compact=True)
    if has_own_certificate:
        print(WARNING.replace(". ", ".\n"), *server.fingerprint_lines, sep="\n")
    sys.stdout.flush()
