"""What can be typed after `python -m snake_game`."""

import argparse
from pathlib import Path
from typing import Final, NoReturn

from snake_game import __version__
from snake_game.constants import BLOCKS_LEVELS, DUEL_STRENGTHS, SPEEDS
from snake_game.core.bindings import SNAKES
from snake_game.core.levels.campaign import STAGES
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
    campaign.add_argument("number", metavar="N", nargs="?", type=_stage, help="the level, 1 to 30")
    progress = command("progress", help="list the campaign's levels, with your stars")
    progress.add_argument("--json", action="store_true", help="as a list of objects")
    puzzle = command("puzzle", help="open the puzzles, or start one of them")
    puzzle.add_argument("number", metavar="N", nargs="?", type=_puzzle, help="the puzzle, 1 to 24")
    puzzles = command("puzzles", help="list the puzzles, with your stars")
    puzzles.add_argument("--json", action="store_true", help="as a list of objects")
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
    duel.add_argument("--players", type=_snakes, metavar="N", help="how many people play")
    duel.add_argument("--computers", type=_snakes, metavar="N", help="how many computers play")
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
    report.add_argument("--show", type=_step, metavar="N", help="play step N slowly, in view")

    edit = command("edit", help="draw a level")
    edit.add_argument("level", metavar="LEVEL", nargs="?", help="a level's name, or a file")
    check = command("check", help="print a level file as it is read, or its error")
    check.add_argument("file", metavar="FILE", type=Path, help="the level file")
    add = command("add", help="copy a level file into your levels")
    add.add_argument("file", metavar="FILE", type=Path, help="the level file")
    command("continue", help="take up the round that was left")
    replays = command("replays", help="list your replays")
    replays.add_argument("--json", action="store_true", help="as a list of objects")
    replay = command("replay", help="watch a replay")
    replay.add_argument("file", metavar="FILE", type=Path, help="the replay's file")
    replay.add_argument("--check", action="store_true", help="play it unseen, and print its result")
    command("levels", help="list the levels")
    scores = command("scores", help="print the high scores")
    scores.add_argument("--json", action="store_true", help="as a list of objects")

    blocks = command("blocks", help="play the falling-blocks game")
    blocks_kind = blocks.add_mutually_exclusive_group()
    blocks_kind.add_argument(
        "--level", type=_blocks_level, default=1, metavar="N", help="start on level 1 to 15"
    )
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
        game.add_argument("--speed", type=_speed, metavar="N", help="moves a second, 1 to 30")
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
    serve.add_argument("--port", metavar="P", type=_port, help="the port to listen on")
    serve.add_argument("--cert", metavar="FILE", type=Path, help="a real certificate, in PEM form")
    serve.add_argument("--key", metavar="FILE", type=Path, help="that certificate's key")
    join = command("join", help="play on a server")
    join.add_argument("invitation", metavar="INVITATION", help="as the server printed it")


def _speed(text: str) -> int:
    return _number_in(SPEEDS, text)


def _stage(text: str) -> int:
    return _number_in(range(1, len(STAGES) + 1), text)


def _step(text: str) -> int:
    return _number_in(range(1, len(Step) + 1), text)


def _puzzle(text: str) -> int:
    return _number_in(range(1, len(PUZZLES) + 1), text)


def _snakes(text: str) -> int:
    return _number_in(range(len(SNAKES) + 1), text)


def _blocks_level(text: str) -> int:
    return _number_in(BLOCKS_LEVELS, text)


def _port(text: str) -> int:
    return _number_in(PORTS, text)


def _number_in(allowed: range, text: str) -> int:
    if text not in map(str, allowed):
        message = f"must be a whole number from {allowed[0]} to {allowed[-1]}, not '{text}'"
        raise argparse.ArgumentTypeError(message)
    return int(text)
