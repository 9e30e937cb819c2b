import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from snake_game.core.fault import Fault
from snake_game.core.levels.file_format import format_level
from snake_game.core.levels.library import find_level, levels_folder, list_levels
from snake_game.core.levels.par import par_for
from snake_game.core.levels.sharing import add_file, add_pasted, as_message
from snake_game.ui.system import open_folder
from tests.boards import level_from
from tests.screens.editor_player import ROOM, write_level
from tests.waiting import soon

MAZE = replace(level_from(ROOM), name="Zoë's maze", speed=7, notes=("A title", "Author: Kim"))


def own_names():
    return sorted(file.stem for file in levels_folder().glob("*"))


@pytest.mark.parametrize(
    "through_a_chat",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("```", ""),
        lambda text: text.replace("\n\n", "\n").replace("\n", " \n"),
        lambda text: f"Kim, 10:42\nspeed: 3 is too slow...\n{text}Have fun!\n```\nprint()\n```",
        lambda text: text.replace('"Z', "\u201cZ").replace('e"', "e\u201d"),
        lambda text: "try this " + text.replace("```\n", "```", 1),
        lambda text: text.replace("\n```\n", "```"),
        lambda text: text.replace("\n```\n", "``` and tell me what you think"),
        lambda text: f"[31/12/2026, 10:42] Ann: {text.rstrip()} have fun with it",
        lambda text: "try this: " + text.replace("```\n", ""),
        lambda text: "[31/12/2026, 10:42] Ann: " + text.replace("```\n", ""),
        lambda text: "Ann wrote:\n" + "".join(f"> {line}\n" for line in text.splitlines()) + "Ok",
        lambda text: "".join(f">> {line}".strip() + "\n" for line in text.splitlines()),
    ],
)
def test_a_copied_level_comes_through_a_chat_with_its_name(through_a_chat):
    assert add_pasted(through_a_chat(as_message(MAZE))).news == "Added Zoë's maze."
    assert find_level("Zoë's maze") == MAZE


def test_each_bundled_level_is_known_again_when_it_is_pasted():
    for listed in list_levels():
        assert add_pasted(as_message(listed.level)).source.name == listed.name
    assert own_names() == []


def test_a_note_that_looks_like_the_header_hides_no_setting():
    assert add_pasted(f'speed: 3\nSnake level "one"{ROOM}').news == "Added Shared level."
    assert find_level("Shared level").speed == 3


def test_nothing_in_the_notes_is_taken_for_the_fence():
    level = replace(MAZE, notes=("Type ``` first", "~~~~~"))
    assert as_message(level).startswith("````\n")
    add_pasted(as_message(level))
    assert find_level(level.name) == level


def test_a_note_keeps_its_own_quote_mark_in_a_quoted_message():
    level = replace(MAZE, notes=("> Mind the gap",))
    add_pasted("".join(f"> {line}\n" for line in as_message(level).splitlines()))
    assert find_level(level.name) == level


def test_a_level_is_never_replaced_and_never_added_twice():
    file = write_level("ZOË'S MAZE")
    assert "Zoë's maze 2, as another level is called" in add_pasted(as_message(MAZE)).news
    assert "already have this level, as Zoë's maze 2" in add_pasted(as_message(MAZE)).news
    assert file.read_text() == ROOM
    assert len(own_names()) == 2


@pytest.mark.parametrize(
    ("name", "added"),
    [("Pond", "Pond 2"), ("../up", "A title"), ("CON", "A title"), ("n" * 41, "A title")],
)
def test_a_name_that_cannot_be_used_gives_way(home, name, added):
    add_pasted(as_message(replace(MAZE, name=name)))
    assert list(home.parent.rglob("*.txt")) == [levels_folder() / f"{added}.txt"]


def test_a_bare_map_is_added_without_the_talk_after_its_fence():
    assert add_pasted(f"```text{ROOM}```\nNice, is it not?").news == "Added Shared level."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no text on the clipboard"),
        ("See you at five", "there is no map"),
        (f'Hi\n```\nSnake level "a"\nsped: 8{ROOM}```', "clipboard:4: 'sped' is no setting"),
        ("TsX.\n...o", "only one teleporter"),
        ("#" * 10_000_000, "over 64 KB"),
        (f"Title\0{ROOM}", "not text"),
    ],
    ids=range(6),
)
def test_text_that_is_no_playable_level_is_refused_with_the_cause(text, cause):
    with pytest.raises(Fault, match=cause):
        add_pasted(text)
    assert own_names() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_named_after_itself_unless_it_is_a_saved_message(tmp_path, encoding):
    for name, text in (("plain", format_level(MAZE)), ("chat", as_message(MAZE))):
        (tmp_path / f"{name}.txt").write_text(text, encoding)
        add_file(tmp_path / f"{name}.txt")
    assert own_names() == ["Zoë's maze", "plain"]
    assert find_level("plain") == replace(MAZE, name="plain")


def test_the_command_says_where_the_level_went_or_why_not(start, tmp_path, capsys):
    file = tmp_path / "room.txt"
    file.write_text(ROOM)
    assert start("add", file).exit_code == 0
    assert capsys.readouterr().out == f"Added room. Its file is {levels_folder() / 'room.txt'}\n"
    assert start("add", tmp_path / "none.txt").exit_code == 1
    assert "no such file" in capsys.readouterr().err
    assert own_names() == ["room"]
    assert file.read_text() == ROOM


def test_a_par_is_a_round_number_with_room_for_a_person():
    assert [par_for(moves) for moves in (1, 50, 200)] == [10, 70, 260]


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is a shell script")
def test_opening_a_folder_waits_for_nothing_and_leaves_no_process(tmp_path, monkeypatch):
    stand_in, log, go = (tmp_path / name for name in ("xdg-open", "log", "go"))
    wait = f'while [ ! -e "{go}" ]; do /bin/sleep 0.01; done'
    stand_in.write_text(f'#!/bin/sh\necho "$$ $1" > "{log}"\n{wait}\n')
    stand_in.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    try:
        open_folder(tmp_path / "a $b; c")
        assert soon(lambda: log.exists() and log.read_text())
    finally:
        go.touch()
    process, folder = log.read_text().strip().split(" ", 1)
    assert folder == str(tmp_path / "a $b; c")
    assert soon(lambda: not Path("/proc", process).exists())
    stand_in.unlink()
    open_folder(tmp_path)
    assert soon(lambda: "folder" not in {thread.name for thread in threading.enumerate()})
