"""The names of the keys that the player has given to Blocks."""

from snake_game.core import bindings
from snake_game.core.storage import settings
from snake_game.ui.keyboard import labels


def named(*actions: str) -> str:
    """Return the keys of those actions as a hint shows them, such as "Up, X"."""
    places, printed = settings.current().keys[bindings.BLOCKS], labels()
    return ", ".join(bindings.label(places[action], printed) for action in actions)
