"""Being away, as the service sees it. The test sets the time, and says who answers the pings."""

import asyncio
import random

import pytest

from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.messages import (
    Cancel,
    Challenge,
    GiveUp,
    LogIn,
    LogOut,
    Play,
    Refusal,
    Rematch,
    RematchOffer,
    Result,
    Resumed,
    RivalAway,
    Swing,
)
from snake_game.arcade.moles.rules.service import Service
from snake_game.arcade.moles.rules.session import Session
from snake_game.arcade.moles.rules.strengths import Strength
from snake_game.core.dice import Dice
from tests.arcade.moles.players import PASSWORD, enrol

STEP = 0.25


class Phone:
    def __init__(self, family, name):
        self.family, self.name, self.told, self.has_network = family, name, [], True
        self.session = Session(self.told.append)
        enrol(family.store, name)
        self.send(LogIn(name, PASSWORD))

    def send(self, request):
        self.family.loop.run_until_complete(self.family.service.handle(self.session, request))

    def resume(self):
        self.family.service.resume(self.session)

    def all(self, kind):
        return [reply for reply in self.told if isinstance(reply, kind)]

    def hit(self):
        mole = self.all(MatchState)[-1].moles[-1]
        self.send(Swing(mole.hole, mole.number))


class Family:
    def __init__(self, store):
        self.store, self.now, self.loop = store, 0.0, asyncio.SelectorEventLoop()
        self.service = Service(store, Dice(1), lambda: self.now, away_clock=lambda: self.now)
        self.ann, self.bob, self.cat = self.phones = [Phone(self, n) for n in ("Ann", "Bob", "Cat")]
        self.wait(STEP)

    def wait(self, seconds):
        self.loop.run_until_complete(self._wait(seconds))

    def cut_off(self, seconds, *phones):
        for phone in phones:
            phone.has_network = False
        self.wait(seconds)
        for phone in phones:
            phone.has_network = True

    async def _wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            for phone in self.phones:
                if phone.has_network:
                    self.service.attendance.hear(phone.session)
            self.service.attendance.check()
            self.service.tick()
            await self.service.finish_payments()


@pytest.fixture
def family(store, steady):
    family = Family(store)
    yield family
    family.loop.close()


@pytest.fixture
def playing(family):
    """Ann and Bob have each hit the first mole."""
    for phone in (family.ann, family.bob):
        phone.send(Play())
    family.wait(3.5)
    for phone in (family.ann, family.bob):
        phone.hit()
    return family


@pytest.fixture
def over(playing):
    playing.wait(60)
    return playing


def test_the_rival_sees_who_is_away_for_how_long_and_that_they_are_back(playing):
    playing.cut_off(6, playing.ann)
    assert playing.bob.all(RivalAway) == [RivalAway(8.75)]
    playing.wait(STEP)
    assert playing.bob.all(RivalAway)[-1] == RivalAway(0)


def test_a_player_who_comes_back_is_shown_the_present_and_no_backlog(playing):
    ann = playing.ann
    playing.cut_off(2, ann)
    ann.told.clear()
    playing.cut_off(7, ann)
    playing.wait(STEP)
    assert [state.time for state in ann.all(MatchState)] == [9.5]


@pytest.mark.parametrize("is_noticed_at_once", [True, False], ids=["closed", "silent"])
@pytest.mark.parametrize(("seconds", "results"), [(6, 0), (10, 0), (10.5, 1), (12, 1)])
def test_one_time_limit_holds_however_the_network_went(
    playing, is_noticed_at_once, seconds, results
):
    if is_noticed_at_once:
        playing.service.attendance.miss(playing.ann.session)
    playing.cut_off(seconds, playing.ann)
    playing.wait(1)
    assert len(playing.bob.all(Result)) == results


def test_a_player_who_was_away_too_long_loses_and_both_read_who_it_was(playing):
    playing.cut_off(11, playing.ann)
    (lost,), (won,) = playing.ann.all(Result), playing.bob.all(Result)
    assert lost.reward == Reward(Verdict.LOSS, 0, 0)
    assert lost.remarks == ("You were away for 10 s.",)
    assert won.remarks == ("Your rival was away for 10 s.",)
    assert won.reward == Reward(Verdict.WIN, 31, 21)


@pytest.mark.parametrize("head_start", [0, 0.5, 8])
def test_a_match_is_void_when_both_stay_away(playing, store, head_start):
    playing.cut_off(head_start, playing.ann)
    playing.cut_off(11, playing.ann, playing.bob)
    for phone in (playing.ann, playing.bob):
        assert "The match is void" in phone.all(Refusal)[0].reason
        assert store.load(phone.name) == Account(phone.name)


def test_whoever_finds_the_router_again_a_moment_sooner_does_not_win_by_that(playing):
    playing.cut_off(9.5, playing.ann, playing.bob)
    playing.cut_off(3, playing.bob)
    playing.wait(1)
    assert playing.ann.all(Result | Refusal) == []
    playing.cut_off(11, playing.bob)
    assert playing.ann.all(Result)[0].reward.verdict is Verdict.WIN


def test_a_server_that_stood_still_takes_nobody_for_away(playing):
    playing.now += 4
    playing.cut_off(1, playing.ann)
    assert playing.bob.all(RivalAway) == []


def test_against_the_computer_the_same_limit_holds(family):
    family.ann.send(Challenge(Strength.EASY))
    family.cut_off(10, family.ann)
    assert family.ann.all(Result) == []
    family.cut_off(1, family.ann)
    assert family.ann.all(Result)[0].ending is Ending.CUT_OFF


@pytest.mark.parametrize("away_before", [0, 5], ids=["not noticed yet", "noticed"])
def test_a_player_in_the_queue_is_matched_only_once_they_are_back(family, away_before):
    family.ann.send(Play())
    family.cut_off(away_before, family.ann)
    family.bob.send(Play())
    family.cut_off(4, family.ann)
    assert family.bob.all(MatchState) == []
    family.wait(2 * STEP)
    assert family.ann.all(MatchState)[0].rival.name == "Bob"


def test_a_player_who_is_away_holds_up_nobody_and_still_waits_afterwards(family):
    for phone in family.phones:
        phone.send(Play())
    family.cut_off(2, family.ann)
    assert family.bob.all(MatchState)[0].rival.name == "Cat"
    family.ann.resume()
    assert family.ann.told[-1] == Resumed("another player", 1)


def test_past_the_limit_a_player_waits_again_on_their_return(family):
    family.ann.send(Play())
    family.cut_off(11, family.ann)
    family.bob.send(Play())
    family.cut_off(30, family.ann)
    assert family.bob.all(MatchState) == []
    family.wait(2 * STEP)
    assert family.bob.all(MatchState)[0].rival.name == "Ann"
    assert family.ann.all(Refusal) == []


@pytest.mark.parametrize("seconds", [3, 11])
def test_a_cancel_that_follows_the_return_comes_before_any_match(family, seconds):
    family.ann.send(Play())
    family.cut_off(seconds, family.ann)
    family.bob.send(Play())
    family.ann.resume()
    assert family.ann.told[-1] == Resumed("another player", 1)
    family.cut_off(1, family.ann)
    family.ann.send(Cancel())
    family.wait(1)
    assert family.bob.all(MatchState) == []


def test_past_the_limit_the_account_can_play_elsewhere_and_the_first_page_is_told(family):
    family.ann.send(Play())
    family.cut_off(11, family.ann)
    family.cat.send(LogOut())
    family.cat.send(LogIn("Ann", PASSWORD))
    family.cat.send(Challenge(Strength.EASY))
    assert family.cat.all(MatchState)[0].you.name == "Ann"
    family.wait(STEP)
    assert "Ann is already playing" in family.ann.all(Refusal)[0].reason


def test_a_wait_that_ended_unheard_is_told_of_on_the_return(over):
    over.ann.send(Rematch())
    over.bob.send(Cancel())
    over.ann.told.clear()
    over.ann.resume()
    assert over.ann.all(Refusal | Resumed) == [Refusal("Bob has left."), Resumed("", 2)]


def test_a_rematch_stands_while_a_player_is_away_and_begins_once_they_are_back(over):
    over.ann.send(Rematch())
    over.bob.told.clear()
    over.cut_off(3, over.ann)
    over.bob.send(Rematch())
    over.cut_off(6, over.ann)
    assert over.bob.all(MatchState | RematchOffer | Refusal) == []
    over.wait(2 * STEP)
    assert over.bob.all(MatchState)[0].rival.name == "Ann"


def test_past_the_limit_the_rematch_is_gone_and_both_are_told_who_was_away(over):
    over.cut_off(11, over.ann)
    assert over.bob.all(RematchOffer) == [RematchOffer(False, "Ann was away too long.")]
    assert over.ann.all(RematchOffer) == [
        RematchOffer(False, "No rematch: you were away too long.")
    ]
    over.ann.told.clear()
    over.ann.resume()
    assert [type(reply) for reply in over.ann.told] == [
        Account,
        MatchState,
        Result,
        RematchOffer,
        Resumed,
    ]
    over.ann.send(Rematch())
    assert over.ann.told[-1] == Refusal("No rematch: you were away too long.")


def test_a_reloaded_result_learns_of_the_offer_again(over):
    over.bob.send(Rematch())
    over.ann.told.clear()
    over.ann.resume()
    assert over.ann.all(RematchOffer) == [RematchOffer(True, "Bob wants a rematch!")]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_network_does_each_result_is_paid_once_and_nobody_is_stuck(
    family, store, seed
):
    chance = random.Random(seed)
    for _ in range(120):
        phone = chance.choice(family.phones)
        phone.has_network ^= chance.random() < (0.15 if phone.has_network else 0.5)
        if phone.has_network:
            phone.send(chance.choice([Play(), Play(), Rematch(), Rematch(), Cancel(), GiveUp()]))
        free = [each for each in family.phones if not (each.has_network or each.session.running)]
        family.wait(chance.choice([0.5, 1, 4]))
        assert [each.name for each in free if each.session.running] == []
    family.cut_off(0, *family.phones)
    family.wait(64)
    for phone in family.phones:
        verdicts, account = (
            [each.reward.verdict for each in phone.all(Result)],
            store.load(phone.name),
        )
        assert verdicts
        assert account.wins == verdicts.count(Verdict.WIN)
        assert account.losses == verdicts.count(Verdict.LOSS)
        for request in (Cancel(), Challenge(Strength.EASY)):
            phone.send(request)
        assert phone.told[-1].rival.name == "Easy computer"
