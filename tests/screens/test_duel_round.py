"""How a duel's round begins, and what is said at its end."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from snake_game.constants import PAGE_COLOR
from snake_game.core.grid import Cell
from snake_game.core.levels.level import CLASSIC
from snake_game.game import duel
from snake_game.game.events import Cause
from snake_game.look.skins import SKINS
from snake_game.screens.play.duel import DuelRound
from snake_game.screens.play.page import RoundPage
from tests.boards import Round, level_from
from tests.fakes import Fill, Text
from tests.test_duel import COUNT, heads

STARTS = ((-160, -40), (160, 40))
## A row of the map, its snake from the head on, and what is said of one and of two that die so.
FATES = {
    Cause.WALL: ("...#...........", [2, 1, 0], "hit the wall", "hit the wall"),
    Cause.MONSTER: ("...M#..........", [2, 1, 0], "met a monster", "met a monster"),
    Cause.TAIL: ("...............", [2, 1, 3, 4], "ran into itself", "ran into themselves"),
}


@pytest.fixture
def game(start, whole_steps):
    return Round(start("duel", "--seed", 1), CLASSIC)


def tags(game):
    return {text.text: text for text in game.items(Text) if text.color == PAGE_COLOR}


def arrow(game, skin):
    (fill,) = (each for each in game.items(Fill) if each.color == skin.color and is_arrow(each))
    return fill.outline[1]


def is_arrow(fill):
    return len(set(fill.outline)) == 3


def test_one_persons_key_starts_a_count_in_which_nobody_moves(game):
    game.press("w")
    for number in "321":
        assert f"Get ready: {number}" in game.texts
        assert heads(game) == STARTS
        assert set(tags(game)) == {"W A S D", "Arrows"}
        game.wait(0.705)
    assert heads(game) == ((-160, -20), (140, 40))
    assert not tags(game)
    assert not any(map(is_arrow, game.items(Fill)))


def test_each_tag_and_arrow_follows_its_snake_to_the_next_start(game):
    for side in (-1, 1):
        assert tags(game)["W A S D"].point[0] * side > 100
        assert tags(game)["Arrows"].point[0] * side < -100
        assert arrow(game, SKINS[0])[0] * side > 100
        game.press("s")
        game.wait_for("Next round")
        game.press("Return")


def test_in_the_count_the_last_key_that_is_not_backwards_holds_and_the_arrow_shows_it(game):
    game.press("w")
    up = arrow(game, SKINS[0])
    game.press("d", "w", "s", "a")
    assert arrow(game, SKINS[0])[1] < up[1] - 30
    game.wait(COUNT + 0.1)
    assert game.head == (-160, -80)


def test_a_key_that_is_held_since_the_last_round_steers_once_another_person_starts(game):
    game.press("s")
    game.wait_for("Next round")
    game.hold("Up")
    game.press("Return", "a")
    game.wait(COUNT)
    assert heads(game) == ((140, 40), (-160, -20))


def test_the_count_can_be_paused(game):
    game.press("w", "space")
    game.wait(5)
    assert "Paused" in game.texts
    assert heads(game) == STARTS
    game.press("space")
    game.wait(1.21)
    assert game.head == (-160, -20)


def test_a_person_alone_is_pointed_out_and_waits_for_no_count(start, whole_steps):
    game = Round(start("duel", "--computer", "--seed", 1), CLASSIC)
    assert set(tags(game)) == {"You", "Computer"}
    game.press("w")
    assert game.head == (-160, -20)


@pytest.mark.parametrize("level", ["classic", "pond", "moon"])
def test_four_tags_lie_on_the_page_and_apart(start, level):
    boxes = [tag.box for tag in tags(start("duel", "--players", 4, "--level", level)).values()]
    assert len(boxes) == 4
    for one, other in combinations(boxes, 2):
        assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
    assert all(-238 < bottom < top < 260 for _, bottom, _, top in boxes)


def play_out(start, causes):
    """Four snakes, of which the first die of those causes in the first move."""
    fates = [FATES[cause] for cause in causes] + [("." * 15, [2, 1, 0])] * (4 - len(causes))
    level = level_from(f" {'#' * 15} ".join(fate[0] for fate in fates))
    starts = [[Cell(column, 2 * row) for column in fate[1]] for row, fate in enumerate(fates)]

    def page(window):
        players = dict(zip(SKINS, range(4), strict=True))
        names = {skin: skin.name for skin in SKINS}
        DuelRound(RoundPage(window, level, 1, starts, SKINS), players, names, Counter()).play(1)

    game = start(page)
    game.press("d")
    game.wait(COUNT + 0.2)
    return game


@pytest.mark.parametrize("causes", [*combinations_with_replacement(FATES, 3), (*FATES, Cause.WALL)])
def test_every_death_is_explained(start, whole_steps, causes):
    text = play_out(start, causes).text
    assert ("Pink wins the round" if len(causes) == 3 else "A draw") in text
    for cause in set(causes):
        *others, last = (
            skin.name for skin, each in zip(SKINS, causes, strict=False) if each is cause
        )
        one, several = FATES[cause][2:]
        assert (
            f"{', '.join(others)} and {last} {several}." if others else f"{last} {one}."
        ) in text


def test_the_deaths_are_explained_when_time_is_up_too(start, whole_steps, monkeypatch):
    monkeypatch.setattr(duel, "DUEL_MOVES", 1)
    text = play_out(start, [Cause.WALL, Cause.TAIL]).text
    assert "Time is up: most fruit wins. Green hit the wall. Blue ran into itself." in text


@pytest.mark.parametrize(
    "keys", [(), ("Return",), ("Return", "Up"), ("Return", "Up", "space")], ids=str
)
def test_once_a_round_is_won_esc_asks_before_it_drops_the_match(game, keys):
    game.press("Down")
    game.wait_for("wins the round")
    game.press(*keys, "Escape")
    assert "The match will be lost." in game.texts
    game.press("Escape")
    assert "The match will be lost." not in game.texts
    assert "Exit" not in game.texts
    assert ("Paused" in game.texts) == ("Up" in keys)
    game.press("Escape", "y")
    assert "Exit" in game.texts


def test_esc_asks_nothing_once_the_match_is_decided(start, whole_steps):
    game = start("duel", "--computer", "--speed", 30, "--seed", 1)
    while "New match" not in game.texts:
        game.press("Return", "Down")
        game.wait_for("wins the")
    game.press("Escape")
    assert "Exit" in game.texts
