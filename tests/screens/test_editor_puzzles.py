"""The editor makes puzzles, shares what it has made, and shows its pieces as the theme does."""

import pytest

from snake_game.core.levels.file_format import read_level
from snake_game.core.levels.library import find_level
from snake_game.core.levels.sharing import add_pasted
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.look import art
from snake_game.look.themes import THEMES
from snake_game.screens.editor.drawing import Drawing
from tests.boards import level_from, rows
from tests.screens.editor_player import drawn, setting, write_level

BURROW = "burrows: 1\nssXo.B\n......"
SHORT, LONG = ["Right"] * 3, ["Right", "Down", "Right", "Right", "Up"]


@pytest.fixture
def editor(start, whole_steps):
    editor = start("edit", write_level("Mine", BURROW))
    editor.press("Tab", "Right", "Up", "Tab")
    return editor


def test_a_new_puzzle_asks_to_be_solved(editor):
    assert setting(editor, "Puzzle") == "yes"
    assert "Nobody has solved this puzzle yet." in editor.text


def test_a_puzzle_keeps_only_the_pieces_that_are_drawn(start):
    editor = start("edit", write_level("Mine", f"fruit: 3\ngolden fruit: 1\n{BURROW}"))
    editor.press("Tab", "Right", "Up", "ctrl+s")
    assert find_level("Mine").counts == {"fruit": 1, "burrows": 1}


def test_in_a_puzzle_the_editor_hides_what_a_puzzle_cannot_have(editor):
    hidden = {"Monster", "Moving fruit", "Speed", "Monsters", "Goal", "Let the autopilot try"}
    assert hidden.isdisjoint(editor.texts)
    assert {"Hunter", "Crate", "Edges", "Theme", "Width"} <= set(editor.texts)
    editor.press("Down", "6", "space")
    assert drawn(editor)[1] == "#....."
    editor.press("Tab", "Down")
    assert hidden <= set(editor.texts)


def test_a_monster_in_hand_is_put_down_as_the_level_becomes_a_puzzle(start):
    editor = start("edit")
    editor.press("6", "Tab", "Right", "Up", "Tab", "space")
    assert drawn(editor)[0] == "#......"


def test_a_new_puzzle_starts_small_and_can_be_solved_as_it_is(start, whole_steps):
    editor = start("edit")
    editor.press("Tab", "Right", "Up")
    assert drawn(editor) == rows("....... ....... ssX.o.B ....... .......")
    editor.press("Return", *["Right"] * 4)
    assert "Par is now 4." in editor.texts
    editor.press("Escape", "ctrl+z", "ctrl+z")
    assert setting(editor, "Width") == "25"


@pytest.mark.parametrize(
    ("before", "size", "after"),
    [
        ("....ssX o......", "width", "...ssX o....."),
        ("...#ssX o......", "width", "...#.. o..ssX"),
        ("o... .... .... ssX.", "height", "o... .... ssX."),
        ("o... .s.. .s.. .X..", "height", "os.. .s.. .X.."),
        ("sssssX o.....", "width", "ssssX o...."),
        ("oooooos ooooooX", "width", "oooooos ooooooX"),
    ],
)
def test_a_smaller_map_keeps_its_snake(before, size, after):
    drawing = Drawing(level_from(before))
    drawing.adjust(size, -1)
    assert drawing.level.rows == rows(after)


def test_par_is_the_authors_shortest_solution(editor):
    editor.press("Return", *LONG)
    assert {"Par is now 5.", "5 moves, on par"} <= set(editor.texts)
    assert len(editor.stamps("earned star")) == 3
    editor.press("r", *SHORT, "r", *LONG)
    assert "Par stays at 3." in editor.texts
    editor.press("Return", "ctrl+s")
    assert setting(editor, "Par") == "3"
    assert "Nobody has solved" not in editor.text
    assert find_level("Mine").par == 3
    assert rounds_of("Player") == []


def test_a_solution_is_kept_even_if_the_game_is_closed_on_its_card(editor, start):
    editor.press("Return", *SHORT)
    editor.close_window()
    assert setting(start("edit", "Mine"), "Par") == "3"


def test_a_change_of_the_board_takes_par_away_and_undo_brings_it_back(editor):
    editor.press("Return", *SHORT, "Return", "Down", "space")
    assert setting(editor, "Par") == "none"
    editor.press("ctrl+z")
    assert setting(editor, "Par") == "3"


def test_a_theme_leaves_par_alone_and_par_cannot_be_set_by_hand(editor):
    editor.press("Return", *SHORT, "Return", "Tab", *["Left"] * 3, "Up")
    assert editor.texts.count("+") == len(["puzzle", "edges", "theme", "width", "height"])
    assert setting(editor, "Theme") == "pond"
    assert setting(editor, "Par") == "3"


def test_what_is_copied_is_a_friends_puzzle_with_its_par(editor, monkeypatch, tmp_path):
    editor.press("Return", *SHORT, "Return")
    editor.click("Copy to share")
    assert "Copied. Paste it in a chat" in editor.text
    monkeypatch.setenv("SNAKE_GAME_HOME", str(tmp_path / "friend"))
    level = read_level(add_pasted(editor.canvas.clipboard).source.file).level
    assert level.name == "Mine"
    assert level.puzzle == 1
    assert level.par == 3


def test_a_level_that_cannot_be_played_is_not_copied(editor):
    editor.press(*["Right"] * 5, "Delete", "ctrl+c")
    assert "mend this: a puzzle ends in a burrow" in editor.text
    assert not editor.canvas.clipboard


def test_the_autopilot_leaves_a_puzzle_alone(editor):
    editor.press("v")
    assert "solve it yourself" in editor.text


def test_for_a_level_with_a_burrow_the_autopilot_offers_a_par_and_no_goal(start):
    editor = start("edit", write_level("Mine", BURROW))
    editor.press("v", "Return")
    assert setting(editor, "Goal") == "none"
    assert setting(editor, "Par") == "10"


def test_the_autopilot_says_when_it_never_got_home(start):
    editor = start("edit", write_level("Mine", "burrows: 1\ncrates: 1\nsXC..o\n###B##"))
    editor.press("v")
    assert "The autopilot never got home" in editor.texts


@pytest.mark.parametrize("name", ["meadow", "lair"])
def test_the_palette_follows_the_theme(start, name):
    editor, theme = start("edit", write_level("Mine", f"theme: {name}\n{BURROW}")), THEMES[name]
    assert editor.stamps(art.wall(theme.wall).name)
    assert editor.stamps(art.monster(theme.monster).name)
