import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.store import Store
from tests.arcade.moles.players import Server, steady_the_match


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
    server = Server(store)
    yield server
    server.stop()
    for player in server.players:
        player.close()
