"""What can be typed after `python -m snake_game`."""

import argparse
from collections.abc import Sized
from pathlib import Path
from typing import Any, Final, NoReturn

from snake_game import __version__
from snake_game.constants import BLOCKS_LEVELS, DUEL_STRENGTHS, SPEEDS
from snake_game.core.bindings import SNAKES
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.lines import span
from snake_game.core.levels.puzzles import PUZZLES
from snake_game.core.text import plain
from snake_game.review.verdicts import Step

## The exit code after a wrong argument, as argparse has it.
EXIT_WRONG_ARGUMENT: Final = 2
## The ports that a server can ask for; 0 lets the system choose.
PORTS: Final = range(65536)


class Parser(argparse.ArgumentParser):
    """Answers a wrong argument with one line."""

    def error(self, message: str) -> NoReturn:
        """Say what is wrong and where to find help, and exit."""
        self.exit(EXIT_WRONG_ARGUMENT, f"{plain(message)} (see '{self.prog} --help')\n")


def make_parser() -> Parser:
    """Describe every command. The one that was typed is named in `command`."""
    parser = Parser("python -m snake_game", description="Snake. With no command, the menu opens.")
    parser.add_argument("--version", action="version", version=f"Snake {__version__}")
    parser.set_defaults(seed=None, speed=None, pilot=None, piece=[])
    command = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser

    classic = command("classic", help="play the game of the lectures")
    quick = command("quick", help="start a quick game, as it was last set up")
    hard = command("hard", help="play with monsters, moving fruit and teleporters")
    play = command("play", help="play a level")
    play.add_argument("level", metavar="LEVEL", help="a level's name, or a file")
    campaign = command("campaign", help="open the campaign, or start one of its levels")
    _add_number(campaign, "number", _counting(STAGES), "the level", nargs="?")
    progress = command("progress", help="list the campaign's levels, with your stars")
    puzzle = command("puzzle", help="open the puzzles, or start one of them")
    _add_number(puzzle, "number", _counting(PUZZLES), "the puzzle", nargs="?")
    puzzles = command("puzzles", help="list the puzzles, with your stars")
    command("daily", help="play today's challenge")
    for game in (classic, quick, hard, play, campaign):
        game.add_argument("--autopilot", action="store_true", help="watch the computer play")

    duel = command("duel", help="two to four snakes, steered by people or computers")
    duel.add_argument(
        "--computer",
        nargs="?",
        const=DUEL_STRENGTHS[1],
        choices=DUEL_STRENGTHS,
        type=str.lower,
        help="play against the computer (%(const)s, unless you name a strength)",
    )
    _add_number(duel, "--players", range(len(SNAKES) + 1), "how many people play")
    _add_number(duel, "--computers", range(len(SNAKES) + 1), "how many computers play")
    board = duel.add_mutually_exclusive_group()
    board.add_argument("--hard", action="store_true", help="use the Hard board")
    board.add_argument("--level", metavar="LEVEL", help="a level's name, or a file")

    rate = command("rate", help="compare a pilot that you wrote with ours")
    rate.add_argument("pilot", metavar="FILE", type=Path, help="a file with choose(board)")
    rate.add_argument("level", metavar="LEVEL", nargs="?", help="a level's name, or a file")

    review = command("review", help="play a Snake that you wrote, and judge it step by step")
    review.add_argument("folder", metavar="FOLDER", type=Path, help="its folder, or its main file")
    review.add_argument("--each", action="store_true", help="review every folder inside it")
    review.add_argument("--answer", action="store_true", help="print the line as it would work")
    report = review.add_mutually_exclusive_group()
    report.add_argument("--json", action="store_true", help="as one object")
    _add_number(report, "--show", _counting(Step), "the step to play slowly, in view")

    edit = command("edit", help="draw a level")
    edit.add_argument("level", metavar="LEVEL", nargs="?", help="a level's name, or a file")
    check = command("check", help="print a level file as it is read, or its error")
    check.add_argument("file", metavar="FILE", type=Path, help="the level file")
    add = command("add", help="copy a level file into your levels")
    add.add_argument("file", metavar="FILE", type=Path, help="the level file")
    command("continue", help="take up the round that was left")
    replays = command("replays", help="list your replays")
    replay = command("replay", help="watch a replay")
    replay.add_argument("file", metavar="FILE", type=Path, help="the replay's file")
    replay.add_argument("--check", action="store_true", help="play it unseen, and print its result")
    command("levels", help="list the levels")
    scores = command("scores", help="print the high scores")
    for listing in (progress, puzzles, replays, scores):
        listing.add_argument("--json", action="store_true", help="as a list of objects")

    blocks = command("blocks", help="play the falling-blocks game")
    blocks_kind = blocks.add_mutually_exclusive_group()
    _add_number(blocks_kind, "--level", BLOCKS_LEVELS, "the level to start on", default=1)
    blocks_kind.add_argument(
        "--sprint", action="store_true", help="clear 40 lines against the clock"
    )
    epsilon = command("epsilon", help="bring a cat to her food")
    epsilon_kind = epsilon.add_mutually_exclusive_group()
    epsilon_kind.add_argument("--hard", action="store_true", help="a needle chases her")
    epsilon_kind.add_argument(
        "--run", action="store_true", help="ever harder boards, until she is caught"
    )
    moles = command("moles", help="play whack-a-mole for two")
    _add_online_commands(moles)

    for game in (classic, quick, hard, play, campaign, duel):
        _add_number(game, "--speed", SPEEDS, "moves a second")
        game.add_argument("--pilot", type=Path, metavar="FILE", help="let your own pilot steer")
    for game in (classic, quick, hard, play, duel):
        about = "add the pieces that your own file defines"
        game.add_argument(
            "--piece", action="append", default=[], type=Path, metavar="FILE", help=about
        )
    for game in (classic, quick, hard, play, duel, blocks, epsilon, moles):
        game.add_argument("--seed", type=int, metavar="N", help="the same N gives the same game")
    return parser


def _add_online_commands(moles: argparse.ArgumentParser) -> None:
    command = moles.add_subparsers(dest="online", metavar="COMMAND").add_parser
    serve = command("serve", help="run a server for windows and browsers, and print how to join")
    serve.add_argument("--host", metavar="H", help="the address to listen on")
    _add_number(serve, "--port", PORTS, "the port to listen on", metavar="P")
    serve.add_argument("--cert", metavar="FILE", type=Path, help="a real certificate, in PEM form")
    serve.add_argument("--key", metavar="FILE", type=Path, help="that certificate's key")
    join = command("join", help="play on a server")
    join.add_argument("invitation", metavar="INVITATION", help="as the server printed it")


def _add_number(
    command: argparse._ActionsContainer,
    name: str,
    allowed: range,
    about: str,
    **options: Any,  # noqa: ANN401 - those of add_argument
) -> None:
    """Add an argument that is a whole number. Its help and its error both state the range."""

    def number(text: str) -> int:
        if text not in map(str, allowed):
            message = f"must be a whole number from {span(allowed)}, not '{text}'"
            raise argparse.ArgumentTypeError(message)
        return int(text)

    options.setdefault("metavar", "N")
    command.add_argument(name, type=number, help=f"{about}, {span(allowed)}", **options)


def _counting(things: Sized) -> range:
    return range(1, len(things) + 1)
