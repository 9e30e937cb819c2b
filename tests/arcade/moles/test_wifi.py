"""Real clients of a real server, behind a network that fails."""

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.messages import Play, Refusal, RematchOffer, Result, RivalAway
from tests.arcade.moles.players import Duel, run_out_of_time
from tests.waiting import soon


def is_away(news):
    return news.seconds > 0


def test_a_silent_player_is_away_and_then_plays_on(server, wifi, monkeypatch):
    duel = Duel(server, server.player("Ann", anns := wifi()), server.player("Bob"))
    anns.hold()
    monkeypatch.setattr(constants, "SILENCE_SECONDS", 0.6)
    duel.bob.next(RivalAway, is_away)
    monkeypatch.setattr(constants, "SILENCE_SECONDS", 60)
    anns.mend()
    duel.bob.next(RivalAway, lambda news: not is_away(news))
    assert duel.ann.next(MatchState).rival.name == "Bob"


def test_a_connection_that_answers_no_ping_is_ended_and_its_match_is_lost(
    server, wifi, monkeypatch
):
    duel = Duel(server, server.player("Ann", anns := wifi()), server.player("Bob"))
    (_, to_bob), (ann, _) = zip(*server.real.logins._connected.items(), strict=True)
    # Bob is to stay, however busy the machine is.
    monkeypatch.setattr(to_bob.transport, "abort", lambda: None)
    monkeypatch.setattr(constants, "AWAY_SECONDS", 1)
    attendance = server.service.attendance
    before = attendance._heard_at.get(ann)
    assert soon(lambda: attendance._heard_at.get(ann) != before or ann.is_away)
    anns.hold()
    assert duel.bob.next(Result).ending is Ending.CUT_OFF
    anns.mend()
    with pytest.raises(Lost):
        duel.ann.next(Account)


def test_two_windows_that_are_cut_off_together_gain_and_lose_nothing(server, wifi, monkeypatch):
    router = wifi()
    duel = Duel(server, server.player("Ann", router), server.player("Bob", router))
    duel.score(1, duel.ann, duel.bob)
    sessions = list(server.real.logins._connected.values())
    router.cut()
    assert soon(lambda: all(session.is_away for session in sessions))
    monkeypatch.setattr(constants, "AWAY_SECONDS", 0)
    assert soon(lambda: all(session.final_replies for session in sessions))
    assert server.store.load("Ann") == Account("Ann")
    assert server.store.load("Bob") == Account("Bob")


def test_a_window_that_is_cut_off_on_the_result_is_not_said_to_have_left(server, wifi):
    duel = Duel(server, server.player("Ann", anns := wifi()), server.player("Bob"))
    duel.time_up()
    duel.bob.next(Result)
    anns.cut()
    assert is_away(duel.bob.next(RivalAway | RematchOffer))
    run_out_of_time(server, "Ann")
    assert duel.bob.next(RematchOffer).news == "Ann was away too long."


def test_a_player_whose_network_has_just_gone_is_passed_over_in_the_queue(server, wifi):
    ann = server.player("Ann", anns := wifi())
    ann.send(Play())
    assert isinstance(ann.ask(Play()), Refusal)
    anns.hold()
    duel = Duel(server, server.player("Bob"), server.player("Cat"))
    duel.rise()
    assert duel.hit(duel.ann).rival.name == "Cat"
    anns.mend()
    server.player("Dan").send(Play())
    assert ann.next(MatchState).rival.name == "Dan"
