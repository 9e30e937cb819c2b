"""The commands about replays, apart from the pages that they open."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from snake_game.core.fault import Fault
from snake_game.core.levels.library import recognised
from snake_game.core.replays.file_format import read_replay
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.players import current_player
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted, plain
from snake_game.ui.launch import open_window


def print_replays(*, as_json: bool) -> None:
    """Print the current player's kept replays, the latest first."""
    name = current_player().name
    rounds = rounds_of(name)
    if as_json:
        fields = ("level", "speed", "name", "score", "moves", "date")
        rows = [
            {"file": str(kept.path), **{field: getattr(kept, field) for field in fields}}
            for kept in rounds
        ]
        print(json.dumps(rows, indent=2))
        return
    print(plain(f"{name}'s replays:" if rounds else f"{name} has no replays yet."))
    for kept in rounds:
        result = f"score {kept.score}, {counted(kept.moves, 'move')}"
        print(plain(f"{kept.date}  {kept.title()}: {result}{', unfinished' * kept.is_unfinished}"))
        print(plain(f"    {kept.path}"))


def check_replay(file: Path) -> None:
    """Play the replay unseen and print its result. Raise a Fault if the file claims another."""
    replay, result = read_replay(file), None
    with open_window(is_seen=False) as window:
        from snake_game.screens.play.playback import true_result

        result = true_result(window, replay)
    if not result:
        raise Fault(f"{file}: the check was stopped before its end")
    title = replace(replay, level=recognised(replay.level)).title
    print(plain(f"{title}: {result.in_words}"))
    if result != replay.result:
        raise Fault(f"{file}: this claims another result: {replay.result.in_words}")


def round_to_continue(waiting: Sequence[Round]) -> Round:
    """Return the first round that can be continued, or raise a Fault that says why none can."""
    if waiting:
        return waiting[0]
    name = current_player().name
    if any(RoundLock(kept).is_held_elsewhere() for kept in rounds_of(name, any_rules=True)):
        raise Fault(f"{name}'s round is open in another window; go on there, or close it")
    raise Fault(f"{name} has no round to continue; start one, for example with 'classic'")
