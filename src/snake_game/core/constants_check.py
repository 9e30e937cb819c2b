"""Checks that the values in constants.py can work, since a learner is meant to change them."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from snake_game import constants

## A constant's name, what it must be, and the test of that.
Check = tuple[str, str, Callable[..., object]]


def first_error() -> str:
    """Return one line about the first value that cannot work, or "" if all can."""
    for name, must_be, test in _checks():
        try:
            if test(getattr(constants, name)):
                continue
        except (AttributeError, TypeError, ValueError):
            pass
        return error_about(name, must_be)
    return ""


def error_about(name: str, must_be: str) -> str:
    """Return an error message with the constant's name, its value and what it must be."""
    return f"constants.py: {name} is {getattr(constants, name, 'missing')!r}; it must be {must_be}"


def _checks() -> Iterator[Check]:
    """Give the checks in an order in which each may rely on those before it."""
    for name in ("SCREEN_WIDTH", "SCREEN_HEIGHT"):
        yield name, "a whole number, 200 or more", lambda size: _is_whole(size) and size >= 200
    yield "MOVE_DISTANCE", "a whole number above 0", lambda step: _is_whole(step) and step > 0
    step = constants.MOVE_DISTANCE
    most = constants.LEVEL_WIDTHS[-1]
    yield (
        "WALL_LIMIT",
        f"a whole number from 2 to {most} times MOVE_DISTANCE, which is {step}",
        lambda limit: _is_whole(limit) and 2 <= limit // step <= most,
    )
    yield (
        "STARTING_POSITIONS",
        "a list of (x, y) within WALL_LIMIT, each straight behind or beside the one before",
        _is_a_snake,
    )
    yield "REFRESH_DELAY_SECONDS", "from 0.001 to 60", lambda seconds: 0.001 <= seconds <= 60
    for turns, name in enumerate(("RIGHT", "UP", "LEFT", "DOWN")):
        yield name, f"{90 * turns}, as heading() counts", {90 * turns}.__contains__
    for name in ("FOOD_SIZE", "FOOD_COLLISION_DISTANCE"):
        yield name, "a number above 0", lambda number: number > 0
    yield (
        "TAIL_COLLISION_DISTANCE",
        f"above 0 and at most MOVE_DISTANCE, which is {step}, or the head touches its neck",
        lambda distance: 0 < distance <= step,
    )
    for name in ("SCREEN_TITLE", "SCORE_LABEL", "HIGH_SCORE_LABEL", "GAME_OVER_TEXT"):
        yield name, "a text in quotes", lambda text: isinstance(text, str)
    for name in ("SCOREBOARD_POSITION", "GAME_OVER_POSITION"):
        yield name, "an (x, y)", _is_a_point
    alignments = ("left", "center", "right")
    yield "SCOREBOARD_ALIGNMENT", f"one of {', '.join(alignments)}", alignments.__contains__
    yield "SCOREBOARD_FONT", "a family, a whole size, and normal, bold or italic", _is_a_font


def _is_whole(value: object) -> bool:
    return isinstance(value, int)


def _is_a_point(point: tuple[float, float]) -> bool:
    return len(point) == 2 and all(isinstance(each, int | float) for each in point)


def _is_a_font(font: tuple[str, int, str]) -> bool:
    family, size, style = font
    is_style = set(style.split()) <= {"normal", "bold", "italic"}
    return isinstance(family, str) and _is_whole(size) and size > 0 and is_style


def _is_a_snake(positions: list[tuple[float, float]]) -> bool:
    """Tell whether the positions are a snake within the walls that never bends back."""
    (head_x, head_y), *_ = positions
    distances = [abs(x - head_x) + abs(y - head_y) for x, y in positions]
    return (
        all(max(abs(x), abs(y)) <= constants.WALL_LIMIT for x, y in positions)
        and all(x == next_x or y == next_y for (x, y), (next_x, next_y) in pairwise(positions))
        and all(near < far for near, far in pairwise(distances))
    )
