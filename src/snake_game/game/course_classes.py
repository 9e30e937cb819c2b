"""Says what a learner's own version of a course class lacks, before a game would fail on it."""

from inspect import signature
from typing import Final

from snake_game.core.fault import Fault
from snake_game.food import Food
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter

## What each game needs of the classes beyond the lectures. Brackets name an argument.
NEEDS: Final[dict[str, dict[type, str]]] = {
    "Hard": {
        Snake: "hits_wall hits_tail touches",
        Food: "points meet",
        Scoreboard: "increase_score(points)",
        Monster: "refresh move",
        MovingFruit: "points meet refresh move",
        Teleporter: "way_out carry",
    },
    "the full game": {
        Snake: "turn take_next_turn new_segment hits_wall hits_tail touches die shorten",
        Food: "points meet",
        Scoreboard: "text increase_score(points)",
        Monster: "is_deadly refresh face_next_step meet",
        MovingFruit: "face_next_step",
        Teleporter: "way_out carry",
    },
}


def check_course_classes(game: str) -> None:
    """Raise a Fault if a class lacks anything that NEEDS lists for the game."""
    for kind, needs in NEEDS[game].items():
        if lacking := [f"'{need}'" for need in needs.split() if not _has(kind, need)]:
            raise Fault(
                f"{kind.__module__.rpartition('.')[2]}.py: {game} needs {kind.__name__} to have "
                f"{' and '.join(lacking)}; copy that from our file, or put ours back with "
                "'git restore src'"
            )


def _has(kind: type, need: str) -> bool:
    name, _, argument = need.partition("(")
    try:
        member = getattr(kind, name)
        if argument:
            signature(member).bind("self", argument)
    except (AttributeError, TypeError):
        return False
    return True
