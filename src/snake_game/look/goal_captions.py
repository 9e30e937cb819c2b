"""What a round says about its level's goal."""

from snake_game.constants import GOLD_COLOR, SCORE_LABEL, TEXT_COLOR, TWO_STAR_FACTOR
from snake_game.core.kinds import Does, kinds_that
from snake_game.core.levels.campaign import STAGES
from snake_game.core.levels.level import Level
from snake_game.core.storage.progress import MOST_STARS
from snake_game.core.text import counted
from snake_game.game.arena import Arena
from snake_game.game.events import Cleared, RoundEvent
from snake_game.key import Key
from snake_game.look.captions import Captions
from snake_game.scoreboard import Scoreboard
from snake_game.ui.card import Line


def with_goal(scoreboard: Scoreboard, arena: Arena) -> str:
    """Return the score line, as in "Score: 12 / 20" until the level's goal has been passed."""
    level = arena.level
    if level.has_exit and level.is_bundled and arena.goal.ends_round and not level.puzzle:
        return _errand(arena)
    score, text = f"{SCORE_LABEL}{scoreboard.score}", scoreboard.text()
    goal = level.count(*kinds_that(Does.FEEDS)) if level.has_exit else level.goal
    is_shown = goal and scoreboard.score <= goal
    return text.replace(score, f"{score} / {goal}", 1) if is_shown else text


def _errand(arena: Arena) -> str:
    """Say what keeps the snake from home. A campaign level with an exit asks for no score."""
    keys, fruit = len(arena.find(Key)), sum(food.points > 0 for food in arena.foods)
    left = [counted(keys, "key")] * bool(keys) + [f"{fruit} fruit"] * bool(fruit)
    if not left:
        return "Home!" if arena.winner else "Go home!"
    longest = next((stage.longest for stage in STAGES if stage.name == arena.level.name), 0)
    length = f"Length {len(arena.snakes[0].segments)} ({longest} fit). " * bool(longest and keys)
    return f"{length}{' and '.join(left)} to go"


def most_moves_for(level: Level, stars: int) -> int:
    """Return the most moves in which a clear earns two stars, or three."""
    return int(TWO_STAR_FACTOR * level.par) if stars == 2 else level.par


def next_star(level: Level, clear: Cleared) -> list[Line]:
    """Say what one more star takes, if there is one to be had."""
    if clear.stars == MOST_STARS or not level.par:
        return []
    return [Line(f"The next star takes {most_moves_for(level, clear.stars + 1)} moves or fewer.")]


def moves_against_par(arena: Arena) -> Line:
    """Return the move count, gold while within par; or the speed, before the first move."""
    if not (arena.ticks or arena.level.puzzle):
        return Line(f"Speed {arena.level.speed:g}")
    text = counted(arena.ticks, "move") + f", par {arena.level.par}" * bool(arena.level.par)
    return Line(text, GOLD_COLOR) if arena.ticks <= arena.level.par else Line(text)


def announce_clear(captions: Captions, event: RoundEvent) -> None:
    """Put up a banner under the board as the goal is reached."""
    if isinstance(event, Cleared):
        news = Line(f"{event.moves} moves. Play on for a high score!", TEXT_COLOR)
        captions.say(Line("Cleared", GOLD_COLOR), [news], stars=event.stars)
