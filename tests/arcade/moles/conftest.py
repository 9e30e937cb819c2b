import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.store import Store
from tests.arcade.moles.players import PATIENCE_SECONDS, Server, steady_the_match
from tests.arcade.moles.proxy import Proxy


@pytest.fixture(autouse=True)
def store(home, monkeypatch):
    """An empty store, with passwords that are quick to hash."""
    home.mkdir()
    monkeypatch.setattr(constants, "SCRYPT_COST", (16, 1, 1))
    return Store()


@pytest.fixture
def steady(monkeypatch):
    steady_the_match(monkeypatch)


@pytest.fixture
def server(store, steady, monkeypatch):
    monkeypatch.setattr(constants, "TICK_SECONDS", 0.002)
    # On a busy machine nobody is away, but whom a test cuts off.
    monkeypatch.setattr(constants, "SILENCE_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(constants, "AWAY_SECONDS", 4 * PATIENCE_SECONDS)
    server = Server(store)
    yield server
    server.stop()
    for player in server.players:
        player.close()


@pytest.fixture
def wifi(server):
    """`wifi()` gives one more way to the server, which the test can spoil."""
    proxies = []

    def wifi():
        proxies.append(Proxy(server))
        return proxies[-1]

    yield wifi
    for proxy in proxies:
        proxy.close()


@pytest.fixture
def quick_fingers(monkeypatch):
    """The test presses Enter, and clicks, faster than a person could see the screens."""
    monkeypatch.setattr(constants, "DOUBLE_TAP_SECONDS", 0)
