"""Blocks in its window: keys go in, and the screen is read."""

import signal
from itertools import pairwise

import pytest

from snake_game.arcade.blocks import art, main
from snake_game.arcade.blocks.play_page import BOARD
from snake_game.core.dice import Dice
from snake_game.core.storage import settings
from snake_game.core.storage.rounds import Table
from snake_game.core.storage.scores import top
from tests import fakes
from tests.arcade.blocks.wells import (
    FOUR_LINES,
    T_SPIN_TRIPLE,
    cells_on_screen,
    corner,
    drawn,
    figure,
    game_of,
    marks,
    pieces_in,
    set_up,
    tower,
)
from tests.waiting import soon


def flashing_rows(player):
    bars = [fill for fill in player.items(fakes.Fill) if fill.color == "#ffffff"]
    return sorted(BOARD.cell_at((0, sum(y for _, y in it.outline) / 4)).row for it in bars)


def scores():
    return [record.score for record in top(Table("blocks"))]


def test_nothing_moves_until_the_first_key_which_also_counts(start):
    player = start(main.play, Dice(1))
    before = cells_on_screen(player)
    player.wait(30)
    assert cells_on_screen(player) == before
    player.press("Left")
    assert "Press an arrow key" not in player.text
    assert cells_on_screen(player).keys() == {(column - 1, row) for column, row in before}


def test_the_page_shows_the_piece_its_ghost_and_the_frames(begin):
    player = begin(game_of("TIJL", "####......"))
    assert cells_on_screen(player) == dict.fromkeys([(4, 0), (3, 1), (4, 1), (5, 1)], "T") | {
        (column, 19): "J" for column in range(4)
    }
    assert cells_on_screen(player, art.GHOSTS) == marks("....T..... ...TTT.... ..........")
    assert pieces_in(player, "Hold") == []
    assert pieces_in(player, "Next") == ["I", "J", "L"]
    assert [figure(player, name) for name in ("Score", "Level", "Lines")] == [0, 1, 0]


@pytest.mark.parametrize(
    ("key", "cells"),
    [
        ("Left", [(3, 0), (2, 1), (3, 1), (4, 1)]),
        ("Right", [(5, 0), (4, 1), (5, 1), (6, 1)]),
        ("Down", [(4, 1), (3, 2), (4, 2), (5, 2)]),
        ("Up", [(4, 0), (4, 1), (5, 1), (4, 2)]),
        ("z", [(4, 0), (4, 1), (3, 1), (4, 2)]),
        ("Z", [(4, 0), (4, 1), (3, 1), (4, 2)]),
    ],
)
def test_a_key_shows_at_once(begin, key, cells):
    player = begin(game_of("T"))
    player.press(key)
    assert cells_on_screen(player) == dict.fromkeys(cells, "T")


@pytest.mark.parametrize("key", "cC")
def test_the_held_piece_is_grey_until_it_can_be_swapped(begin, key):
    player = begin(game_of("TIJLS"))
    player.press(key)
    assert pieces_in(player, "Hold") == ["spent"]
    assert pieces_in(player, "Next") == ["J", "L", "S"]
    player.press("space")
    assert pieces_in(player, "Hold") == ["T"]


def test_a_piece_falls_and_locks_by_the_clock(begin):
    player = begin(game_of("O", tower(16)))
    player.wait(1.95)
    assert (4, 1) in cells_on_screen(player)
    player.wait(0.5)
    assert (4, 1) not in cells_on_screen(player)
    player.wait(0.1)
    assert list(cells_on_screen(player).values()).count("O") == 8


@pytest.mark.parametrize("system_repeat", ["hold", "repeat_as_x11", None])
@pytest.mark.parametrize(("key", "step"), [("Left", (-1, 0)), ("Right", (1, 0)), ("Down", (0, 1))])
def test_a_held_key_repeats_after_167_ms_then_every_33(begin, key, step, system_repeat):
    player = begin(game_of("O"))
    player.hold(key)
    for steps, seconds in [(1, 0.163), (2, 0.006), (2, 0.027), (3, 0.006), (4, 0.033)]:
        player.wait(seconds)
        if system_repeat:
            getattr(player, system_repeat)(key)
        assert corner(player) == (4 + steps * step[0], steps * step[1])


def test_a_released_key_stops_repeating(begin):
    player = begin(game_of("O"))
    player.hold("Left")
    player.wait(0.18)
    player.release("Left")
    player.wait(0.5)
    assert corner(player) == (2, 0)


@pytest.mark.parametrize(("first", "second", "way"), [("Left", "Right", 1), ("Right", "Left", -1)])
def test_the_later_arrow_overrules_and_the_earlier_then_starts_afresh(begin, first, second, way):
    player = begin(game_of("O"))
    player.hold(first)
    player.hold(second)
    player.wait(0.21)
    assert corner(player) == (4 + 2 * way, 0)
    player.release(second)
    player.wait(0.14)
    assert corner(player) == (4 + 2 * way, 0)
    player.wait(0.03)
    assert corner(player) == (4 + way, 0)


def test_down_and_an_arrow_repeat_together_and_through_a_turn(begin):
    player = begin(game_of("O"))
    player.hold("Down")
    player.hold("Right")
    player.press("Up")
    player.wait(0.21)
    assert corner(player) == (7, 3)


@pytest.mark.parametrize("system_repeat", ["hold", "repeat_as_x11"])
def test_a_held_space_drops_one_piece(begin, system_repeat):
    player = begin(game_of("O"))
    player.hold("space")
    for _ in range(10):
        player.wait(0.05)
        getattr(player, system_repeat)("space")
    assert figure(player, "Score") == 36


def test_only_the_cells_that_changed_are_drawn_again(begin):
    player = begin(game_of("I", tower(14, "#########.")))
    before = dict(player.canvas.items)
    player.wait(0.5)
    assert player.canvas.items == before
    player.press("Left")
    new = [item.shape for number, item in player.canvas.items.items() if number not in before]
    assert sorted(new) == ["block I", "ghost I"]


def test_blocks_in_the_hidden_rows_are_not_drawn(begin):
    player = begin(game_of("O", tower(22, "#.........")))
    assert len(player.stamps("block J")) == 20


def test_cleared_lines_flash_and_four_are_named_for_a_moment(begin):
    game = drawn("#......... " + FOUR_LINES)
    game.score.lines = 8
    player = begin(game)
    player.press("space")
    assert flashing_rows(player) == [16, 17, 18, 19]
    assert [figure(player, name) for name in ("Score", "Level", "Lines")] == [800, 2, 12]
    player.wait(0.3)
    assert flashing_rows(player) == []
    assert [cell for cell in cells_on_screen(player) if cell.row > 2] == [(0, 19)]
    assert {"Tetris!", "+800"} <= set(player.texts)
    assert "Back to back" not in player.texts
    player.wait(2)
    assert "Tetris!" not in player.texts


def test_a_t_spin_is_named_with_its_bonuses(begin):
    game = drawn(FOUR_LINES)
    player = begin(game)
    player.press("space")
    set_up(game, T_SPIN_TRIPLE)
    player.press("Up", "space")
    assert {"T-spin", "Triple", "Back to back", "Combo 1", "+2450"} <= set(player.texts)
    assert "Tetris!" not in player.texts


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.press("p"),
        lambda player: player.press("P"),
        lambda player: player.press("Return"),
        lambda player: player.press("Escape"),
        lambda player: player.switch_window(),
        lambda player: player.stall(3),
    ],
)
def test_no_time_passes_in_a_pause(begin, interrupt):
    player = begin(game_of("O"))
    player.wait(0.6)
    interrupt(player)
    player.press("Left")
    player.wait(20)
    assert "Paused" in player.texts
    player.press("space")
    player.wait(0.37)
    assert "Paused" not in player.texts
    assert corner(player) == (4, 0)
    player.wait(0.06)
    assert corner(player) == (4, 1)


def test_esc_pauses_with_the_blocks_hidden_and_a_second_esc_leaves(begin):
    player = begin(game_of("TIJL", "####......"))
    player.press("c")
    blocks = set(player.items(fakes.Stamp))
    player.press("Escape")
    assert "Paused" in player.texts
    assert player.items(fakes.Stamp) == []
    player.press("space")
    assert set(player.items(fakes.Stamp)) == blocks
    player.press("Escape", "Escape")
    assert player.exit_code == 0


@pytest.mark.parametrize(("hold", "restart", "other"), [("c", "r", "Tab"), ("r", "Tab", "r")])
def test_the_pause_restarts_with_a_key_that_moves_no_piece_and_keeps_the_score(
    start, hold, restart, other
):
    settings.change(keys={"blocks": {"hold": hold}})
    player = start(main.play, Dice(1))
    player.press("Down", "Down", restart, "p", other)
    assert f"{restart.capitalize()} Restart" in player.text
    player.press(restart)
    assert "to start" in player.text
    assert figure(player, "Score") == 0
    assert scores() == [2]


def test_a_drop_just_after_a_piece_has_locked_by_itself_is_ignored(begin):
    player = begin(game_of("O", tower(18)))
    player.wait(0.65)
    player.press("Left", "Left", "space")
    assert figure(player, "Score") == 0
    player.wait(0.15)
    player.press("space")
    assert figure(player, "Score") > 0


def test_there_are_60_frames_a_second_on_coarse_timers(begin, machine):
    machine(timer_beat=0.0156)
    player = begin(game_of("O"))
    assert player.count_frames(2) == pytest.approx(120, abs=2)


def test_a_held_pause_key_pauses_once(begin):
    player = begin(game_of("O"))
    player.hold("p")
    for _ in range(5):
        player.repeat_as_x11("p")
        assert "Paused" in player.texts


def test_an_arrow_held_when_the_focus_went_does_not_stick(begin):
    player = begin(game_of("O"))
    player.hold("Left")
    player.switch_window()
    player.press("p")
    player.wait(0.5)
    assert corner(player) == (3, 0)


def test_a_short_stall_is_not_made_up_for(begin):
    player = begin(game_of("O"))
    player.hold("Left")
    player.stall(0.4)
    assert corner(player) == (2, 0)


def test_the_game_over_message_stays_while_keys_are_held_and_enter_plays_again(start):
    player = start(main.play, Dice(1))
    player.press(*["space"] * 20)
    player.hold("Left")
    player.wait(2)
    player.hold("Left")
    assert "GAME OVER" in player.text
    assert not cells_on_screen(player, art.GHOSTS)
    (score,) = scores()
    assert score == figure(player, "Score")
    player.press("Return")
    assert len(cells_on_screen(player)) == 4
    assert figure(player, "Score") == 0
    assert figure(player, "High score") == score


def test_a_key_in_the_frame_that_ends_the_game_does_nothing(begin):
    game = game_of("O", tower(20, "##........"))
    game.piece = game.piece._replace(column=0, row=-2)
    game.advance(0.4999)
    player = begin(game)
    player.canvas.now += 0.001
    player.press("space")
    assert "Locked above the well" in player.texts
    assert figure(player, "Score") == 0
    assert game.piece.bottom == -1


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize(
    ("leave", "code"),
    [
        (lambda player: player.press("Escape", "Escape"), 0),
        (lambda player: player.press("q"), 0),
        (lambda player: player.press("Q"), 0),
        (lambda player: player.close_window(), 0),
        (lambda player: player.press("ctrl+c"), 130),
        (lambda player: player.send_signal(signal.SIGINT), 130),
    ],
)
def test_the_score_is_kept_however_the_game_is_left(start, leave, code, paused):
    player = start(main.play, Dice(1))
    player.press("Down", "Down", "e", *"p" * paused)
    assert player.is_running
    leave(player)
    assert player.exit_code == code
    assert scores() == [2]


def test_the_score_is_in_the_table_as_it_rises(start):
    player = start(main.play, Dice(1))
    for score in (1, 2):
        player.press("Down")
        assert soon(lambda score=score: scores() == [score])


def test_a_store_that_cannot_be_used_is_named_and_the_game_is_playable(start, home):
    (home / "scores.db").mkdir(parents=True)
    player = start(main.show_menu, Dice(1))
    player.click("High scores")
    assert "The scores cannot be read" in player.text
    player.press("Escape")
    player.click("Play")
    assert "Scores are not being kept" in player.text
    player.press(*["space"] * 20)
    assert "was not kept" in player.text


def test_the_menu_leads_to_each_page_and_back(start):
    player = start(main.show_menu, Dice(1))
    assert player.texts[-5:] == [
        "Play",
        "40-line sprint",
        "How to play",
        "High scores",
        "Back",
    ]
    player.press("Return", *["space"] * 20, "Tab")
    player.type("Quinn")
    player.press("Return", "Escape", "Down", "Down", "Return")
    assert {"How to play", "Mini T-spin", "1600", "Up, X"} <= set(player.texts)
    player.press("Escape", "Down", "Return")
    assert {"High scores", "Quinn", str(scores()[0])} <= set(player.texts)
    player.press("Escape", "Down", "Return")
    assert player.exit_code == 0


@pytest.mark.parametrize("keys", [[], ["Return"], ["Down", "Return"], ["Up", "Up", "Return"]])
def test_q_closes_the_game_on_every_page(start, keys):
    player = start(main.show_menu, Dice(1))
    player.press(*keys)
    assert "Q Close" in player.text
    player.press("q")
    assert player.exit_code == 0
    assert scores() == []


def test_nothing_is_left_behind_by_earlier_games(start):
    player, counts = start(main.play, Dice(1)), set()
    for _ in range(5):
        player.press(*["space"] * 16, "Return")
        counts.add((len(player.canvas.items), len(player.screen.turtles())))
    assert len(counts) == 1


def test_the_ready_screen_takes_a_drop_or_esc_too(start):
    player = start(main.play, Dice(1))
    assert "Press an arrow key to start." in player.texts
    player.press("Escape")
    assert player.exit_code == 0
    assert scores() == []
    player = start(main.play, Dice(1))
    player.press("space")
    assert len(cells_on_screen(player)) == 8


def test_the_seven_colours_differ_in_grey_and_stand_out_from_the_well():
    def brightness(color):
        shares = [(part / 255) ** 2.2 for part in bytes.fromhex(color[1:])]
        return 0.2126 * shares[0] + 0.7152 * shares[1] + 0.0722 * shares[2] + 0.05

    steps = sorted(map(brightness, art.COLORS.values()))
    assert steps[0] / brightness("#000000") >= 4.5
    assert min(lighter / darker for darker, lighter in pairwise(steps)) >= 1.1
