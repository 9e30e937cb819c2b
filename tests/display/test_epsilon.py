import pytest

from snake_game.arcade.epsilon.pages import BOARD
from snake_game.arcade.epsilon.rules import deal, fewest_moves
from snake_game.core.dice import Dice
from snake_game.ui.events import ARROW_KEYS

pytestmark = pytest.mark.display


def best_keys(placement):
    while not placement.is_won:
        goal = fewest_moves(placement) - 1
        key = next(
            key for key, way in ARROW_KEYS.items() if fewest_moves(placement.after(way)) == goal
        )
        placement = placement.after(ARROW_KEYS[key])
        yield key.title()


@pytest.mark.parametrize("hard", [False, True])
def test_epsilon_is_brought_to_her_food(launch, hard):
    dice = Dice(1)
    first, second = deal(dice, hard=hard), deal(dice, hard=hard)
    game = launch("epsilon", "--seed", 1, *["--hard"] * hard)
    game.wait_until(lambda: game.positions("Epsilon") == [BOARD.point(first.cat)])
    game.press("x")
    game.wait_for("Move with the arrows or W A S D.")
    keys = list(best_keys(first))
    game.press(*keys)
    game.wait_for(f"Moves taken: {len(keys)}. Fewest possible: {len(keys)}.")
    game.press("Return")
    game.wait_until(lambda: game.positions("Epsilon") == [BOARD.point(second.cat)])
    game.press("Q")
    assert game.ending() == (0, "")
