"""The list of the player's stored rounds, to watch, race, continue or delete."""

from typing import Final

from snake_game.constants import GOLD_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.kept_rounds import bests, rounds_of, update_names
from snake_game.core.storage.players import current_player
from snake_game.core.storage.rounds import Round
from snake_game.screens.deleting import offer_to_delete
from snake_game.screens.play.continuing import continue_round
from snake_game.screens.play.mode import race_against
from snake_game.screens.play.replay_viewer import show_replay
from snake_game.screens.play.round import play_mode
from snake_game.ui import system
from snake_game.ui.listing import Column, Listing, Row
from snake_game.ui.scores import tell_of_fault
from snake_game.ui.window import Window

COLUMNS: Final = (
    Column("Level", -250, 186),
    Column("Score", -8, 50, "right"),
    Column("Moves", 56, 58, "right"),
    Column("", 72, 80),
    Column("Date", 252, 92, "right"),
)
ROUND_KEYS: Final = {"Enter": "Watch", "G": "Race"}


def show_replays(window: Window) -> None:
    """List the current player's rounds, the latest first."""
    selected = 0
    while True:
        # The player can be changed before a race.
        name = current_player().name
        listing = Listing(window, "Replays", f"{name}'s best rounds, and the last ten", COLUMNS)
        try:
            rounds = list(filter(is_listed, rounds_of(name)))
            if not rounds:
                listing.say("No replays yet. Play a round!")
        except Fault as fault:
            rounds = []
            listing.say(f"The replays cannot be shown: {fault}.", is_fault=True)
        ids, best = [kept.id for kept in rounds], bests(rounds)
        listing.selected = ids.index(selected) if selected in ids else 0
        rows = [_row_of(kept, is_best=kept in best) for kept in rounds]
        key = listing.choose(rows, {})
        if key == "esc":
            return
        selected = ids[listing.selected]
        act_on(window, rounds[listing.selected], key)


def is_listed(kept: Round) -> bool:
    """Tell whether Replays lists the round. An unfinished puzzle resumes by itself instead."""
    return not (kept.is_unfinished and kept.is_puzzle())


def watch_replay(window: Window, replay: Replay) -> None:
    """Show the replay; and then race it, if the player wants to."""
    if show_replay(window, replay):
        play_mode(window, race_against(replay))


def act_on(window: Window, kept: Round, key: str) -> None:
    """Watch, race, continue or delete the round, or show its folder, as the key says."""
    try:
        if key == "c":
            continue_round(window, kept)
        elif key == "g":
            play_mode(window, race_against(kept.read()))
        elif key == "del":
            offer_to_delete(window, kept)
        elif key == "o":
            update_names(kept.name)
            system.open_folder(kept.path.parent)
        else:
            watch_replay(window, kept.read())
    except Fault as fault:
        tell_of_fault(window, f"{fault}.")


def _row_of(kept: Round, *, is_best: bool) -> Row:
    mark = "unfinished" if kept.is_unfinished else "best" if is_best else ""
    texts = (kept.title(), kept.score, kept.moves, mark, kept.date)
    keys = ROUND_KEYS | ({"C": "Continue"} if kept.is_unfinished else {})
    keys |= {"O": "Folder", "Del": "Delete"}
    return Row(list(map(str, texts)), keys, GOLD_COLOR if is_best else TEXT_COLOR, kept.path.name)
