import itertools
import random
from pathlib import Path

import pytest

from snake_game.core.grid import Cell
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.library import find_level, list_levels
from snake_game.core.storage.scores import titled_tables
from snake_game.look.themes import THEMES
from snake_game.screens.editor import edit_level
from snake_game.screens.editor.drawing import Drawing
from snake_game.screens.editor.user_input import UserInput
from snake_game.screens.figures import cells_between
from snake_game.ui.events import Action, KeyPress
from tests.boards import level_from, rows
from tests.screens.editor_player import (
    ROOM,
    board,
    cursor,
    drag,
    drawn,
    ringed,
    setting,
    settings,
    write_level,
)


@pytest.fixture
def editor(start):
    write_level("room")
    return start(edit_level, "room")


def test_a_new_level_can_be_played_at_once(start):
    editor = start(edit_level)
    assert "Playable" in editor.text
    editor.press("Return")
    assert "My level, speed 10" in editor.texts


def test_arrows_and_letters_move_the_cursor_and_it_stays_on_the_map(editor):
    editor.press("Up", "Left", "Right", "d", "D", "Down", "s", "w", "a")
    assert cursor(editor) == (2, 1)
    for _ in range(9):
        editor.hold("Right")
    assert cursor(editor) == (5, 1)
    assert "Column 6, row 2" in editor.texts


def test_space_places_a_wall_and_removes_it_but_not_by_being_held(editor):
    editor.hold("space")
    editor.press("space")
    assert drawn(editor)[0] == "#....."
    editor.press("space")
    assert drawn(editor) == rows(ROOM)


def test_each_piece_is_chosen_by_its_digit_or_a_click_and_the_counts_follow(editor):
    for digit in "3456":
        editor.press(digit, "space", "Right")
    editor.click("Teleporter")
    editor.press("space")
    assert drawn(editor)[0] == "ToFMT."
    assert settings(editor) == (10, 2, 1, 1, 6, 4)
    editor.press("Left", "Delete", "Left", "7", "space")
    assert drawn(editor)[0] == "To..T."
    assert settings(editor) == (10, 2, 0, 0, 6, 4)


def test_the_snake_is_moved_whole_in_the_heading_that_the_palette_shows(editor):
    editor.press("2", "r")
    assert "Snake, down" in editor.texts
    editor.press("Down", "Down", "space")
    assert drawn(editor) == rows("s..... s..... X..... .....o")
    editor.press("r")
    assert drawn(editor) == rows("...... ...... Xss... .....o")
    editor.click("Snake, left")
    assert drawn(editor) == rows("...... ...... X..... s....o")
    editor.press("space")
    assert drawn(editor) == rows("...... ...... ...... .....o")


def test_a_quick_drag_leaves_no_gap_and_is_undone_as_one(editor):
    drag(editor, (0, 0), (5, 0), (5, 2), (9, 2))
    assert drawn(editor) == rows("###### .ssX.# .....# .....o")
    drag(editor, (1, 0), (4, 0), button=3)
    assert drawn(editor)[0] == "#....#"
    editor.press("ctrl+z")
    assert drawn(editor)[0] == "######"
    editor.press("ctrl+z")
    assert drawn(editor) == rows(ROOM)


def test_a_line_in_any_direction_has_no_gap():
    for end in itertools.product(range(-6, 7), repeat=2):
        line = cells_between(Cell(0, 0), Cell(*end))
        assert line[0] == (0, 0)
        assert line[-1] == end
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in itertools.pairwise(line))


def test_the_mouse_paints_nothing_by_hovering_or_by_sliding_off_a_button(editor):
    drag(editor, (0, 3))
    editor.click("Fruit")
    editor.mouse("<B1-Motion>", board(editor).point(Cell(1, 0)))
    editor.mouse("<Motion>", board(editor).point(Cell(4, 2)))
    assert drawn(editor) == rows("...... .ssX.. ...... #....o")
    assert cursor(editor) == (4, 2)


def test_a_drag_carries_the_snake_over_pieces_and_lays_one_teleporter(editor):
    editor.press("2")
    drag(editor, (3, 1), (5, 3), (4, 2))
    editor.press("3")
    drag(editor, (0, 0), (4, 0))
    assert drawn(editor) == rows("T..... ...... ..ssX. .....o")


def test_a_click_lands_on_its_cell_in_a_resized_window(editor):
    editor.resize(1280, 720)
    drag(editor, (4, 2))
    assert drawn(editor)[2] == "....#."


def test_tab_reaches_the_speed_and_then_every_other_setting(editor):
    editor.press("Tab", "Up", "Up", "Down")
    assert settings(editor) == (11, 1, 0, 0, 6, 4)
    editor.press("Right", *["Right", "Up"] * 14)
    assert settings(editor) == (11, 2, 1, 1, 7, 5)
    later = ("Hunters", "Golden fruit", "Edges", "Goal", "Par", "Theme")
    assert [setting(editor, name) for name in later] == ["1", "yes", "wrap", "1", "10", "pond"]
    editor.press("Escape", "Down", "ctrl+s")
    assert cursor(editor) == (0, 1)
    saved = find_level("room")
    assert saved.speed == 11
    assert saved.counts["fruit"] == 2
    assert saved.counts["moving_fruit"] == 1
    assert saved.counts["monsters"] == 1
    assert saved.counts["hunters"] == 1
    assert saved.counts["golden_fruit"] == 1
    assert saved.wraps
    assert saved.goal == 1
    assert saved.par == 10
    assert saved.rows == rows("....... .ssX... ....... .....o. .......")


def test_a_setting_stops_at_its_limits_and_at_what_the_map_places(editor):
    editor.press("Tab", *["Up"] * 25, "Right", "Down", "Right", "Down")
    assert settings(editor) == (30, 1, 0, 0, 6, 4)
    editor.press(*["Left"] * 4, *["Down"] * 5, "Right", *["Down"] * 5)
    assert settings(editor)[-2:] == (4, 2)


def test_the_theme_is_set_shown_and_saved(editor):
    editor.press("Tab", "Left", "Left", "Left", "Down", "ctrl+s")
    assert "snow" in editor.texts
    assert tuple(shape.color for shape in editor.shapes("floor")) == THEMES["snow"].floor
    assert [level.level.theme for level in list_levels()][-1] == "snow"


def test_a_setting_has_buttons(editor):
    editor.click("+")
    assert settings(editor)[-1] == 5


def test_no_more_than_fifty_of_a_piece_can_be_drawn(start):
    editor = start(edit_level)
    editor.press("4")
    drag(editor, (0, 0), (24, 0), (24, 1), (0, 1), (0, 5))
    assert "".join(drawn(editor)).count("o") == settings(editor)[1] == 50


def test_shrinking_can_be_undone_and_growing_straight_back_loses_nothing(editor):
    editor.press(*["Right"] * 5, "Tab", "Left", "Left", "Down", "Down")
    assert drawn(editor) == rows(".... .ssX .... ....")
    editor.press("Up", "Up")
    assert drawn(editor) == rows(ROOM)
    editor.press("Down", "Right", "Down", "Tab")
    assert cursor(editor) == (3, 0)
    editor.press("ctrl+z", "ctrl+z")
    assert drawn(editor) == rows(ROOM)
    assert settings(editor) == (10, 1, 0, 0, 6, 4)


def test_a_map_grows_to_the_largest_size_and_is_all_on_the_page(editor):
    editor.press("Tab", "Left", *["Up"] * 40, "Left", *["Up"] * 60)
    assert drawn(editor) == tuple(row.ljust(60, ".") for row in rows(ROOM) + ("",) * 36)
    drag(editor, (59, 39))
    assert drawn(editor)[-1][-1] == "#"


def test_redo_makes_a_change_again_until_another_is_made(editor):
    editor.press("ctrl+z", "space", "Right", "space", "ctrl+z", "ctrl+z", "ctrl+y")
    assert drawn(editor)[0] == "#....."
    editor.press("Right", "space", "ctrl+y")
    assert drawn(editor)[0] == "#.#..."


def test_a_flaw_is_ringed_and_named_while_it_lasts(editor):
    editor.press("1")
    drag(editor, (4, 3), (4, 2), (5, 2))
    assert ringed(editor) == {(5, 3)}
    assert "Not playable: the snake cannot reach this fruit" in editor.text
    editor.press("space")
    assert ringed(editor) == set()
    assert "Playable" in editor.text


def test_the_flaw_under_the_cursor_is_the_one_that_is_named(editor):
    editor.press("3", "space", "Down", "Right", "Right", "Delete")
    assert "bent or broken" in editor.text
    editor.press("Up", "Left", "Left")
    assert "only one teleporter" in editor.text


def test_test_play_keeps_no_score_and_comes_back_to_the_drawing(editor):
    editor.press("4", "Down", *["Right"] * 4, "space", "Return", "Right")
    assert "Score: 1" in editor.text
    editor.wait(1)
    assert "You hit the wall" in editor.texts
    editor.press("Escape")
    assert drawn(editor)[1] == ".ssXo."
    assert cursor(editor) == (4, 1)
    editor.press("ctrl+z")
    assert drawn(editor) == rows(ROOM)
    assert titled_tables() == []


def test_test_play_of_an_unplayable_level_goes_to_the_flaw(editor):
    editor.press("3", "space", "Down", "Down", "Return")
    assert "To play it, mend this: there is only one teleporter" in editor.text
    assert cursor(editor) == (0, 0)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_drawn_can_be_saved_and_all_undone(seed):
    chance, first = random.Random(seed), level_from(ROOM)
    drawing = Drawing(first)
    desk = UserInput(drawing)
    keys = [*"1234567890rwasdplbfx", "tab", "space", "space", "esc", "delete", "ctrl+z", "ctrl+y"]
    for _ in range(300):
        desk.take_key(KeyPress(chance.choice(keys)), is_space_down=chance.random() < 0.3)
        for _ in range(chance.choice((0, 0, 0, 3))):
            cell = Cell(chance.randint(-1, 7), chance.randint(-1, 5))
            desk.take_mouse(chance.choice(list(Action)), cell)
        assert parse_level(format_level(drawing.level), Path("Test")).level == drawing.level
    for _ in range(600):
        drawing.undo()
    assert drawing.level == first
