"""A round that is left can be taken up again."""

import shutil
import signal

import pytest

from snake_game.cli.replays import round_to_continue
from snake_game.core.fault import Fault
from snake_game.core.storage.kept_rounds import rounds_of, waiting_rounds
from snake_game.core.storage.players import rename_player, switch_to
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.scores import table_of, top
from snake_game.screens.play import playback
from snake_game.screens.play.controls import COUNT_SECONDS, COUNTDOWN
from snake_game.screens.replays import show_replays
from tests import fakes
from tests.boards import Round
from tests.screens.test_main_menu import selected
from tests.waiting import soon

ROAD = "ssXo..o..# .......... .........."


@pytest.fixture
def under_way(play, monkeypatch):
    monkeypatch.setattr("snake_game.core.storage.keeper.SAVE_PAUSE_SECONDS", 0.02)
    game = play(ROAD, "Right")
    game.tick()
    return game


def go_on(game):
    game.press("space")
    game.wait(COUNT_SECONDS * len(COUNTDOWN))


def scores(game):
    return [(row.name, row.score) for row in top(table_of(game.level))]


@pytest.mark.parametrize(
    "leave",
    [
        lambda game: game.press("Escape"),
        lambda game: game.press("space", "Escape"),
        lambda game: game.press("e"),
        lambda game: game.close_window(),
        lambda game: game.send_signal(signal.SIGINT),
    ],
)
def test_a_round_left_in_any_way_goes_on_paused_and_has_one_score(under_way, start, leave):
    board = under_way.board
    leave(under_way)
    game = Round(start(), under_way.level)
    assert selected(game) == "Continue"
    assert "score 1 after 2 moves" in game.text
    game.press("Return")
    game.wait(5)
    assert "Paused" in game.texts
    assert game.board == board
    assert game.score == 1
    go_on(game)
    game.wait_for("A new high score")
    assert scores(game) == [("Player", 2)]
    assert [(kept.score, kept.moves) for kept in rounds_of("Player")] == [(2, 7)]
    game.press("Escape")
    assert "Continue" not in game.texts
    assert selected(game) == "Classic"


def test_what_a_kill_leaves_goes_on_and_keeps_its_row(under_way, start, home, monkeypatch):
    assert soon(lambda: scores(under_way) and [kept.moves for kept in rounds_of("Player")] == [2])
    # The round stands still, so nothing more is written while this copy is made.
    copy = shutil.copytree(home, home.with_name("killed"), ignore=shutil.ignore_patterns("locks"))
    under_way.close_window()
    monkeypatch.setenv("SNAKE_GAME_HOME", str(copy))
    game = Round(start("continue"), under_way.level)
    go_on(game)
    game.wait_for("GAME OVER")
    assert scores(game) == [("Player", 2)]
    assert waiting_rounds("Player") == []


def test_with_nothing_left_the_command_says_so(start, capsys):
    assert start("continue").exit_code == 1
    assert "Player has no round to continue" in capsys.readouterr().err


def test_esc_in_a_round_selects_continue(start):
    player = start()
    player.press("Down", "Down", "Return", "Up", "Escape")
    assert selected(player) == "Continue"


def test_a_round_that_another_window_is_playing_is_not_offered(under_way, start):
    assert soon(lambda: rounds_of("Player"))
    assert waiting_rounds("Player") == []
    with pytest.raises(Fault, match="open in another window"):
        round_to_continue([])
    under_way.press("Escape")
    player = start()
    other_window = RoundLock(waiting_rounds("Player")[0])
    assert other_window.take()
    player.press("Return")
    other_window.release()
    assert "another window is playing it" in player.text
    assert len(waiting_rounds("Player")) == 1


def test_other_rounds_do_not_destroy_the_one_that_was_left(under_way, play, start):
    game = play(ROAD, "Down", "Escape")
    assert "Replays has 1 more" in start().text
    game = play(ROAD, "Up")
    assert "GAME OVER" in game.texts
    assert Round(start("continue"), game.level).score == 1


def test_a_restart_takes_the_round_out_of_the_menu_but_not_out_of_reach(under_way, start):
    under_way.press("space", "r")
    assert "Continue" not in start().texts
    player = start(show_replays)
    player.press("c")
    assert {"Paused", "Score: 1"} <= set(player.texts)


def test_a_left_round_is_its_players_under_any_name(under_way, start):
    under_way.press("Escape")
    rename_player("Player", "Ann"), switch_to("Bo")
    assert "Continue" not in start().texts
    switch_to("Ann")
    game = Round(start("continue"), under_way.level)
    go_on(game)
    game.wait_for("A new high score for Ann!")
    assert scores(game) == [("Ann", 2)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("score: 1", "score: 5", "no longer plays as it did"), ("Turns", "", "cut short")],
)
def test_a_round_that_cannot_go_on_says_why_and_waits_until_it_is_given_up(
    under_way, start, old, new, cause
):
    under_way.press("Escape")
    (kept,) = rounds_of("Player")
    kept.path.write_text(kept.path.read_text().replace(old, new))
    player = start("continue")
    assert cause in player.text
    player.press("Return")
    assert selected(player) == "Continue"
    player.press("Return", "n")
    assert selected(player) == "Classic"
    assert kept.path.exists()


@pytest.mark.parametrize("last_keys", [["Escape"], []])
def test_a_score_never_falls_because_its_replay_could_not_be_written(
    under_way, start, monkeypatch, last_keys
):
    under_way.press("Escape")
    (kept,) = rounds_of("Player")
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda path, _: path != kept.path)
        game = Round(start("continue"), under_way.level)
        go_on(game)
        game.wait_for("Score: 2")
        game.press(*last_keys)
        game.wait(1)
    start("continue").close_window()
    assert scores(game) == [("Player", 2)]


@pytest.mark.parametrize("was_open", [False, True])
def test_a_round_that_ended_just_before_a_kill_counts(
    under_way, start, home, monkeypatch, was_open
):
    assert soon(lambda: [kept.moves for kept in rounds_of("Player")] == [2])
    before = (home / "scores.db").read_bytes()
    under_way.wait_for("GAME OVER")
    under_way.close_window()
    (home / "scores.db").write_bytes(before)
    if was_open:
        # A game that was open meanwhile has had no cause to look at the replays.
        monkeypatch.setattr("snake_game.core.storage.recovery.StoreFile._check", lambda *_: None)
        assert "GAME OVER" in start("continue").texts
    assert scores(under_way) == [("Player", 2)]
    assert waiting_rounds("Player") == []


def test_a_snake_through_a_teleporter_with_a_waiting_segment_is_drawn_as_it_was(play, start):
    def body(game):
        return sorted(round(shape.middle[0]) for shape in game.pictures("body Green"))

    game = play("sssXT..Too..# .............", "Right")
    game.tick()
    board, shapes = game.board, body(game)
    game.tick()
    next_board = game.board
    play("sssXT..Too..# .............", "Right").tick()
    game = Round(start("continue"), game.level)
    assert game.board == board
    assert body(game) == shapes
    go_on(game)
    assert game.board == next_board


def test_a_race_goes_on_beside_its_ghost(play, start):
    game = play(ROAD, "Right")
    game.tick(7)
    game.press("g", "Down", "Escape")
    player = start("continue")
    assert len(player.pictures("ghost head")) == 1
    assert "1 behind" in player.texts


def test_a_race_against_a_friends_file_goes_on_without_that_file(play, start, tmp_path):
    play(ROAD, "Right").tick(7)
    file = rounds_of("Player")[0].path.rename(tmp_path / "from a friend.txt")
    start("replay", file).press("g", "Down", "Escape")
    file.unlink()
    player = start("continue")
    assert len(player.pictures("ghost head")) == 1
    assert "1 behind" in player.texts


def test_a_long_wait_shows_its_progress_and_esc_ends_it(under_way, start, monkeypatch):
    def slow_tick(arena, tick=playback.tick):
        canvas = fakes.Screen().canvas
        shown.extend(item.text for item in canvas.back_to_front() if isinstance(item, fakes.Text))
        canvas.now += 0.2
        if arena.ticks:
            canvas.send("<KeyPress>", keysym="Escape", char="", state=0, keycode=9, time=1)
        tick(arena)

    shown = []
    under_way.press("Escape")
    monkeypatch.setattr(playback, "tick", slow_tick)
    player = start("continue")
    assert "Catching up: move 1 of 2" in shown
    assert selected(player) == "Continue"
