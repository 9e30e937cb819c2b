import pytest

from snake_game.core.grid import Cell
from snake_game.core.levels.library import find_level
from snake_game.screens.editor.drawing import new_level
from snake_game.screens.editor.map_view import MAP_AREA
from snake_game.ui.board import board_in
from tests.display.real_game import xdotool
from tests.screens.editor_player import write_level

pytestmark = pytest.mark.display


def pixel_of(game, cell):
    x, y = board_in(MAP_AREA, new_level("").grid).point(Cell(*cell))
    seen = game.seen
    return round(seen["origin"][0] + x * seen["scale"]), round(
        seen["origin"][1] - y * seen["scale"]
    )


def open_editor(launch, *arguments):
    game = launch("edit", *arguments)
    game.wait_until(lambda: "Test play" in game.texts and game.seen["size"][0] > 600)
    return game


def test_a_level_is_drawn_tried_saved_and_played(launch):
    game = open_editor(launch, "maze")
    game.press("Right", "space", "Tab", "Up", "Up", "Tab", "Return")
    game.wait_for("maze, speed 12")
    game.press("Escape")
    game.wait_for("Unsaved changes")
    game.press("ctrl+s")
    game.wait_for("Saved as maze.txt")
    assert game.close_window() == (0, "")
    assert find_level("maze").rows[0].startswith(".#.")
    launch("play", "maze").wait_for("maze, speed 12")


def test_a_quick_drag_in_full_screen_paints_and_erases_the_right_cells(launch):
    game = open_editor(launch, "maze")
    game.press("F11")
    game.wait_until(
        lambda: game.seen["scale"] > 1 and game.seen["origin"][1] == game.seen["size"][1] // 2
    )
    for button, first, last in ((1, (2, 3), (20, 3)), (3, (5, 3), (7, 3))):
        xdotool("mousemove", *pixel_of(game, first), "mousedown", button)
        xdotool("mousemove", *pixel_of(game, last), "mouseup", button)
    game.click("Save")
    game.wait_for("Saved as maze.txt")
    assert find_level("maze").rows[3] == "..###...#############...."


def test_unplayable_work_survives_closing_the_window(launch):
    game = open_editor(launch)
    game.press("3", "space")
    game.wait_for("only one teleporter")
    assert game.close_window() == (0, "")
    game = open_editor(launch)
    game.wait_for("Here is your unsaved work")
    game.press("Right")
    game.wait_for("only one teleporter")


def test_a_held_space_draws_and_the_autopilot_offers_a_goal(launch):
    game = open_editor(launch, "maze")
    # The pause is long enough for the system to repeat the key.
    xdotool("keydown", "space", "sleep", 0.8, "key", "Right", "Right", "keyup", "space")
    game.press("Right", "v")
    game.wait_for("it scored", seconds=90)
    game.press("Return", "ctrl+s")
    game.wait_for("Saved as maze.txt")
    level = find_level("maze")
    assert level.rows[0][:4] == "###."
    assert 0 < level.goal < level.par


def test_a_level_goes_from_one_game_to_another_by_the_clipboard(launch, tmp_path, monkeypatch):
    def open_picker():
        game = launch()
        game.click("Levels")
        game.wait_for("Paste a level")
        return game

    write_level("Zoë's room")
    level, game = find_level("Zoë's room"), open_picker()
    game.press("Up", "ctrl+c")
    game.wait_for("Copied")
    monkeypatch.setenv("SNAKE_GAME_HOME", str(tmp_path / "friend"))
    friend = open_picker()
    friend.press("ctrl+v")
    friend.wait_for("Added Zoë's room")
    assert find_level("Zoë's room") == level
