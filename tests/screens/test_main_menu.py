import pytest

from snake_game.constants import PAGE_COLOR
from snake_game.look.skins import GREEN
from snake_game.look.themes import THEMES
from snake_game.screens.how_to_play import show_how_to_play
from snake_game.screens.main_menu import extra_choices, main_choices
from tests import fakes

FLOORS = {theme.floor[0] for theme in THEMES.values()}


def selected(player):
    (label,) = (text.text for text in player.items(fakes.Text) if text.color == PAGE_COLOR)
    return label


def test_arrows_and_letters_move_the_selection_round_the_menu(start):
    player = start()
    assert selected(player) == "Classic"
    player.press("Down", "s", "Down", "Left")
    assert selected(player) == "Levels"
    assert main_choices({})["Levels"].about in player.text
    player.press("W", "Up", "Up", "Up")
    assert selected(player) == "Exit"
    player.press("space")
    assert player.exit_code == 0


def test_the_mouse_selects_what_it_is_over(start):
    player = start()
    x, y = player.find("Duel").point
    player.mouse("<Motion>", (x, y + 8))
    player.click((290, 290))
    assert selected(player) == "Duel"


@pytest.mark.parametrize("label", [*main_choices({})][:-1] + [*extra_choices()][:-1])
def test_each_page_names_its_keys_and_esc_comes_back_to_the_same_button(start, label):
    player = start()
    if label in extra_choices():
        player.click("Extras")
    before = player.texts
    player.click(label)
    assert "Exit" not in player.texts
    assert player.texts != before
    assert {"Esc", "E"} <= set(player.texts)
    player.press("Escape")
    assert selected(player) == label


def test_how_to_play_shows_each_piece_beside_its_rule(start):
    player = start()
    player.click("Extras")
    player.click("How to play")
    for shape, name in [
        (GREEN.face.name, "Snake"),
        ("Fruit in play", "Fruit"),
        ("Moving fruit in play", "Moving fruit"),
        ("Monster in play", "Monster"),
        ("teleporter ring at rest", "Teleporters"),
    ]:
        (picture_x, picture_y), (x, y) = player.stamps(shape)[0].point, player.find(name).point
        assert picture_x < x
        assert abs(picture_y - y) < 20


def test_how_to_play_has_a_second_page_for_the_later_pieces(start):
    player = start(show_how_to_play)
    player.press("Right")
    assert {"Goal and stars", "Golden fruit", "Hunter", "Open edges"} <= set(player.texts)
    player.press("Left")
    assert "Wall" in player.texts
    assert "fill" not in player.text.lower()


def test_the_autopilot_can_be_watched_from_the_menu(start):
    player = start()
    player.click("Extras")
    player.click("Watch the autopilot")
    player.click("Hard")
    head = player.pictures("head")[0].middle
    player.wait(0.3)
    assert len(player.pictures("monster")) == 5
    assert player.pictures("head")[0].middle != head


def test_the_autopilot_plays_beside_the_menu_round_after_round(start, machine):
    machine(timer_beat=0.1)
    player = start()
    player.press("Down")
    floors, heads = set(), set()
    for _ in range(12):
        player.wait(5)
        heads.add(player.pictures("head")[0].middle)
        floors |= {fill.color for fill in player.items(fakes.Fill)} & FLOORS
    assert (len(heads) > 8, len(floors) > 1, selected(player)) == (True, True, "Hard")


def test_the_menu_leads_to_the_lectures_game(start, monkeypatch):
    started = []
    monkeypatch.setattr("snake_game.screens.lecture._start", lambda: started.append(True))
    player = start()
    player.click("Extras")
    player.click("The lecture's game")
    assert "python -m snake_game.main" in player.texts
    assert started == []
    player.press("Return")
    assert started == [True]
