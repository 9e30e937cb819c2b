"""Each line of a level file is a setting, a note or a row, or it is refused."""

import json
import random
from pathlib import Path

import pytest

from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.levels.level import Level
from snake_game.core.levels.settings import OPTIONAL_SETTINGS, SETTINGS, spoken
from tests.core.test_level_file import DATA, MAP, parse, parse_playable, refusal

WRITTEN = json.loads((DATA / "stored" / "levels-with-awkward-notes.json").read_bytes())
WAY_OUT = "; if it is a note, put 'Note:' before it"
MAY_BE_A_ROW = "if this is a row, write it in capital map letters, just above the next"
IN_DOUBT = {
    "edges: warp": "edges cannot be 'warp'; use wall or wrap",
    "edges warp": "edges cannot be 'warp'; use wall or wrap",
    "theme: dessert": "theme cannot be 'dessert'; use meadow, pond, desert, night, lair or snow",
    "**Theme:** a pond": "theme cannot be 'a pond'; use meadow, pond, desert, night, lair or snow",
    "Goal: eat it all": "goal cannot be 'eat it all'; use a whole number from 0 to 999",
    "goal 20 apples": "goal cannot be '20 apples'; use a whole number from 0 to 999",
    "Hunters: yes": "hunters cannot be 'yes'; use a whole number from 0 to 50",
    "crates - many": "crates cannot be 'many'; use a whole number from 0 to 50",
    "Puzzle 2": "puzzle cannot be '2'; use yes or no",
    "quicker: y": "quicker cannot be 'y'; use yes or no",
    "puzzel: true": "'puzzel' is no setting; use puzzle",
    "edge = wrap": "'edge' is no setting; use edges",
    "lives: 3": "'lives' is no setting; use a setting's name, such as speed",
    "CCo": "this row is 3 cells wide and the others are 4; use . for an empty cell",
    "A.B.C.D": "this row is 7 cells wide and the others are 4; use . for an empty cell",
    "### Hi ###": "this row is 10 cells wide and the others are 4; use . for an empty cell",
    **dict.fromkeys(["Back", "Hut.", "C?oo", "Moss\n", "CAB.\n", "oFoF\n"], MAY_BE_A_ROW),
    "CCo.\nspeed: 10": MAY_BE_A_ROW,
}


def leniently(text):
    return parse_level(text, Path("maze.txt"), is_lenient=True).level


def test_a_top_row_of_crates_is_a_row():
    level = parse_playable("CC.Coo\nssX...\n....o.")
    assert (len(level.rows), level.counts["crates"], level.notes) == (3, 3, ())


def test_both_ways_out_work_for_a_setting_under_the_map():
    assert refusal(parse, f"{MAP}\nspeed: 8").endswith(f"move it above{WAY_OUT}")
    assert parse_playable(f"{MAP}\nNote: speed: 8") == parse_playable(f"Note: speed: 8\n{MAP}")


def test_a_letter_counts_with_no_setting():
    assert parse_playable("ssX.Co\n......").counts["crates"] == 1
    assert parse_playable("puzzle: 1\nssX.oB\n......").has_exit


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_no_top_row_of_map_letters_vanishes(case, line_end):
    chance = random.Random(1)
    for _ in range(300):
        top = "".join(chance.choices(".#XsTUVoFMHKDCAB", k=chance.randint(4, 8)))
        rows = (top, "." * len(top), "#" * len(top))
        assert parse(line_end.join(("My maze", *map(case, rows)))).rows == rows
        too_short = line_end.join(map(case, (top[1:], *rows[1:])))
        assert refusal(parse, too_short).startswith(f"maze.txt:1: this row is {len(top) - 1} cells")


@pytest.mark.parametrize("name", ["quicker", "puzzle", "stones", "golden_fruit"])
def test_a_switch_takes_a_word(name):
    words = ("yes", "True", "ON", "no", "false", "Off")
    assert [parse(f"{name}: {it}\n{MAP}").setting(name) for it in words] == [1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize("name", [*SETTINGS, *OPTIONAL_SETTINGS])
def test_a_setting_has_one_meaning_whatever_the_other_lines_are(name):
    others = ["", "theme: pond", "theme pond", "fruit: 2" if name == "speed" else "speed: 8"]
    for other in (*others, others[-1].replace(":", "")):
        for form in ("{}: 1", "{} 1", "**{}:** 1", "{} - 1.", "2) {} = 1!"):
            level = parse(f"{other}\n{form.format(spoken(name).title())}\n{MAP}")
            assert (level.setting(name), level.notes) == (1, ())


@pytest.mark.parametrize(
    "note",
    [
        *("Fruit salad", "Puzzle box", "Monsters - the return", "Parade 3", "theme", "Hunters"),
        *("Shh..", "Too hot.", "#South", "Attack...", "BOSS!", "Mad Max", "BOSSES\n", "Note: 5"),
        "moving\N{KELVIN SIGN}fruit 2",
    ],
)
def test_a_line_that_gives_no_value_and_draws_no_row_is_a_note(note):
    assert parse(f"{note}\n{MAP}") == Level("maze", ("ssX.", "...."), notes=(note.strip(),))


@pytest.mark.parametrize("line", IN_DOUBT)
def test_a_line_in_doubt_is_refused_with_both_ways_out(line):
    assert refusal(parse, f"Title\n{line}\n{MAP}") == f"maze.txt:2: {IN_DOUBT[line]}{WAY_OUT}"
    level = parse(f"Title\nNote: {line}\n{MAP}")
    assert level.rows == ("ssX.", "....")
    assert leniently(f"Title\n{line}\n{MAP}") == level == parse(format_level(level))


@pytest.mark.parametrize("word", ["Back", "Hut.", "Hoof"])
def test_a_word_in_capitals_just_above_the_map_is_a_row(word):
    assert len(parse(f"{word.upper()}\n{MAP}").rows) == 3


@pytest.mark.parametrize(
    ("text", "rows", "notes"),
    [
        ("ssX..\n...\n.....", ("ssX..", ".....", "....."), ()),
        ("ssX", ("ssX.", "...."), ()),
        (f"{MAP}goal 3", ("ssX.", "...."), ("Note: goal 3",)),
        ("crates 1\nssX.\nCC..", ("ssX.", "CC.."), ("Note: crates 1",)),
        ("speed 3\nspeed 4\nssX.\n..\t.", ("ssX.", "..?."), ("Note: speed 4",)),
    ],
)
def test_the_editor_can_read_and_save_a_refused_map(text, rows, notes):
    assert refusal(parse, text)
    level = leniently(text)
    assert (level.rows, level.notes) == (rows, notes)
    assert parse(format_level(level)) == level


def test_the_editors_block_of_notes_stays_notes():
    notes = (*(line.split("\n")[0] for line in IN_DOUBT if line != "lives: 3"), "goal 5", "####")
    level = parse(MAP).changed(notes=notes, goal=2)
    assert parse(format_level(level)) == level


def test_a_plain_setting_counts_even_among_the_editors_notes():
    level = parse("goal: 5\nedges: wrap\n" + format_level(parse(f"Title\n{MAP}")))
    assert (level.goal, level.wraps, level.notes) == (5, True, ("Title",))


def test_only_the_editors_own_form_has_such_a_block():
    settings = "speed: 8\nfruit: 1\nmoving fruit: 0\nmonsters: 0\n"
    for above in ("goal 5\n", "Title\n\ngoal 5\n\n", "Title\n\ngoal 5\n"):
        assert parse(above + settings + MAP).goal == 5
    assert parse(f"goal 5\n\nspeed: 8\n{MAP}").goal == 5


@pytest.mark.parametrize("release", WRITTEN)
def test_what_a_release_saved_keeps_its_notes_its_rows_and_its_table_of_scores(release):
    for saved in WRITTEN[release]:
        level = parse(saved["text"])
        assert (list(level.notes), list(level.rows)) == (saved["notes"], saved["rows"])
        assert fingerprint(level) == saved["fingerprint"]
