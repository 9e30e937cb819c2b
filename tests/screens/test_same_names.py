"""A player of release 1.0.0 may have taken a name that a level of the campaign has too.

That release wrote the folder: a level Moon with a score and a draft, and a draft Whale, unsaved.
"""

import os
import shutil
from pathlib import Path

import pytest

from snake_game.core.levels.drafts import list_drafts
from snake_game.core.levels.library import bundled_level, find_level, levels_folder
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.level_rows import Rows
from tests.screens.editor_player import drawn
from tests.screens.test_level_picker import details

STORED = Path(__file__).parent.parent / "data" / "stored" / "same-names-1"


@pytest.fixture(autouse=True)
def old_data_folder(home):
    shutil.copytree(STORED, home)
    (moon,) = list_drafts("Moon")
    os.utime(levels_folder() / "Moon.txt", ns=(moon.file_time, moon.file_time))


def test_the_name_plays_the_players_level_and_the_campaign_keeps_ours(start):
    assert not any(" / " in text for text in start("play", "moon").texts)
    assert find_level("moon").grid.width == 6
    assert f"Score: 0 / {bundled_level('Moon').goal}" in start("play", "campaign/moon").texts
    assert find_level("whale") == bundled_level("Whale"), "a draft alone cannot be played"


@pytest.mark.parametrize(("name", "top_row"), [("Moon", "##...."), ("Whale", "###...")])
def test_the_name_opens_the_players_draft_which_saves_with_no_question(start, name, top_row):
    ours, editor = bundled_level(name), start("edit", name.lower())
    assert drawn(editor)[0] == top_row
    editor.press("ctrl+s")
    assert f"Saved as {name}.txt." in editor.text
    assert find_level(name).rows[0] == top_row
    assert list_drafts(name) == []
    assert bundled_level(name) == ours


def test_the_picker_has_both_each_with_its_own_draft_and_scores(start):
    labels = list(Rows())
    same = [label for label in labels if label.endswith(("Moon", "Whale"))]
    assert same == ["* Moon", "* Whale", "Whale", "Moon"]
    picker = start(pick_levels)
    picker.press("Up", "Up")
    assert {"Moon", "Best: 7, Player"} <= set(details(picker))
    picker.press(*["Down"] * labels.index("Moon"))
    assert {"Moon", "No score yet"} <= set(details(picker))


def test_work_on_our_level_is_kept_apart_from_the_players(start):
    start("edit", "campaign/Moon").press("space", "Escape")
    assert drawn(start("edit", "Moon"))[0] == "##...."
    editor = start("edit", "campaign/Moon")
    assert drawn(editor)[0] == "#" + bundled_level("Moon").rows[0][1:]
    editor.press("ctrl+s", "Return")
    assert sorted(file.stem for file in levels_folder().iterdir()) == ["Moon", "Moon copy"]
