from dataclasses import replace

import pytest

from snake_game.core.levels import library
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import BUNDLED
from snake_game.core.storage.scores import table_of
from snake_game.look import art
from snake_game.screens.editor import edit_level
from snake_game.screens.level_details import DETAILS
from snake_game.screens.level_list import FIRST_LINE, LINE_STEP, PAGER_Y
from snake_game.screens.level_picker import pick_levels
from snake_game.ui.selection import PAGE_ROWS
from tests import fakes
from tests.keeping import keep_clear, keep_score
from tests.screens.editor_player import ROOM, drawn, write_level


def details(picker):
    return [item.text for item in picker.items(fakes.Text) if DETAILS.holds(item.point)]


def test_each_level_is_shown_with_its_picture_and_its_speed(start):
    picker = start(pick_levels)
    assert details(picker)[:2] == ["Classic", "Snake, plain and simple, as the course teaches it."]
    picker.press("Down")
    assert len(picker.stamps("teleporter ring at rest")) == 2
    picker.press("Down", "Down")
    assert {"Pond", "6", "No score yet"} <= set(details(picker))
    assert len(picker.stamps(art.FRUIT.name)) == 3
    assert picker.stamps("teleporter ring at rest") == []
    picker.press("Escape")
    assert not picker.is_running


def test_a_level_is_played_at_its_chosen_speed_and_stays_selected(start):
    picker = start(pick_levels)
    picker.press("Left", "Down", "Right", "d", "Return")
    assert "Hard, speed 12" in picker.texts
    picker.press("Escape")
    assert {"Hard", "12"} <= set(details(picker))
    picker.press("Up", "Return")
    assert "Classic, speed 9" in picker.texts


@pytest.mark.parametrize(("key", "limit"), [("Left", "1"), ("Right", "30")])
def test_a_held_key_takes_the_speed_to_its_limit(start, key, limit):
    picker = start(pick_levels)
    for _ in range(25):
        picker.hold(key)
    assert limit in details(picker)


def test_the_best_score_is_that_of_the_chosen_speed(start):
    for speed, score in ((10, 7), (10, 21), (11, 5)):
        keep_score(score, table=table_of(replace(CLASSIC, speed=speed)))
    picker = start(pick_levels)
    for best in ("Best: 21, Player", "Best: 5, Player", "No score yet"):
        assert best in details(picker)
        picker.press("Right")


def test_a_score_shows_on_coming_back_from_the_round(start):
    write_level("snack", "ssXo\n...#")
    picker = start(pick_levels)
    picker.press("Up", "Return", "Right")
    picker.wait(1)
    picker.press("Escape")
    assert "Best: 1, Player" in details(picker)


def test_a_score_store_that_cannot_be_used_stops_nothing(start, home):
    (home / "scores.db").mkdir(parents=True)
    picker = start(pick_levels)
    assert "Scores cannot be read" in details(picker)
    picker.press("Return")
    assert "Classic, speed 10" in picker.texts


def test_only_the_levels_in_view_are_read(start, monkeypatch):
    for number in range(100):
        write_level(f"own {number:02}")
    read, open_level = set(), library.open_level
    monkeypatch.setattr(library, "open_level", lambda file: read.add(file) or open_level(file))
    picker = start(pick_levels)
    picker.press("Up")
    assert details(picker)[0] == "own 99"
    assert len(read) <= 24


def test_the_mouse_selects_sets_the_speed_and_plays(start):
    picker = start(pick_levels)
    picker.click("Rooms")
    picker.mouse("<Motion>", (FIRST_LINE.x, FIRST_LINE.y))
    picker.click("+")
    picker.click("Play")
    assert "Rooms, speed 9" in picker.texts
    picker.press("Escape")
    picker.click("Pond")
    picker.click((FIRST_LINE.x, FIRST_LINE.y - 5 * LINE_STEP))
    assert "Pond, speed 6" in picker.texts


def test_a_long_list_scrolls_by_keys_wheel_and_arrows(start):
    for number in range(30):
        write_level(f"own {number:02}")
    picker = start(pick_levels)
    picker.press("Next")
    assert details(picker)[0] == BUNDLED[PAGE_ROWS - 2]
    picker.press(*["Down"] * 3)
    picker.mouse("<Button-5>", (0, 0))
    picker.canvas.send("<MouseWheel>", x=0, y=0, delta=-120)
    picker.wait(0)
    assert details(picker)[0] == BUNDLED[PAGE_ROWS + 3]
    for _ in range(3):
        picker.click((FIRST_LINE.x + 68, PAGER_Y))
    assert "68 of 68" in picker.texts
    picker.click("Lair")
    assert details(picker)[0] == "Lair"
    for _ in range(70):
        picker.hold("Up")
    assert details(picker)[0] == "own 00"


def test_the_players_own_come_first_and_ours_stand_under_their_worlds_with_their_stars(start):
    write_level("room"), keep_clear(STAGES[1], 2, 400)
    picker = start(pick_levels)
    texts = [item.text for item in picker.items(fakes.Text) if item.point[0] < -250]
    assert texts[texts.index("Your levels") :][:8] == [
        *("Your levels", "room", "Open boards", "Classic", "Hard", "The Meadow", "Clover", "Pond")
    ]
    row = picker.find("Pond").box
    assert [row[1] < star.point[1] < row[3] for star in picker.stamps("earned star")] == [True] * 2
    picker.click("The Meadow")
    assert details(picker)[0] == "Classic"


def test_a_broken_file_shows_its_fault_and_hides_no_other(start):
    write_level("bad", f"sped: 8\n{ROOM}")
    write_level("good")
    picker = start(pick_levels)
    picker.press("Up", "Up", "v", "Right")
    assert "! bad" in picker.texts
    assert "'sped' is no setting" in picker.text
    picker.press("Return")
    assert "The game cannot read this file" in picker.texts
    picker.press("Return", "Escape", "Down", "Return")
    assert "good, speed 10" in picker.texts


def test_a_file_with_no_map_stays_out_of_the_editor(start):
    write_level("bad", "Only a title")
    picker = start(pick_levels)
    picker.press("Up", "Return")
    assert "The editor cannot read this" in picker.texts


def test_an_unplayable_level_can_be_mended_and_then_played(start):
    write_level("lone", "TsX.\n...o")
    picker = start(pick_levels)
    picker.press("Up", "Return", "Delete", "ctrl+s", "Escape", "Return")
    assert "lone, speed 10" in picker.texts


def test_unsaved_work_is_marked_and_leads_to_the_editor(start):
    start(edit_level, "sketch").press("3", "space")
    picker = start(pick_levels)
    picker.press("Tab", "space", "Escape")
    assert "* Classic" in picker.texts
    picker.press("Up")
    assert {"* sketch", "Unsaved work waits in the editor."} <= set(picker.texts)
    picker.press("Return")
    assert drawn(picker)[0].startswith("T")


def test_v_lets_the_autopilot_play(start):
    write_level("room")
    picker = start(pick_levels)
    picker.press("Up", "v")
    picker.wait(3)
    (score,) = (text for text in picker.texts if text.startswith("Score: "))
    assert int(score.split()[1]) > 0


def test_a_long_name_and_note_stay_inside_the_panel(start):
    write_level("n" * 60, "word " * 5000 + "\n" + ROOM)
    picker = start(pick_levels)
    picker.press("Up")
    texts = [item for item in picker.items(fakes.Text) if item.text.startswith(("nnn", "word"))]
    assert len(texts) == 4, "the name in the list and above the picture, and two lines of the note"
    for left, bottom, right, top in (item.box for item in texts[1:]):
        assert DETAILS.holds((left, bottom))
        assert DETAILS.holds((right, top))
