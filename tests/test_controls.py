"""The keys, the pause and the clock: the faults that players report in games like this one."""

import signal
from dataclasses import replace

import pytest

from snake_game.constants import TEXT_COLOR
from snake_game.core.levels.level import CLASSIC


@pytest.mark.difference("The snake moves at once")
def test_nothing_moves_until_the_first_direction_key(play):
    game = play(CLASSIC, "Return", "x")
    game.wait(5)
    assert game.head == (0, 0)
    assert "Press an arrow key, or W A S D, to start." in game.texts
    game.press("Down")
    assert game.head == (0, -20)
    assert "to start" not in game.text


def test_the_ready_card_lies_below_the_snake_and_its_prompt_is_bright(play):
    prompt = play(CLASSIC).find("Press an arrow key, or W A S D, to start.")
    assert prompt.point[1] < -150
    assert prompt.color == TEXT_COLOR


def test_the_snake_moves_ten_times_a_second(play):
    game = play(CLASSIC, "Right")
    game.wait(0.99)
    assert game.head == (200, 0)
    game.wait(0.01)
    assert game.head == (220, 0)


def test_two_keys_within_one_tick_make_a_u_turn(play):
    game = play(CLASSIC, "Right", "Up", "Left")
    game.tick()
    assert game.head == (20, 20)
    game.tick()
    assert game.head == (0, 20)
    assert "GAME OVER" not in game.texts


def test_at_most_two_turns_are_still_to_come(play):
    game = play(CLASSIC, "Right", *["Up", "Right"] * 10)
    game.tick(5)
    assert game.head == (100, 20)


@pytest.mark.parametrize("repeat", ["hold", "repeat_as_x11"])
def test_holding_the_arrow_that_you_follow_does_not_delay_a_turn(play, repeat):
    game = play(CLASSIC)
    game.hold("Right")
    for _ in range(5):
        getattr(game, repeat)("Right")
    game.press("Up")
    getattr(game, repeat)("Right")
    game.tick(2)
    assert game.head == (20, 40)


@pytest.mark.parametrize("letters", ["wasde", "WASDE"])
def test_letters_work_in_either_case(play, letters):
    up, left, down, right, close = letters
    game = play(CLASSIC, up)
    game.steer(left, left, down, down, right)
    assert game.head == (-20, -20)
    game.press(close)
    assert game.exit_code == 0


@pytest.mark.difference("A click closes the window")
def test_arrows_enter_space_and_esc_are_enough_to_play_and_to_leave(start):
    player = start()
    player.press("Return", "é", "Up", "space")
    assert "Paused" in player.texts
    player.press("space")
    player.wait(3)
    player.press("Return")
    assert "to start" in player.text
    player.press("Escape", "Up", "Return")
    assert player.exit_code == 0


@pytest.mark.parametrize("key", ["space", "p", "P"])
def test_a_pause_stops_the_round_and_a_countdown_leads_back_to_it(play, key):
    game = play(CLASSIC, "Right", key, "Up")
    game.wait(3)
    assert "Paused" in game.texts
    game.press(key)
    for number in "321":
        assert f"Get ready: {number}" in game.texts
        assert game.head == (20, 0)
        game.wait(0.4)
    game.wait(0.11)
    assert "Get ready" not in game.text
    assert game.head == (40, 0)


def test_a_turn_that_is_pressed_in_the_countdown_is_taken(play):
    game = play(CLASSIC, "Right", "space", "space", "Up")
    game.wait(1.32)
    assert game.head == (20, 20)


@pytest.mark.parametrize("stop", [lambda game: game.press("p"), lambda game: game.switch_window()])
@pytest.mark.parametrize("key", ["Up", "w"])
def test_a_key_that_is_held_as_the_pause_ends_steers(play, stop, key):
    game = play(CLASSIC, "Right")
    stop(game)
    game.hold(key)
    game.press("space")
    game.wait(1.32)
    assert game.head == (20, 20)


def test_two_keys_that_are_held_as_the_pause_ends_steer_in_their_order(play):
    game = play(CLASSIC, "Right", "space")
    game.hold("Up")
    game.hold("Left")
    game.press("space")
    game.wait(1.42)
    assert game.head == (0, 20)


@pytest.mark.parametrize("stop", [lambda game: game.press("p"), lambda game: game.switch_window()])
def test_the_countdown_can_be_paused_again(play, stop):
    game = play(CLASSIC, "Right", "space", "space")
    stop(game)
    game.wait(3)
    assert "Paused" in game.texts
    assert game.head == (20, 0)


def test_r_restarts_from_the_pause_and_not_in_play(play):
    game = play(CLASSIC, "Right", "r")
    game.tick()
    assert game.head == (40, 0)
    game.press("space", "r")
    assert "to start" in game.text
    assert game.head == (0, 0)


@pytest.mark.parametrize("repeat", ["hold", "repeat_as_x11"])
def test_holding_the_pause_key_pauses_once(play, repeat):
    game = play(CLASSIC, "Right")
    game.hold("space")
    for _ in range(60):
        getattr(game, repeat)("space")
        game.wait(1 / 30)
        assert "Paused" in game.texts


@pytest.mark.parametrize("repeat", ["hold", "repeat_as_x11"])
def test_an_arrow_held_through_death_leaves_the_game_over_screen_alone(play, repeat):
    game = play(CLASSIC)
    game.hold("Up")
    for _ in range(30):
        game.tick()
        getattr(game, repeat)("Up")
    assert "GAME OVER" in game.texts
    game.press("Return")
    getattr(game, repeat)("Up")
    assert game.head == (0, 0)
    assert "GAME OVER" not in game.texts


def test_switching_to_another_window_pauses(play):
    game = play(CLASSIC, "Right")
    game.switch_window()
    game.wait(3)
    assert "Paused" in game.texts
    assert game.head == (20, 0)


def test_a_key_released_in_another_window_works_again(play):
    game = play(CLASSIC, "Right")
    game.hold("space")
    game.switch_window()
    game.hold("space")
    assert "Paused" not in game.texts


@pytest.mark.parametrize("speed", [1, 10])
def test_a_stall_pauses_the_round_where_it_stood(play, speed):
    game = play(replace(CLASSIC, speed=speed), "Right")
    game.stall(0.8)
    game.wait(3)
    assert "Paused" in game.texts
    assert game.head == (20, 0)


def test_a_key_pressed_during_a_stall_does_not_end_the_pause(play):
    game = play(CLASSIC, "Right")
    game.canvas.now += 3
    game.press("space")
    assert "Paused" in game.texts


def test_a_short_stall_costs_one_tick_and_not_four(play):
    game = play(CLASSIC, "Right")
    game.stall(0.4)
    game.wait(0.09)
    assert game.head == (40, 0)


@pytest.mark.difference("`sleep(0.1)`")
def test_a_late_tick_does_not_delay_the_next(play):
    game = play(CLASSIC, "Right")
    game.wait(0.08)
    game.stall(0.05)
    game.wait(0.09)
    assert game.head == (60, 0)


SCREENS = {
    "menu": [],
    "ready": ["Return"],
    "play": ["Return", "Up"],
    "pause": ["Return", "Up", "space"],
}
ENDINGS = {
    "close button": (lambda player: player.close_window(), 0),
    "E": (lambda player: player.press("e"), 0),
    "Ctrl+C in the terminal": (lambda player: player.send_signal(signal.SIGINT), 130),
    "Ctrl+C in the window": (lambda player: player.press("ctrl+c"), 130),
    "stop signal": (lambda player: player.send_signal(signal.SIGTERM), 0),
}


@pytest.mark.parametrize("keys", SCREENS.values(), ids=SCREENS)
@pytest.mark.parametrize(("end", "exit_code"), ENDINGS.values(), ids=ENDINGS)
def test_every_screen_can_be_left_quietly(start, capsys, keys, end, exit_code):
    player = start()
    player.press(*keys)
    end(player)
    assert player.exit_code == exit_code
    assert not player.screen.is_open
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("screen_name", ["ready", "play", "pause"])
def test_esc_goes_back_to_the_menu(start, screen_name):
    player = start()
    player.press(*SCREENS[screen_name], "Escape")
    assert "Exit" in player.texts


def test_the_200th_round_leaves_no_more_behind_than_the_first(play):
    def leftovers():
        canvas = game.canvas
        return [len(each) for each in (game.screen.turtles(), canvas.items, canvas.handlers)]

    game = play("#T..M.F. #.ssX#oT", "Right")
    first = leftovers()
    for _ in range(199):
        game.press("Return", "Right")
    assert "GAME OVER" in game.texts
    assert leftovers() == first
