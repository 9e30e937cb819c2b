"""Corners of the storage that a round's ordinary way to the disk does not come through."""

import runpy
import threading
from dataclasses import fields

import pytest

from snake_game.core.levels.campaign import STAGES
from snake_game.core.storage.players import current_player, known, player_named, playing, switch_to
from snake_game.core.storage.progress import stars_of
from snake_game.core.storage.recovery import in_background
from tests.keeping import add_players, keep_clear, newer, sql


def test_who_is_playing_is_looked_up_once_and_then_remembered(home):
    assert playing().name == "Player"
    switch_to("Kim")
    sql(home, "UPDATE players SET name = 'Sam'")
    assert playing().name == "Kim"


def test_a_name_finds_its_player_and_no_id_if_there_is_none_or_no_store(home, monkeypatch):
    add_players("Kim")
    assert player_named("Kim") == current_player()
    assert player_named("Sam") == ("Sam", 0)
    with newer(home, monkeypatch):
        assert player_named("Kim") == ("Kim", 0)


def test_what_is_known_is_the_current_players_or_else_the_default(home, monkeypatch):
    keep_clear(STAGES[0], 2, 9)
    assert known(stars_of, -1) == 2
    with newer(home, monkeypatch):
        assert known(stars_of, -1) == -1


def test_the_game_waits_for_a_copy_before_it_ends_whichever_thread_asked_for_it():
    threads, is_done = [], threading.Event()

    def job():
        threads.append(threading.current_thread())
        is_done.set()

    threading.Thread(target=in_background, args=[job], daemon=True).start()
    assert is_done.wait(5)
    assert not threads[0].daemon
    assert threads[0].name == "copy"


@pytest.mark.filterwarnings("ignore:.* found in sys.modules")
def test_a_setting_has_its_own_copy_of_its_default_and_takes_only_a_usable_value_of_its_type():
    settings = runpy.run_module("snake_game.core.storage.settings")["Settings"]
    checks = {each.name: each.metadata["check"] for each in fields(settings)}
    settings().window_size.append(600)
    assert settings().window_size == []
    assert [value for value in (1, True, 1.0, 999) if checks["blocks_level"](value)] == [1]
    assert checks["has_sound"](False)
