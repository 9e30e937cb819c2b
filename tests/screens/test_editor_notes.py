from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_game.core.levels.about import validate_note
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.library import find_level
from snake_game.screens.editor import edit_level
from tests.boards import level_from
from tests.screens.editor_player import ROOM, write_level


@pytest.fixture
def editor(start):
    write_level("room")
    return start(edit_level, "room")


def test_the_title_the_author_and_the_notes_are_saved_and_come_back(editor, start):
    editor.press("n")
    editor.type("Zoe")
    for line in ("Kim", "Goal: eat it all", "", "  Par 3 ", "Hmm...", "speed 8"):
        editor.press("Tab")
        editor.paste(line)
    editor.press("Return", "ctrl+s")
    notes = ("Zoe", "Author: Kim", "Goal: eat it all", "Par 3", "Hmm...", "speed 8")
    assert find_level("room").notes == notes
    editor = start(edit_level, "room")
    editor.click("Title and notes")
    editor.click("Kim")
    editor.press("BackSpace", "t", "Return", "ctrl+s")
    assert find_level("room").notes == ("Zoe", "Author: Kit", *notes[2:])
    editor.press("ctrl+z", "ctrl+s")
    assert find_level("room").notes == notes


@pytest.mark.parametrize(
    ("place", "line", "reason"),
    [
        (0, "speed = 8", "as a setting"),
        (0, "Theme: night", "as a setting"),
        (0, "**speed**: 8", "as a setting"),
        (0, "Goal: 20", "as a setting"),
        (1, "42", "as a setting"),
        (0, "```", "as a chat's fence"),
        (2, "A note", "needs a title"),
    ],
)
def test_a_line_that_would_not_come_back_is_refused_with_the_reason(editor, place, line, reason):
    editor.press("n", *["Down"] * place)
    editor.paste(line)
    editor.press("Return")
    assert reason in editor.text
    editor.press("Escape")
    assert "Saved" in editor.texts


def test_notes_that_are_only_looked_at_stay_as_the_file_has_them(start):
    write_level("room", "author:Kim\n" + "A long note. " * 2000 + "\nline" * 9 + ROOM)
    editor = start(edit_level, "room")
    editor.press("n", "Up", "Up", "Return")
    assert "Saved" in editor.texts


WORDS = ["speed", "hunters", "theme", "edges", "wrap", "pond", "goal", "Moss", "Hush", "ssX", "V"]
LEVELS = [
    level_from("ssXo ...."),
    level_from("HUsX U...", theme="lair", edges="wrap", goal=3, par=9, hunters=1),
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*WORDS, *" :=.#*-3é", "```", "~~~"]), min_size=1, max_size=4))
def test_every_note_that_is_accepted_comes_back_from_the_file(parts):
    if (note := "".join(parts).strip()) and not validate_note(note):
        for level in LEVELS:
            level = replace(level, name="a", notes=(note, note))
            assert parse_level(format_level(level), Path("a")).level == level
