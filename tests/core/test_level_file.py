import re
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_game import cli
from snake_game.core.fault import Fault
from snake_game.core.kinds import COURSE_KINDS
from snake_game.core.levels.file_format import format_level, parse_level, read_level
from snake_game.core.levels.level import Level
from snake_game.core.levels.library import playable

DATA = Path(__file__).parents[1] / "data"
CLEAN = DATA / "levels" / "clean.txt"
MAP = "ssX.\n....\n"
SCRAPS = [*" .#sXoT:=8aß²٣\t\r\x0c\x1b\xa0\u2028", "speed", "fruit", "....", "**", "–", "`"]


def parse(text):
    return parse_level(text, Path("maze.txt")).level


def parse_playable(text):
    return playable(parse_level(text, Path("maze.txt")), Path("maze.txt"))


def refusal(read, source):
    with pytest.raises(Fault) as fault:
        read(source)
    return str(fault.value)


@pytest.mark.parametrize("file", sorted((DATA / "levels" / "same").iterdir()), ids=lambda f: f.stem)
def test_a_file_checks_as_the_clean_one_however_it_was_typed_or_saved(file, capsys):
    cli.run(["check", str(file)])
    assert capsys.readouterr().out == CLEAN.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_note_survives_each_encoding_and_line_end(tmp_path, encoding, line_end):
    file = tmp_path / "maze.txt"
    file.write_bytes(f"\ufeffЛабиринт é\n{MAP}".replace("\n", line_end).encode(encoding))
    assert read_level(file).level == Level("maze", ("ssX.", "...."), notes=("Лабиринт é",))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("empty", ": there is no map"),
        ("line-1-misspelt-setting", ":1: 'sped' is no setting"),
        ("line-1-speed-zero", ":1: speed cannot be '0'; use a whole number from 1 to 30"),
        ("line-7-unknown-character", ":7: unknown character '?' in column 6"),
        ("line-8-short-row", ":8: this row is 10 cells wide and the others are 11"),
        ("line-1-box-drawing", ":1: unknown character BOX DRAWINGS HEAVY HORIZONTAL in column 3"),
        ("row-of-spaces", ":3: this row is only spaces; use . for an empty cell"),
        ("short-top-row-of-fruit", ":3: this row is 8 cells wide and the others are 9"),
        ("no-head", ": the snake has no head"),
        ("one-teleporter", ":7: there is only one teleporter"),
        ("walled-in-fruit", ":2: the snake cannot reach this fruit"),
    ],
)
def test_a_refused_file_gets_its_line_and_its_cause(name, expected, capsys):
    file = DATA / "levels" / "refused" / f"{name}.txt"
    with pytest.raises(SystemExit, match=r"^1$"):
        cli.run(["check", str(file)])
    (message,) = capsys.readouterr().err.splitlines()
    assert message.startswith(f"{file}{expected}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"speed: 8\nSpeed = 9\n{MAP}", ":2: speed is set on line 1 too"),
        (f"speed: 31\n{MAP}", ":1: speed cannot be '31'"),
        (f"speed: fast\n{MAP}", ":1: speed cannot be 'fast'"),
        (f"speed: 8.5\n{MAP}", ":1: speed cannot be '8.5'"),
        (f"**speed:** 8,5\n{MAP}", ":1: speed cannot be '8,5'"),
        (f"**speed:** .5\n{MAP}", ":1: speed cannot be '.5'"),
        (f"**fruit:** -1\n{MAP}", ":1: fruit cannot be '-1'"),
        (f"**sped:** 8\n{MAP}", ":1: 'sped' is no setting"),
        (f"speed 8\n**speed** 9\n{MAP}", ":2: speed is set on line 1 too"),
        (f"speed: ⚡\n{MAP}", ":1: speed cannot be '<HIGH VOLTAGE SIGN>'"),
        (f"{MAP}speed - 8", ":3: this setting comes after the map"),
        (f"{MAP}...🐍", ":3: unknown character SNAKE in column 4"),
        (f"{MAP}...о", ":3: unknown character 'о' (CYRILLIC SMALL LETTER O) in column 4"),
        (f"{MAP}...\udce9", ":3: unknown character byte 0xE9 in column 4"),
        (f"oFoFo\n{MAP}", ":1: this row is 5 cells wide and the others are 4"),
        (f"o o\n{MAP}", ":1: this row is 3 cells wide and the others are 4"),
        (f"    \n{MAP}", ":1: this row is only spaces"),
        (f"{MAP}    \n", ":3: this row is only spaces"),
        (f"speed: {'9' * 24}\n{MAP}", f":1: speed cannot be '{'9' * 24}';"),
        (f"speed:\n{MAP}", ":1: speed cannot be ''"),
        (f"speed: {'9' * 5000}\n{MAP}", f":1: speed cannot be '{'9' * 24}...'"),
        (f"monsters: 51\n{MAP}", ":1: monsters cannot be '51'; use a whole number from 0 to 50"),
        (f"fruit: -1\n{MAP}", ":1: fruit cannot be '-1'"),
        (f"monster = 2\n{MAP}", ":1: 'monster' is no setting; use monsters; if it is a note"),
        ("\nmoving-fruit: 1\nssX.\nFF..", ":2: moving fruit is 1, but the map places 2"),
        (f"{MAP}speed: 8", ":3: this setting comes after the map"),
        ("###?###\n#ssX..#", ":1: unknown character '?' in column 4"),
        ("##??\nssX.", ":1: unknown character '?' in column 3; a map is made of . # X s T U V o"),
        ("ssX.\n.....\n.....", ":1: this row is 4 cells wide and the others are 5"),
        ("ssX.\n..\t.", ":2: unknown character '\\t'"),
        ("...\nssX.\n....", ":1: this row is 3 cells wide and the others are 4"),
        ("ssX.\n ....\n....", ":2: this row is not indented as the others are"),
        ("sX.\n...", ":1: the map is 3 by 2; make it 4 to 60 cells wide and 2 to 40 high"),
        ("ssX.", ":1: the map is 4 by 1"),
        (("." * 61 + "\n") * 2, ":1: the map is 61 by 2"),
        ("....\n" * 41, ":1: the map is 4 by 41"),
        ("ssX.\n" + "oooo\n" * 13, ": the map places 52 fruit; keep to 50"),
        ("A title\nspeed: 8", ": there is no map; draw one in rows of . and #, with a snake: ssX"),
    ],
    ids=lambda value: re.sub(r"\W+", " ", value[:30]),
)
def test_a_mistake_is_named_with_its_line(text, expected):
    assert refusal(parse_playable, text).startswith(f"maze.txt{expected}")


@pytest.mark.parametrize(
    "note",
    [
        "Too soft.",
        "# My maze",
        "Author: me",
        "Made: 2026-01-31",
        "Moose",
        "Motto",
        "e=mc2",
        "Time: 10:30",
        "Monsters",
        "Tom Fox",
        "TomTom",
        "~~~~~~~",
        "Speed run 2",
        "**Version:** 2",
    ],
)
def test_a_line_above_the_map_that_is_no_setting_is_a_note(note):
    assert parse(f"{note}\n{MAP}") == Level("maze", ("ssX.", "...."), notes=(note,))


def test_a_first_row_that_is_full_of_pieces_is_no_note():
    assert parse("ssXo\n....").rows == ("ssXo", "....")
    assert parse("A title\nssXo\noooo").rows == ("ssXo", "oooo")


def test_a_first_row_may_have_spaces_for_floor_and_letters_in_either_case():
    assert parse("# ssX  #\n########").rows == ("#.ssX..#", "########")
    assert parse(".#XxSsTtOoFfMm\n" + "." * 14).rows[0] == ".#XXssTTooFFMM"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (MAP, (1, 0, 0)),
        ("ssX.\nooMF", (2, 1, 1)),
        ("ssX.\nooFF", (2, 2, 0)),
        ("ssX..\n" + "ooooo\n" * 10, (50, 0, 0)),
        ("ssX.\n...F", (0, 1, 0)),
        (f"moving fruit: 2\n{MAP}", (0, 2, 0)),
        (f"moving fruit: 0\n{MAP}", (1, 0, 0)),
        (f"fruit: 0\n{MAP}", (0, 0, 0)),
    ],
)
def test_a_count_that_is_left_out_is_what_the_map_places(text, counts):
    level = parse(text)
    assert (
        level.speed,
        level.counts["fruit"],
        level.counts["moving_fruit"],
        level.counts["monsters"],
    ) == (10, *counts)


def test_what_is_no_level_file_gets_one_line(tmp_path):
    huge, binary = tmp_path / "huge.txt", tmp_path / "picture.png"
    huge.write_text(MAP + "\n" * 64 * 1024)
    binary.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert refusal(read_level, huge).startswith(f"{huge}: this is over 64 KB")
    assert refusal(read_level, binary).startswith(f"{binary}: this is not text")
    assert refusal(read_level, tmp_path).startswith(f"{tmp_path}: this is not a file")
    assert "missing.txt: there is no such file; " in refusal(read_level, tmp_path / "missing.txt")


def test_a_file_that_cannot_be_read_gets_the_systems_reason(monkeypatch):
    def refuse(file, mode):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        message = refusal(read_level, CLEAN)
    assert message == f"{CLEAN}: this cannot be read: Permission denied"


def test_a_huge_file_is_refused_without_being_read_whole(tmp_path):
    file = tmp_path / "huge.txt"
    file.write_bytes(b"." * 5_000_000)
    tracemalloc.start()
    try:
        assert "too large" in refusal(read_level, file)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_bytes < 1_000_000


def test_a_file_of_exactly_the_largest_size_is_read(tmp_path):
    file = tmp_path / "full.txt"
    file.write_bytes(MAP.encode().ljust(64 * 1024, b"\n"))
    assert read_level(file).level.rows == ("ssX.", "....")


@st.composite
def any_level(draw):
    width, height = draw(st.integers(4, 60)), draw(st.integers(2, 40))
    chance = draw(st.randoms(use_true_random=True))
    cells = chance.choices(
        draw(st.sampled_from([".#", "sXT", "....#sXT", "sXTUV", ".UV"])), k=width * height
    )
    for piece in draw(st.text("oFMH", max_size=50)):
        cells[chance.randrange(len(cells))] = piece
    text = "".join(cells)
    rows = tuple(text[start : start + width] for start in range(0, len(text), width))
    kinds = COURSE_KINDS
    counts = {it.setting: chance.randint(text.count(it.letter), 50) for it in kinds}
    notes = draw(st.lists(st.sampled_from(["Moss", "Too soft.", "# My maze", "By: 蛇", "Moss!"])))
    later = {
        "hunters": min(50, text.count("H") + chance.choice([0, 0, 3])),
        **{name: chance.choice([0, 1]) for name in ("golden_fruit", "goal", "par")},
        "edges": chance.choice(["", "wrap"]),
    }
    return Level("maze", rows, draw(st.integers(1, 30)), notes=tuple(notes)).changed(
        **counts, **later
    )


@given(any_level())
def test_saving_and_reading_any_level_gives_it_back(level):
    assert parse(format_level(level)) == level


@given(st.lists(st.lists(st.sampled_from(SCRAPS), max_size=6).map("".join), max_size=4))
def test_any_text_is_refused_in_one_line_or_is_kept_by_a_save(lines):
    try:
        level = parse("\n".join([*lines, MAP]))
    except Fault as fault:
        message = str(fault)
    else:
        assert parse(format_level(replace(level, speed=3))) == replace(level, speed=3)
        return
    assert len(message.splitlines()) == 1


@pytest.mark.parametrize(
    "form",
    [
        *("{} {}", "{}\t{}", "{};{}", "{},{},,", "{}{}", "{}-{}", "{} - {}", "{} — {}", "{}：{}"),
        *("**{}**: {}", "{}: **{}**", "_{}_ = `{}`", "- {}: {}.", "• {} → {}", "1. {}: {}"),
        *("| {} | {} |", '"{}": "{}",', "{} ({})", "{} ............... {}", "# {}: {}", "{}: ={}"),
    ],
)
def test_a_settings_name_and_a_number_in_any_punctuation_is_that_setting(form):
    level = parse(f"Level 3\n{form.format('Speed', 8)}\n{form.format('moving fruit', 2)}\n{MAP}")
    assert level.speed == 8
    assert level.counts["moving_fruit"] == 2
    assert level.notes == ("Level 3",)


@pytest.mark.parametrize("fence", ["```", "````", "~~~"])
def test_fences_are_neither_notes_nor_rows(fence):
    assert parse(f"{fence}txt\nspeed: 3\n{fence}\n{fence}\n{MAP}{fence}\n") == parse(
        f"speed: 3\n{MAP}"
    )


def test_a_setting_that_release_1_saved_as_a_note_stays_one():
    level = replace(parse(MAP), notes=("**speed:** 8", "fruit – 2", "**sped:** 8"))
    assert parse(format_level(level)) == level
    assert ":6: speed is set on line 1 too" in refusal(parse, f"speed: 3\n{format_level(level)}")


@pytest.mark.parametrize(
    "text",
    [
        "ssX.\n \n....",
        "    ssX.\n    \n    ....\n    ",
        "Hi  \n    \nssX.\n....\n    ",
        f"oooooooo\n\n{MAP}",
    ],
)
def test_stray_spaces_and_a_rule_that_stands_apart_are_no_rows(text):
    assert parse(text).rows == ("ssX.", "....")


def test_a_first_row_of_pieces_may_have_spaces_for_floor():
    assert parse(f"o  o\n{MAP}").rows == ("o..o", "ssX.", "....")


@pytest.mark.parametrize("line", ["theme: pond", "Theme = Pond", "**theme:** pond", "theme - POND"])
def test_a_theme_is_named_in_any_punctuation(line):
    level = parse(f"{line}\n{MAP}")
    assert level.theme == "pond"
    assert level.notes == ()
    assert parse(format_level(level)) == level


def test_every_setting_and_letter_is_read_in_either_case():
    level = parse("Goal = 9\npar: 40\nGolden fruit: 1\nEdges: Wrap\nhuHv\nssX.\n.u.V")
    assert level.goal == 9
    assert level.par == 40
    assert level.counts["golden_fruit"] == 1
    assert level.wraps
    assert level.rows[0] == "HUHV"
    assert level.counts["hunters"] == 2
    assert level.notes == ()


def test_a_goal_is_measured_in_points():
    def level(goal):
        return f"golden fruit: 1\ngoal: {goal}\nssX.........\n" + "............\n" * 5

    assert parse_playable(level(91)).goal == 91
    assert "69 meals, worth 207 points at most" in refusal(parse_playable, level(208))
