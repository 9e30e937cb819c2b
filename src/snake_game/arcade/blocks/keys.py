"""The keys that the player has given to Blocks, and their names."""

from snake_game.constants import ARCADE_CLOSE_KEY
from snake_game.core import bindings
from snake_game.core.storage import settings
from snake_game.ui.keyboard import labels


def bound() -> dict[str, str]:
    """Return the place of each action's key."""
    places = dict(settings.current().keys[bindings.BLOCKS])
    # Dvorak has its Q where X lies. A spare key is not worth the one that closes the game.
    if labels().get(places["also turn"]) == ARCADE_CLOSE_KEY.upper():
        del places["also turn"]
    return places


def restart_key() -> str:
    """Name the key that restarts from the pause: R, unless a late move could press that."""
    places = bound().values()
    return "Tab" if "r" in places or "R" in map(labels().get, places) else "R"


def named(*actions: str) -> str:
    """Return the keys of those actions as a hint shows them, such as "Up, X"."""
    places, printed = bound(), labels()
    return ", ".join(bindings.label(places[each], printed) for each in actions if each in places)
