"""The page that sets a duel up."""

import pytest

from snake_game.core.storage import settings
from snake_game.core.storage.players import current_player, player_names, rename_player, switch_to
from snake_game.screens.duel_setup import show_duel_menu
from tests.keeping import add_players


def value_of(player, row):
    return player.texts[player.texts.index(row) + 1]


def test_the_choices_start_a_duel_and_are_there_after_a_restart(start):
    player = start(show_duel_menu)
    player.press("Down", "Down", "Left", "Down", "Right", "Down", "Right", "Right", "Down", "Right")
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
    assert value_of(player, "Speed") == "6"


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
        {"seats": ["keys 1"] * 4, "level": "gone", "speed": 99, "people": "Ann"},
        {
            "seats": [[], {}, 1, None],
            "level": [],
            "speed": True,
            "people": [[1, 2], ["Bo", 2**70], 3],
        },
    ],
)
def test_stored_choices_that_cannot_be_used_give_way_to_the_defaults(start, stored):
    settings.change(duel=stored)
    player = start(show_duel_menu)
    assert [value_of(player, row) for row in ("Blue", "Level", "Speed")] == [
        "Arrows",
        "Quick game",
        "7",
    ]


def test_the_preview_shows_edges_that_wrap(start, home):
    (home / "levels").mkdir(parents=True)
    drawn = []
    for edges in ("wall", "wrap"):
        (home / "levels" / "mine.txt").write_text(f"edges: {edges}\nssX.....\n" + "........\n" * 5)
        settings.change(duel={"level": "mine"})
        drawn.append(len(start(show_duel_menu).canvas.items))
    assert drawn[1] > drawn[0]


def test_the_first_board_is_the_quick_games_and_tab_sets_it_up(start):
    player = start(show_duel_menu)
    player.press("Up", "Up", "Tab", "Right", "Down", "Right", "Return")
    assert "Large, 3 fruit, golden fruit." in player.text
    assert value_of(player, "Speed") == "8"
    player.press("Return")
    assert player.turtles("Snake")[0].playfield.grid.width == 29


def test_a_click_on_the_board_sets_it_up_and_the_duel_keeps_its_own_speed(start):
    player = start(show_duel_menu)
    player.press("Up", "Right")
    player.click((162, 54))
    player.press("Left", "Escape")
    assert "Small, 3 fruit" in player.text
    assert value_of(player, "Speed") == "8"


def test_the_command_plays_on_classic_whatever_is_set_up(start):
    settings.change(quick={"size": "small"}, duel={"level": "quick/"})
    assert start("duel").turtles("Snake")[0].playfield.level.name == "Classic"


def people_on(player):
    return [value_of(player, "Green"), value_of(player, "Blue")]


@pytest.fixture
def ann_and_bob(start):
    add_players("Bob", "Cy", "Ann")
    player = start(show_duel_menu)
    player.press("Down", "Tab", "Return")
    return player


def test_people_are_chosen_and_called_by_their_names(ann_and_bob):
    assert people_on(ann_and_bob) == ["Ann", "Bob"]
    ann_and_bob.press("Return", "w")
    ann_and_bob.wait_for("Ann and Bob hit the wall.")


def test_a_seat_is_remembered_and_follows_a_rename(ann_and_bob, start):
    rename_player("Bob", "Robert")
    settings.close()
    assert people_on(start(show_duel_menu)) == ["Ann", "Robert"]


@pytest.mark.parametrize(("playing", "people"), [("Bob", ["Bob", "Ann"]), ("Cy", ["Cy", "Bob"])])
def test_the_first_person_is_whoever_is_playing(ann_and_bob, start, playing, people):
    switch_to(playing)
    assert people_on(start(show_duel_menu)) == people


def test_tab_on_the_first_seat_changes_who_is_playing(ann_and_bob):
    ann_and_bob.press("Up", "Tab", "Down", "Return")
    assert people_on(ann_and_bob) == ["Bob", "Ann"]
    assert current_player().name == "Bob"


def test_a_computer_in_the_first_seat_moves_the_current_player_on(ann_and_bob):
    ann_and_bob.press("Up", "Left", "Left")
    assert people_on(ann_and_bob) == ["Strong computer", "Ann"]
    ann_and_bob.press("Right", "Right")
    assert people_on(ann_and_bob) == ["Ann", "Bob"]


def test_a_guest_gets_a_name_but_becomes_no_player(ann_and_bob):
    ann_and_bob.click("Blue")
    ann_and_bob.click("A guest")
    ann_and_bob.press(*"ann", "Return")
    assert "Ann has the first seat." in ann_and_bob.texts
    ann_and_bob.press("a", "Return")
    assert people_on(ann_and_bob) == ["Ann", "anna"]
    assert "anna" not in player_names()


def test_a_name_can_be_taken_off_a_seat(ann_and_bob):
    ann_and_bob.press("Tab", "Escape")
    assert people_on(ann_and_bob) == ["Ann", "Bob"]
    ann_and_bob.press("Tab", "End", "Return")
    assert people_on(ann_and_bob) == ["Ann", "Arrows"]
