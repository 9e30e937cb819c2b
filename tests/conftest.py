"""Every test gets the fake turtle, a fake clock, and a data folder of its own."""

import gc
import os
import random
import sqlite3
from contextlib import suppress
from datetime import date
from functools import cache, partial
from importlib import import_module
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests import fakes

fakes.install()


from snake_game import cli  # noqa: E402 - only now may anything import turtle
from snake_game.arcade.moles.net import addresses  # noqa: E402
from snake_game.cli import commands  # noqa: E402
from snake_game.core import fault  # noqa: E402
from snake_game.core.levels import library  # noqa: E402
from snake_game.core.storage import database, recovery  # noqa: E402
from snake_game.core.storage.settings import Settings  # noqa: E402
from snake_game.game import level_playfield  # noqa: E402
from snake_game.screens.play.round import play_level  # noqa: E402
from snake_game.ui import system  # noqa: E402
from tests.boards import LoadedDice, Round, level_from  # noqa: E402
from tests.player import Player  # noqa: E402
from tests.waiting import PATIENCE_SECONDS  # noqa: E402
from tools.release_rules import digests_now  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
TODAY, SEED = date(2026, 12, 31), 1
# Each process first collects all the tests, so more would gain little.
MOST_PROCESSES = 4
# The code under test counts as released. Else any edit would fail every test of a record.
AS_RELEASED = digests_now()
_folders = count()
_make_parser_once = cache(commands.make_parser)
_open_level, _open_level_once = library.open_level, cache(library.open_level)


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """Plain `pytest` uses several cores. Any choice of tests has one process and one display."""
    is_plain = all(each in ("-q", "-v", "-x") for each in config.invocation_params.args)
    if is_plain and config.pluginmanager.has_plugin("xdist") and not hasattr(config, "workerinput"):
        config.option.numprocesses, config.option.maxprocesses = "auto", MOST_PROCESSES


def pytest_collection_finish():
    """Spare the garbage collector from walking all the tests and modules again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish():
    """Pytest would walk all that is left five times as it ends."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists the folders of all earlier tests, to find a name for the next."""
    (folder := tmp_path_factory.getbasetemp() / f"test{next(_folders)}").mkdir()
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "data of Zoë"
    monkeypatch.setenv("SNAKE_GAME_HOME", str(folder))
    return folder


def wait_less(patch):
    """Do once what never changes, and do not wait for the disk: no test can cut the power."""
    plain = sqlite3.connect

    def connect(*arguments, **options):
        store = plain(*arguments, **options)
        with suppress(sqlite3.Error):
            store.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        return store

    def open_level(path):
        return (_open_level_once if path.parent == library.BUNDLED_FOLDER else _open_level)(path)

    patch.setattr(library, "open_level", open_level)
    patch.setattr(sqlite3, "connect", connect)
    patch.setattr(os, "fsync", int)
    # So that the copy of a store is there when the test looks, and its thread outlives no test.
    patch.setattr(recovery, "in_background", lambda job: job())
    patch.setattr(commands, "make_parser", _make_parser_once)


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """Stands in for the file manager, and lists the folders that it was asked to show."""
    folders = []
    monkeypatch.setattr(system, "open_folder", folders.append)
    return folders


def use_the_fakes(patch):
    patch.setattr(import_module("snake_game.core.rules_check"), "released", lambda: AS_RELEASED)
    patch.setattr(import_module("snake_game.screens.lecture"), "_start", lambda *words: None)

    def replace(name, value):
        module, attribute = name.split(".")
        patch.setattr(import_module(f"snake_game.ui.{module}"), attribute, value)

    replace("clock.perf_counter", lambda: fakes.Screen().canvas.now)
    replace("window.signal", SimpleNamespace(signal=lambda *it: fakes.Screen().canvas.bind(*it)))
    replace("system.layout", lambda kind: fakes.Screen().canvas.layout)
    patch.setattr(
        import_module("snake_game.ui.sound").Speaker,
        "begin",
        lambda _, sound, after: fakes.Screen().canvas.sounds.append(sound),
    )
    # A collection walks all of pytest's objects, which would make each page slow.
    replace("window.gc", SimpleNamespace(collect=int))
    leave_nothing_to_chance(patch)


def leave_nothing_to_chance(patch):
    """Every run of a test meets the same day, and the same seeds where it names none."""
    daily, dice = (import_module(f"snake_game.core.{name}") for name in ("levels.daily", "dice"))
    patch.setattr(daily, "today", lambda: TODAY)
    patch.setattr(import_module("snake_game.screens.showcase"), "_rounds", count())
    random.seed(SEED)
    seeds = random.Random(SEED)
    patch.setattr(dice, "secrets", SimpleNamespace(randbelow=seeds.randrange))
    seeded = SimpleNamespace(Random=lambda seed: random.Random(seed or seeds.random()))
    patch.setattr(dice, "random", seeded)


@pytest.fixture(autouse=True)
def screen(monkeypatch):
    use_the_fakes(monkeypatch)
    wait_less(monkeypatch)
    # On a busy machine a background save can hold the lock for longer than a game would wait.
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", PATIENCE_SECONDS)
    # However a test's keys fall, Holey Moley finds no address on which to open a port.
    monkeypatch.setattr(addresses, "_all_addresses", list)
    monkeypatch.setattr(fault, "_named", set())
    return fakes.reset()


@pytest.fixture
def machine(monkeypatch):
    """Give every later screen those properties of `fakes.Canvas`, such as `system` or `layout`."""
    plain = fakes.Canvas.__init__

    def machine(**properties):
        def start(canvas):
            plain(canvas)
            vars(canvas).update(properties)

        monkeypatch.setattr(fakes.Canvas, "__init__", start)

    return machine


@pytest.fixture
def start(monkeypatch):
    """`start(page, *arguments)` opens the window on `page(window, *arguments)`.

    With strings, or nothing, it runs that command line. Either way it returns the Player.
    """
    players = []
    # A page opens the store many times, so check it as a large one is: only after a change.
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)

    def close_the_last():
        if players and players[-1].is_running:
            players[-1].close_window()

    def start(*arguments, **options):
        close_the_last()
        fakes.reset()
        if arguments and callable(arguments[0]):
            players.append(Player.on_page(*arguments, **options))
        else:
            players.append(Player(lambda: cli.run([str(argument) for argument in arguments])))
        return players[-1]

    yield start
    close_the_last()
    # Else the garbage collector would have to walk all that is drawn.
    for player in players:
        player.canvas.delete("all")
        player.screen.turtles().clear()


@pytest.fixture
def whole_steps(monkeypatch):
    """Show each piece on the cell that the rules hold, with no gliding toward it."""
    # As the setting's default, so that the data folder stays untouched.
    stepping = partial(Settings, is_smooth=False)
    monkeypatch.setattr("snake_game.core.storage.settings.Settings", stepping)


@pytest.fixture
def play(glide, whole_steps):
    """As `glide`, in whole steps: the screen shows just what the rules hold."""
    return glide


@pytest.fixture
def glide(start, monkeypatch):
    """`glide(level, "Right")` starts a round on a Level or a drawn map, with LoadedDice.

    The key starts the round, and so makes its first move.
    """
    monkeypatch.setattr(level_playfield, "Dice", LoadedDice)

    def glide(level, *keys, **settings):
        level = level_from(level, **settings) if isinstance(level, str) else level
        game = Round(start(play_level, level), level)
        game.press(*keys)
        return game

    return glide
