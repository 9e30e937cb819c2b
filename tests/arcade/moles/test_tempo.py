"""The moles of a real match, and what they are worth."""

import statistics
from itertools import pairwise

import pytest

from benchmarks.moles_economy import matches_before_each_item
from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, Kind, Match
from snake_game.arcade.moles.rules.strengths import Strength
from snake_game.arcade.moles.rules.tempo import PlannedMole, plan_moles
from snake_game.core.dice import Dice
from tests.arcade.moles.players import STEADY_MOLES
from tests.arcade.moles.test_match import ANN, BOB, Game

PLANS = [plan_moles(Dice(seed)) for seed in range(20)]


def up_at(plan, time):
    return [mole for mole in plan if mole.rises_at <= time < mole.sinks_at]


def test_the_tempo_rises_from_easy_to_frantic_and_keeps_no_beat():
    for plan in PLANS:
        first, middle, last = ([m for m in plan if m.rises_at // 20 == part] for part in range(3))
        assert len(first) < len(middle) < len(last) > 2 * len(first)
        assert plan[0].rises_at == 0
        assert plan[0].seconds == 1.2
        assert round(plan[-1].seconds, 1) == 0.8
        gaps = [second.rises_at - first.rises_at for first, second in pairwise(plan)]
        assert any(gap > 1.5 * before for before, gap in pairwise(gaps))
        assert 57 < plan[-1].sinks_at < 60


def test_up_to_three_moles_are_up_at_once_each_in_a_hole_of_its_own():
    for plan in PLANS:
        crowds = [up_at(plan, mole.rises_at) for mole in plan]
        assert max(map(len, crowds)) == 3
        assert all(len({mole.hole for mole in crowd}) == len(crowd) for crowd in crowds)
        assert {mole.hole for mole in plan} == set(range(1, 10))


def test_about_one_mole_in_25_is_golden():
    assert 0.03 < statistics.mean(mole.is_golden for plan in PLANS for mole in plan) < 0.05


def test_both_players_get_the_same_moles_until_time_is_up():
    match, seen = Match((Account("Ann"), Account("Bob")), PLANS[0]), {}
    for tenths in range(-30, 600):
        match.advance(tenths / 10)
        moles = match.state(ANN, tenths / 10).moles
        assert moles == match.state(BOB, tenths / 10).moles
        seen |= {mole.number: (mole.hole, mole.kind is Kind.GOLDEN) for mole in moles}
    assert list(seen.values()) == [(mole.hole, mole.is_golden) for mole in PLANS[0]]
    assert match.ending is None
    match.advance(60)
    assert match.ending is Ending.TIME_UP


def test_three_moles_at_once_are_hit_in_any_order_and_a_golden_one_gives_five():
    game = Game([PlannedMole(0, 1, 1), PlannedMole(0, 1, 2, is_golden=True), PlannedMole(0, 1, 3)])
    game.rise()
    for number in (3, 1, 2):
        game.match.swing(ANN, number, number, 0.5)
    assert [mole.points for mole in game.state(ANN).moles] == [1, 5, 1]
    assert game.state(ANN).you.score == 7
    assert game.state(ANN).you.energy == 15


def test_the_moles_that_a_stall_has_passed_over_do_not_rise():
    game = Game()
    game.time = 28.5
    game.rise()
    assert [mole.number for mole in game.state(ANN).moles] == [21]


def test_a_streak_doubles_the_points_after_ten_hits_and_triples_them_after_twenty():
    game, points = Game(), []
    for _ in range(35):
        game.score(1, ANN)
        points.append(game.mole(ANN).points)
    assert points == [1] * 10 + [2] * 10 + [3] * 15
    assert game.state(BOB).rival.score == sum(points)


def test_a_miss_or_a_bomb_ends_a_streak_and_a_mole_that_gets_away_does_not():
    game = Game()
    game.score(12, ANN, BOB)
    game.rise()
    assert game.hit(BOB).streak == 13
    game.match.swing(BOB, 1, 0, game.time)
    assert game.state(ANN).you.streak == 12
    assert game.state(BOB).you.streak == 0
    game.score(1, ANN)
    game.use(BOB, Item.BOMB)
    assert game.state(ANN).you.streak == 13
    game.score(1, ANN)
    assert game.state(ANN).you.streak == 0


@pytest.mark.parametrize("end", [lambda match: match.leave(BOB), lambda match: match.advance(60)])
@pytest.mark.parametrize(("hits", "pay"), [(1, (0, 0)), (9, (0, 0)), (10, (40, 45))])
def test_a_match_pays_nothing_until_a_player_has_ten_points(end, hits, pay):
    game = Game(STEADY_MOLES)
    game.score(hits, ANN)
    end(game.match)
    assert game.match.reward(ANN) == Reward(Verdict.WIN, *pay)


@pytest.mark.parametrize(("hits", "gold"), [(0, 0), (9, 9), (10, 25)])
def test_a_loser_who_has_ten_points_gets_fifteen_gold_more(hits, gold):
    game = Game()
    game.score(hits, BOB)
    game.score(11, ANN)
    game.match.advance(60)
    assert game.match.reward(BOB) == Reward(Verdict.LOSS, hits, gold)


def test_an_average_player_buys_the_second_item_in_about_five_matches_and_all_in_about_twenty():
    careers = [matches_before_each_item(Strength.NORMAL, Dice(seed)) for seed in range(3)]
    first, second, _, last = map(statistics.mean, zip(*careers, strict=True))
    assert first == 0
    assert second == pytest.approx(5, abs=1.5)
    assert last == pytest.approx(20, abs=4)
