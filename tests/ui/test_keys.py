"""Which key does what, on each layout and in each game."""

from types import SimpleNamespace

import pytest

from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import list_levels
from snake_game.ui.card import ask_text
from snake_game.ui.text_field import TextField
from tests import fakes
from tests.layouts import LAYOUTS, NOT_LATIN


@pytest.fixture
def use_layout(machine):
    return lambda name: machine(layout=LAYOUTS[name])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_places_of_w_a_s_d_steer(play, use_layout, layout):
    use_layout(layout)
    game = play(CLASSIC, "@w")
    game.steer("@a", "@a", "@s", "@s", "@d")
    assert game.head == (-20, -20)
    assert game.is_running


@pytest.mark.parametrize("layout", LAYOUTS)
def test_they_move_through_menus_and_set_the_pickers_speed(start, use_layout, layout):
    use_layout(layout)
    player = start()
    player.press("@s", "@s", "@s", "@w", "Return")
    assert "Hard, speed 10" in player.texts
    player.press("Escape")
    player.click("Levels")
    player.press("@d", "@d", "@d", "@a", "Return")
    assert "Classic, speed 12" in player.texts


@pytest.mark.parametrize("layout", LAYOUTS)
def test_they_move_epsilon_as_the_arrows_do(start, use_layout, layout):
    def way(*keys):
        player, seen = start("epsilon", "--seed", 1), []
        for key in keys:
            player.press(key)
            seen.append(player.items(fakes.Stamp))
        return seen

    use_layout(layout)
    assert way("@w", "@a", "@s", "@d") == way("Up", "Left", "Down", "Right")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_blocks_turns_and_holds_by_place(start, use_layout, layout):
    def seen_after(*keys):
        player = start("blocks", "--seed", 1)
        player.press(*keys)
        return player.items(fakes.Stamp)

    expected = seen_after("c", "z")
    use_layout(layout)
    assert seen_after("@c", "@z") == expected != seen_after("@c")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_editors_cursor_and_tools_go_by_place_and_ctrl_s_saves(start, use_layout, layout):
    use_layout(layout)
    player = start("edit")
    player.press("@s", "@s", "@s", "@w", "@d", "@d", "@a", "@6", "space")
    player.press("ctrl+@s" if layout in NOT_LATIN else "ctrl+s", "Return")
    assert "Saved as" in player.text
    (saved,) = (each for each in list_levels() if f"Saved as {each.name}.txt" in player.text)
    assert saved.level.rows[2][1] == "M"


@pytest.mark.parametrize("layout", NOT_LATIN)
def test_commands_go_by_place_on_a_layout_that_is_not_latin(start, use_layout, layout):
    use_layout(layout)
    player = start("duel")
    player.press("Up", "@p")
    assert "Paused" in player.texts
    player.press("@e", "@y")
    assert player.exit_code == 0
    player = start("blocks")
    player.press("@q")
    assert player.exit_code == 0


@pytest.mark.parametrize(
    ("layout", "command", "harmless", "closing"),
    [
        ("dvorak", [], "@e", "@d"),
        ("fr", ["blocks"], "@q", "@a"),
        ("dvorak", ["blocks"], "@q", "@x"),
    ],
)
def test_commands_go_by_letter_on_a_latin_layout(
    start, use_layout, layout, command, harmless, closing
):
    use_layout(layout)
    player = start(*command)
    player.press(harmless)
    assert player.is_running
    player.press(closing)
    assert player.exit_code == 0


def test_a_latin_letter_with_an_accent_is_no_command(start, use_layout):
    use_layout("turkish f")
    player = start()
    player.press("@e")
    assert player.is_running


def test_a_steering_key_that_comes_just_after_the_crash_does_not_close_the_game(play, use_layout):
    use_layout("dvorak")
    game = play("ssX# o###", "Right", "@d")
    assert "GAME OVER" in game.texts
    assert game.is_running
    assert "Close" not in game.texts


@pytest.mark.parametrize(
    ("layout", "printed", "names_e"),
    [("fr", "Z Q S D", True), ("dvorak", ", A O E", False), ("gr", "W A S D", True)],
)
def test_hints_name_the_keys_as_they_are_printed(start, use_layout, layout, printed, names_e):
    use_layout(layout)
    player = start("duel")
    assert f"Green {printed} Blue Arrows" in player.text
    player.press("Up")
    assert f"{printed} Green" in player.text
    assert ("E Close" in player.text) == names_e
    assert f"Arrows or {printed}" in start("epsilon").texts
    player = start()
    player.click("How to play")
    assert printed in player.text


def test_the_legend_of_blocks_names_the_key_as_it_is_printed(start, use_layout):
    use_layout("de")
    assert "Y" in start("blocks").texts


def test_the_french_minus_slows_the_autopilot_though_it_lies_on_a_digit(start, use_layout):
    use_layout("fr")
    player = start("classic", "--autopilot")
    player.press("@6")
    assert "Speed 5" in player.texts


def test_the_number_pads_arrows_are_arrows(play, start):
    player = start()
    player.press("KP_Down", "KP_Down", "KP_Enter")
    assert "Hard, speed 10" in player.texts
    game = play(CLASSIC, "KP_Up")
    game.steer("KP_Left", "KP_Left", "KP_Down", "KP_Down", "KP_Right")
    assert game.head == (-20, -20)


def test_a_slip_onto_e_asks_and_the_duel_goes_on_from_where_it_stood(start):
    player = start("duel")
    player.press("w", "e", "e", "Return")
    player.wait(60)
    assert "Close the game?" in player.texts
    player.press("space")
    assert "Paused" in player.texts
    player.press("space")
    assert not {"Close the game?", "Paused"} & set(player.texts)
    assert "wins" not in player.text
    player.wait(3)
    assert "wins the round" in player.text


def test_the_question_leaves_the_card_between_two_rounds_in_place(start):
    player = start("duel")
    player.press("w")
    player.wait(5)
    card = player.texts
    player.press("e", "Escape")
    assert player.texts == card
    player.press("e")
    player.click("Y")
    assert player.exit_code == 0


def test_once_the_duel_is_decided_e_closes_at_once(start):
    player = start("duel")
    for _ in range(3):
        player.press("Return", "w")
        player.wait(5)
    assert "wins the match" in player.text
    player.press("e")
    assert player.exit_code == 0


@pytest.mark.parametrize(
    ("clipboard", "typed"),
    [
        ("Зоя $x [y]\r\n", "AЗоя $x [y]"),
        ("\x1b\N{SNAKE}b", "Ab"),
        ("z" * 10**6, "A" + "z" * 11),
        (None, "A"),
    ],
    ids=["a copied line", "unsafe characters", "too long", "no text"],
)
def test_ctrl_v_pastes_what_could_have_been_typed(start, clipboard, typed):
    player = start(ask_text, "Your name", TextField(12), lambda text: "")
    player.type("A")
    player.paste(clipboard)
    assert typed in player.texts


def test_a_key_that_arrives_while_the_window_opens_is_taken(start, monkeypatch):
    def listen(screen):
        event = SimpleNamespace(keysym="Return", char="\r", state=0, keycode=36, time=0)
        screen.canvas.handlers["<KeyPress>"](event)

    monkeypatch.setattr(type(fakes.Screen()), "listen", listen)
    assert "Classic, speed 10" in start().text
