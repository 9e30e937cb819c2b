"""What a match sounds like in the window."""

import math
from typing import Final

from snake_game.arcade.moles.pages.prediction import Prediction, Scene
from snake_game.arcade.moles.rules.account import Verdict
from snake_game.arcade.moles.rules.match import Kind
from snake_game.ui.sound import Sound, play

## Any other mole that is hit gives a whack.
HITS: Final = {Kind.GOLDEN: Sound.SPARKLE, Kind.BOMB: Sound.DEATH}
VERDICTS: Final = {Verdict.WIN: Sound.WIN, Verdict.LOSS: Sound.DEATH, Verdict.DRAW: Sound.CLEAR}


class MatchSounds:
    """Follows the prediction, so a hit is heard as it is seen, however slow the network."""

    def __init__(self, prediction: Prediction) -> None:
        """Start before the countdown."""
        self._prediction = prediction
        self._scenes: set[tuple[int, float]] = set()
        self._count, self._you = math.inf, prediction.state.you

    def play_frame(self) -> None:
        """Play what has happened since the last call."""
        prediction, you = self._prediction, self._prediction.state.you
        # A scene keeps its hole and its end while the service fills in its points.
        scenes = {(hole, scene.ends_at): scene for hole, scene in prediction.scenes.items()}
        new = [scene for key, scene in scenes.items() if key not in self._scenes]
        count = max(0, math.ceil(-prediction.time))
        if new:
            play(_sound_of(max(new, key=lambda scene: scene.is_struck)))
        elif you.energy < self._you.energy or you.frozen_until > self._you.frozen_until:
            play(Sound.TELEPORT)
        elif 0 < count < self._count:
            play(Sound.TAP)
        self._scenes, self._count, self._you = set(scenes), min(count, self._count), you


def _sound_of(scene: Scene) -> Sound:
    if scene.mole is None:
        return Sound.THUD
    return HITS.get(scene.mole.kind, Sound.WHACK) if scene.is_struck else Sound.POP
