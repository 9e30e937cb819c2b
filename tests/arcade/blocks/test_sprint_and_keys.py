"""The starting level, the sprint, the keys that can be changed, and the sounds."""

import json
from itertools import cycle

import pytest

from snake_game import cli
from snake_game.arcade.blocks import constants, main
from snake_game.arcade.blocks.game import Game
from snake_game.core.dice import Dice
from snake_game.core.storage import settings
from snake_game.core.storage.scores import top
from snake_game.ui import system
from tests.arcade.blocks.wells import (
    FOUR_LINES,
    SINGLE,
    cells_on_screen,
    corner,
    drawn,
    figure,
    game_of,
    pieces_in,
    set_up,
)
from tests.keeping import keep_score


def sprint_at(lines, drawing):
    game = set_up(Game(cycle("O"), is_sprint=True), drawing)
    game.score.lines = lines
    return game


def test_the_menu_sets_the_starting_level_and_remembers_it_but_the_command_starts_at_1(start):
    player = start(main.show_menu, Dice(1))
    player.press("Left", *["Right"] * 20, "Left")
    player = start(main.show_menu, Dice(1))
    player.click("\N{MINUS SIGN}")
    player.press("Return")
    assert figure(player, "Level") == 13
    assert figure(start("blocks"), "Level") == 1
    assert figure(start("blocks", "--level", 7), "Level") == 7


def test_a_higher_start_falls_faster_pays_more_and_rises_after_ten_lines():
    slow, quick = Game(cycle("O")), Game(cycle("O"), level=8)
    for game in (slow, quick):
        game.advance(0.9)
    assert slow.piece.row == 0
    assert quick.piece.row == 6
    quick.score.lines = 9
    set_up(quick, SINGLE).hard_drop()
    assert quick.score.points == 800
    assert quick.score.level == 9


@pytest.mark.parametrize("words", ["--level 0", "--level 16", "--level 2 --sprint"])
def test_a_wrong_level_gets_one_line(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        cli.run(["blocks", *words.split()])
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_sprint_counts_down_its_lines_and_keeps_nothing_before_the_last(start):
    player = start(main.play_round, sprint_at(38, SINGLE))
    assert {"Time", "To go", "2", "0:00.0"} <= set(player.texts)
    player.press("space", "Escape")
    assert {"39", "1"} <= set(player.texts)
    player.close_window()
    assert top(constants.SPRINT_TABLE) == []


def test_a_sprint_ends_on_its_fortieth_line_and_its_clock_stops_in_a_pause(start):
    player = start(main.play_round, sprint_at(39, FOUR_LINES))
    player.wait(9)
    player.press("Return")
    player.wait(0.2)
    player.press("p")
    player.wait(30)
    player.press("p", "space")
    (record,) = top(constants.SPRINT_TABLE)
    assert record.score == pytest.approx(200, abs=20)
    assert f"40 lines in 0:00.{record.score // 10}" in player.texts
    assert cells_on_screen(player) == {}
    assert top(constants.TABLE) == []
    assert player.listen() == ["win", "record"]


def test_a_sprint_that_is_lost_keeps_no_time(start):
    player = start("blocks", "--sprint")
    player.press("Return")
    player.wait(0.1)
    player.press(*["space"] * 20)
    assert "GAME OVER" in player.text
    assert top(constants.SPRINT_TABLE) == top(constants.TABLE) == []


def test_a_sprint_falls_no_faster_near_its_end():
    game = sprint_at(35, "")
    game.advance(0.9)
    assert game.piece.row == 0


def test_the_least_time_leads_everywhere_and_shows_as_a_time(start, capsys):
    for milliseconds in (125_000, 62_350, 99_990):
        keep_score(milliseconds, table=constants.SPRINT_TABLE)
    times = ["1:02.35", "1:39.99", "2:05.00"]
    assert "1:02.35" in start("blocks", "--sprint").texts
    player = start(main.show_menu, Dice(1))
    player.click("High scores")
    player.press("Right")
    assert [text for text in player.texts if ":" in text] == times
    cli.run(["scores"])
    title, *rows = capsys.readouterr().out.splitlines()
    assert title == "Blocks sprint"
    assert [row.split()[2] for row in rows] == times
    cli.run(["scores", "--json"])
    best = json.loads(capsys.readouterr().out)[0]
    assert best["game"] == "blocks sprint"
    assert best["score"] == 62_350
    assert best["time"] == "1:02.35"


def test_x_turns_as_up_does(begin):
    seen = []
    for keys in ([], ["x"], ["Up"]):
        player = begin(game_of("T"))
        player.press(*keys)
        seen.append(cells_on_screen(player))
    assert seen[0] != seen[1] == seen[2]


@pytest.mark.parametrize("shift", ["Shift_L", "Shift_R"])
def test_shift_holds_once_however_long_it_is_down_and_other_keys_work_meanwhile(begin, shift):
    player = begin(game_of("TIL"))
    player.hold(shift)
    assert pieces_in(player, "Hold") == ["spent"]
    player.press("space")
    player.hold(shift)
    assert pieces_in(player, "Hold") == ["T"]
    before = cells_on_screen(player)
    # As Sticky Keys sends it: a capital Z, with Shift still latched.
    keycode = 44 + system.X11_KEY_OFFSET
    player.send(
        "<KeyPress>", keysym="Z", char="Z", state=system.SHIFT_BIT, keycode=keycode, time=99
    )
    assert cells_on_screen(player) != before


def test_shift_is_no_key_on_other_pages(start):
    player = start("epsilon")
    player.press("Shift_L")
    assert "Moves: 0" in player.texts


def test_keys_of_the_players_own_work_repeat_and_show_in_every_hint(start, begin):
    settings.change(keys={"blocks": {"left": "a", "right": "d", "drop": "w", "hold": "pad 0"}})
    player = begin(game_of("O"))
    player.press("Left", "space")
    assert corner(player) == (4, 0)
    player.hold("a")
    player.wait(0.4)
    assert corner(player) == (0, 0)
    player = start("blocks")
    assert {"Press A or D to start.", "A, D", "W", "Pad 0, Shift"} <= set(player.texts)
    player.press("Escape")
    player.click("How to play")
    assert {"A, D", "W", "Pad 0, Shift", "Up, X"} <= set(player.texts)


@pytest.mark.parametrize(
    ("drawing", "lines", "key", "sound"),
    [
        ("", 0, "Up", "tap"),
        ("", 0, "c", "pop"),
        ("", 0, "space", "thud"),
        (SINGLE, 0, "space", "clear"),
        (SINGLE, 9, "space", "sparkle"),
        (FOUR_LINES, 0, "space", "tetris"),
    ],
)
def test_each_event_has_its_sound(begin, drawing, lines, key, sound):
    game = drawn(drawing) if drawing else game_of("T")
    game.score.lines = lines
    player = begin(game)
    player.press(key)
    player.wait(0.2)
    assert player.listen() == [sound]
