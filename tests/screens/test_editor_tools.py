import pytest

from snake_game.core.levels.library import find_level, levels_folder, list_levels
from snake_game.core.levels.traps import find_traps
from snake_game.screens.editor import edit_level
from snake_game.screens.editor.map_view import TRAP
from tests.boards import level_from, rows
from tests.screens.editor_player import board, cursor, drag, drawn, ringed, setting, write_level

FIELD = "....... ....... ....... ....... sX....."
BORDERED = "####### #sX.#.# #...#.# #.o...# #######"


@pytest.fixture
def edit(start):
    def edit(drawing=FIELD):
        write_level("room", "\n".join(rows(drawing)))
        return start(edit_level, "room")

    return edit


def check_one_step(editor, expected, before=FIELD):
    assert drawn(editor) == rows(expected)
    editor.press("ctrl+z")
    assert drawn(editor) == rows(before)
    editor.press("ctrl+y")
    assert drawn(editor) == rows(expected)


FIGURES = {
    "Line": ("l", "....... .##.... ..###.. ....##. sX....."),
    "Rectangle": ("b", "....... .#####. .#...#. .#####. sX....."),
}


@pytest.mark.parametrize("tool", FIGURES)
def test_a_figure_is_stretched_with_the_mouse(edit, tool):
    editor = edit()
    editor.click(tool)
    drag(editor, (1, 1), (0, 9), (6, 0), (5, 3))
    check_one_step(editor, FIGURES[tool][1])


@pytest.mark.parametrize("tool", FIGURES)
def test_a_figure_is_stretched_between_two_taps_of_space(edit, tool):
    editor, (key, expected) = edit(), FIGURES[tool]
    editor.press(key, "Right", "Down", "space", *["Right"] * 5)
    assert drawn(editor)[1] == ".######"
    editor.mouse("<Motion>", board(editor).point(cursor(editor)._replace(row=0)))
    editor.press("Down", "Down", "Left", "space", "Up")
    check_one_step(editor, expected)


def test_a_figure_that_is_drawn_with_space_held_ends_when_it_is_let_go(edit):
    editor = edit()
    editor.press("l")
    editor.hold("space")
    editor.press("Right", "Right")
    editor.release("space")
    editor.press("Down")
    check_one_step(editor, "###.... ....... ....... ....... sX.....")


def test_esc_cancels_a_figure_and_only_then_leaves(edit):
    editor = edit()
    editor.press("b", "space", "Right", "Down", "Escape", "ctrl+y")
    assert drawn(editor) == rows(FIELD)
    editor.press("Escape")
    assert not editor.is_running


def test_holding_space_draws_or_erases_along_the_way(edit):
    editor = edit()
    editor.hold("space")
    editor.press("Right", "Right")
    editor.repeat_as_x11("space")
    editor.press("Down")
    editor.release("space")
    editor.press("Down")
    check_one_step(editor, "###.... ..#.... ....... ....... sX.....")
    editor.press("Up")
    editor.hold("space")
    editor.press("Up", "Left")
    assert drawn(editor)[:2] == ("#......", ".......")


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_fill_stops_at_whatever_is_different(edit, by_mouse):
    before = "..#.... .#..... #...... ....... sX....."
    editor = edit(before)
    editor.press("f", "4")
    drag(editor, (0, 0), (5, 3)) if by_mouse else editor.press("space")
    check_one_step(editor, "oo#.... o#..... #...... ....... sX.....", before)


def test_the_right_button_erases_with_the_tool(edit):
    editor = edit(BORDERED)
    editor.press("f")
    drag(editor, (0, 0), button=3)
    check_one_step(editor, "....... .sX.... ....... ..o.... .......", BORDERED)


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        (1, "###.### ....... ....... ....... sX....."),
        (2, "###.... ....... ....... ....... sX#...."),
        (3, "###.### ....... ....... ....... sX#.###"),
        (4, "###.... ....... ....... ....... sX....."),
    ],
)
def test_the_mirror_repeats_a_stroke_but_spares_the_snake(edit, presses, expected):
    editor = edit()
    editor.press(*"x" * presses)
    assert len(editor.shapes("mirror")) == {3: 2, 4: 0}.get(presses, 1)
    drag(editor, (0, 0), (2, 0))
    check_one_step(editor, expected)


def test_the_mirror_gives_a_teleporter_its_partner_and_a_fill_its_twin(edit):
    editor = edit(".#...#. ##...## ....... ....... sX.....")
    editor.click("Mirror off")
    editor.press("6", "f", "space", "x", "x", "9")
    drag(editor, (2, 1))
    assert drawn(editor) == rows("M#...#M ##U..## ....... ....U.. sX.....")


def test_hunters_and_all_three_pairs_are_drawn_and_saved(edit):
    editor = edit()
    for column, key in zip((0, 2, 4, 6), "3908", strict=True):
        editor.press(key)
        drag(editor, (column, 0))
        drag(editor, (column, 2))
    editor.press("ctrl+s")
    assert drawn(editor) == find_level("room").rows == rows("T.U.V.H ....... " * 2 + "sX.....")
    assert setting(editor, "Hunters") == "2"


def test_edges_that_wrap_are_shown_where_both_sides_are_open(edit):
    editor = edit("###.### .sX.... ###.###")
    assert editor.shapes("open edge") == []
    editor.press("Tab", *["Right"] * 10, "Up")
    cells = board(editor)
    dots = [cells.cell_at(dot.middle) for dot in editor.shapes("open edge")]
    assert sorted(dots) == [(-1, 1), (3, -1), (3, 3), (7, 1)]


def test_a_bordered_map_moves_its_wall_as_it_grows_and_shrinks(edit):
    editor = edit(BORDERED)
    editor.press("Tab", "Left", "Left", "Up", "Up")
    check_one_step(editor, "######### #sX.#...# #...#...# #.o.....# #########", BORDERED)
    editor.press("Right", "Up", "Left", *["Down"] * 4)
    assert drawn(editor) == rows("##### #sX.# #...# #.o.# #...# #####")


def test_a_wall_that_reaches_the_border_still_does_and_a_door_moves_with_it(edit):
    editor = edit("###### #sX... ###### #....# ######")
    editor.press("Tab", "Left", "Left", "Up")
    assert drawn(editor) == rows("####### #sX.... ####### #.....# #######")


@pytest.mark.parametrize(
    ("drawing", "settings", "traps"),
    [
        ("sX..#. ......", {}, {(4, 0): "a wall is just ahead"}),
        ("sX...# ......", {}, {}),
        ("sX.M.. ......", {}, {(3, 0): "a monster is just ahead"}),
        ("sXH... ......", {}, {(2, 0): "a hunter is just ahead"}),
        ("...sX. ......", {}, {(5, 0): "a wall is just ahead"}),
        ("...sX. ......", {"edges": "wrap"}, {}),
        ("sX..... .T..T#. .......", {}, {(1, 1): "lead into a wall"}),
        ("sX..... #T..T#. .......", {}, {}),
        ("sX..... T...T#. .......", {"edges": "wrap"}, {(0, 1): "lead into a wall"}),
    ],
)
def test_what_is_a_death_trap(drawing, settings, traps):
    found = {cell: message for message, cell in find_traps(level_from(drawing, **settings))}
    assert found.keys() == traps.keys()
    assert all(traps[cell] in found[cell] for cell in traps)


def test_no_bundled_level_has_a_trap():
    assert [each.name for each in list_levels() if find_traps(each.level)] == []


def test_a_trap_is_pointed_out_while_it_lasts_and_can_be_saved(edit):
    editor = edit()
    drag(editor, (3, 4))
    assert ringed(editor, TRAP) == {(3, 4)}
    assert "Playable, but a wall is just ahead of the start" in editor.text
    editor.press("ctrl+s", "space")
    assert find_level("room").rows[-1] == "sX.#..."
    assert ringed(editor, TRAP) == set()


def test_saving_says_where_the_file_is_and_a_key_opens_that_folder(start, tmp_path, opened_folders):
    file = tmp_path / "elsewhere.txt"
    file.write_text("sX..\n....")
    editor = start(edit_level, str(file))
    editor.press("ctrl+s")
    assert str(tmp_path.resolve()).replace(" ", "") in editor.text.replace(" ", "")
    editor.press("ctrl+o")
    start(edit_level, "pond").click("Open the folder")
    assert opened_folders == [tmp_path.resolve(), levels_folder().resolve()]
