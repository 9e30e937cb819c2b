import pytest

from snake_game.constants import DANGER_COLOR, PAGE_COLOR
from snake_game.core.bindings import HEADINGS
from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage import settings
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.settings import show_settings
from snake_game.ui.page import CONTENT
from tests import fakes
from tests.layouts import LAYOUTS
from tests.tour import go_to


def selected(player):
    (label,) = (text.text for text in player.items(fakes.Text) if text.color == PAGE_COLOR)
    return label


def rebind(player, **keys):
    for old, new in keys.items():
        player.click(old)
        player.press(new)


def test_each_switch_turns_by_key_or_click_and_is_kept(start):
    player = go_to("settings", start)
    player.press("Return", "Right", "space")
    player.click("Ghost: on")
    assert {"Sound: off", "Motion: steps", "Ghost: off"} <= set(player.texts)
    assert {"Sound: off", "Motion: steps", "Ghost: off"} <= set(start(show_settings).texts)


@pytest.mark.parametrize(("switches", "places"), [([], 4), (["Motion: smooth"], 1)])
def test_the_motion_switch_decides_whether_the_snake_glides(start, switches, places):
    player = start(show_settings)
    for switch in switches:
        player.click(switch)
    player, heads = start("classic", "--speed", 1), set()
    player.press("Right")
    for _ in range(4):
        player.wait(0.1)
        heads.add(player.pictures("head")[0].middle)
    assert len(heads) == places


def test_the_arrows_reach_every_row_and_wrap(start):
    player, met = start(show_settings), []
    for key in ("Left", *["Down"] * 8):
        player.press(key)
        met.append(selected(player))
    assert met[:7] == ["Ghost: on", "D", "Right", "L", "Pad 6", "Space", "Shift"]
    assert met[7:] == ["Restore the defaults", "Sound: on"]


def test_a_new_key_steers_the_old_one_does_not_and_every_hint_follows(start, play):
    player = start(show_settings)
    rebind(player, W="t")
    assert 'T is now "up" for Snake 1.' in player.texts
    player.press("Down", "Return", "u")
    game = play(CLASSIC, "w", "Up", "i")
    assert "Press U Left Down Right, or T A S D, to start." in game.text
    game.press("t", "Left")
    assert "U Left Down Right" in game.texts
    game.tick()
    game.press("u")
    game.tick()
    assert game.head == (-20, 40)
    help_page = go_to("how to play", start)
    assert "Steer with U Left Down Right or T A S D." in help_page.text


def test_the_longest_names_of_keys_fit_the_footer(start):
    places = ("delete", "insert", "home", "backspace")
    settings.change(keys={"snake 2": dict(zip(HEADINGS, places, strict=True))})
    player = start("campaign", 1)
    assert "Delete Insert Home Bksp" in player.texts
    assert all(-300 < text.box[0] < text.box[2] < 300 for text in player.items(fakes.Text))


def test_a_key_that_steers_does_nothing_else_after_the_round(play):
    rebind_to = dict(zip(("up", "left", "down", "right"), "tfgh", strict=True))
    settings.change(keys={"snake 2": rebind_to})
    game = play("ssXo# .....", "h")
    for _ in range(20):
        game.wait(0.2)
        game.press("g" if "GAME OVER" in game.texts else "h")
    assert "GAME OVER" in game.texts
    assert "Race" not in game.texts
    game.press("v")
    game.wait_for("The snake hit the wall.")


def test_the_menus_still_answer_to_the_arrows(start):
    settings.change(keys={"snake 2": dict(zip(HEADINGS, "tfgh", strict=True))})
    player = start(show_settings)
    player.press("Down", "Down", "Right")
    assert selected(player) == "F"
    player.press("Escape")
    assert not player.is_running


@pytest.mark.parametrize(
    ("button", "key", "reason"),
    [
        ("W", "Caps_Lock", "Caps lock cannot be used"),
        ("W", "Num_Lock", "Num lock cannot be used"),
        ("W", "Alt_L", "Alt cannot be used"),
        ("W", "ISO_Level3_Shift", "Alt cannot be used"),
        ("W", "Control_R", "Ctrl cannot be used"),
        ("W", "Win_L", "The system's key cannot be used"),
        ("W", "Return", "Enter already chooses"),
        ("W", "space", "Space already pauses"),
        ("W", "p", "P already pauses"),
        ("W", "r", "R already restarts"),
        ("W", "m", "M already mutes"),
        ("W", "e", "E already closes the game"),
        ("W", "F11", "F11 already fills the screen"),
        ("W", "Tab", "Tab cannot be used"),
        ("W", "ctrl+c", "Ctrl+c cannot be used"),
        ("W", "Shift_L", "Sticky Keys"),
        ("W", "Escape", "Esc always goes back, so the key is still W"),
        ("Z", "Shift_L", "Sticky Keys"),
        ("Shift", "space", 'Space is "drop", and Shift can only hold a piece'),
        ("Z", "q", "Q already closes the game"),
    ],
)
def test_a_clash_is_refused_with_its_reason_and_does_nothing_else(start, button, key, reason):
    player = start(show_settings)
    rebind(player, **{button: key})
    assert reason in player.text
    assert player.is_running
    assert settings.current() == settings.Settings()


@pytest.mark.parametrize(
    ("button", "key", "swapped"),
    [
        ("W", "s", {("snake 1", "up"): "s", ("snake 1", "down"): "w"}),
        ("W", "KP_Up", {("snake 1", "up"): "pad 8", ("snake 4", "up"): "w"}),
        ("Z", "space", {("blocks", "turn back"): "space", ("blocks", "drop"): "z"}),
        ("C", "Shift_L", {("blocks", "hold"): "shift", ("blocks", "also hold"): "c"}),
    ],
)
def test_a_key_that_is_taken_is_swapped_and_both_are_kept(start, button, key, swapped):
    player = start(show_settings)
    rebind(player, **{button: key})
    for owner, action in swapped:
        assert f'is now "{action}" for {owner.capitalize()}' in player.text
    assert "damaged" not in start(show_settings).text
    keys = settings.current().keys
    assert {(owner, action): keys[owner][action] for owner, action in swapped} == swapped


def test_after_a_refusal_the_next_key_is_taken_and_blocks_may_share_a_snakes_key(start):
    player = start(show_settings)
    player.click("Z")
    player.press("Alt_L", "a")
    assert selected(player) == "A"
    assert settings.current().keys["blocks"]["turn back"] == "a"


def test_the_enter_that_is_still_held_is_not_the_new_key_and_a_click_gives_up(start):
    player = start(show_settings)
    player.press("Down")
    player.hold("Return")
    player.hold("Return")
    assert 'Press the key for "up".' in player.texts
    player.click((0, 280))
    assert selected(player) == "W"


def test_on_a_french_keyboard_keys_go_by_place_and_mute_goes_by_its_letter(start, machine):
    machine(layout=LAYOUTS["fr"] | {";": "m"})
    player = start(show_settings)
    rebind(player, Q="@;")
    assert "M already mutes" in player.text
    player.press("@m")
    assert "lies where a US keyboard has M" in player.text
    player.press("@q")
    assert selected(player) == "A"
    assert settings.current().keys["snake 1"]["left"] == "q"


def test_the_defaults_come_back_only_after_a_yes(start):
    player = start(show_settings)
    rebind(player, W="t", Z="b")
    player.click("Sound: on")
    player.resize(700, 500)
    player.click("Restore the defaults")
    player.press("Escape")
    assert {"T", "B", "Sound: off"} <= set(player.texts)
    player.press("Return", "y", "Escape")
    assert settings.current() == settings.Settings()
    assert player.canvas.size == (600, 600)


def test_damaged_settings_give_one_card_and_then_the_game(start, home, capsys):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    player = start("classic")
    assert "settings.json was damaged" in player.text
    player.press("Return")
    assert "to start" in player.text
    assert "damaged" not in start("classic").text
    assert capsys.readouterr().err == ""


def test_settings_that_cannot_be_kept_still_apply_and_say_so_once(start, home, capsys):
    home.write_text("a file in the folder's place")
    player = start("classic")
    player.press("F11")
    assert player.canvas.size == (1280, 720)
    player.close_window()
    assert capsys.readouterr().err.count("Settings are not being kept") == 1


def test_a_long_error_names_its_cause_and_stays_inside_the_panel(start, home, monkeypatch):
    cause = "The process cannot access the file because it is being used by another process"
    note = f"Settings are not being kept: {home / 'settings.json'} cannot be used: {cause}."
    monkeypatch.setattr(settings, "take_note", lambda: note)
    page = start(show_settings)
    assert f"not being kept: settings.json cannot be used: {cause}." in page.text
    rows = [text for text in page.items(fakes.Text) if text.color == DANGER_COLOR]
    assert min(row.box[1] for row in rows) > CONTENT.y - CONTENT.height / 2


def test_a_chosen_speed_holds_in_the_menu_but_not_for_a_command(start):
    player = start()
    player.click("Levels")
    player.press("Down", "Left", "Left", "Escape")
    player.click("Hard")
    assert "Hard, speed 8" in player.texts
    assert "Hard, speed 20" in start("hard", "--speed", 20).texts
    assert "Hard, speed 10" in start("hard").texts
    for level, title in [("Hard", "Hard, speed 8"), ("Classic", "Classic, speed 10")]:
        player = start()
        player.click(level)
        assert title in player.texts


def test_the_list_opens_on_the_last_level_at_its_speed(start):
    player = start(pick_levels)
    player.press("Down", "Down", "Down", "Right", "Return")
    (title,) = (text for text in player.texts if ", speed " in text)
    player = start(pick_levels)
    player.press("Return")
    assert title in player.texts


def test_the_windows_size_and_full_screen_are_kept(start):
    player = start()
    player.resize(800, 500)
    player.press("F11")
    player = start()
    assert player.canvas.size == (1280, 720)
    player.press("F11")
    assert player.canvas.size == (800, 500)
    assert start().canvas.size == (800, 500)


def test_a_window_that_widened_by_itself_opens_as_usual(start):
    assert start("edit").canvas.size != (600, 600)
    assert start().canvas.size == (600, 600)


def test_a_size_from_a_larger_display_opens_inside_this_one(start):
    settings.change(window_size=[3000, 2000])
    canvas = start().canvas
    for corner, side, room in zip(canvas.corner, canvas.size, canvas.DISPLAY, strict=True):
        assert 0 <= corner < corner + side <= room
