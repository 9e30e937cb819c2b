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
    f"After {constants.FREE_MISSES} misses in a row, each miss costs a point.",
    "A bomb costs a heart, and with none left you lose.",
    "Hits give energy for the items that you carry.",
)
NAME_RULE: Final = f"{constants.NAME_LENGTHS[0]} to {constants.NAME_LENGTHS[-1]} letters or digits"
PASSWORD_RULE: Final = (
    f"{constants.PASSWORD_LENGTHS[0]} to {constants.PASSWORD_LENGTHS[-1]} characters"
)
UNPAID: Final = f"A match pays nothing until a player has {constants.LEAST_PAID_SCORE} points."
VOID: Final = "The match is void: nobody gains or loses."
## For a player who has missed the end of a match, and whom the server can no longer tell.
IF_STOPPED: Final = "If the server stopped before the match ended, the match is void."
WAS_AWAY: Final = f"away for {constants.AWAY_SECONDS} s"
HEADLINES: Final = {Verdict.WIN: "You win", Verdict.LOSS: "You lose", Verdict.DRAW: "A draw"}
## Why a match ended, if it was not that time was up.
CAUSES: Final = {
    (Ending.KNOCKOUT, Verdict.WIN): "Your rival has no hearts left.",
    (Ending.KNOCKOUT, Verdict.LOSS): "You have no hearts left.",
    (Ending.FORFEIT, Verdict.WIN): "Your rival left the match.",
    (Ending.FORFEIT, Verdict.LOSS): "You left the match.",
    (Ending.CUT_OFF, Verdict.WIN): f"Your rival was {WAS_AWAY}.",
    (Ending.CUT_OFF, Verdict.LOSS): f"You were {WAS_AWAY}.",
}
## Why there is no rematch: for the player whose doing that is, and for the rival.
NO_REMATCH: Final = {
    Ending.FORFEIT: ("There is no rematch, since you have left.", "{name} has left."),
    Ending.CUT_OFF: ("No rematch: you were away too long.", "{name} was away too long."),
}

## It travels with each Welcome.
RULEBOOK: Final[dict[str, object]] = {
    "how_to_play": HOW_TO_PLAY,
    "name_rule": NAME_RULE,
    "password_rule": PASSWORD_RULE,
    "if_stopped": IF_STOPPED,
    "strengths": list(Strength),
    "items": [{"name": item, **terms._asdict()} for item, terms in TERMS.items()],
    "item_keys": constants.ITEM_KEYS,
    "hearts": constants.HEARTS,
    "max_energy": constants.MAX_ENERGY,
    "match_seconds": constants.MATCH_SECONDS,
    "miss_seconds": constants.MISS_SECONDS,
    "free_misses": constants.FREE_MISSES,
    "rise_seconds": constants.RISE_SECONDS,
    "dazed_seconds": constants.DAZED_SECONDS,
    "asking_seconds": constants.ASKING_SECONDS,
    "calm_seconds": constants.CALM_SECONDS,
    "double_tap_seconds": constants.DOUBLE_TAP_SECONDS,
    "late_news_seconds": constants.LATE_NEWS_SECONDS,
    "notice_seconds": constants.NOTICE_SECONDS,
    "away_seconds": constants.AWAY_SECONDS,
}
