import random

import pytest

from snake_game.arcade.moles.constants import LATE_HIT_SECONDS
from snake_game.arcade.moles.rules.account import Account, Reward, Verdict
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, Kind, Match, MatchState, Side
from snake_game.arcade.moles.rules.tempo import plan_moles
from snake_game.core.dice import Dice
from tests.arcade.moles.players import STEADY_MOLES

ANN, BOB = 0, 1


pytestmark = pytest.mark.usefixtures("steady")


class Game:
    def __init__(self, plan=STEADY_MOLES):
        players = (Account("Ann", equipped=tuple(Item)), Account("Bob", equipped=tuple(Item)))
        self.match, self.time = Match(players, plan), -1.5

    def state(self, seat):
        return self.match.state(seat, self.time)

    def mole(self, seat):
        return self.state(seat).moles[-1]

    def rise(self):
        self.time += 1.5
        assert self.match.advance(self.time)

    def hit(self, seat, after=0.0):
        mole = self.mole(seat)
        self.match.swing(seat, mole.hole, mole.number, self.time + after)
        return self.state(seat).you

    def use(self, seat, item, after=0.0):
        self.match.use(seat, item, self.time + after)
        return self.state(seat).you

    def score(self, moles, *seats):
        for _ in range(moles):
            self.rise()
            for seat in seats:
                self.hit(seat)


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def charged(game):
    """Both have hit eleven moles."""
    game.score(11, ANN, BOB)
    return game


def test_a_state_has_the_time_both_names_and_the_players_own_items():
    match = Match((Account("Ann", equipped=(Item.BOMB,)), Account("Bob")), STEADY_MOLES)
    assert match.state(ANN, -2) == MatchState(-2, (), (Item.BOMB,), Side("Ann"), Side("Bob"))
    assert match.state(BOB, -1) == MatchState(-1, (), (), Side("Bob"), Side("Ann"))


def test_a_hit_gives_a_point_and_energy_to_the_one_who_hit(game):
    game.rise()
    assert game.hit(ANN).score == 1
    assert game.state(ANN).you.energy == 10
    assert game.state(BOB).you.score == 0
    assert game.state(BOB).rival.score == 1


def test_a_mole_is_hit_only_once(game):
    game.rise()
    game.hit(ANN)
    assert game.hit(ANN).score == 1


@pytest.mark.parametrize(("too_late_by", "score"), [(0, 1), (0.01, 0)])
def test_a_mole_is_up_for_seven_tenths_and_a_swing_may_take_a_moment_to_arrive(
    game, too_late_by, score
):
    game.rise()
    assert game.hit(ANN, after=0.7 + LATE_HIT_SECONDS + too_late_by).score == score


def test_energy_stops_at_100(charged):
    assert charged.state(ANN).you.score == 11
    assert charged.state(ANN).you.energy == 100


def test_a_swing_at_an_empty_hole_blocks_the_mallet_for_three_tenths(game):
    game.rise()
    game.match.swing(ANN, game.mole(ANN).hole % 9 + 1, 1, 0)
    assert game.hit(ANN, after=0.29).score == 0
    assert game.hit(ANN, after=0.3).score == 1


def test_there_is_nothing_to_hit_before_the_first_mole(game):
    game.match.swing(ANN, 7, 1, 0)
    assert game.state(ANN).you.score == 0


def test_a_bomb_is_the_next_mole_and_only_that(charged):
    charged.use(ANN, Item.BOMB)
    assert charged.mole(BOB).kind is Kind.PLAIN
    charged.rise()
    assert charged.mole(ANN).kind == Kind.PLAIN
    assert charged.mole(BOB).kind == Kind.BOMB
    charged.rise()
    assert charged.hit(BOB).hearts == 3
    assert charged.state(BOB).you.score == 12


def test_two_bombs_are_the_next_two_moles(charged):
    charged.use(ANN, Item.BOMB)
    assert charged.use(ANN, Item.BOMB).energy == 0
    charged.score(3, BOB)
    assert charged.state(BOB).you.hearts == 1
    assert charged.state(BOB).you.score == 12


def test_the_third_bomb_that_is_hit_knocks_out_even_the_leader(game):
    game.score(1, BOB)
    for hearts in (2, 1, 0):
        assert game.match.ending is None
        game.score(5, ANN, BOB)
        game.use(ANN, Item.BOMB)
        game.rise()
        assert game.hit(BOB).hearts == hearts
    assert game.match.ending is Ending.KNOCKOUT
    assert game.match.reward(ANN) == Reward(Verdict.WIN, 45, 35)
    assert game.match.reward(BOB) == Reward(Verdict.LOSS, 16, 16)


def test_a_freeze_stops_the_mallet_for_three_seconds(charged):
    assert charged.use(ANN, Item.FREEZE, after=0.25).energy == 20
    charged.score(2, BOB)
    assert charged.hit(BOB, after=0.24).score == 11
    assert charged.hit(BOB, after=0.25).score == 12


def test_a_bomb_that_the_player_had_not_seen_yet_costs_no_heart(charged):
    charged.use(ANN, Item.BOMB)
    charged.rise()
    charged.match.swing(BOB, charged.mole(BOB).hole, 0, charged.time)
    assert charged.state(BOB).you.hearts == 3


def test_a_shield_defuses_a_bomb_that_is_on_its_way(charged):
    charged.use(ANN, Item.BOMB)
    charged.use(BOB, Item.SHIELD)
    charged.rise()
    assert charged.hit(BOB).score == 12


def test_a_shield_defuses_a_bomb_that_is_up(charged):
    charged.use(ANN, Item.BOMB)
    charged.rise()
    charged.use(BOB, Item.SHIELD)
    assert charged.hit(BOB).hearts == 3
    assert charged.state(BOB).you.score == 11


def test_a_shield_thaws_a_freeze(charged):
    charged.use(ANN, Item.FREEZE)
    charged.rise()
    charged.use(BOB, Item.SHIELD)
    assert charged.hit(BOB).score == 12


@pytest.mark.parametrize(("attack", "energy"), [(Item.BOMB, 50), (Item.FREEZE, 20)])
@pytest.mark.parametrize(("after", "is_harmed"), [(4.9, False), (5, True)])
def test_a_shield_lasts_five_seconds(charged, attack, energy, after, is_harmed):
    shielded = charged.use(BOB, Item.SHIELD)
    assert charged.use(ANN, attack, after).energy == energy
    assert (charged.state(BOB).you != shielded) is is_harmed


def test_a_bomb_that_rises_just_as_the_shield_ends_costs_a_heart(charged):
    charged.use(ANN, Item.BOMB)
    charged.use(BOB, Item.SHIELD, after=1)
    charged.time += 4.5
    charged.rise()
    assert charged.hit(BOB).hearts == 2


def test_health_gives_one_heart_back(charged):
    charged.use(ANN, Item.BOMB)
    charged.score(1, BOB)
    assert charged.use(BOB, Item.HEALTH).hearts == 3
    assert charged.state(BOB).you.energy == 0


def test_health_is_not_wasted_on_three_hearts(charged):
    assert charged.use(ANN, Item.HEALTH).hearts == 3
    assert charged.state(ANN).you.energy == 100


@pytest.mark.parametrize(
    ("hits", "ann", "bob"),
    [
        (1, Reward(Verdict.LOSS, 1, 1), Reward(Verdict.WIN, 32, 22)),
        (2, Reward(Verdict.DRAW, 2, 2), Reward(Verdict.DRAW, 2, 2)),
        (3, Reward(Verdict.WIN, 33, 23), Reward(Verdict.LOSS, 2, 2)),
    ],
)
def test_when_time_is_up_the_scores_decide(game, hits, ann, bob):
    game.score(hits, ANN)
    game.score(2, BOB)
    game.match.advance(60)
    assert game.match.reward(ANN) == ann
    assert game.match.reward(BOB) == bob


def test_nothing_changes_a_match_that_is_over(charged):
    charged.rise()
    charged.match.leave(BOB)
    charged.match.leave(ANN)
    assert charged.hit(ANN).score == 11
    assert charged.use(ANN, Item.BOMB).energy == 100
    assert not charged.match.advance(60)
    assert charged.match.reward(ANN) == Reward(Verdict.WIN, 41, 31)
    assert charged.match.reward(BOB) == Reward(Verdict.LOSS, 0, 0)


@pytest.mark.parametrize("seed", range(10))
def test_random_play_keeps_every_figure_in_its_range(seed):
    game, chance = Game(plan_moles(Dice(seed))), random.Random(seed)
    for tenths in range(601):
        game.time, seat = tenths / 10, chance.choice([ANN, BOB])
        game.match.advance(game.time)
        if chance.random() < 0.8 and game.state(seat).moles:
            side = game.hit(seat)
        else:
            side = game.use(seat, chance.choice(list(Item)))
        assert 0 <= side.energy <= 100
        assert 0 <= side.hearts <= 3
        assert side.streak <= side.score
    verdicts = {game.match.reward(seat).verdict for seat in (ANN, BOB)}
    assert game.match.ending
    assert verdicts in ({Verdict.DRAW}, {Verdict.WIN, Verdict.LOSS})


def test_a_well_aimed_hit_that_arrives_late_costs_nothing(game):
    game.score(2, ANN)
    game.rise()
    late = game.mole(ANN)
    game.rise()
    game.match.swing(ANN, late.hole, late.number, game.time)
    assert game.state(ANN).you == Side("Ann", 2, energy=20, streak=2, hits=2)
    assert game.hit(ANN).streak == 3


def test_from_the_third_in_a_row_each_miss_costs_a_point_until_a_hit(game):
    def miss():
        game.rise()
        game.match.swing(ANN, 1, 0, game.time)
        return game.state(ANN).you.score

    game.score(2, ANN)
    assert [miss() for _ in range(5)] == [2, 2, 1, 0, 0]
    game.score(1, ANN)
    assert [miss() for _ in range(3)] == [1, 1, 0]
