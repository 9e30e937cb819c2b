"""What a round sounds like."""

from typing import Final

from snake_game.crate import Crate
from snake_game.game.adoption import plain_class
from snake_game.game.arena import Arena
from snake_game.game.events import (
    Bumped,
    Cleared,
    Died,
    Met,
    Rewound,
    RoundEvent,
    Teleported,
    Ticked,
)
from snake_game.key import Key
from snake_game.toadstool import Toadstool
from snake_game.ui.sound import Sound, play

## If several of these fall in one frame, only the first in this order is played.
ENDINGS: Final = (Sound.WIN, Sound.DEATH)
## A piece that gives no point, and has none of these, thuds.
PIECE_SOUNDS: Final[dict[type, Sound]] = {
    Key: Sound.UNLOCK,
    Toadstool: Sound.SHRINK,
    Crate: Sound.PUSH,
}
SMALL_SOUNDS: Final = (
    Sound.SPARKLE, Sound.MEAL, *PIECE_SOUNDS.values(), Sound.TELEPORT, Sound.THUD, Sound.TAP,
)  # fmt: skip


class RoundSounds:
    """Collects a round's sounds from its events, and plays them only when a frame is drawn."""

    def __init__(self, arena: Arena) -> None:
        """Listen to the arena from now on."""
        self._arena = arena
        self._heard: set[Sound] = set()
        self._ticks = 0
        self._score_before = 0
        arena.listeners.append(self._hear)

    def cheer(self) -> None:
        """Play the sound of a win with the next frame."""
        self._heard.add(Sound.WIN)

    def play_frame(self) -> None:
        """Play this frame's most important sound. After several ticks, only a win or a death."""
        worth_playing = ENDINGS + SMALL_SOUNDS if self._ticks <= 1 else ENDINGS
        if sound := next((each for each in worth_playing if each in self._heard), None):
            play(sound)
        self._heard, self._ticks = set(), 0

    def _hear(self, event: RoundEvent) -> None:
        match event:
            case Met(piece=piece) if piece.is_exit:
                pass
            case Met(piece=piece) if piece.points <= 0:
                self._heard.add(PIECE_SOUNDS.get(plain_class(type(piece)), Sound.THUD))
            case Met(snake=snake, piece=piece):
                board = self._arena.scoreboards[snake]
                is_new_record = max(1, self._score_before) <= board.high_score < board.score
                self._score_before = board.score
                opens = any(it.is_exit and it.is_wanted() for it in self._arena.pieces)
                is_special = is_new_record or piece.points > 1 or opens
                self._heard.add(Sound.SPARKLE if is_special else Sound.MEAL)
            case Cleared():
                self._heard.add(Sound.SPARKLE)
            case Teleported():
                self._heard.add(Sound.TELEPORT)
            case Died():
                self._heard.add(Sound.DEATH)
            case Bumped():
                self._heard.add(Sound.THUD)
            case Rewound():
                self._heard.add(Sound.TAP)
            case Ticked():
                self._ticks += 1
