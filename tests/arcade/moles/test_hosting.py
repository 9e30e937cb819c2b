"""Hosting, from the menu and from the terminal. The "local network" here is 127.0.0.1."""

import io
import socket
import ssl
import sys
from asyncio import sleep
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
import segno
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from snake_game import cli
from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net import addresses
from snake_game.arcade.moles.net.addresses import _all_addresses
from snake_game.arcade.moles.net.certificate import load_certificate
from snake_game.arcade.moles.net.host import in_background, open_server
from snake_game.arcade.moles.net.invitation import read_invitation
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.net.server import Server as RealServer
from snake_game.arcade.moles.pages.host_page import QR_CODE
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.messages import Cancel, Play, Register
from tests import fakes
from tests.arcade.moles.players import PASSWORD, Player, Server
from tests.arcade.moles.test_pages import until_text
from tests.arcade.moles.test_site import get


@pytest.fixture
def friends(start, monkeypatch, quick_fingers):
    monkeypatch.setattr(addresses, "local_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr(constants, "DEFAULT_PORT", 0)
    player = start("moles")
    player.click("Play with friends")
    return player


def open_the_port(player):
    player.click("Host a game")
    player.click("Open on 127.0.0.1")
    player.click("Copy the invitation")
    return read_invitation(player.canvas.clipboard)


def is_open(invitation):
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex(invitation[:2]) == 0


def test_hosting_asks_first_and_enter_alone_opens_nothing(friends, home):
    friends.click("Host a game")
    assert "Open to your network?" in friends.texts
    friends.press("Return")
    assert "Host a game" in friends.texts
    assert list(home.iterdir()) == []


def what_a_browser_shows(home):
    certificate = x509.load_pem_x509_certificate((home / "moles-browser.pem").read_bytes())
    groups = certificate.fingerprint(hashes.SHA256()).hex(" ", 2).split()
    return [" ".join(groups[:8]), " ".join(groups[8:])]


def test_the_host_sees_the_address_what_to_compare_and_who_has_come(friends, home):
    invitation = open_the_port(friends)
    shown = {f"https://{invitation.address}", *what_a_browser_shows(home), "Nobody has come yet."}
    assert shown <= set(friends.texts)
    assert "A browser warns once" in friends.text
    bob = Player(invitation)
    until_text(friends, "Who has come: 1 (logging in)")
    bob.send(Register("Bob", PASSWORD))
    until_text(friends, "Who has come: 1 Bob")
    bob.close()
    until_text(friends, "Nobody has come yet.")


def test_the_code_on_the_screen_is_that_of_the_address(friends):
    address = f"https://{open_the_port(friends).address}"
    rows = [list(map(bool, row)) for row in segno.make_qr(address).matrix_iter()]
    dark = [
        (*min(fill.outline), *max(fill.outline))
        for fill in friends.items(fakes.Fill)
        if fill.color == "#000000"
    ]

    def is_dark(column, row):
        x = QR_CODE.x + QR_CODE.width * ((column + 0.5) / len(rows) - 0.5)
        y = QR_CODE.y - QR_CODE.height * ((row + 0.5) / len(rows) - 0.5)
        return any(left < x < right and bottom < y < top for left, bottom, right, top in dark)

    assert [[is_dark(x, y) for x in range(len(rows))] for y in range(len(rows))] == rows


def test_the_host_plays_a_friend_and_is_asked_before_stopping(friends):
    bob = Player(invitation := open_the_port(friends))
    for request in (Register("Bob", PASSWORD), Play()):
        bob.send(request)
    friends.click("Play")
    for text, choice in [
        ("A guest who", "Play as a guest"),
        ("Shop", "Play"),
        ("", "Random match"),
    ]:
        until_text(friends, text)
        friends.click(choice)
    until_text(friends, "Get ready")
    for keys, text in [(2, "You lose"), (1, "Shop"), (1, "A guest who"), (1, "You are hosting")]:
        friends.press(*["Escape"] * keys)
        until_text(friends, text)
    friends.press("Escape")
    assert "Stop hosting?" in friends.texts
    friends.press("Escape")
    assert is_open(invitation)
    friends.press("Escape", "y")
    with pytest.raises(Lost):
        bob.next(type(None))
    bob.close()


@pytest.mark.parametrize("leave", [lambda p: p.press("Escape"), lambda p: p.close_window()])
def test_leaving_closes_the_port(friends, leave):
    invitation = open_the_port(friends)
    assert is_open(invitation)
    leave(friends)
    assert not is_open(invitation)


def test_q_asks_first_on_every_page_for_as_long_as_one_is_hosting(friends):
    invitation = open_the_port(friends)
    friends.click("Play")
    until_text(friends, "Play as a guest")
    friends.press("q")
    assert "Close the game?" in friends.texts
    assert is_open(invitation)
    friends.press("space", "Escape")
    until_text(friends, "You are hosting")
    friends.press("Escape")
    friends.press(*["y"] * ("Stop hosting?" in friends.texts))
    friends.press("q")
    assert friends.exit_code == 0


def test_a_server_that_is_stopped_while_it_starts_closes_the_port(monkeypatch):
    monkeypatch.setattr("snake_game.arcade.moles.net.server.serve", lambda *_, **__: sleep(60))
    server = open_server("127.0.0.1", 0)
    with in_background(server):
        assert is_open(server.invitation)
    assert not is_open(server.invitation)


def test_a_host_whose_port_is_taken_gets_another(friends, server, monkeypatch):
    monkeypatch.setattr(constants, "DEFAULT_PORT", server.invitation.port)
    assert open_the_port(friends).port != server.invitation.port


@pytest.mark.parametrize(
    ("missing", "reason"), [("nothing", "no local network"), ("segno", "online")]
)
def test_a_machine_that_cannot_host_says_why(start, monkeypatch, missing, reason):
    player = start("moles")
    player.click("Play with friends")
    with monkeypatch.context() as without:
        without.setitem(sys.modules, missing, None)
        player.click("Host a game")
    assert reason in player.text
    player.press("Return")
    assert "Join a game" in player.texts


def test_joining_takes_a_pasted_invitation(friends, server):
    friends.click("Join a game")
    friends.press("Return")
    assert "no invitation" in friends.text
    friends.paste(f'python -m snake_game moles join "{server.invitation}"\r\n')
    friends.press("Return")
    until_text(friends, "Play as a guest")
    assert server.real.logins.names() == ("",)


def test_only_addresses_of_a_local_network_are_offered_and_a_home_routers_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "93.184.216.34", "192.168.1.20", "10.0.0.5"]
    monkeypatch.setattr(addresses, "_all_addresses", lambda: found)
    assert addresses.local_addresses() == ["192.168.1.20", "172.17.0.1", "10.0.0.5"]
    assert [addresses.name_for(each) for each in ("0.0.0.0", "pc")] == ["192.168.1.20", "pc"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not list its loopback address")
def test_the_addresses_are_found_without_connecting_sending_or_looking_up_a_name(monkeypatch):
    for name in ("socket.connect", "socket.sendto", "getaddrinfo", "gethostbyname_ex"):
        monkeypatch.setattr(f"socket.{name}", None)
    assert "127.0.0.1" in _all_addresses()


@pytest.fixture
def serve(monkeypatch, capsys):
    """Run `moles serve` up to the point at which it would wait, and return what it printed."""

    async def stop_at_once(server):
        pass

    def serve(*arguments):
        with monkeypatch.context() as brief:
            brief.setattr(RealServer, "run", stop_at_once)
            cli.run(["moles", "serve", "--port", "0", *map(str, arguments)])
        return capsys.readouterr().out

    return serve


def test_the_command_prints_the_address_its_code_and_what_to_compare(serve, home):
    printed, code = serve(), io.StringIO()
    invitation = read_invitation(printed.splitlines()[1])
    address = f"https://127.0.0.1:{invitation.port}"
    segno.make_qr(address).terminal(code, compact=True)
    assert f"{address}\n{code.getvalue()}A browser warns once" in printed
    assert printed.splitlines()[-2:] == what_a_browser_shows(home)


def write_pair(folder, name, *hosts, password=None):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1)
        .not_valid_before(now - timedelta(1))
        .not_valid_after(now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, paths = serialization.Encoding.PEM, (folder / f"{name}.crt", folder / f"{name}.key")
    lock = serialization.NoEncryption()
    if password:
        lock = serialization.BestAvailableEncryption(password)
    paths[0].write_bytes(certificate.public_bytes(pem))
    paths[1].write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, lock))
    return paths


def test_with_a_real_certificate_the_address_has_its_name_and_nothing_warns(serve, home):
    names = map(x509.DNSName, ["*.example.org", "moles.example.org"])
    cert, key = write_pair(home, "real", *names)
    printed = serve("--cert", cert, "--key", key)
    assert "https://moles.example.org:" in printed
    assert "warns" not in printed


def test_a_real_certificate_serves_a_browser_that_trusts_it_and_a_window(store, home):
    cert, key = write_pair(home, "real", x509.IPAddress(ip_address("127.0.0.1")))
    server, checking = (
        Server(store, load_certificate(cert, key)),
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
    )
    checking.load_verify_locations(cadata=cert.read_text())
    assert get(server, "/", checking)[0] == 200
    ann = server.player("Ann")
    assert ann.ask(Cancel()) == Account("Ann")
    ann.close()
    server.stop()


def test_a_certificate_that_cannot_be_used_gets_one_line(serve, home, capsys):
    name = x509.DNSName("moles.example.org")
    (cert, key), (_, other_key) = write_pair(home, "one", name), write_pair(home, "other", name)
    locked = write_pair(home, "locked", name, password=b"secret")
    for arguments, cause in [
        (["--key", key], "--key needs --cert"),
        (["--cert", cert], "not a certificate and its key"),
        (["--cert", key, "--key", cert], "not a certificate and its key"),
        (["--cert", cert, "--key", other_key], "belong together"),
        (["--cert", cert, "--key", home / "lost.key"], "lost.key cannot be read"),
        (["--cert", locked[0], "--key", locked[1]], "locked with a password"),
    ]:
        with pytest.raises(SystemExit, match="1"):
            serve(*arguments)
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line
