import pytest

from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import settings
from snake_game.screens.play.round import play_level
from tests import fakes
from tests.boards import level_from

LARGEST = level_from("ssXo" + "." * 56 + (" " + "." * 60) * 39)


def test_f11_fills_the_display_in_play_and_goes_back(play):
    game = play(CLASSIC, "Right", "F11")
    game.tick()
    assert game.canvas.size == (1280, 720)
    assert game.screen.xscale == 20 / 17
    assert game.head == (40, 0)
    assert game.pictures("head")[0].size == pytest.approx(9, abs=1)
    assert game.canvas.fonts[next(iter(game.canvas.fonts))] > 14
    game.press("F11")
    assert game.canvas.size == (600, 600)
    assert game.screen.xscale == 1


@pytest.mark.parametrize("size", [(420, 420), (777, 1013), (1900, 700)])
def test_at_any_size_a_cell_is_whole_pixels_and_a_click_lands(start, size):
    player = start()
    player.resize(*size)
    cell = player.screen.xscale * 20
    assert cell == pytest.approx(round(cell))
    assert 0 <= min(size) - 30 * cell < 30
    player.click("Hard")
    assert "Hard, speed 10" in player.texts


def test_the_window_widens_for_the_largest_level_and_still_fits_a_small_display(start):
    player = start(play_level, LARGEST)
    assert player.canvas.size == (760, 600)
    assert player.screen.xscale == 1
    corners = [point for fill in player.items(fakes.Fill) for point in fill.outline]
    assert all(abs(x) <= 400 and abs(y) <= 300 for x, y in corners)


def test_a_window_that_the_player_has_sized_keeps_that_size(start):
    player = start(play_level, LARGEST)
    player.resize(700, 500)
    player.press("Up", "Return")
    assert player.canvas.size == (700, 500)
    assert player.screen.xscale * 800 <= 700


def test_the_window_widens_where_the_player_put_it_and_stays_on_the_display(start):
    player = start()
    editor_button = player.find("Level editor").point
    for left, widened in [(300, 70), (20, 0), (660, 220), (-1000, -1230)]:
        player.canvas.corner = (left, 55)
        player.click(editor_button)
        assert player.canvas.corner == (widened, 55)
        assert player.canvas.size == (1060, 600)
        player.press("Escape")


def test_leaving_full_screen_on_a_narrower_page_gives_that_pages_size(start):
    player = start("edit")
    player.press("F11", "Escape", "F11")
    assert player.canvas.size == (600, 600)


@pytest.mark.parametrize("restored", [(600, 600), (742, 600)], ids=["as it was", "stretched"])
def test_leaving_full_screen_in_the_editor_gives_its_own_size_and_stores_none(start, restored):
    player = start()
    player.press("F11")
    player.click("Level editor")
    player.canvas.windowed_size = restored
    player.press("F11")
    assert player.canvas.size == (1060, 600)
    player.close_window()
    assert settings.current() == settings.Settings()


def test_a_chosen_size_that_the_editor_has_to_stretch_comes_back_and_stays_stored(start):
    player = start()
    player.resize(500, 500)
    player.click("Level editor")
    assert player.canvas.size == (742, 500)
    player.press("Escape")
    assert player.canvas.size == (500, 500)
    assert settings.current().window_size == [500, 500]


def test_a_window_that_is_no_longer_maximised_takes_each_pages_shape_again(start):
    player = start()
    player.resize(1280, 690)
    player.click("Level editor")
    player.resize(742, 600)
    assert player.canvas.size == (1060, 600)
    assert settings.current().window_size == []


def test_the_second_half_of_a_double_click_does_not_land_on_the_next_page(start):
    player = start()
    player.click("Level editor")
    player.mouse("<Double-Button-1>", (0, 100))
    assert "Unsaved changes" not in player.texts
    player.click("+")
    player.mouse("<Double-Button-1>", (0, 100))
    player.press("ctrl+z")
    assert "Unsaved changes" in player.texts


def test_a_window_enlarged_by_windows_still_fits_a_small_display(start, machine):
    machine(system="win32", dpi=144)
    assert start().canvas.size[1] < 720 - 80
