import sqlite3
import sys
from dataclasses import replace

import pytest

from snake_game.core.levels.drafts import list_drafts
from snake_game.core.levels.library import (
    bundled_level,
    find_level,
    levels_folder,
    own_source,
    save_level,
)
from snake_game.core.renaming import rename_level
from snake_game.core.storage import database, settings
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.scores import table_of, titled_tables, top
from snake_game.screens.editor import edit_level
from snake_game.screens.level_picker import pick_levels
from tests.boards import level_from
from tests.keeping import keep_round, keep_score
from tests.screens.editor_player import ROOM, drawn, write_level
from tests.screens.test_level_picker import details
from tests.waiting import soon


def own_files():
    return sorted(file.name for file in levels_folder().glob("*"))


def scores_of(level):
    return [record.score for record in top(table_of(level))]


@pytest.fixture
def picker(start):
    """With the player's one level, room, selected."""
    write_level("room", f"Four walls\nAuthor: Kim{ROOM}")
    picker = start(pick_levels)
    picker.press("Up")
    return picker


def test_ctrl_c_copies_a_level_that_ctrl_v_adds_for_a_friend(picker, start, tmp_path, monkeypatch):
    level = find_level("room")
    picker.press("Right", "ctrl+c")
    assert picker.is_running
    assert "Copied" in picker.text
    message = picker.canvas.clipboard
    monkeypatch.setenv("SNAKE_GAME_HOME", str(tmp_path / "friend"))
    friend = start(pick_levels)
    friend.paste(message)
    assert details(friend)[:2] == ["room", "Added room."]
    assert find_level("room") == level
    friend.press("Up", "Down")
    assert {"Four walls", "By Kim"} <= set(details(friend))


def test_the_largest_level_can_be_pasted_with_a_click(picker):
    picker.canvas.clipboard = "\n".join(["ssX".ljust(60, "."), *["." * 60] * 39])
    picker.click("Paste a level")
    assert len(find_level("Shared level").rows) == 40


def test_pasting_something_else_says_why_and_adds_nothing(picker):
    picker.press("ctrl+v")
    assert "no text on the clipboard" in picker.text
    picker.press("Return")
    assert details(picker)[0] == "room"
    assert own_files() == ["room.txt"]


def test_ctrl_c_stops_the_game_again_once_a_level_is_played(picker):
    picker.press("Return", "ctrl+c")
    assert picker.exit_code == 130


def test_a_renamed_level_keeps_its_scores_its_unsaved_work_and_its_speed(picker, start):
    level = replace(find_level("room"), speed=12)
    keep_score(7, table=table_of(level))
    picker.press("Right", "Right", "Tab", "space", "Escape", "F2", *"hall", "Return")
    assert {"hall", "12", "Best: 7, Player"} <= set(details(picker))
    assert own_files() == ["hall.txt"]
    assert scores_of(level) == []
    assert [draft.address for draft in list_drafts()] == ["hall"]
    editor = start(edit_level, "hall")
    editor.press("ctrl+s")
    assert find_level("hall").rows[0] == "#....."


@pytest.mark.parametrize(
    ("name", "reason"),
    [("ABC", "Another level is called abc"), ("pond", "comes with"), ("a/b", "Windows allows")],
)
def test_a_name_that_is_taken_or_cannot_be_stored_is_refused(picker, name, reason):
    write_level("abc")
    picker.press("F2", *name, "Return")
    assert reason in picker.text
    picker.press("Escape")
    assert own_files() == ["abc.txt", "room.txt"]


def test_a_renamed_level_is_still_the_last_one_played_and_the_duels(picker):
    settings.change(last_level="room", duel={"level": "room", "speed": 4})
    picker.press("F2", *"hall", "Return")
    assert settings.current().last_level == "hall"
    assert settings.current().duel == {"level": "hall", "speed": 4}


def test_a_level_can_be_renamed_to_another_case(picker):
    picker.press("F2", *"ROOM", "Return")
    assert "Renamed" in picker.text
    # Wine's own rename leaves the case as it was.
    assert own_files() == ["ROOM.txt"] or (sys.platform, own_files()) == ("win32", ["room.txt"])


def test_a_level_keeps_its_name_while_its_scores_cannot_follow(picker, home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    reader = sqlite3.connect(home / "scores.db", isolation_level=None)
    keep_score(7, table=table_of(find_level("room")))
    reader.execute("BEGIN")
    reader.execute("SELECT * FROM rounds").fetchall()
    picker.press("F2", *"hall", "Return")
    reader.close()
    assert "is locked" in picker.text
    assert own_files() == ["room.txt"]
    assert scores_of(find_level("room")) == [7]


def test_a_file_with_a_bundled_name_takes_only_its_own_scores_along(start):
    own = find_level(str(write_level("Pond")))
    keep_score(3, table=table_of(own))
    keep_score(9, table=table_of(find_level("Pond")))
    start(pick_levels).press("Up", "F2", *"pool", "Return")
    assert scores_of(find_level("pool")) == [3]
    assert scores_of(find_level("Pond")) == [9]


def test_deleting_asks_first_and_can_be_undone_even_after_a_restart(picker, start):
    text = (levels_folder() / "room.txt").read_text()
    picker.press("Tab", "space", "Escape", "Delete", "Return", "Escape")
    assert own_files() == ["room.txt"]
    picker.click("Delete")
    picker.press("y")
    assert "Deleted room. Ctrl+Z brings it back." in picker.texts
    assert own_files() == []
    assert list_drafts() == []
    picker = start(pick_levels)
    picker.click("Undelete")
    assert details(picker)[:2] == ["room", "room is back."]
    assert (levels_folder() / "room.txt").read_text() == text
    assert "Undelete" not in picker.texts
    picker.press("Tab")
    assert drawn(picker)[0] == "#....."


def test_undeleting_goes_back_in_order_and_replaces_nothing(picker):
    keep_score(7, table=table_of(find_level("room")))
    picker.press("Delete", "y")
    picker.paste(f'Snake level "room"\nspeed: 3\nfruit: 2{ROOM}')
    picker.press("Delete", "y", "ctrl+z", "ctrl+z")
    assert "another level is called room now" in picker.text
    picker.press("Return", "F2", *"slow", "Return", "ctrl+z")
    assert find_level("slow").speed == 3
    assert find_level("room").speed == 10
    assert scores_of(find_level("room")) == [7]


def test_work_that_was_never_saved_can_be_deleted_and_brought_back(start):
    start(edit_level, "sketch").press("space")
    picker = start(pick_levels)
    picker.press("Up", "Delete", "y")
    assert list_drafts() == []
    picker.press("ctrl+z")
    assert "* sketch" in picker.texts


def test_a_bundled_level_is_neither_renamed_nor_deleted(start):
    picker = start(pick_levels)
    for key, news in (("F2", "Only a level that you have saved"), ("Delete", "cannot be deleted")):
        picker.press(key)
        assert news in picker.text


def test_one_key_opens_the_folder_of_the_levels(start, opened_folders):
    picker = start(pick_levels)
    picker.press("ctrl+o")
    assert opened_folders == [levels_folder().resolve()]
    assert levels_folder().is_dir()
    assert "Your levels are in" in picker.text


def test_the_level_and_its_speed_are_remembered_until_the_editor_sets_another(picker, start):
    picker.press("Right", "Return")
    picker = start(pick_levels)
    assert {"room", "11"} <= set(details(picker))
    picker.press("Tab", "Tab", "Down", "ctrl+s", "Escape", "Escape")
    assert "9" in details(picker)


def test_a_level_that_shares_a_name_and_a_map_with_ours_shares_none_of_its_rounds(start):
    ours = bundled_level("Moon")
    keep_round(9, level=ours, belongs_to="daily 2026-12-31")
    save_level(replace(ours, speed=5), levels_folder() / "Moon.txt")
    own = replace(find_level("Moon"), speed=ours.speed)
    keep_round(4, level=own)
    assert [title for title, _ in titled_tables()] == ["Moon (own), speed 9", "Moon, speed 9"]
    start(pick_levels).press("Up", "F2", *"Mine", "Return")
    assert scores_of(ours) == [9]
    assert scores_of(replace(own, name="Mine")) == [4]
    assert [row.level for row in rounds_of("Player")] == ["Mine", "Moon"]


def test_a_level_that_is_renamed_while_another_window_plays_it_keeps_that_windows_rounds(play):
    level = level_from("ssXo.o# .......")
    save_level(level, levels_folder() / "Test.txt")
    game = play(level, "Right")
    assert soon(lambda: scores_of(level))
    rename_level(own_source("Test"), "Lane")
    game.wait_for("GAME OVER")
    game.press("g", "plus", "minus", "Right", "Up")
    game.wait_for("GAME OVER")
    ((title, rows),) = titled_tables()
    assert title == "Lane, speed 10"
    assert [row.score for row in rows] == [2, 1]


def test_a_new_level_under_a_name_that_was_given_up_starts_with_no_scores(picker):
    for score, name in enumerate(("hall", "attic"), start=1):
        keep_score(score, table=table_of(find_level("room")))
        rename_level(own_source("room"), name)
        write_level("room")
    assert [scores_of(find_level(name)) for name in ("room", "hall", "attic")] == [[], [1], [2]]
