from contextlib import suppress

import pytest

from snake_game.arcade.blocks import main
from snake_game.ui.events import Leave


@pytest.fixture
def begin(start):
    """`begin(game)` shows that game, and starts it with a key that moves nothing."""

    def page(window, game):
        with window.closing_on("q"), suppress(Leave):
            main.play_round(window, game)

    def begin(game):
        player = start(page, game)
        player.press("Return")
        return player

    return begin
