import os
from dataclasses import replace

import pytest

from snake_game.core.grid import Cell
from snake_game.core.levels.drafts import list_drafts
from snake_game.core.levels.level import CLASSIC, Tile
from snake_game.core.levels.library import BUNDLED_FOLDER, find_level, levels_folder, open_level
from snake_game.core.storage.autosave import autosave
from snake_game.screens.editor import edit_level, editing
from snake_game.screens.editor.open_level import OpenLevel
from snake_game.screens.level_picker import pick_levels
from tests.boards import rows
from tests.screens.editor_player import ROOM, board, drag, drawn, write_level
from tests.waiting import soon


@pytest.fixture(autouse=True)
def quick_drafts(monkeypatch):
    monkeypatch.setattr(editing, "autosave", lambda save, seconds: autosave(save, seconds / 20))


def saved_names():
    return sorted(file.name for file in levels_folder().glob("*"))


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


def test_a_level_opened_by_a_new_name_is_saved_under_it_with_no_question(start):
    editor = start("edit", "maze")
    editor.press("space")
    editor.wait(2)
    editor.press("ctrl+s")
    assert "Saved as maze.txt." in editor.text
    assert find_level("maze").rows == drawn(editor)
    assert saved_names() == ["maze.txt"]
    assert list_drafts() == []


def test_a_level_with_no_name_asks_for_one_once_and_e_can_be_typed(start):
    editor = start(edit_level)
    editor.press("ctrl+s")
    editor.type("Zoë's maze")
    editor.press("Return", "space", "ctrl+s")
    assert saved_names() == ["Zoë's maze.txt"]
    assert find_level("zoë's maze").rows[0].startswith("#")


def test_saving_keeps_the_notes_and_the_file_that_was_opened(start, tmp_path):
    file = tmp_path / "elsewhere.txt"
    file.write_text(f"A title\nspeed: 7\nAuthor: me\n{ROOM}")
    start(edit_level, str(file)).press("space", "ctrl+s")
    level = open_level(file)
    assert level.notes == ("A title", "Author: me")
    assert level.speed == 7
    assert level.rows[0] == "#....."
    assert saved_names() == []


def test_an_unplayable_level_is_saved_with_a_warning_and_opens_again(start):
    editor = start(edit_level, "maze")
    editor.press("3", "space", "ctrl+s")
    assert "Saved as maze.txt, though it cannot be played yet." in editor.text
    assert drawn(start(edit_level, "maze"))[0].startswith("T")


@pytest.mark.parametrize(
    "name", ["classic", "pond", str(BUNDLED_FOLDER / "Pond.txt")], ids=range(3)
)
def test_a_bundled_level_is_saved_as_a_copy(start, name):
    original = find_level(name)
    editor = start(edit_level, name)
    editor.press("Tab", "Up", "ctrl+s", "Return")
    copy = f"{original.name} copy"
    assert find_level(copy) == replace(original, name=copy, speed=original.speed + 1)
    assert find_level(name) == original


@pytest.mark.parametrize(
    ("name", "reason"),
    [("a:b", "Windows allows none of"), ("CON", "for a device"), ("../x", "Windows allows none")],
)
def test_a_name_that_windows_cannot_store_is_refused_and_the_drawing_kept(
    start, home, name, reason
):
    editor = start(edit_level, name)
    editor.press("space", "ctrl+s")
    assert reason in editor.text
    editor.press("Return")
    assert reason in editor.text
    editor.press("Escape", "Escape")
    assert list(home.parent.rglob("*.txt")) == []
    editor = start(edit_level)
    editor.press("ctrl+s", *"ok", "Return")
    assert find_level("ok").rows[0].startswith("#")
    assert list_drafts() == []


def test_a_bundled_name_is_refused(start):
    editor = start(edit_level)
    editor.press("F2", *"classic", "Return")
    assert "Classic comes with the game" in editor.text
    assert find_level("classic") == CLASSIC


def test_replacing_another_level_asks_first_whatever_the_case(start):
    write_level("room")
    editor = start(edit_level)
    editor.press("ctrl+s", *"ROOM", "Return", "Return")
    assert "Replace room?" in editor.texts
    editor.press("Escape")
    assert find_level("room").rows == rows(ROOM)
    editor.press("ctrl+s", *"ROOM", "Return", "y")
    assert find_level("room").rows == drawn(editor)
    assert saved_names() == ["room.txt"]


def test_a_level_that_appeared_while_drawing_is_not_replaced_unasked(start):
    editor = start(edit_level, "room")
    write_level("room")
    editor.press("ctrl+s")
    assert "Replace room?" in editor.texts


def test_a_file_that_was_changed_since_the_work_began_is_not_replaced_unasked(start):
    os.utime(write_level("room"), (1_000_000, 1_000_000))
    start(edit_level, "room").press("space", "Escape")
    write_level("room", f"speed: 3\n{ROOM}")
    editor = start(edit_level, "room")
    editor.press("ctrl+s")
    assert "changed outside this editor" in editor.text
    editor.press("Escape")
    editor.press("F2", "Return")
    assert "changed outside this editor" in editor.text
    editor.press("Escape")
    assert find_level("room").speed == 3
    editor.press("ctrl+s", "y", "Right", "space", "ctrl+s")
    assert find_level("room").rows[0] == "##...."


def test_a_file_in_the_working_folder_does_not_hide_unsaved_work(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start(edit_level, "notes").press("space", "Escape")
    (tmp_path / "notes").write_text("Buy milk")
    start(edit_level).press("ctrl+s")
    assert find_level("notes").rows[0].startswith("#")
    assert (tmp_path / "notes").read_text() == "Buy milk"


def test_taking_the_name_of_other_unsaved_work_asks_first(start):
    start(edit_level, "first").press("space")
    editor = start(edit_level, "second")
    editor.press("F2", *"first", "Return")
    assert "Replace first?" in editor.texts


def test_save_as_leaves_the_first_file_as_it_was(start):
    write_level("room")
    editor = start(edit_level, "room")
    editor.press("space", "F2", *"hall.txt", "Return", "Right", "space", "ctrl+s")
    assert find_level("room").rows[0] == "......"
    assert find_level("hall").rows[0] == "##...."


@pytest.mark.usefixtures("full_disk")
def test_a_failed_save_says_why_and_keeps_the_drawing_and_the_file(start):
    file = write_level("room")
    editor = start(edit_level, "room")
    editor.press("space", "ctrl+s")
    assert "No space left on device" in editor.text
    editor.press("Return")
    assert drawn(editor)[0] == "#....."
    assert "Unsaved changes" in editor.texts
    assert file.read_text() == ROOM


WAYS_OUT = {
    "Esc": lambda editor: editor.press("Escape"),
    "E": lambda editor: editor.press("e"),
    "close": lambda editor: editor.close_window(),
    "Ctrl+C": lambda editor: editor.send_signal(),
    "close while naming": lambda editor: (editor.press("F2"), editor.close_window()),
}


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_unplayable_work_survives_and_is_what_the_editor_opens_next(start, way_out):
    editor = start(edit_level)
    editor.press("3", "space")
    drawing = drawn(editor)
    WAYS_OUT[way_out](editor)
    assert not editor.is_running
    editor = start(edit_level)
    assert drawn(editor) == drawing
    assert "Here is your unsaved work" in editor.text


def first_rows_of_drafts():
    return sorted(draft.level.rows[0][:6] for draft in list_drafts())


@pytest.mark.parametrize("key", ["Return", "F2", "ctrl+r"])
def test_work_reaches_the_disk_during_test_play_and_behind_a_card(start, key):
    start(edit_level).press("space", key)
    assert soon(lambda: first_rows_of_drafts() == ["#....."])


def test_work_reaches_the_disk_though_the_player_is_never_still(start):
    editor = start(edit_level)
    editor.press("space", "Down")

    def draw_on_and_look():
        editor.press("space")
        return first_rows_of_drafts() == ["#....."]

    assert soon(draw_on_and_look)


def other_window(name, row):
    """A second editor's work, as the fake screen has room for only one."""
    opened = OpenLevel(name)
    opened.drawing.paint([Cell(column, 0) for column in row], Tile.WALL)
    opened.keep()
    return opened


def test_saving_a_new_level_leaves_the_new_level_of_another_window(start):
    editor = start(edit_level)
    other_window("My level", [5])
    editor.press("space", "ctrl+s", *"first", "Return", "Escape")
    assert find_level("first").rows[0].startswith("#.....")
    assert drawn(start(edit_level))[0].startswith(".....#")


def test_two_windows_on_one_level_each_keep_their_work_and_the_picker_offers_both(start):
    write_level("room")
    editor = start(edit_level, "room")
    other_window("room", [5])
    editor.press("space", "Escape")
    picker, found = start(pick_levels), []
    picker.press("Up")
    assert {"* room", "* room (2)"} <= set(picker.texts)
    picker.press("Return")
    found.append(drawn(picker)[0])
    picker.press("Escape", "Tab")
    found.append(drawn(picker)[0])
    assert sorted(found) == ["#.....", ".....#"]
    picker.press("ctrl+s")
    assert find_level("room").rows[0] == found[1]
    assert first_rows_of_drafts() == [found[0]]


def test_a_window_that_drops_what_it_took_over_does_not_drop_it_for_an_open_one(start):
    write_level("room")
    first = other_window("room", [5])
    start(edit_level, "room").press("ctrl+r", "y", "Escape")
    first.keep()
    assert first_rows_of_drafts() == [".....#"]


def test_work_that_went_on_after_another_window_took_it_over_is_kept(start):
    write_level("room")
    first = other_window("room", [5])
    editor = start(edit_level, "room")
    first.drawing.paint([Cell(4, 0)], Tile.WALL)
    first.keep()
    editor.press("space", "Escape")
    assert first_rows_of_drafts() == ["#....#", "....##"]


def test_a_title_in_the_ansi_code_page_survives_a_draft_and_a_save(start, capsys):
    file, title = write_level("room"), "Größe, café".encode("cp1252")
    file.write_bytes(title + ROOM.encode())
    start(edit_level, "room").press("space", "Escape")
    start(edit_level).press("ctrl+s")
    assert file.read_bytes().splitlines()[0] == title
    picker = start(pick_levels)
    picker.press("Up")
    assert "Gr??e, caf?" in picker.texts
    picker.press("Return")
    assert "room, speed 10" in picker.texts
    start("levels")
    assert "Gr??e, caf?" in capsys.readouterr().out


@pytest.mark.parametrize("buttons", [["Save"], ["Save as", "Cancel"], ["Unsaved changes"]])
def test_a_slip_of_the_mouse_after_a_click_beside_the_map_paints_nothing(start, buttons):
    write_level("room")
    editor = start(edit_level, "room")
    drag(editor, (5, 0))
    for button in buttons:
        editor.click(button)
    editor.mouse("<B1-Motion>", board(editor).point(Cell(0, 3)))
    assert drawn(editor) == (".....#", *rows(ROOM)[1:])


def test_each_level_keeps_its_own_unsaved_work(start, tmp_path):
    write_level("room")
    (tmp_path / "room.txt").write_text(ROOM)
    pieces = {"room": "4", str(tmp_path / "room.txt"): "5", "Hard": "6", "new": "3"}
    for name, digit in pieces.items():
        start(edit_level, name).press(digit, "space")
    assert [drawn(start(edit_level, name))[0][0] for name in pieces] == list("oFMT")
    assert find_level("room").rows == rows(ROOM)


def test_starting_a_new_level_keeps_the_work_on_the_last(start):
    editor = start(edit_level)
    editor.press("space", "ctrl+n")
    assert "My level 2" in editor.texts
    editor.press("4", "space")
    assert [drawn(start(edit_level, name))[0][0] for name in ("my level", "my level 2")] == list(
        "#o"
    )


def test_unsaved_work_outlives_the_file_that_it_came_from(start, tmp_path):
    file = tmp_path / "room.txt"
    file.write_text(ROOM)
    start(edit_level, str(file)).press("space", "Escape")
    file.write_text("sped: 8")
    assert drawn(start(edit_level))[0] == "#....."
    file.unlink()
    start(edit_level).press("ctrl+s")
    assert find_level("room").rows[0] == "#....."
    assert list_drafts() == []


def test_revert_asks_and_then_drops_the_unsaved_work(start):
    write_level("room")
    start(edit_level, "room").press("space")
    editor = start(edit_level, "room")
    editor.press("ctrl+r", "Escape")
    assert drawn(editor)[0] == "#....."
    editor.press("ctrl+r", "y")
    assert drawn(editor) == rows(ROOM)
    editor.press("Escape")
    assert list_drafts() == []


def test_looking_at_a_level_writes_nothing(start, home):
    start(edit_level, "pond").press("Down", "Escape")
    assert not home.exists()


@pytest.mark.usefixtures("full_disk")
def test_work_that_cannot_be_kept_is_not_left_unasked_and_goes_to_the_terminal(start, capsys):
    write_level("room")
    editor = start(edit_level, "room")
    editor.press("space")
    assert soon(lambda: editor.wait(1) or "Unsaved work cannot be kept" in editor.text)
    editor.press("Escape")
    assert "No space left on device" in editor.text
    editor.press("Escape")
    assert drawn(editor)[0] == "#....."
    editor.close_window()
    assert "#.....\n.ssX..\n" in capsys.readouterr().err


def test_a_refused_file_opens_with_the_reason_and_is_mended_only_by_a_save(start):
    file = write_level("room", text := "theme: dessert\nspeed 4\nssX..\n...o\n.....")
    editor = start("edit", "room")
    assert "room.txt:1: theme cannot be 'dessert'" in editor.text
    editor.press("Return")
    assert drawn(editor) == rows("ssX.. ...o. .....")
    assert "Save to mend the file" in editor.texts
    editor.press("Escape")
    assert (file.read_text(), list_drafts()) == (text, [])
    editor = start("edit", "room")
    editor.press("Return", "ctrl+s")
    assert "Saved" in editor.texts
    assert (open_level(file).speed, open_level(file).notes) == (4, ("Note: theme: dessert",))


def test_a_file_with_no_map_is_refused_and_left_alone(start, capsys):
    file = write_level("room", "sped: 8")
    assert start("edit", "room").exit_code == 1
    assert capsys.readouterr().err.startswith(f"{file}:1: ")
    assert file.read_text() == "sped: 8"


def test_a_map_from_another_game_opens_with_its_unknown_cells_marked_to_be_mended(start):
    file = write_level("Theirs", "*....\n.....\n..P.o\n")
    player = start("edit", file)
    assert "unknown character '*' in column 1" in player.text
    assert len(player.pictures("unknown")) == 2
    player.press("Delete", "Escape")
    player = start("edit", file)
    player.press("Down", "Down", "Right", "Right")
    assert "unknown character 'P' in column 3" in player.text
    player.press("2", "space", "ctrl+s")
    assert open_level(file).rows == rows("..... ..... ssX.o")
