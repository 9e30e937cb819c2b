"""What a real server refuses, and what a real client will not trust."""

import asyncio
import json
import logging
import select
import socket
import sys
import threading
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.certificate import own_certificate
from snake_game.arcade.moles.net.client import connect_to
from snake_game.arcade.moles.net.host import serve
from snake_game.arcade.moles.net.invitation import Invitation, read_invitation
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.net.listener import Listener
from snake_game.arcade.moles.net.wire import encode
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.messages import (
    BeGuest,
    Buy,
    Cancel,
    Equip,
    GiveUp,
    LogIn,
    LogOut,
    Play,
    Refusal,
    Register,
    Swing,
    Use,
    Welcome,
)
from snake_game.core.fault import Fault
from tests.arcade.moles.players import PASSWORD, PATIENCE_SECONDS, Duel, Player, enrol

FINGERPRINT = "ab" * 32


def closing_code(server, *texts):
    """Send these, and return the code with which the server ends the connection."""

    async def talk():
        async with asyncio.timeout(PATIENCE_SECONDS), connect_to(server.invitation) as connection:
            try:
                for text in texts:
                    await connection.send(text)
                while True:
                    await connection.recv()
            except ConnectionClosed as closed:
                return closed.rcvd.code

    return asyncio.run(talk())


def why_lost(invitation):
    player = Player(invitation)
    with pytest.raises(Lost) as lost:
        player.next(Welcome)
    player.close()
    return str(lost.value)


def test_no_message_sets_gold_score_or_energy(server):
    enrol(server.store, "Cat")
    for forged in [
        encode(Account("Cat", gold=9999)),
        json.dumps({"type": "Buy", "item": "Bomb", "gold": 0}),
        json.dumps({"type": "Swing", "hole": 1, "mole": 1, "score": 99}),
        json.dumps({"type": "Use", "item": "Bomb", "energy": 100}),
    ]:
        assert closing_code(server, encode(LogIn("Cat", PASSWORD)), forged) == 1008
    assert server.store.load("Cat") == Account("Cat")


def test_a_bad_client_is_dropped_while_another_match_goes_on(server):
    duel = server.duel()
    malformed = ["", "[]", "{", b"\xff", "[" * 4000, '{"type": []}', '{"type": "Buy"}']
    malformed += [encode(Buy("Gun")), encode(Swing("1", 1)), encode(Swing(True, 1.0))]
    malformed += [encode(Equip("Bomb")), encode(LogIn(None, {}))]
    for text in malformed:
        assert closing_code(server, text) == 1008, text
    assert closing_code(server, encode(BeGuest()).ljust(4097)) == 1009
    assert closing_code(server, *[encode(Cancel())] * 51) == 1008
    duel.rise()
    assert duel.hit(duel.ann).you.score == 1


def test_a_client_at_the_limits_is_served(server):
    player = server.connect()
    for _ in range(49):
        player.send(Cancel())
    longest = Register("Ann", "x" * (4096 - len(encode(Register("Ann", "")))))
    player.send(longest)
    assert player.next(Refusal, lambda refusal: "8 to 128" in refusal.reason)


def test_a_hit_counts_at_a_round_trip_of_200_ms_and_not_much_later(server):
    duel = server.duel()
    duel.rise()
    duel.wait(0.7 + 0.2)
    assert duel.hit(duel.ann).you.score == 1
    duel.wait(0.06)
    assert duel.hit(duel.bob).you.score == 0


def test_a_mole_that_is_not_up_or_is_hit_twice_gives_nothing(server):
    duel = server.duel()
    duel.score(1, duel.ann)
    assert duel.hit(duel.ann).you.score == 1
    for hole, number in [(duel.moles[duel.bob].hole, 2), (-1, 1), (10**30, 1)]:
        assert duel.do(duel.bob, Swing(hole, number)).you.score == 0
        duel.wait(0.31)


def test_an_item_that_is_not_owned_equipped_or_paid_for_does_nothing(server):
    ann = server.player("Ann", owned=(Item.BOMB, Item.SHIELD), equipped=(Item.BOMB,))
    assert "do not own" in ann.ask(Equip((Item.FREEZE,))).reason
    duel = Duel(server, ann, server.player("Bob"))
    duel.score(4, ann)
    assert duel.do(ann, Use(Item.BOMB)).rival.bombs == 0
    duel.score(4, ann)
    before = duel.do(ann, Equip((Item.SHIELD,)))
    assert before.you.energy == 80
    assert duel.do(ann, Use(Item.SHIELD)) == duel.do(ann, Use(Item.FREEZE)) == before


def test_two_purchases_at_once_spend_the_gold_once(server):
    windows = [server.player("Ann", level=3, gold=700), server.log_in("Ann")]
    for window, item in zip(windows, [Item.FREEZE, Item.SHIELD], strict=True):
        window.send(Buy(item))
    replies = {type(reply): reply for reply in (w.next(Account | Refusal) for w in windows)}
    assert replies.keys() == {Account, Refusal}
    assert server.store.load("Ann") == replies[Account]
    assert (replies[Account].gold, len(replies[Account].owned)) in [(0, 1), (200, 1)]


def test_a_client_that_has_not_logged_in_can_do_nothing_else(server):
    stranger = server.connect()
    lobby = [Buy(Item.BOMB), Equip(()), Play(), Cancel()]
    for request in [*lobby, Swing(1, 1), Use(Item.BOMB), GiveUp()]:
        assert stranger.ask(request) == Refusal("Log in first.")


def test_one_account_plays_one_match_and_never_against_itself(server):
    first, second = server.player("Ann"), server.log_in("Ann")
    first.send(Play())
    assert "Stop waiting" in first.ask(LogOut()).reason
    assert "already playing" in second.ask(Play()).reason
    first.ask(Cancel())
    Duel(server, first, server.player("Bob"))
    assert "already playing" in second.ask(Play()).reason


def test_a_failed_login_slows_the_next_even_on_a_new_connection(server, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: server.now)
    monkeypatch.setattr("snake_game.arcade.moles.rules.accounts.time", clock)
    enrol(server.store, "Ann")
    first, second = server.connect(), server.connect()
    assert "is wrong" in first.ask(LogIn("Ann", "not the password")).reason
    server.now += constants.LOGIN_WAIT_SECONDS - 0.1
    assert "wait 2 seconds" in second.ask(LogIn("Ann", PASSWORD)).reason
    server.now += 0.2
    assert second.ask(LogIn("Ann", PASSWORD)) == Account("Ann")


def test_a_match_goes_on_while_a_password_is_hashed(server, monkeypatch):
    duel, has_begun, may_end = server.duel(), threading.Event(), threading.Event()

    def slow_hash(*_, **__):
        has_begun.set()
        may_end.wait(2 * PATIENCE_SECONDS)
        return b"hash"

    monkeypatch.setattr("hashlib.scrypt", slow_hash)
    (cat := server.connect()).send(Register("Cat", PASSWORD))
    assert has_begun.wait(PATIENCE_SECONDS)
    duel.rise()
    assert duel.hit(duel.ann).you.score == 1
    may_end.set()
    assert cat.next(Account).name == "Cat"


def test_no_password_is_in_the_store_or_a_log(server, home, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    caplog.handler.addFilter(lambda record: record.name != "websockets.client")
    player = server.connect()
    for request in [Register("Ann", PASSWORD), LogOut(), LogIn("Bob", PASSWORD)]:
        player.ask(request)
    closing_code(server, json.dumps({"password": PASSWORD}))
    server.stop()
    stored = b"".join(path.read_bytes() for path in home.glob("moles*"))
    assert b"Ann" in stored
    assert PASSWORD.encode() not in stored
    assert PASSWORD not in caplog.text + "".join(capfd.readouterr())


def test_a_client_past_the_limit_is_told_that_the_server_is_full(server, monkeypatch):
    monkeypatch.setattr(constants, "MAX_PLAYERS", 2)
    duel = server.duel()
    assert "server is full" in why_lost(server.invitation)
    duel.bob.close()
    duel.ann.next(object)
    assert server.connect().ask(BeGuest()) == Account("Guest 1")


def test_connections_that_say_nothing_count_toward_a_limit(server, monkeypatch):
    monkeypatch.setattr(constants, "MAX_CONNECTIONS", 5)
    duel = server.duel()
    silent = [socket.create_connection(server.invitation[:2], PATIENCE_SECONDS) for _ in range(6)]
    assert [each.recv(1) for each in silent[3:]] == [b""] * 3
    assert select.select(silent[:3], [], [], 0)[0] == []
    duel.rise()
    assert duel.hit(duel.ann).you.score == 1
    for each in silent:
        each.shutdown(socket.SHUT_WR)
        each.recv(1)
        each.close()
    assert server.connect().ask(BeGuest()) == Account("Guest 1")


def test_a_client_that_resets_while_it_is_accepted_stops_no_other(server, monkeypatch, caplog):
    accept, resets = socket.socket.accept, [ConnectionResetError]

    def reset_the_first(listener):
        connection, address = accept(listener)
        if resets:
            connection.close()
            raise resets.pop()
        return connection, address

    monkeypatch.setattr(socket.socket, "accept", reset_the_first)
    with socket.create_connection(server.invitation[:2], PATIENCE_SECONDS) as first:
        assert first.recv(1) == b""
    assert server.connect().ask(BeGuest()) == Account("Guest 1")
    assert caplog.text == ""


def test_small_messages_are_not_held_back_to_fill_a_packet():
    with (
        Listener("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_wrong_fingerprint_stops_the_client_before_it_sends_anything(home):
    context = own_certificate(home / "other.pem").context
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE_SECONDS)
        player = Player(Invitation(*listener.getsockname(), FINGERPRINT))
        player.send(LogIn("Ann", PASSWORD))
        with listener.accept()[0] as connection:
            connection.settimeout(PATIENCE_SECONDS)
            # The client does not even finish the TLS handshake.
            with pytest.raises(OSError, match=r"EOF|reset|closed|aborted"):
                context.wrap_socket(connection, server_side=True)
    with pytest.raises(Lost, match="not the one in the invitation"):
        player.next(Welcome)
    player.close()


def test_the_client_goes_straight_to_the_server_whatever_proxy_is_set(server, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{unused.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert server.connect().ask(BeGuest()) == Account("Guest 1")


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        invitation = Invitation(*unused.getsockname(), FINGERPRINT)
        assert f"No server answers at {invitation.address}" in why_lost(invitation)


def test_the_certificate_is_made_once_and_a_damaged_one_is_kept(home):
    path = home / "key.pem"
    assert own_certificate(path)[1] == own_certificate(path)[1]
    path.write_text("oops")
    with pytest.raises(Fault, match="is damaged"):
        own_certificate(path)
    assert path.read_text() == "oops"


def test_a_port_that_is_taken_gets_one_line(server):
    with pytest.raises(Fault, match=r"cannot listen there .* --port"):
        serve("127.0.0.1", server.invitation.port)


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "::1", "my-pc.example", "пк-зои", "राम-pc"], ids=ascii
)
def test_an_invitation_reads_as_it_was_written(host):
    invitation = Invitation(host, 8765, FINGERPRINT)
    command = f'& "C:\\My Games\\python.exe" -m snake_game moles join "{invitation}"'
    off_the_screen = f"https://{invitation.address}/{' '.join(['abab'] * 16)}"
    for text in (f" {invitation}\n", f'"{invitation}"', command, off_the_screen):
        assert read_invitation(text) == invitation


def test_a_machine_whose_name_is_not_ascii_is_reached(server, monkeypatch):
    asked, look_up = [], socket.getaddrinfo

    def always_this_machine(host, *rest, **options):
        asked.append(host.encode("idna"))
        return look_up("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", always_this_machine)
    server.invitation = read_invitation(str(server.invitation._replace(host="Zoë-PC")))
    assert server.connect().ask(BeGuest()) == Account("Guest 1")
    assert asked == ["zoë-pc".encode("idna")]


@pytest.mark.parametrize("address", ["pc", "pc:0", "pc:65536", "a b:1", "a..b:1", "me@pc:1", ""])
def test_a_broken_invitation_is_refused(address):
    for text in (f"{address}/{FINGERPRINT}", f"pc:1/{FINGERPRINT[1:]}"):
        with pytest.raises(Fault, match="no invitation"):
            read_invitation(text)


@pytest.mark.parametrize("package", ["websockets", "cryptography", "segno"])
def test_a_missing_extra_gets_the_command_that_installs_it(monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    for start in (lambda: serve(port=0), lambda: read_invitation(f"pc:1/{FINGERPRINT}")):
        with pytest.raises(Fault, match=r'-m pip install -e "\.\[online\]"$') as fault:
            start()
        assert sys.executable in str(fault.value)
