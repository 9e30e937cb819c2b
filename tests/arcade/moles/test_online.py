"""Whole games, between real clients of a real server."""

import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net.invitation import read_invitation
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, Kind, MatchState
from snake_game.arcade.moles.rules.messages import (
    BeGuest,
    Buy,
    Cancel,
    Challenge,
    Equip,
    GiveUp,
    LogIn,
    LogOut,
    Play,
    Refusal,
    Register,
    Result,
    Swing,
    Use,
    Welcome,
)
from snake_game.arcade.moles.rules.strengths import Strength
from tests.arcade.moles.players import PASSWORD, PATIENCE_SECONDS, Duel, Player, enrol


def test_a_player_registers_buys_equips_and_finds_it_all_after_logging_in_again(server):
    ann = server.connect()
    assert ann.ask(Register("Ann", PASSWORD)) == Account("Ann")
    assert "needs level 2" in ann.ask(Buy(Item.FREEZE)).reason
    assert ann.ask(Buy(Item.BOMB)).gold == 0
    equipped = ann.ask(Equip((Item.BOMB,)))
    assert equipped == Account("Ann", gold=0, owned=(Item.BOMB,), equipped=(Item.BOMB,))
    assert ann.ask(LogOut()) == Welcome()
    assert ann.ask(Play()) == Refusal("Log in first.")
    assert ann.ask(LogIn("ANN", PASSWORD)) == equipped


def test_the_higher_score_wins_when_time_is_up(server):
    duel = server.duel()
    duel.score(2, duel.ann, duel.bob)
    duel.score(1, duel.bob)
    duel.time_up()
    ann, bob = Account("Ann", 1, 2, 202, losses=1), Account("Bob", 1, 33, 223, wins=1)
    assert duel.ann.next(Result) == Result(Ending.TIME_UP, Reward(Verdict.LOSS, 2, 2), ann)
    assert duel.bob.next(Result) == Result(Ending.TIME_UP, Reward(Verdict.WIN, 33, 23), bob)
    assert server.store.load("Ann") == ann
    assert server.store.load("Bob") == bob


def test_equal_scores_are_a_draw_and_both_can_play_again(server):
    duel = server.duel()
    duel.score(2, duel.ann, duel.bob)
    duel.time_up()
    assert duel.ann.next(Result).account == Account("Ann", 1, 2, 202)
    assert duel.bob.next(Result).reward == Reward(Verdict.DRAW, 2, 2)
    again = Duel(server, duel.ann, duel.bob)
    again.rise()
    assert again.hit(again.ann).you.score == 1


def test_three_bombs_knock_out_even_the_leader(server):
    duel = server.duel(Item.BOMB)
    duel.score(1, duel.bob)
    for hearts in (2, 1, 0):
        duel.score(5, duel.ann, duel.bob)
        assert duel.do(duel.ann, Use(Item.BOMB)).you.energy == 0
        duel.rise()
        assert duel.moles[duel.bob].kind is Kind.BOMB
        assert duel.hit(duel.bob).you.hearts == hearts
    result = duel.ann.next(Result)
    assert result.ending == Ending.KNOCKOUT
    assert result.reward == Reward(Verdict.WIN, 45, 35)
    assert duel.bob.next(Result).reward == Reward(Verdict.LOSS, 16, 16)


def test_a_freeze_stops_the_mallet_for_three_seconds(server):
    duel = server.duel(Item.FREEZE)
    duel.score(8, duel.ann)
    duel.wait(0.25)
    assert duel.do(duel.ann, Use(Item.FREEZE)).you.energy == 0
    duel.score(2, duel.bob)
    assert duel.hit(duel.bob).you.score == 0
    duel.wait(0.25)
    assert duel.hit(duel.bob).you.score == 1


@pytest.mark.parametrize("attack", [Item.BOMB, Item.FREEZE])
def test_a_shield_keeps_off_an_attack(server, attack):
    duel = server.duel(Item.SHIELD, attack)
    duel.score(8, duel.ann, duel.bob)
    assert duel.do(duel.bob, Use(Item.SHIELD)).you.energy == 20
    assert duel.do(duel.ann, Use(attack)).you.energy < 80
    duel.rise()
    assert duel.hit(duel.bob).you.score == 9


def test_health_gives_a_heart_back(server):
    duel = server.duel(Item.BOMB, Item.HEALTH)
    duel.score(10, duel.ann, duel.bob)
    duel.do(duel.ann, Use(Item.BOMB))
    duel.rise()
    assert duel.hit(duel.bob).you.hearts == 2
    bob = duel.do(duel.bob, Use(Item.HEALTH)).you
    assert bob.hearts == 3
    assert bob.energy == 0


@pytest.mark.parametrize("leave", [Player.close, lambda player: player.send(GiveUp())])
def test_a_player_who_leaves_loses_and_earns_nothing(server, leave):
    duel = server.duel()
    duel.score(2, duel.bob)
    leave(duel.bob)
    result = duel.ann.next(Result)
    assert result.ending == Ending.FORFEIT
    assert result.reward == Reward(Verdict.WIN, 30, 20)
    assert server.store.load("Bob") == Account("Bob", losses=1)


def test_a_player_who_cancels_is_not_paired(server):
    ann = server.player("Ann")
    ann.send(Play())
    assert ann.ask(Cancel()) == Account("Ann")
    duel = Duel(server, server.player("Bob"), server.player("Cat"))
    assert duel.do(duel.ann, Cancel()).rival.name == "Cat"


def test_a_guest_plays_and_nothing_of_it_is_stored(server, home):
    guests = [server.connect(), server.connect()]
    assert [guest.ask(BeGuest()).name for guest in guests] == ["Guest 1", "Guest 2"]
    duel = Duel(server, *guests)
    duel.score(1, duel.ann)
    duel.bob.send(GiveUp())
    assert duel.ann.next(Result).account.gold == 221
    assert not (home / "moles.sqlite3").exists()


def assert_void(duel, cause):
    for player in (duel.ann, duel.bob):
        reason = player.next(Refusal).reason
        assert cause in reason
        assert reason.endswith("void: nobody gains or loses. Try again later.")


def test_a_server_that_stops_voids_its_matches(server):
    duel = server.duel()
    duel.score(1, duel.ann)
    server.stop()
    assert_void(duel, "has stopped")
    assert [server.store.load(name) for name in ("Ann", "Bob")] == [Account("Ann"), Account("Bob")]


def test_a_server_that_stood_still_voids_its_matches(server, monkeypatch):
    duel = server.duel()
    monkeypatch.setattr(constants, "STALL_SECONDS", 0.05)
    server.loop.call_soon_threadsafe(time.sleep, 0.1)
    assert_void(duel, "stood still")


def test_a_reward_that_cannot_be_stored_voids_the_match(server, home, caplog):
    duel = server.duel()
    with closing(sqlite3.connect(home / "moles.sqlite3")) as store:
        store.execute("PRAGMA user_version = 99")
    duel.time_up()
    assert_void(duel, "The server cannot use its accounts.")
    assert "moles.sqlite3 is from a newer version" in caplog.text


def test_a_killed_server_keeps_every_purchase_and_pays_no_match(store):
    script = """if True:
        import sys
        sys.modules["tkinter"] = sys.modules["turtle"] = None
        from snake_game.arcade.moles import constants
        from snake_game.arcade.moles.net import host
        constants.COUNTDOWN_SECONDS = 0
        constants.LATE_HIT_SECONDS = constants.STALL_SECONDS = 30
        host.serve(port=0)
    """
    command, players = [sys.executable, "-c", script], {}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            printed, invitation, _ = process.stdout.readline().rsplit('"', 2)
            assert sys.executable in printed
            assert printed.endswith(" -m snake_game moles join ")
            assert invitation.startswith("127.0.0.1:")
            for name in ("Ann", "Bob"):
                enrol(store, name)
                players[name] = player = Player(read_invitation(invitation))
                for request in (LogIn(name, PASSWORD), Buy(Item.BOMB), Play()):
                    player.send(request)
            mole = player.next(MatchState, lambda state: state.moles).moles[0]
            player.send(Swing(mole.hole, mole.number))
            player.next(MatchState, lambda state: state.you.score)
        finally:
            process.kill()
    for name, player in players.items():
        with pytest.raises(Lost, match="Try again later"):
            player.next(Result)
        player.close()
        assert store.load(name) == Account(name, gold=0, owned=(Item.BOMB,))


@pytest.mark.skipif(sys.platform == "win32", reason="a process is sent neither signal there")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_server_whose_terminal_is_closed_says_that_the_match_is_void(name):
    script = f"""if True:
        import signal
        from snake_game.arcade.moles.net import host
        signal.signal(signal.{name}, signal.SIG_DFL)
        host.serve(port=0)
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        try:
            process.stdout.readline()
            guest = Player(read_invitation(process.stdout.readline().split('"')[-2]))
            for request in (BeGuest(), Challenge(Strength.EASY)):
                guest.send(request)
            guest.next(MatchState)
            process.send_signal(getattr(signal, name))
            assert "The match is void" in guest.next(Refusal).reason
            guest.close()
            assert process.communicate(timeout=PATIENCE_SECONDS)[1] == ""
        finally:
            process.kill()
    assert process.returncode == 0
