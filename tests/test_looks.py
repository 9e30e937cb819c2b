"""What stars open: the card of a clear, and the snake's looks."""

import math
from itertools import combinations, product

import pytest

from snake_game.core.color import channels
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.library import bundled_level
from snake_game.core.replays.replay import Ending
from snake_game.core.storage.players import rename_player, switch_to
from snake_game.core.storage.progress import stars_of
from snake_game.look.skins import BLUE, GREEN, SKINS
from snake_game.look.wardrobe import LOOKS, choose_look, duel_skins
from snake_game.screens.looks import show_looks
from snake_game.screens.play.duel import play_matches
from tests.keeping import add_players, keep_clear, keep_replay, replay_of
from tests.test_look import SIGHTS
from tests.tour import FIRST_CLEAR, left_before_its_end


def worn(player):
    """The names of the heads that move."""
    return sorted({shape.name.removeprefix("head ") for shape in player.shapes("head")})


def test_two_looks_are_free_and_a_locked_one_says_what_opens_it(start):
    player = start(show_looks)
    player.press("Right", "Return", "Right", "Return")
    assert "Earn 5 more stars to open Orange." in player.texts
    assert len(player.stamps("padlock")) == len(LOOKS) - 2
    assert worn(start("hard")) == ["Blue"]


def test_stars_open_a_look_which_the_mouse_chooses(start):
    keep_clear(STAGES[0], 3, 9), keep_clear(STAGES[1], 2, 9)
    player = start()
    player.click("L")
    assert "Player has 5 stars." in player.texts
    player.click("Orange")
    assert abs(player.find("Yours").point[0] - player.find("Orange").point[0]) < 1
    assert worn(start("hard")) == ["Orange"]


def test_only_the_best_clear_of_each_of_our_levels_counts():
    keep_clear(STAGES[0], 2, 9), keep_clear(STAGES[0], 1, 99)
    for facts in ({}, {"belongs_to": "daily 2026-12-31"}, {"ends_at_goal": True}):
        keep_replay(replay_of(9, Ending.GOAL, level=bundled_level("Pond"), **facts), stars=3)
    keep_replay(replay_of(1, Ending.GOAL, ends_at_goal=True, belongs_to="puzzle Mine"), stars=3)
    assert stars_of("Player") == 2


@pytest.mark.parametrize(
    "command", [["hard"], ["campaign", 1], ["daily"], ["play", "Pond", "--autopilot"]]
)
def test_the_look_shows_everywhere_but_on_classic(start, command):
    choose_look(LOOKS[-1])
    assert worn(start(*command)) == ["Rainbow"]
    assert worn(start("classic")) == ["Green"]


@pytest.mark.parametrize("command", [[], ["campaign"]])
def test_the_still_snakes_of_the_menus_wear_it_too(start, command):
    choose_look(LOOKS[-1])
    player = start(*command)
    assert player.stamps("head Rainbow at rest")
    assert player.stamps("head Green at rest") == []


def test_a_look_is_its_players_under_any_name(start):
    switch_to("Ann"), choose_look(LOOKS[1]), rename_player("Ann", "Anna"), switch_to("Bo")
    assert worn(start("hard")) == ["Green"]
    switch_to("Anna")
    assert worn(start("hard")) == ["Blue"]


def test_in_a_duel_people_have_their_names_and_their_looks(start):
    for name in ("Ann", "Bo"):
        add_players(name), choose_look(LOOKS[-1])
    names = {0: "Ann", 1: "Bo"}
    player = start(play_matches, HARD, {GREEN: 0, BLUE: 1}, 1, names)
    assert worn(player) == ["Blue", "Rainbow"]
    assert "Ann W A S D Bo Arrows" in player.text
    player.press("Up")
    player.wait_for("wins the round")
    assert {"Ann wins the round", "Bo wins the round"} & set(player.texts)
    assert worn(start(play_matches, CLASSIC, {GREEN: 0, BLUE: 1}, 1, names)) == ["Blue", "Green"]


def test_the_duel_command_calls_the_first_person_by_the_players_name(start):
    switch_to("Зоя")
    assert "Зоя W A S D Blue Arrows" in start("duel", "--players", 2).text


def test_whatever_four_players_have_chosen_no_two_snakes_share_a_colour():
    seat_of = {look.skin: look.seat for look in LOOKS}
    for looks in product([None, *LOOKS], repeat=3):
        skins = duel_skins(list(zip(SKINS, (*looks, None), strict=True)))
        assert len({seat_of[skin] for skin in skins}) == 4
        assert not looks[0] or skins[0] == looks[0].skin


def seen_color(color, sight):
    """CIE's L*a*b*, as that eye sees it."""
    linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in channels(color)]
    seen = [max(0, min(1, sum(a * b for a, b in zip(row, linear, strict=True)))) for row in sight]
    to_xyz = ((0.434, 0.376, 0.19), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
    x, y, z = (sum(a * b for a, b in zip(row, seen, strict=True)) ** (1 / 3) for row in to_xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other, sight):
    """How far two bodies' colours lie apart, on average across their width."""

    def color_at(skin, share):
        return seen_color([color for width, color in skin.stripes if width > share][-1], sight)

    shares = [(step + 0.5) / 25 for step in range(20)]
    return sum(math.dist(color_at(one, at), color_at(other, at)) for at in shares) / len(shares)


@pytest.mark.parametrize("sight", SIGHTS.values(), ids=SIGHTS)
def test_any_two_snakes_of_a_duel_differ_in_head_stripes_and_colour_to_every_eye(sight):
    for one, other in combinations(LOOKS, 2):
        if one.seat != other.seat:
            one, other = one.skin, other.skin
            assert one.head.parts[0][0] != other.head.parts[0][0]
            assert [share for share, _ in one.stripes] != [share for share, _ in other.stripes]
            assert difference(one, other, sight) > 20, (one.name, other.name)


def test_the_stars_of_a_clear_arrive_one_by_one_and_a_new_look_is_named(start):
    keep_clear(STAGES[4], 2, 9)
    left_before_its_end(FIRST_CLEAR, "campaign Clover")[0]()
    player, counts = start("continue"), []
    player.press("space")
    player.wait_for("Cleared")
    for _ in range(20):
        counts.append(len(player.stamps("earned star")))
        player.wait(0.1)
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3]
    assert "New look: Orange! Press L in the menu." in player.texts
    assert player.count_frames(2) < 15
