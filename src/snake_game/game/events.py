"""The events of a round, as plain values. Drawing, sound and recording all listen to them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from snake_game.core.grid import Cell
    from snake_game.piece import Piece
    from snake_game.snake import Snake


class Cause(StrEnum):
    """What a snake died of."""

    WALL = "wall"
    TAIL = "tail"
    ## Or any other piece that kills.
    MONSTER = "monster"
    RIVAL = "rival"


@dataclass(frozen=True)
class Met:
    """A snake has met the piece on that cell and survived. Its points are already added."""

    snake: Snake
    piece: Piece
    cell: Cell


@dataclass(frozen=True)
class Ate(Met):
    """A snake has eaten a fruit."""


@dataclass(frozen=True)
class Teleported:
    """A snake's head has gone through a teleporter."""

    snake: Snake


@dataclass(frozen=True)
class Died:
    """A snake has crashed."""

    snake: Snake
    cause: Cause


@dataclass(frozen=True)
class Cleared:
    """A snake has reached the level's goal."""

    snake: Snake
    moves: int
    stars: int


@dataclass(frozen=True)
class Won:
    """A snake has filled the board, ended the round at its goal, or outlived its rivals."""

    snake: Snake


@dataclass(frozen=True)
class Ticked:
    """A tick is over: every piece is where it will stay until the next."""


@dataclass(frozen=True)
class Bumped:
    """A puzzle has refused a move in that heading."""

    snake: Snake
    heading: int


@dataclass(frozen=True)
class Rewound:
    """A puzzle has jumped to another move, by an undo or a restart: any piece may be elsewhere."""

    ## The turns that lead to the current position: each move's number, with its new heading.
    turns: Mapping[int, int] = field(default_factory=dict)


RoundEvent = Met | Teleported | Died | Cleared | Won | Ticked | Bumped | Rewound
Listener = Callable[[RoundEvent], None]
