"""Snake in a real window, with real keys."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from snake_game.core.levels.level import CLASSIC
from snake_game.core.storage.scores import table_of, titled_tables, top
from tests.display import contract
from tests.display.real_game import xdotool

pytestmark = pytest.mark.display

DAY_21 = Path(__file__).parents[2] / "docs" / "day21.py"


@pytest.fixture
def two_meals(tmp_path):
    """Slow enough for a test to turn in time."""
    level = tmp_path / "two meals.txt"
    level.write_text("\n".join(["speed: 2", "." * 40, "ssXoo".ljust(40, "."), "." * 40]))
    return level


def head(game):
    return game.positions("Snake")[0]


def turn(game, key):
    before = head(game)
    game.press(key)
    game.wait_until(lambda: head(game) != before)


def segments_drawn(game):
    """Each cell of the body, the head's too, is three stripes; the last may be on its way out."""
    return game.seen["body parts"] // 3


def test_the_fake_turtle_answers_as_the_real_one(desktop):
    real = subprocess.run([sys.executable, contract.__file__], capture_output=True, check=True)
    assert json.loads(real.stdout) == contract.answers()


def test_classic_from_the_menu_to_the_wall_and_out(launch):
    game = launch()
    game.press("Return")
    game.wait_for("to start")
    assert game.seen["size"] == [600, 600]
    assert game.seen["scale"] == 1
    game.press("Up")
    game.wait_for("You hit the wall")
    assert head(game) == (0, 300)
    assert "GAME OVER" in game.texts
    assert game.close_window() == (0, "")


def test_the_snake_eats_grows_and_dies_at_its_tail(launch, two_meals, use_layout):
    # For a letter that no layout has, xdotool lends a spare key for a moment, which a busy
    # window misses.
    use_layout("us,ru")
    game = launch("play", two_meals, "--seed", 1)
    assert segments_drawn(game) == 3
    game.press("Right")
    game.wait_for("Score: 2")
    game.wait_until(lambda: segments_drawn(game) >= 5)
    # Two turns can wait, so the third only has to come between the first move and the third.
    game.press("Up", "Left")
    game.wait_until(lambda: head(game)[1] > 0)
    game.press("Down")
    game.wait_for("You ran into yourself")
    game.press("Tab")
    game.wait_for("Your name")
    xdotool("type", "Eve Зоя")
    game.press("Return")
    game.wait_for("A new high score for Eve Зоя!")
    game.press("Return")
    game.wait_for("Score: 0    High Score: 2")


@pytest.mark.parametrize(
    ("end", "exit_code"),
    [
        (lambda game: game.close_window(), 0),
        (lambda game: game.press("shift+e") or game.ending(), 0),
        (lambda game: game.process.send_signal(signal.SIGINT) or game.ending(), 130),
    ],
    ids=["close button", "E", "Ctrl+C"],
)
def test_leaving_in_play_is_quiet_and_keeps_the_score(launch, two_meals, end, exit_code):
    game = launch("play", two_meals, "--seed", 1)
    game.press("Right")
    game.wait_for("Score: 2")
    assert end(game) == (exit_code, "")
    assert titled_tables()[0][1][0].score >= 2


def test_hard_plays_to_its_end(launch):
    game = launch("hard", "--seed", 1)
    monsters = game.positions("Monster")
    assert [len(game.positions(kind)) for kind in ("Food", "MovingFruit", "Teleporter")] == [
        5,
        3,
        2,
    ]
    game.press("Down")
    game.wait_for("GAME OVER")
    assert len(monsters) == 5
    assert game.positions("Monster") != monsters


def test_caps_lock_changes_nothing_and_a_held_pause_key_pauses_once(launch):
    game = launch("classic", "--speed", 2)
    game.press("Caps_Lock", "w", "Caps_Lock")
    game.wait_until(lambda: head(game)[1] > 0)
    xdotool("keydown", "space")
    try:
        game.wait_for("Paused")
        paused_at, until = head(game), time.monotonic() + 2
        while time.monotonic() < until:
            assert "Paused" in game.texts
    finally:
        xdotool("keyup", "space")
    assert head(game) == paused_at


def test_another_window_pauses_the_round(launch):
    game = launch("classic", "--speed", 1)
    game.press("Up")
    launch()
    game.wait_for("Paused")
    assert "GAME OVER" not in game.texts


def test_a_stopped_process_pauses_and_makes_up_for_nothing(launch, monkeypatch):
    monkeypatch.setenv("NOTICES_STALLS", "1")
    game = launch("classic", "--speed", 4)
    turn(game, "Up")
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(3)
    before = head(game)
    game.process.send_signal(signal.SIGCONT)
    game.wait_for("Paused")
    assert head(game)[1] - before[1] <= 20


@pytest.mark.parametrize("setting", ["mode = logo", "shape = nonsense\nundobuffersize = 0\noops"])
def test_a_turtle_cfg_changes_nothing(launch, tmp_path, setting):
    (tmp_path / "turtle.cfg").write_text(setting)
    game = launch("classic", folder=tmp_path)
    game.press("Right")
    game.wait_for("You hit the wall")
    assert head(game) == (300, 0)
    assert game.close_window() == (0, "")


def test_full_screen_scales_the_text_and_clicks_still_land(launch):
    game = launch()
    width_before = (box := dict(game.seen["texts"])["More games"])[2] - box[0]
    game.fill_the_display()
    width = (box := dict(game.seen["texts"])["More games"])[2] - box[0]
    assert width / width_before == pytest.approx(game.seen["scale"], rel=0.08)
    game.click("Hard")
    game.wait_for("Hard, speed 10")
    game.press("F11")
    game.wait_until(lambda: game.seen["size"] == [600, 600])


def test_main_alone_closes_on_a_click_after_game_over(launch):
    game = launch(python=["-m", "snake_game.main"])
    game.press("Down")
    game.wait_for("GAME OVER")
    game.click((100, 100))
    assert game.ending() == (0, "")
    assert top(table_of(CLASSIC)) == []


def test_a_learners_script_runs_on_our_classes(launch):
    game = launch(python=[DAY_21])
    game.press("Up")
    game.wait_for("GAME OVER")
    assert head(game)[1] == 300
    game.click((100, 100))
    assert game.ending() == (0, "")


def test_a_learners_hard_script_runs_and_closes_on_a_click(launch):
    game = launch(python=[DAY_21.with_name("hard.py")])
    game.wait_for("GAME OVER")
    assert len(game.positions("Monster")) == 3
    game.click((100, 100))
    assert game.ending() == (0, "")


def test_the_lectures_hard_plays_to_its_end(launch):
    game = launch(python=["-m", "snake_game.main", "hard"])
    game.press("Up")
    game.wait_for("GAME OVER")
    counts = [len(game.positions(kind)) for kind in ("Monster", "MovingFruit", "Teleporter")]
    assert counts == [5, 3, 2]
    game.click((100, 100))
    assert game.ending() == (0, "")


@pytest.mark.parametrize(
    "python",
    [["-m", "snake_game.main"], ["-m", "snake_game.main", "hard"], [DAY_21.with_name("hard.py")]],
)
def test_closing_the_lectures_window_in_play_is_quiet(launch, python):
    game = launch(python=python)
    game.press("Up")
    assert game.close_window() == (0, "")


def test_a_duel_takes_both_players_keys(launch):
    game = launch("duel", "--speed", 5)
    game.press("s", "Down")
    game.wait_for("Blue wins the round")
    green, blue = game.positions("Snake")
    assert green == (-160, -300)
    assert blue[1] < 0


def test_without_a_display_one_line_says_what_to_set(desktop):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "snake_game"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "set DISPLAY" in result.stderr
