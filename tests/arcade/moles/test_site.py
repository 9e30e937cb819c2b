"""What the server gives a browser, seen without one."""

import asyncio
import json
import re
import socket
import ssl
from contextlib import closing
from datetime import timedelta
from http.client import HTTPConnection, HTTPSConnection

import pytest
from cryptography import x509
from websockets import InvalidStatus
from websockets.asyncio.client import connect

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net import certificate as certificates
from snake_game.arcade.moles.net import logins
from snake_game.arcade.moles.net.invitation import read_invitation
from snake_game.arcade.moles.net.site import FOLDER
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.arcade.moles.rules.messages import Welcome
from tests.arcade.moles.players import PATIENCE_SECONDS, Player, Server
from tests.arcade.moles.test_guards import why_lost

TRUSTING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TRUSTING.check_hostname, TRUSTING.verify_mode = False, ssl.CERT_NONE


def get(server, path, context=TRUSTING):
    with closing(HTTPSConnection(server.invitation.address, context=context)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def welcome_for(server, origin):
    """The client for threads reads and writes one TLS socket at once, and now and then hangs."""

    async def first_message():
        address = f"wss://{server.invitation.address}"
        async with connect(address, ssl=TRUSTING, origin=origin, proxy=None) as connection:
            return json.loads(await asyncio.wait_for(connection.recv(), PATIENCE_SECONDS))

    return asyncio.run(first_message())


def test_the_page_and_each_file_that_it_names_come_from_this_server_under_a_strict_policy(server):
    paths = ["", *re.findall(r'(?:href|src)="([^#"]+)"', get(server, "/?from=chat")[2])]
    assert {path.name for path in FOLDER.glob("*.js")} < set(paths)
    for path in paths:
        status, headers, _ = get(server, f"/{path}")
        policy = headers["Content-Security-Policy"]
        assert status == 200
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert policy.startswith("default-src 'none'")
        assert not re.search(r"unsafe|\*|:", policy)
    assert get(server, "/main.js")[1].get_content_type() == "text/javascript"


def test_nothing_else_is_served(server, home):
    others = [
        "/../constants.py",
        "/%2e%2e/main.py",
        "/..\\main.py",
        "/messages.d.ts",
        "/web/",
        "//",
    ]
    for path in [*others, "/moles-server.pem", f"/{FOLDER.as_posix().replace(' ', '%20')}/main.js"]:
        assert get(server, path)[0] == 404, path


def test_only_the_games_own_page_may_open_a_socket(server):
    own = server.real.page_address
    assert welcome_for(server, own)["type"] == "Welcome"
    for other in ("https://example.org", "null", own.replace("https", "http"), f"{own}0"):
        with pytest.raises(InvalidStatus, match="403"):
            welcome_for(server, other)


def test_the_welcome_has_the_version_the_prices_and_the_timings(server):
    welcome = welcome_for(server, None)
    script = get(server, "/connection.js")[2]
    assert f"const PROTOCOL_VERSION = {welcome['version']};" in script
    assert welcome["rules"]["items"][1] == {"name": "Freeze", **TERMS[Item.FREEZE]._asdict()}
    assert welcome["rules"]["miss_seconds"] == constants.MISS_SECONDS


@pytest.mark.parametrize("fields", [{}, {"version": 3}, {"version": 5, "run": ""}])
def test_a_window_of_another_version_is_told_to_update(server, monkeypatch, fields):
    monkeypatch.setattr(logins, "encode", lambda _: json.dumps({"type": "Welcome", **fields}))
    assert "another version of the game. Update" in why_lost(server.invitation)


def test_a_browser_that_asks_for_http_is_sent_on_to_the_page(server):
    with closing(HTTPConnection(server.invitation.address)) as connection:
        connection.request("GET", "/")
        response = connection.getresponse()
        assert response.status == 307
        assert response.headers["Location"] == f"{server.real.page_address}/"


@pytest.mark.parametrize("host", [b"", b"Host: a b\r\n", b"Host: a\rSet-Cookie: b\r\n"])
def test_a_plain_request_that_names_no_proper_host_is_told_what_to_type(server, host):
    with socket.create_connection(server.invitation[:2], PATIENCE_SECONDS) as connection:
        connection.sendall(b"GET / HTTP/1.0\r\n" + host + b"\r\n")
        answer = connection.recv(1000)
    assert answer.startswith(b"HTTP/1.1 400")
    assert answer.endswith(b"Put https:// in front of the address.\n")


def shown_to_a_browser(server):
    return x509.load_pem_x509_certificate(
        ssl.get_server_certificate(server.invitation[:2]).encode()
    )


@pytest.mark.parametrize("state", ["good", "nearly over", "damaged"])
def test_the_browsers_certificate_is_renewed_only_when_needed_and_invitations_stay_good(
    server, home, monkeypatch, state
):
    before = shown_to_a_browser(server)
    if state == "nearly over":
        monkeypatch.setattr(certificates, "RENEWAL", certificates.BROWSER_LIFE)
    elif state == "damaged":
        (home / "moles-browser.pem").write_text("oops")
    later = Server(server.store)
    try:
        assert (shown_to_a_browser(later) == before) == (state == "good")
        for fingerprint in (server.invitation.fingerprint, "".join(later.real.fingerprint_lines)):
            player = Player(read_invitation(f"{later.invitation.address}/{fingerprint}"))
            server.players.append(player)
            player.next(Welcome)
    finally:
        later.stop()


def test_the_servers_own_certificate_has_what_apple_asks_for(server):
    certificate = shown_to_a_browser(server)
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc < timedelta(days=825)
    extension = certificate.extensions.get_extension_for_class
    assert list(extension(x509.ExtendedKeyUsage).value) == [x509.ExtendedKeyUsageOID.SERVER_AUTH]
    assert x509.DNSName("localhost") in extension(x509.SubjectAlternativeName).value


def test_the_names_in_its_own_certificate_do_not_change_the_pages_address(server):
    assert server.real.certificate.name_for("192.168.1.20") == "192.168.1.20"
