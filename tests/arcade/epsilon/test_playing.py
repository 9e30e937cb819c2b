"""Epsilon in its window: keys go in, and the screen is read."""

from turtle import Turtle

import pytest

from snake_game.arcade.epsilon import art, main
from snake_game.arcade.epsilon.constants import HARD_STORY, NEEDLE_RULE, STORY
from snake_game.arcade.epsilon.pages import BOARD
from snake_game.arcade.epsilon.pieces import BoardPiece
from snake_game.core.dice import Dice
from tests import fakes
from tests.arcade.epsilon.test_rules import placement

EASY = [(3, 3), (6, 3)]
HARD = [(3, 3), (6, 3), (5, 1)]

CONTROLS_NOTE = "Move with the arrows or W A S D. Esc goes back."


@pytest.fixture
def begin(start, monkeypatch):
    """`begin([cat, food, needle], ...)` deals those boards in turn."""

    def begin(*boards):
        layouts = (placement(*board) for board in boards)
        monkeypatch.setattr(main, "deal", lambda dice, hard: next(layouts))
        return start(main.play, Dice(), hard=False)

    return begin


def pieces(player):
    return {it.shape: BOARD.cell_at(it.point) for it in player.items(fakes.Stamp)}


def test_the_first_screen_has_the_board_the_story_and_the_controls(begin):
    player = begin(EASY)
    assert pieces(player) == {"cat": (3, 3), "fish": (6, 3)}
    assert (BOARD.grid.width, BOARD.grid.height) == (7, 7)
    assert STORY in player.text
    assert "Arrows or W A S D Move Esc Back Q Close" in player.text


def test_the_pieces_are_turtles_that_know_their_cell_and_their_board(begin):
    player = begin(HARD)
    player.press("Right")
    turtles = [each for each in player.screen.turtles() if isinstance(each, BoardPiece)]
    assert issubclass(BoardPiece, Turtle)
    assert {type(each).__name__: (each.cell, each.board) for each in turtles} == {
        "Epsilon": ((4, 3), BOARD),
        "Food": ((6, 3), BOARD),
        "Needle": ((5, 2), BOARD),
    }


@pytest.mark.parametrize("picture", [art.CAT, art.HAPPY_CAT, art.CAUGHT_CAT, art.FISH, art.NEEDLE])
def test_a_drawing_stays_within_its_cell(picture):
    assert max(abs(xy) for outline, _ in picture.parts for point in outline for xy in point) < 12


@pytest.mark.parametrize(
    ("keys", "cell"),
    [("Up w W", (3, 0)), ("Down s S", (3, 6)), ("Left a A", (0, 3)), ("Right d D", (6, 3))],
)
def test_each_key_moves_her_one_cell_and_the_edge_costs_no_turn(begin, keys, cell):
    player = begin([(3, 3), (0, 0)])
    player.press(*keys.split() * 2)
    assert pieces(player)["cat"] == cell
    assert "Moves: 3" in player.texts


def test_the_needle_waits_while_the_edge_stops_her(begin):
    player = begin([(0, 0), (6, 6), (4, 0)])
    player.press("Up", "Left", "x")
    player.wait(5)
    assert pieces(player)["needle"] == (4, 0)
    player.press("Down")
    assert pieces(player)["needle"] == (3, 0)


def test_a_held_key_is_one_move(begin):
    player = begin(EASY)
    player.hold("Left")
    player.hold("Left")
    player.repeat_as_x11("Left")
    assert pieces(player)["cat"] == (2, 3)
    assert CONTROLS_NOTE not in player.texts


@pytest.mark.parametrize("key", ["x", "e", "7", "space", "Return", "F1"])
def test_another_key_shows_the_controls_until_she_moves(begin, key):
    player = begin(EASY)
    player.press(key)
    assert CONTROLS_NOTE in player.texts
    assert pieces(player)["cat"] == (3, 3)
    player.press("Up")
    assert CONTROLS_NOTE not in player.texts
    assert "Moves: 1" in player.texts


def test_shift_caps_lock_the_mouse_and_the_focus_show_no_note(begin):
    player = begin(EASY)
    player.press("Shift_L", "Shift_R", "Caps_Lock")
    player.click((0, 0))
    player.switch_window()
    assert CONTROLS_NOTE not in player.texts


@pytest.mark.parametrize(("way", "is_perfect"), [("ddd", True), ("wddds", False)])
def test_reaching_the_food_shows_the_moves_beside_the_fewest(begin, way, is_perfect):
    player = begin(EASY)
    player.type(way + "a")
    assert f"Moves taken: {len(way)}. Fewest possible: 3." in player.texts
    assert ("A purr-fect way!" in player.texts) == is_perfect
    assert pieces(player) == {"happy cat": (6, 3)}


def test_enter_deals_a_new_board_and_space_the_same_again(begin):
    player = begin(EASY, [(0, 0), (5, 5)])
    player.type("ddd ")
    assert pieces(player) == {"cat": (3, 3), "fish": (6, 3)}
    player.press(*"ddd", "Return")
    assert pieces(player) == {"cat": (0, 0), "fish": (5, 5)}
    assert "Moves: 0" in player.texts


def test_meeting_the_needle_loses(begin):
    player = begin([(3, 3), (6, 5), (6, 2)])
    player.type("dd")
    assert {"GAME OVER", "The Needle got her"} <= set(player.texts)
    assert player.find("GAME OVER").point[1] < BOARD.box.y - BOARD.box.height / 2
    assert pieces(player) == {"caught cat": (5, 3), "fish": (6, 5)}


@pytest.mark.parametrize("way", ["", "ddd"])
@pytest.mark.parametrize(("key", "code"), [("q", 0), ("Q", 0), ("Escape", 0), ("ctrl+c", 130)])
def test_the_ways_to_leave(begin, way, key, code):
    player = begin(EASY)
    player.press(*way, key)
    assert player.exit_code == code


def test_the_menu_leads_to_both_levels_and_to_the_help_that_states_the_needles_rule(start):
    player = start(main.show_menu, Dice(1))
    assert STORY in player.text
    player.press("Return")
    assert pieces(player).keys() == {"cat", "fish"}
    player.press("Escape", "Down", "Return")
    assert pieces(player).keys() == {"cat", "fish", "needle"}
    assert f"{HARD_STORY} {NEEDLE_RULE}" in player.text
    player.press("Escape", "Down", "Down", "Return")
    assert "How to play" in player.texts
    assert NEEDLE_RULE in player.text
    player.press("Escape", "Down", "Down", "Return")
    assert player.exit_code == 0
