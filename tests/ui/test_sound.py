"""The files are measured, the players are stand-ins, and the games are listened to."""

import os
import random
import struct
import subprocess
import sys
import threading
import wave
from itertools import pairwise
from types import SimpleNamespace

import pytest

from snake_game.core.levels.level import HARD
from snake_game.core.storage import settings
from snake_game.core.storage.scores import table_of
from snake_game.game.arena import Arena
from snake_game.main import tick
from snake_game.screens.play.watching import watch_level
from snake_game.ui import sound, system
from snake_game.ui.clock import now
from snake_game.ui.mute_mark import INSET
from snake_game.ui.sound import Sound, Speaker
from tests import fakes
from tests.boards import level_from
from tests.keeping import keep_score
from tests.tour import go_to
from tests.waiting import soon
from tools import make_sounds

REAL_BEGIN = Speaker.begin
# Notes its name and its file, makes a noise on both streams, and then does as its name says.
# Each note is a file of its own, since on Windows two that append at once lose a line.
STAND_IN = """
import os, sys, time
log, name, file = sys.argv[1:]
print("noise"), print("noise", file=sys.stderr)
open(f"{log}/{time.time_ns()} {os.getpid()} {name} {os.path.basename(file)}", "x").close()
time.sleep(60 * (name == "hangs"))
sys.exit(name == "fails")
"""


def samples_in(each):
    with wave.open(str(each.file)) as file:
        assert file.getparams()[:3] == (1, 2, make_sounds.RATE)
        return struct.unpack(f"={file.getnframes()}h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("each", Sound)
def test_a_file_is_short_quiet_and_has_no_click(each):
    levels, millisecond = [sample / 2**15 for sample in samples_in(each)], make_sounds.RATE // 1000
    peak = max(map(abs, levels))
    assert 0.05 < len(levels) / make_sounds.RATE < (1.1 if each in sound.FANFARES else 0.35)
    assert 0.05 < peak <= 1 / sound.MOST_AT_ONCE
    assert levels[0] == levels[-1] == 0
    assert max(map(abs, levels[:millisecond] + levels[-20 * millisecond :])) < 0.06 * peak
    assert abs(sum(levels)) / len(levels) < 0.001
    assert max(abs(one - other) for one, other in pairwise(levels)) < 0.6 * peak


def test_the_files_are_what_the_script_makes():
    assert set(sound.FOLDER.iterdir()) == {each.file for each in Sound}
    for each in Sound:
        made = make_sounds.samples_of(make_sounds.TUNES[each])
        assert max(abs(a - b) for a, b in zip(made, samples_in(each), strict=True)) <= 1


@pytest.fixture
def players(monkeypatch, tmp_path, capfd):
    """`players("fails", "works")` puts those in the system's place. None may be left or heard."""
    log, processes, popen = tmp_path / "played", [], subprocess.Popen
    log.mkdir()

    def start(*arguments, **options):
        assert threading.current_thread() is not threading.main_thread()
        processes.append(popen(*arguments, **options))
        return processes[-1]

    def players(*names):
        commands = [[sys.executable, "-SIc", STAND_IN, str(log), name] for name in names]
        monkeypatch.setattr(
            system, "sound_players", lambda: [[str(tmp_path / "absent")], *commands]
        )
        return lambda: [note.name.split(maxsplit=2)[2] for note in sorted(log.iterdir())]

    sound.close()
    monkeypatch.setattr(Speaker, "begin", REAL_BEGIN)
    monkeypatch.setattr(system, "play_with_winsound", lambda file: False)
    monkeypatch.setattr(sound.subprocess, "Popen", start)
    yield players
    sound.close()
    assert [process for process in processes if process.returncode is None] == []
    assert not is_sounding()
    assert tuple(capfd.readouterr()) == ("", "")


def is_sounding():
    return any(thread.name == "sound" for thread in threading.enumerate())


def play_to_the_end(*sounds):
    for each in sounds:
        sound.play(each)
        assert soon(lambda: not is_sounding())


def test_the_first_player_that_works_is_kept(players):
    played = players("fails", "works")
    play_to_the_end(Sound.MEAL, Sound.TAP)
    assert played() == ["fails meal.wav", "works meal.wav", "works tap.wav"]


def test_with_no_device_the_player_is_tried_once(players):
    played = players("fails")
    play_to_the_end(Sound.MEAL, Sound.TAP)
    assert played() == ["fails meal.wav"]


def test_a_player_that_hangs_is_ended(players, monkeypatch):
    players("hangs")
    monkeypatch.setattr(sound, "HUNG_SECONDS", 0.05)
    play_to_the_end(Sound.MEAL)


def test_players_that_hang_hold_up_no_frame_do_not_pile_up_and_end_with_the_game(
    players, play, monkeypatch
):
    monkeypatch.setattr(sound, "HUNG_SECONDS", 60)
    played = players("hangs")
    game = play("ssXoooooooo....", "Right")
    for _ in range(7):
        game.tick()
    assert "Score: 8" in game.text
    assert soon(lambda: len(played()) == sound.MOST_AT_ONCE)
    game.close_window()
    assert not is_sounding()
    assert len(played()) == sound.MOST_AT_ONCE


def test_muting_ends_what_is_playing_and_what_is_to_come(players):
    played = players("hangs")
    sound.play(Sound.DEATH)
    sound.play(Sound.RECORD, after=30)
    assert soon(played)
    sound.toggle()
    assert soon(lambda: not is_sounding())
    assert played() == ["hangs death.wav"]
    settings.close()


def test_windows_is_asked_not_to_wait_or_beep_and_may_have_no_device(monkeypatch):
    asked = []

    def play_sound(file, flags):
        asked.append((file, flags))
        raise RuntimeError("Failed to play sound")

    winsound = SimpleNamespace(PlaySound=play_sound, SND_FILENAME=1, SND_ASYNC=2, SND_NODEFAULT=4)
    monkeypatch.setitem(sys.modules, "winsound", winsound)
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    assert system.play_with_winsound(Sound.MEAL.file)
    assert system.play_with_winsound(None)
    assert asked == [(os.fspath(Sound.MEAL.file), 7), (None, 7)]


@pytest.fixture
def begun(monkeypatch):
    """Each sound that is begun, with the time from which it is heard."""
    sounds = []
    sound.close()
    monkeypatch.setattr(Speaker, "begin", lambda _, it, after: sounds.append((it, now() + after)))
    yield sounds
    sound.close()
    settings.close()


def length_of(each):
    return len(samples_in(each)) / make_sounds.RATE


def test_no_sound_begins_during_a_fanfare_and_none_waits_long(begun, screen):
    chance = random.Random(1)
    for _ in range(2000):
        screen.canvas.now += chance.expovariate(3)
        each = chance.choice(list(Sound))
        sound.play(each, after=sound.RECORD_DELAY_SECONDS * (each is Sound.RECORD))
        assert not begun or begun[-1][1] < now() + 4
    assert {each for each, _ in begun} == set(Sound)
    for (each, start), (_, next_start) in pairwise(sorted(begun, key=lambda it: it[1])):
        assert each not in sound.FANFARES or next_start >= start + length_of(each)


def test_the_record_follows_the_win(begun):
    sound.play(Sound.WIN)
    sound.play(Sound.RECORD, after=sound.RECORD_DELAY_SECONDS)
    (_, win), (_, record) = begun
    assert 0 < record - win - length_of(Sound.WIN) < 0.1


def test_a_fanfare_that_was_muted_holds_up_no_later_sound(begun):
    sound.play(Sound.WIN)
    sound.toggle()
    sound.toggle()
    assert [each for each, _ in begun] == [Sound.WIN, Sound.TAP]


@pytest.mark.parametrize("end", [sound.toggle, sound.close], ids=["M", "closing"])
def test_windows_is_told_to_stop_the_sound(players, monkeypatch, end):
    asked = []
    monkeypatch.setattr(system, "play_with_winsound", lambda file: not asked.append(file))
    monkeypatch.setattr(sound, "seconds_of", lambda each: 30)
    sound.play(Sound.WIN)
    sound.play(Sound.RECORD)
    assert soon(lambda: asked)
    end()
    assert soon(lambda: not is_sounding())
    assert asked == [Sound.WIN.file, None]
    settings.close()


def test_a_round_sounds_its_meal_its_teleport_its_crash_and_its_record(play):
    game = play("ssXo.T..T.# o..........", "Right")
    for _ in range(4):
        game.tick()
    assert "GAME OVER" in game.texts
    assert game.listen() == ["meal", "teleport", "death", "record"]


def test_a_win_is_heard_in_place_of_its_last_meal(start):
    assert go_to("win", start).listen() == ["win"]


def test_passing_the_high_score_sparkles_once(play):
    level = level_from("ssXooo.........")
    keep_score(1, table=table_of(level))
    game = play(level, "Right")
    game.tick()
    game.tick()
    game.wait(0.01)
    assert game.listen() == ["meal", "sparkle"]


def test_golden_fruit_sparkles(play, monkeypatch):
    monkeypatch.setattr("snake_game.constants.GOLDEN_AWAY_TICKS", 1)
    game = play("o........ ssX......", "Right", golden_fruit=1)
    game.tick(5)
    assert game.listen() == ["sparkle"]


def test_a_goal_sparkles(play):
    game = play("ssXoo.... .........", "Right", goal=2)
    game.tick()
    assert game.listen() == ["meal", "sparkle"]


def test_the_menus_round_and_an_unseen_one_are_silent(start):
    player = start()
    player.wait(6)
    arena = Arena(level_from("ssXo.# o....."))
    while tick(arena):
        pass
    assert bool(arena.deaths)
    assert player.listen() == []


def test_an_autopilot_that_is_too_fast_to_follow_is_silent(start):
    player = start(watch_level, HARD, 1)
    player.wait(2)
    assert "meal" in player.listen()
    player.press(*["plus"] * 6)
    player.wait(0.05)
    player.listen()
    before = player.text
    player.wait(0.2)
    assert "Speed 960" in player.texts
    assert player.text != before
    assert set(player.listen()) <= {"death", "win"}


def has_mute_mark(player):
    return any(fill.outline[0][1] == INSET[1] - 303 for fill in player.items(fakes.Fill))


@pytest.mark.parametrize(
    "screen_name",
    [
        "menu",
        "pause",
        "game over",
        "editor",
        "settings",
        "blocks play",
        "epsilon play",
        "moles match",
    ],
)
def test_m_mutes_with_a_mark_and_unmutes_with_a_tap(start, screen_name):
    player = go_to(screen_name, start)
    player.press("m")
    player.listen()
    player.wait(1)
    assert not settings.current().has_sound
    assert has_mute_mark(player)
    assert player.listen() == []
    player.press("m")
    assert not has_mute_mark(player)
    assert player.listen() == ["tap"]


def test_a_muted_game_is_silent_at_its_next_start_too(start):
    start().press("m")
    player = go_to("game over", start)
    assert has_mute_mark(player)
    assert player.listen() == []


def test_m_is_a_letter_while_the_player_types(start):
    player = go_to("moles register", start)
    player.type("mm m")
    assert settings.current().has_sound


def test_a_mole_match_sounds_its_countdown_its_moles_the_mallet_and_the_result(start):
    player, heard = go_to("moles match", start), []
    while "pop" not in heard:
        assert len(heard) < 9
        player.wait(0.1)
        heard += player.listen()
    assert heard == ["tap", "tap", "tap", "pop"]
    (mole,) = (stamp for stamp in player.items(fakes.Stamp) if "mole" in stamp.shape)
    player.click(mole.point)
    player.wait(0.1)
    assert player.listen() == ["whack"]
    player.click((mole.point[0], mole.point[1] + (110 if mole.point[1] < 0 else -110)))
    player.press("Escape", "Escape")
    player.wait_for("You lose")
    assert player.listen() == ["thud", "death"]
