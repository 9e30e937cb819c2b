"""What a match sounds like in the window."""

import math
from typing import Final

from snake_game.arcade.moles.pages.prediction import HoleState, Prediction
from snake_game.arcade.moles.rules.account import Verdict
from snake_game.arcade.moles.rules.match import Kind
from snake_game.ui.sound import Sound, play

## Any other mole that is hit gives a whack.
HIT_SOUNDS: Final = {Kind.GOLDEN: Sound.SPARKLE, Kind.BOMB: Sound.DEATH}
VERDICT_SOUNDS: Final = {
    Verdict.WIN: Sound.WIN,
    Verdict.LOSS: Sound.DEATH,
    Verdict.DRAW: Sound.CLEAR,
}


class MatchSounds:
    """Follows the prediction, so a hit is heard as it is seen, however slow the network."""

    def __init__(self, prediction: Prediction) -> None:
        """Start before the countdown."""
        self._prediction = prediction
        self._holes: set[tuple[int, float]] = set()
        self._count, self._you = math.inf, prediction.state.you

    def play_frame(self) -> None:
        """Play what has happened since the last call."""
        prediction, you = self._prediction, self._prediction.state.you
        # A hit keeps its hole and its end while the service fills in its points.
        holes = {(hole, shown.ends_at): shown for hole, shown in prediction.holes.items()}
        new = [shown for key, shown in holes.items() if key not in self._holes]
        count = max(0, math.ceil(-prediction.time))
        if new:
            play(_sound_of(max(new, key=lambda shown: shown.is_struck)))
        elif you.energy < self._you.energy or you.frozen_until > self._you.frozen_until:
            play(Sound.TELEPORT)
        elif 0 < count < self._count:
            play(Sound.TAP)
        self._holes, self._count, self._you = set(holes), min(count, self._count), you


def _sound_of(shown: HoleState) -> Sound:
    if shown.mole is None:
        return Sound.THUD
    return HIT_SOUNDS.get(shown.mole.kind, Sound.WHACK) if shown.is_struck else Sound.POP
