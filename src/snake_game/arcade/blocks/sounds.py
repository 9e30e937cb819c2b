"""What Blocks sounds like."""

from snake_game.arcade.blocks.game import Game
from snake_game.ui.sound import Sound, play


class GameSounds:
    """Looks at the game after each frame, and plays the most important thing that has changed."""

    def __init__(self, game: Game) -> None:
        """Start from the game as it is."""
        self._game = game
        self._note_the_game()

    def play_frame(self) -> None:
        """Play what has happened since the last call."""
        if sound := self._sound():
            play(sound)
        self._note_the_game()

    def _sound(self) -> Sound | None:
        game = self._game
        lines = game.score.lines - self._lines
        happenings = (
            (game.is_won, Sound.WIN),
            (game.ending, Sound.DEATH),
            (lines == 4, Sound.TETRIS),
            (game.score.level > self._level, Sound.SPARKLE),
            (lines, Sound.CLEAR),
            (game.well is not self._well, Sound.THUD),
            (self._could_hold and not game.can_hold, Sound.POP),
            (game.piece.turns != self._turns, Sound.TAP),
        )
        return next((sound for has_happened, sound in happenings if has_happened), None)

    def _note_the_game(self) -> None:
        game = self._game
        self._lines, self._level, self._well = game.score.lines, game.score.level, game.well
        self._could_hold, self._turns = game.can_hold, game.piece.turns
