"""Runs the command that was typed. Each imports only what it needs, so that it starts quickly."""

from __future__ import annotations

import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Final

from snake_game.cli import campaign, checking, listings, piloted, puzzles, replays
from snake_game.cli.arguments import make_parser
from snake_game.core.dice import Dice
from snake_game.core.fault import ending_cleanly
from snake_game.core.levels.level import CLASSIC, HARD, Level
from snake_game.core.levels.library import find_level, recognised
from snake_game.core.levels.quick import Setup
from snake_game.core.levels.starts import starts_for
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import waiting_rounds
from snake_game.core.storage.players import current_player
from snake_game.ui.launch import open_window

if TYPE_CHECKING:
    from snake_game.ui.shapes import Art
    from snake_game.ui.window import Window


def run(arguments: Sequence[str] | None = None) -> None:
    """Do what the command line says."""
    # Redirected output on Windows cannot hold every letter of every name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with ending_cleanly():
        parser = make_parser()
        asked = parser.parse_args(arguments)
        if asked.command == "duel":
            piloted.count_snakes(asked, parser)
        if asked.command == "check":
            checking.check_level(asked.file)
        elif asked.command == "add":
            listings.add_level(asked.file)
        elif asked.command == "levels":
            listings.print_levels()
        elif asked.command == "scores" and asked.json:
            listings.print_scores_as_json()
        elif asked.command == "scores":
            listings.print_scores()
        elif asked.command == "progress":
            campaign.print_progress(as_json=asked.json)
        elif asked.command == "puzzles":
            puzzles.print_puzzles(as_json=asked.json)
        elif asked.command == "replays":
            replays.print_replays(as_json=asked.json)
        elif asked.command == "replay" and asked.check:
            replays.check_replay(asked.file)
        elif asked.command == "rate":
            _rate(asked)
        elif asked.command == "review" and asked.each:
            from snake_game.cli.review_each import review_each

            if other := "--show" if asked.show else "--answer" if asked.answer else "":
                parser.error(f"argument {other}: not allowed with argument --each")
            review_each(asked.folder, as_json=asked.json)
        elif asked.command == "review":
            from snake_game.cli.review import review

            if asked.show and asked.answer:
                parser.error("argument --answer: not allowed with argument --show")
            review(asked.folder, as_json=asked.json, shown=asked.show, with_answer=asked.answer)
        elif asked.command == "moles" and asked.online:
            _go_online(asked)
        else:
            _play(asked)


def _play(asked: Namespace) -> None:
    """Open the page that was asked for. Going back from it leads to the menu."""
    level = _level_for(asked)
    replay = read_replay(asked.file) if asked.command == "replay" else None
    if asked.command == "continue":
        # With no round by any rules, no window need open.
        replays.round_to_continue(waiting_rounds(current_player().name))
    stage = campaign.stage_to_start(asked) if asked.command == "campaign" else None
    if asked.command == "duel":
        # Too small a level is refused before the window opens.
        starts_for(level, asked.players + asked.computers)
    with piloted.open_game(asked, level) as (window, own, level):
        from snake_game.look.skins import SKINS
        from snake_game.screens.campaign.world_map import show_campaign, watch_stage
        from snake_game.screens.daily import play_daily
        from snake_game.screens.editor import edit_level
        from snake_game.screens.main_menu import show_main_menu
        from snake_game.screens.play.continuing import continue_round, rounds_to_continue
        from snake_game.screens.play.duel import play_matches
        from snake_game.screens.play.round import play_level, play_mode
        from snake_game.screens.play.watching import watch_level
        from snake_game.screens.puzzles import show_puzzles
        from snake_game.screens.quick.mode import quick_mode
        from snake_game.screens.replays import watch_replay
        from snake_game.screens.settings import tell_of_damage

        tell_of_damage(window)
        if asked.command in ("classic", "quick", "hard", "play") and (own or asked.autopilot):
            watch_level(window, level, asked.seed, own)
        elif asked.command == "quick" and not level.own_pieces:
            play_mode(window, quick_mode(level, asked.seed))
        elif asked.command in ("classic", "quick", "hard", "play"):
            play_level(window, level, asked.seed)
        elif stage and (own or asked.autopilot):
            watch_stage(window, stage, asked.speed, own)
        elif asked.command == "campaign":
            show_campaign(window, stage, asked.speed)
        elif asked.command == "puzzle":
            show_puzzles(window, asked.number)
        elif asked.command == "daily":
            play_daily(window)
        elif asked.command == "duel":
            players = dict(zip(SKINS, piloted.players_of(asked, own), strict=False))
            play_matches(window, level, players, asked.seed)
        elif replay:
            watch_replay(window, replace(replay, level=recognised(replay.level)))
        elif asked.command == "continue":
            continue_round(window, replays.round_to_continue(rounds_to_continue()))
        elif asked.command == "edit":
            edit_level(window, asked.level)
        elif asked.command:
            _play_arcade_game(window, asked)
        show_main_menu(window, MORE_GAMES)


def _rate(asked: Namespace) -> None:
    level = _level_for(asked)
    with piloted.open_game(asked, level) as (window, own, _):
        from snake_game.cli.rating import print_rating

        assert own
        watch = f'play "{asked.level or level.name}" --pilot "{asked.pilot}"'
        print_rating(window, own, level, watch)


def _level_for(asked: Namespace) -> Level:
    if asked.command in ("play", "duel", "rate") and asked.level is not None:
        level = find_level(asked.level)
    elif asked.command == "hard" or (asked.command == "duel" and asked.hard):
        level = HARD
    elif asked.command == "quick":
        level = Setup(settings.current().quick).level
    else:
        level = CLASSIC
    return replace(level, speed=asked.speed or level.speed)


def _play_arcade_game(window: Window, asked: Namespace) -> None:
    """Go straight into play, and from there back to the game's own menu."""
    dice = Dice(asked.seed)
    if asked.command == "blocks":
        from snake_game.arcade.blocks import main as blocks

        blocks.play(window, dice, asked.level, is_sprint=asked.sprint)
    elif asked.command == "epsilon":
        from snake_game.arcade.epsilon import main as epsilon

        if asked.run:
            epsilon.play_runs(window, dice)
        else:
            epsilon.play(window, dice, hard=asked.hard)
    _show_arcade_menu(asked.command, window, asked.seed)


def _show_arcade_menu(game: str, window: Window, seed: int | None = None) -> None:
    main = import_module(f"snake_game.arcade.{game}.main")
    (main.play if game == "moles" else main.show_menu)(window, Dice(seed))


def _emblems_of(game: str) -> list[Art]:
    module = "moles.pages" if game == "moles" else game
    return list(import_module(f"snake_game.arcade.{module}.art").EMBLEMS)


def _go_online(asked: Namespace) -> None:
    from snake_game.arcade.moles.constants import DEFAULT_HOST, DEFAULT_PORT
    from snake_game.arcade.moles.net.host import serve
    from snake_game.arcade.moles.net.invitation import read_invitation

    if asked.online == "serve":
        port = DEFAULT_PORT if asked.port is None else asked.port
        serve(asked.host or DEFAULT_HOST, port, asked.cert, asked.key)
        return
    invitation = read_invitation(asked.invitation)
    with open_window() as window:
        from snake_game.arcade.moles.main import join

        join(window, invitation)


## The entries under "More games". A game's package is imported only when it is shown.
MORE_GAMES: Final = {
    "Blocks": (
        "Turn the falling pieces and clear lines, for a score or against the clock.",
        partial(_emblems_of, "blocks"),
        partial(_show_arcade_menu, "blocks"),
    ),
    "Epsilon": (
        "Bring a cat to her food, and keep her ahead of the Needle.",
        partial(_emblems_of, "epsilon"),
        partial(_show_arcade_menu, "epsilon"),
    ),
    "Holey Moley": (
        "Whack more moles than the computer, or than a friend on a phone.",
        partial(_emblems_of, "moles"),
        partial(_show_arcade_menu, "moles"),
    ),
}
