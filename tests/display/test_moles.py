import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.pages.match_page import LAWN, PLOTS
from snake_game.arcade.moles.rules import matchmaker
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.store import Store
from snake_game.arcade.moles.rules.tempo import PlannedMole
from tests.arcade.moles.players import Server, steady_the_match

pytestmark = pytest.mark.display

# A window's clock runs on while the server's stands, so each mole must lie well ahead of it.
PLAN = [PlannedMole(15.0 * number, 12.0, hole) for number, hole in enumerate((7, 5, 3), 1)]


@pytest.fixture
def server(monkeypatch):
    steady_the_match(monkeypatch)
    monkeypatch.setattr(matchmaker, "plan_moles", lambda _: PLAN)
    server = Server(Store())
    yield server
    server.stop()


def register_and_wait(game, name):
    game.wait_for("Play as a guest")
    game.press("Down", "Return")
    game.wait_for("The password again")
    game.press(*name, "Tab", *"redkites", "Tab", *"redkites", "Return")
    game.wait_for(f"{name}, level 1, 200 gold")
    game.press("space")
    game.wait_for("Random match")
    game.press("Return")


def moles(game):
    """Where the pen stands that shows the mole, which is one stamp, or a hit, which is three."""
    return [tuple(pen["position"]) for pen in game.seen["turtles"] if is_on_the_lawn(pen)]


def is_on_the_lawn(pen):
    return pen["stamps"] in (1, 3) and LAWN.holds(pen["position"])


def wait_for_energies(game, *energies):
    expected = sorted(f"{energy} energy" for energy in energies)
    game.wait_until(lambda: sorted(t for t in game.texts if t.endswith("energy")) == expected)


def test_two_windows_play_each_other(launch, server):
    ann = launch("moles", "join", server.invitation)
    register_and_wait(ann, "ann")
    ann.wait_for("Waiting for another player")
    bob = launch("moles", "join", server.invitation)
    register_and_wait(bob, "bob")
    for game in (ann, bob):
        game.wait_for("Get ready")

    for number, (game, energies) in enumerate([(bob, (0, 10)), (ann, (10, 10)), (ann, (20, 10))]):
        game.focus()
        plot = PLOTS[hole := PLAN[number].hole]
        server.now = constants.COUNTDOWN_SECONDS + PLAN[number].rises_at
        game.wait_until(lambda game=game, plot=plot: plot[:2] in moles(game))
        game.click(plot[:2]) if game is bob else game.press(hole)
        wait_for_energies(ann, *energies)
        wait_for_energies(bob, *energies)

    server.now += constants.MATCH_SECONDS
    ann.wait_for("You win")
    bob.wait_for("You lose")
    assert server.store.load("ann") == Account("ann", 1, 32, 222, wins=1)
    assert server.store.load("bob") == Account("bob", 1, 1, 201, losses=1)
    assert ann.close_window() == bob.close_window() == (0, "")


def test_a_guest_plays_the_computer_and_closes_the_window_in_the_match(launch):
    game = launch("moles", "--seed", 1)
    game.press("Return", "space", "Up", "Return")
    game.wait_for("Hard computer")
    game.wait_for("5 energy")
    assert game.close_window() == (0, "")
