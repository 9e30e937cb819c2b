"""Does aiming pay against mashing?

Each kind of player meets the Easy computer on the same seeds, with and without the cost of a
miss. A masher presses digits without looking, through the window's own prediction, as fast as the
mallet allows. An aimer is a model with the skill of one of the computer's strengths.
"""

import math
import statistics
from collections.abc import Callable
from functools import partial
from itertools import cycle
from unittest import mock

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.pages.prediction import Prediction
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.computer import Computer
from snake_game.arcade.moles.rules.match import Match, MatchState
from snake_game.arcade.moles.rules.messages import Request
from snake_game.arcade.moles.rules.session import RunningMatch, Session
from snake_game.arcade.moles.rules.strengths import SKILLS, Strength
from snake_game.arcade.moles.rules.tempo import plan_moles
from snake_game.core.dice import Dice

MATCHES = 200
STEPS_A_SECOND = 30


class Masher:
    """Presses a key at each step, unless it rests."""

    def __init__(self, next_key: Callable[[], int], rest_seconds: float = 0) -> None:
        """Take each key from `next_key`."""
        self._next_key, self._rest_seconds, self._due = next_key, rest_seconds, 0.0
        self._screen: Prediction | None = None

    def see(self, state: MatchState) -> None:
        """Let the screen follow the match. The masher does not look at it."""
        self._screen = self._screen or Prediction(state, state.time)
        self._screen.advance(state.time)
        self._screen.take(state)

    def act(self, now: float) -> Request | None:
        """Return the swing that the key makes, if the mallet is free."""
        if self._screen is None or now < self._due:
            return None
        self._due = now + self._rest_seconds
        self._screen.advance(now)
        return self._screen.swing(self._next_key())


MASHERS = {
    "rolls over all nine keys": lambda _: Masher(cycle(constants.HOLES).__next__),
    "mashes at random": lambda dice: Masher(partial(dice.pick, constants.HOLES)),
    "mashes once a second": lambda dice: Masher(partial(dice.pick, constants.HOLES), 1),
    "hammers one key": lambda _: Masher(lambda: 5),
}
AIMERS = {f"aims like {each}": partial(Computer, SKILLS[each]) for each in Strength}


def play_easy(make_player: Callable[[Dice], Masher | Computer], seed: int) -> tuple[int, int]:
    """Return the player's score and the computer's."""
    player = make_player(Dice(seed, "player"))
    rival = Computer(SKILLS[Strength.EASY], Dice(seed, "rival"))
    match = Match((Account("Player"), Account("Rival")), plan_moles(Dice(seed)))
    running, step = RunningMatch(match, (Session(player.see), Session(rival.see)), 0, rival), 0
    while not match.ending:
        now, step = step / STEPS_A_SECOND, step + 1
        running.advance(now)
        if request := player.act(now):
            running.play(running.sessions[0], request, now)
    state = match.state(0, now)
    return state.you.score, state.rival.score


def summary(make_player: Callable[[Dice], Masher | Computer]) -> str:
    """Give the mean scores, and the share of the matches that the player won."""
    scores = [play_easy(make_player, seed) for seed in range(MATCHES)]
    mine, theirs = map(statistics.mean, zip(*scores, strict=True))
    wins = statistics.mean(first > second for first, second in scores)
    return f"{mine:3.0f} to {theirs:2.0f}, wins {wins:4.0%}"


def main() -> None:
    """Print a row for each kind of player."""
    print(f"{'a player who':26}{'by the rules':24}if no miss cost a point")
    for name, make_player in (MASHERS | AIMERS).items():
        with mock.patch.object(constants, "FREE_MISSES", math.inf):
            free = summary(make_player)
        print(f"{name:26}{summary(make_player):24}{free}")


if __name__ == "__main__":
    main()
