"""Who plays whom on a real server: the computer, and the same rival again."""

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import (
    Cancel,
    Challenge,
    GiveUp,
    LogOut,
    Play,
    Refusal,
    Rematch,
    RematchOffer,
    Result,
)
from snake_game.arcade.moles.rules.strengths import Strength
from tests.arcade.moles.players import Duel, Player

WAYS_TO_LEAVE = {
    "closes": Player.close,
    "declines": lambda player: player.send(Cancel()),
    "logs out": lambda player: player.send(LogOut()),
    "queues": lambda player: player.send(Play()),
    "plays the computer": lambda player: player.send(Challenge(Strength.EASY)),
}


@pytest.fixture
def over(server):
    duel = server.duel()
    duel.time_up()
    for player in (duel.ann, duel.bob):
        player.next(Result)
    return duel


def test_a_rematch_begins_when_both_have_asked_whoever_is_in_the_queue(server, over):
    server.player("Cat").send(Play())
    over.ann.send(Rematch())
    assert over.bob.next(RematchOffer).is_open
    over.bob.send(Rematch())
    assert over.ann.next(MatchState).rival.name == "Bob"
    assert over.bob.next(MatchState).rival.name == "Ann"


@pytest.mark.parametrize("way", WAYS_TO_LEAVE)
def test_a_player_who_waits_for_a_rematch_is_told_that_the_rival_has_left(over, way):
    over.ann.send(Rematch())
    over.bob.next(RematchOffer)
    WAYS_TO_LEAVE[way](over.bob)
    assert over.ann.next(Refusal) == Refusal("Bob has left.")
    over.ann.send(Challenge(Strength.EASY))
    assert over.ann.next(MatchState).rival.name == "Easy computer"


def test_an_offer_that_is_taken_back_cannot_be_accepted(over):
    over.ann.send(Rematch())
    over.ann.ask(Cancel())
    assert [over.bob.next(RematchOffer).is_open for _ in range(2)] == [True, False]
    assert over.bob.ask(Rematch()) == Refusal("Ann has left.")
    assert over.ann.ask(Rematch()) == Refusal("There is no rematch, since you have left.")


def test_the_computer_plays_several_people_at_once_and_takes_a_rematch_at_once(server):
    players = [server.player("Ann"), server.player("Bob")]
    for player in players:
        player.send(Challenge(Strength.HARD))
        assert player.next(MatchState).rival.name == "Hard computer"
    for player in players:
        player.send(GiveUp())
        player.next(Result)
        player.send(Rematch())
        assert player.next(MatchState).rival.name == "Hard computer"


def test_two_accounts_that_give_up_in_turn_gain_nothing(server, monkeypatch):
    monkeypatch.setattr(constants, "LEAST_PAID_SCORE", 10)
    ann, bob = server.player("Ann"), server.player("Bob")
    for loser in (ann, bob) * 3:
        Duel(server, ann, bob)
        loser.send(GiveUp())
        assert not ann.next(Result).is_paid
        assert "pays nothing" in bob.next(Result).remarks[-1]
    assert server.store.load("Ann") == Account("Ann", wins=3, losses=3)
