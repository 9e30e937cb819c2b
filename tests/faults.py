"""Reading a fault whole, where a pattern would pass a message with more in it."""

import pytest

from snake_game.core.fault import Fault


def fault_of(action, *arguments):
    with pytest.raises(Fault) as caught:
        action(*arguments)
    return str(caught.value)
