"""Every list answers the same keys."""

import pytest

from snake_game.core.storage.players import player_names
from snake_game.screens.duel_setup import show_duel_menu
from snake_game.screens.high_scores import show_high_scores
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.looks import show_looks
from snake_game.screens.players import show_players
from snake_game.screens.puzzles import show_puzzles
from snake_game.screens.quick.page import show_quick
from snake_game.screens.replays import show_replays
from snake_game.screens.settings import show_settings
from tests import fakes
from tests.keeping import add_players, keep_round

PAGES = {
    "menu": None,
    "levels": pick_levels,
    "players": show_players,
    "high scores": show_high_scores,
    "replays": show_replays,
    "puzzles": show_puzzles,
    "looks": show_looks,
    "settings": show_settings,
    "duel": show_duel_menu,
    "quick game": show_quick,
}


@pytest.fixture(params=PAGES)
def page(request, start):
    add_players("Ann", "Bo")
    for score in (1, 2, 3):
        keep_round(score)
    return start(PAGES[request.param]) if PAGES[request.param] else start()


def after(player, *keys):
    """What the page shows after those keys. A selection is a filled box or a frame."""
    player.press(*keys)
    return {(fill.color, *fill.outline) for fill in player.items(fakes.Fill)}


def test_home_and_end_go_to_the_ends_and_a_fresh_arrow_goes_round(page):
    first = after(page, "Home")
    assert after(page, "End") != first
    assert after(page, "Home") == first
    assert after(page, "Up") != first
    assert after(page, "s") == first


def test_a_held_arrow_goes_on_and_stops_at_the_end_as_the_page_keys_do(page):
    first, bottom = after(page, "Home"), after(page, "Up")
    assert after(page, *["Prior"] * 4) == first
    for _ in range(40):
        page.hold("Down")
    page.release("Down")
    assert after(page) == bottom
    assert after(page, "Home", *["Next"] * 4) == bottom


def test_the_wheel_moves_a_row(page):
    second, first = after(page, "Home", "Down"), after(page, "Home")
    page.mouse("<Button-5>", (0, 0))
    assert after(page) == second
    page.mouse("<Button-4>", (0, 0))
    assert after(page) == first


@pytest.mark.parametrize("point", [(-150, 100), (-60, 175), (70, 115)])
def test_the_wheel_goes_to_the_end_and_stays_there_whatever_lies_under_the_mouse(page, point):
    bottom = after(page, "Home", "Up")
    page.press("Home")
    for _ in range(40):
        page.mouse("<Button-5>", point)
    assert after(page) == bottom
    page.mouse("<Button-5>", point)
    assert after(page) == bottom


@pytest.mark.parametrize("key", ["BackSpace", "Delete"])
def test_either_key_that_deletes_removes_a_player_and_space_chooses_one(start, key):
    add_players("Ann", "Bo")
    page = start(show_players)
    page.press("Home", key)
    assert player_names() == ["Bo", "Player"]
    page.press("space")
    assert not page.is_running
