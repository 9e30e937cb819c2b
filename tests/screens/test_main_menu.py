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
    assert selected(player) == "Campaign"
    assert main_choices({})["Campaign"].about in player.text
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


@pytest.mark.parametrize("label", sorted({*main_choices({}), *extra_choices()} - {"Exit", "Back"}))
def test_each_page_names_its_keys_and_esc_comes_back_to_the_same_button(start, label):
    player = start()
    if label not in main_choices({}):
        player.click("Extras")
    before = player.texts
    player.click(label)
    assert "Exit" not in player.texts
    assert player.texts != before
    assert {"Esc", "E"} <= set(player.texts)
    player.press("Escape")
    assert selected(player) == label


def test_the_editor_is_on_the_first_page_and_extras_repeats_nothing_of_that(start):
    player = start()
    assert "Level editor" in player.texts
    player.click("Extras")
    assert {*main_choices({}), "Your snake"} & set(player.texts) == {"Extras"}


def test_how_to_play_shows_each_piece_beside_its_rule(start):
    player = start()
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


def test_the_autopilot_plays_beside_the_menu_round_after_round(start, machine, monkeypatch):
    machine(timer_beat=0.1)
    monkeypatch.setattr("snake_game.screens.showcase.LAST_SCORE", 2)
    player, arenas, sizes = start(), set(), set()
    for _ in range(30):
        player.wait(1)
        arenas |= {snake.playfield for snake in player.turtles("Snake")}
        sizes.add(len(player.screen.turtles()))
    assert len(arenas) > 3
    assert max(sizes) < min(sizes) + 5
    assert selected(player) == "Classic"


def test_the_picture_shows_what_is_selected_and_nothing_of_what_was(start):
    def hover(label):
        x, y = player.find(label).point
        player.mouse("<Motion>", (x, y + 8))
        player.wait(0.1)
        floors = {fill.color for fill in player.items(fakes.Fill)} & FLOORS
        return floors, len(player.shapes("monster")) > 0, len(player.shapes("head Blue")) > 0

    player = start()
    assert hover("Hard") == ({THEMES["night"].floor[0]}, True, False)
    assert hover("Duel") == ({THEMES["pond"].floor[0]}, False, True)
    assert hover("Campaign") == ({THEMES["meadow"].floor[0]}, False, False)
    assert hover("More games") == (set(), False, False)
    assert len(player.stamps("cat")) == 1
    assert hover("Classic") == (set(), False, False)
    assert player.stamps("cat") == []


@pytest.mark.parametrize(("ups", "text"), [(2, "Snake 4"), (3, "Teleporters")])
def test_settings_and_how_to_play_are_on_the_first_page(start, ups, text):
    player = start()
    player.press(*["Up"] * ups, "Return")
    assert text in player.texts


def test_the_menu_leads_to_the_lectures_game(start, monkeypatch):
    started = []
    monkeypatch.setattr("snake_game.screens.lecture._start", lambda *words: started.append(words))
    player = start()
    player.click("Extras")
    player.click("The lecture's game")
    assert {"python -m snake_game.main", "python -m snake_game.main hard"} <= set(player.texts)
    assert started == []
    player.press("Return")
    assert started == [()]
    player.click("The lecture's game")
    player.press("h")
    assert started == [(), ("hard",)]
