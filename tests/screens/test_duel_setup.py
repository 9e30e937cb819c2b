"""The page that sets a duel up."""

import pytest

from snake_game.core.storage import settings
from snake_game.screens.duel_setup import show_duel_menu


def value_of(player, row):
    return player.texts[player.texts.index(row) + 1]


def test_the_choices_start_a_duel_and_are_there_after_a_restart(start):
    player = start(show_duel_menu)
    player.press("Down", "Down", "Left", "Down", "Right", "Down", "Right", "Down", "Right")
    settings.close()
    player = start(show_duel_menu)
    rows = ("Green", "Blue", "Orange", "Pink", "Level", "Speed")
    values = ["W A S D", "Arrows", "Strong computer", "I J K L", "Hard", "11"]
    assert [value_of(player, row) for row in rows] == values
    player.click("Start")
    assert "Orange Strong computer Pink I J K L" in player.text
    player.press("Escape")
    assert value_of(player, "Level") == "Hard"


def test_the_mouse_changes_a_row_either_way(start):
    player = start(show_duel_menu)
    player.click("Arrows")
    assert value_of(player, "Blue") == "I J K L"
    player.click((-150, player.find("Speed").point[1]))
    assert value_of(player, "Speed") == "9"


def test_one_snake_is_no_duel(start):
    player = start(show_duel_menu)
    player.press("Left", "Return")
    assert "needs two snakes" in player.text


@pytest.mark.parametrize(
    ("text", "error"), [("ssX.\n....", "has room for one snake"), ("sped: 8", "mine.txt")]
)
def test_a_level_of_ones_own_that_is_small_or_broken_says_so(start, home, text, error):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "mine.txt").write_text(text)
    player = start(show_duel_menu)
    player.press("Up", "Up", "Left", "Return")
    assert error in player.text


@pytest.mark.parametrize(
    "stored",
    [
        {"seats": ["keys 1"] * 4, "level": "gone", "speed": 99},
        {"seats": [[], {}, 1, None], "level": [], "speed": True},
    ],
)
def test_stored_choices_that_cannot_be_used_give_way_to_the_defaults(start, stored):
    settings.change(duel=stored)
    player = start(show_duel_menu)
    assert [value_of(player, row) for row in ("Blue", "Level", "Speed")] == [
        "Arrows",
        "Classic",
        "10",
    ]


def test_the_preview_shows_edges_that_wrap(start, home):
    (home / "levels").mkdir(parents=True)
    drawn = []
    for edges in ("wall", "wrap"):
        (home / "levels" / "mine.txt").write_text(f"edges: {edges}\nssX.....\n" + "........\n" * 5)
        settings.change(duel={"level": "mine"})
        drawn.append(len(start(show_duel_menu).canvas.items))
    assert drawn[1] > drawn[0]
