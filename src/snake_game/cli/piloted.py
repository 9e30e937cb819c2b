"""The commands with computers or a player's own code: `duel`, `rate`, --pilot and --piece."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from snake_game.cli.arguments import Parser
from snake_game.constants import DUEL_STRENGTHS
from snake_game.core.autopilot.choice import COMPUTERS, Computer
from snake_game.core.bindings import SNAKES
from snake_game.core.levels.level import Level
from snake_game.core.own_code import read_source
from snake_game.ui.events import Leave, pressed
from snake_game.ui.launch import open_window

if TYPE_CHECKING:
    from snake_game.ui.window import Window


def count_snakes(asked: Namespace, parser: Parser) -> None:
    """Set `asked.players` and `asked.computers` for a duel, or exit if they cannot work."""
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
    """Return a duel's people, then its computers. The player's own pilot is the first computer."""
    ours = COMPUTERS[asked.computer or DUEL_STRENGTHS[1]]
    computers = [own or ours, *[ours] * len(SNAKES)][: asked.computers]
    return [*range(asked.players), *computers]


@contextmanager
def open_game(asked: Namespace, level: Level) -> Iterator[tuple[Window, Computer | None, Level]]:
    """Yield the window, the --pilot if any, and the level with the --piece files added."""
    is_rating, windows = asked.command == "rate", list["Window"]()

    def answer_the_player() -> None:
        for window in windows:
            _handle_exit_keys(window)

    with ExitStack() as stack:
        for file in asked.piece:
            read_source(file)
        own = None
        if asked.pilot:
            from snake_game.core.autopilot.own import open_pilot

            pilot = open_pilot(asked.pilot, is_quiet=is_rating, meanwhile=answer_the_player)
            own = stack.enter_context(pilot)
        windows.append(stack.enter_context(open_window(is_seen=not is_rating)))
        for file in asked.piece:
            from snake_game.game.own_pieces import with_own_pieces

            level = stack.enter_context(with_own_pieces(level, file))
        yield windows[0], own, level


def _handle_exit_keys(window: Window) -> None:
    """Act on Esc, the close key and Ctrl+C now, and leave other events queued for the round."""
    window.update()
    others = []
    while event := window.next_bare_event(0):
        if pressed(event) == "esc":
            raise Leave
        if pressed(event) in (window.close_key, "ctrl+c"):
            window.put_back(event)
            event = window.next_event(0)
        others.append(event)
    for event in filter(None, reversed(others)):
        window.put_back(event)
