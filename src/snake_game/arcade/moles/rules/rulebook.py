"""The rules as a player reads them, and the figures that a browser is sent instead of knowing."""

from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Verdict
from snake_game.arcade.moles.rules.items import TERMS
from snake_game.arcade.moles.rules.match import Ending
from snake_game.arcade.moles.rules.strengths import Strength

HOW_TO_PLAY: Final = (
    f"A mole gives 1 point, and a golden one {constants.GOLDEN_POINTS}.",
    f"{constants.STREAK_STEP} hits in a row double your points, until you miss.",
    "A bomb costs a heart, and with none left you lose.",
    "Hits give energy for the items that you carry.",
)
NAME_RULE: Final = f"{constants.NAME_LENGTHS[0]} to {constants.NAME_LENGTHS[-1]} letters or digits"
PASSWORD_RULE: Final = (
    f"{constants.PASSWORD_LENGTHS[0]} to {constants.PASSWORD_LENGTHS[-1]} characters"
)
UNPAID: Final = f"A match pays nothing until a player has {constants.LEAST_PAID_SCORE} points."
HEADLINES: Final = {Verdict.WIN: "You win", Verdict.LOSS: "You lose", Verdict.DRAW: "A draw"}
## Why a match ended, if it was not that time was up.
CAUSES: Final = {
    (Ending.KNOCKOUT, Verdict.WIN): "Your rival has no hearts left.",
    (Ending.KNOCKOUT, Verdict.LOSS): "You have no hearts left.",
    (Ending.FORFEIT, Verdict.WIN): "Your rival left the match.",
    (Ending.FORFEIT, Verdict.LOSS): "You left the match.",
}

## It travels with each Welcome.
RULEBOOK: Final[dict[str, object]] = {
    "how_to_play": HOW_TO_PLAY,
    "name_rule": NAME_RULE,
    "password_rule": PASSWORD_RULE,
    "strengths": list(Strength),
    "items": [{"name": item, **terms._asdict()} for item, terms in TERMS.items()],
    "item_keys": constants.ITEM_KEYS,
    "hearts": constants.HEARTS,
    "max_energy": constants.MAX_ENERGY,
    "match_seconds": constants.MATCH_SECONDS,
    "miss_seconds": constants.MISS_SECONDS,
    "rise_seconds": constants.RISE_SECONDS,
    "dazed_seconds": constants.DAZED_SECONDS,
    "calm_seconds": constants.CALM_SECONDS,
}
