"""What every game says of its high scores after a round, and of a store that has failed."""

import os
from typing import Final

from snake_game import constants
from snake_game.core.files import data_folder
from snake_game.core.storage.keeper import Keeper
from snake_game.core.storage.notices import take_notice
from snake_game.ui.card import Line, ask_text, tell
from snake_game.ui.message import ask_under_board
from snake_game.ui.page import Keys
from snake_game.ui.sound import RECORD_DELAY_SECONDS, Sound, play
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

CHANGED_RULES: Final = "Changed rules: this round sets no record."


def offer_another_round(window: Window, title: Line, cause: str, keeper: Keeper) -> None:
    """Show how a round ended. Return if the player wants another, and raise Leave if not."""
    if keeper.place == 1:
        play(Sound.RECORD, after=RECORD_DELAY_SECONDS)
    tell_of_repair(window)
    cause_line = Line(cause, constants.TEXT_COLOR)
    while (
        ask_under_board(window, title, [cause_line, *news_of(keeper)], keys_after(keeper)) == "tab"
    ):
        change_name(window, keeper)


def keys_after(keeper: Keeper | None) -> Keys:
    """Return the key hints for the end of a round."""
    return {"Enter": "Play again"} | ({"Tab": "Change name"} if keeper and keeper.place else {})


def change_name(window: Window, keeper: Keeper) -> None:
    """Let the player put another name to the score."""
    if name := ask_name(window, "Your name", keeper.name):
        keeper.rename(name)


def ask_name(window: Window, title: str, offer: str = "") -> str:
    """Let a player's name be typed. Return "" for Esc."""
    field = TextField(constants.MAX_NAME_LENGTH, offer)
    name = ask_text(window, title, field, lambda text: "" if text.strip() else "Type a name.")
    return (name or "").strip()


def news_of(keeper: Keeper | None) -> list[Line]:
    """Return the lines that announce the round's place in the high scores, or its warnings."""
    if (warnings := warnings_of(keeper)) or not (keeper and keeper.place):
        return warnings
    if keeper.place == 1:
        return [Line(f"A new high score for {keeper.name}!", constants.GOLD_COLOR)]
    return [Line(f"Place {keeper.place} for {keeper.name}")]


def warnings_of(keeper: Keeper | None) -> list[Line]:
    """Return why the round does not count, if it does not."""
    if keeper and keeper.fault:
        return [fault_line(keeper.fault)]
    return [Line(CHANGED_RULES, constants.DANGER_COLOR)] if keeper and keeper.round.rules else []


def fault_line(text: str) -> Line:
    """Return an error without the data folder's path, which would leave no room for the cause."""
    return Line(text.replace(f"{data_folder()}{os.sep}", ""), constants.DANGER_COLOR)


def tell_of_fault(window: Window, text: str) -> None:
    """Show an error on a card, until the player has read it."""
    tell(window, "That did not work", fault_line(text))


def tell_of_repair(window: Window) -> None:
    """Show a card if a store has been recovered and the player does not know yet."""
    if notice := take_notice():
        tell(window, "Your data was recovered", Line(notice, constants.TEXT_COLOR))
