"""The commands in which a computer may steer: `duel`, `rate`, and any with --pilot."""

from argparse import Namespace
from contextlib import AbstractContextManager, nullcontext

from snake_game.cli.arguments import Parser
from snake_game.constants import DUEL_STRENGTHS
from snake_game.core.autopilot.choice import COMPUTERS, Computer
from snake_game.core.bindings import SNAKES


def count_snakes(asked: Namespace, parser: Parser) -> None:
    """Fill in the numbers of a duel's people and computers that were not typed, or refuse them."""
    people, computers = asked.players, asked.computers
    wants_computer = bool(asked.computer or asked.pilot)
    if people is None:
        people = 2 if not (computers or wants_computer) else int(computers != len(SNAKES))
    if computers is None:
        computers = max(2 - people, int(wants_computer))
    if wants_computer and not computers:
        parser.error("--computer and --pilot need --computers to be 1 or more")
    if not 2 <= people + computers <= len(SNAKES):
        total = f"{people} + {computers}"
        parser.error(f"--players and --computers must add up to 2, 3 or 4 snakes, not {total}")
    asked.players, asked.computers = people, computers


def players_of(asked: Namespace, own: Computer | None) -> list[Computer | int]:
    """Return a duel's people, and then its computers, of which a player's own is the first."""
    ours = COMPUTERS[asked.computer or DUEL_STRENGTHS[1]]
    computers = [own or ours, *[ours] * len(SNAKES)][: asked.computers]
    return [*range(asked.players), *computers]


def pilot_of(asked: Namespace) -> AbstractContextManager[Computer | None]:
    """Open the file that the command line names, if any. No other file is ever run."""
    if not asked.pilot:
        return nullcontext()
    from snake_game.core.autopilot.own import open_pilot

    return open_pilot(asked.pilot, is_quiet=asked.command == "rate")
