"""What a round says about its level's goal."""

from snake_game.constants import GOLD_COLOR, SCORE_LABEL, TEXT_COLOR
from snake_game.core.levels.level import Level
from snake_game.game.events import Cleared, RoundEvent
from snake_game.look.captions import Captions
from snake_game.scoreboard import Scoreboard
from snake_game.ui.card import Line


def with_goal(scoreboard: Scoreboard, level: Level) -> str:
    """Return the score line, as in "Score: 12 / 20" if the level has a goal."""
    score, text = f"{SCORE_LABEL}{scoreboard.score}", scoreboard.text()
    return text.replace(score, f"{score} / {level.goal}", 1) if level.goal else text


def announce_clear(captions: Captions, event: RoundEvent) -> None:
    """Put up a banner under the board as the goal is reached."""
    if isinstance(event, Cleared):
        news = Line(f"{event.moves} moves. Play on for a high score!", TEXT_COLOR)
        captions.say(Line("Cleared", GOLD_COLOR), [news], stars=event.stars)
