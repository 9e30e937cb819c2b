"""What the server says to plain HTTP: the page's own files, and nothing else."""

from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Final

from websockets import Headers, Request, Response
from websockets.asyncio.server import ServerConnection

FOLDER: Final = Path(__file__).parents[1] / "web"
## Not asked of `mimetypes`, which takes them from Windows' registry, where they may be wrong.
MEDIA_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
        " require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


def answer(connection: ServerConnection, request: Request) -> Response | None:
    """Return a file or a refusal; or None, which lets a WebSocket open."""
    headers = request.headers
    if "Upgrade" in headers:
        # A browser names the site whose page opens the socket. The game's window names none.
        own = [f"https://{host}" for host in headers.get_all("Host")]
        if headers.get_all("Origin") in ([], own):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n")
    file = _files().get(request.path.partition("?")[0])
    if file is None:
        return connection.respond(HTTPStatus.NOT_FOUND, "The game is at /\n")
    media_type, body = file
    about = {"Content-Type": f"{media_type}; charset=utf-8", "Content-Length": f"{len(body)}"}
    return Response(HTTPStatus.OK, "OK", Headers(HEADERS | about), body)


@cache
def _files() -> dict[str, tuple[str, bytes]]:
    """Read them once, so that no request ever names a path on the disk."""
    files = {
        f"/{path.name}": (MEDIA_TYPES[path.suffix], path.read_bytes())
        for path in FOLDER.iterdir()
        if path.suffix in MEDIA_TYPES
    }
    return files | {"/": files["/index.html"]}
