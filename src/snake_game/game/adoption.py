"""The course's pieces are plain turtles. The full game adopts each, as a Piece too.

The adopted class inherits from both, and keeps its name. So `Food` stays what day 21 wrote, while
a fruit in a round can also run out, block the way or leave.
"""

from turtle import Turtle
from typing import Final, cast

from snake_game import scoreboard, snake
from snake_game.constants import FOOD_COLLISION_DISTANCE
from snake_game.core.fault import Fault
from snake_game.food import Food
from snake_game.game.undrawn import Writer
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.piece import Piece
from snake_game.teleporter import Teleporter

## What the full game needs of each class beyond the lectures. A learner's own file may lack it.
NEEDS: Final = {
    snake.Snake: "turn take_next_turn new_segment hits_wall hits_tail touches die shorten",
    Food: "points meet",
    scoreboard.Scoreboard: "text",
    Monster: "is_deadly refresh face meet",
    MovingFruit: "face",
    Teleporter: "way_out carry",
}


# Mypy finds fault with any turtle that has two bases.
class AdoptedPiece(Writer, Piece):  # type: ignore[misc]
    """The base of every piece in a round."""


class AdoptedFood(Food, AdoptedPiece):  # type: ignore[misc]
    """A Food in a round. Its own rules hold, where the level and the fruit are ordinary."""

    reach = FOOD_COLLISION_DISTANCE

    def __init__(self) -> None:
        """Skip Food's first `refresh`: a subclass's may need what its __init__ has yet to set."""
        self.refresh = lambda: None  # type: ignore[method-assign]
        super().__init__()
        del self.refresh

    def refresh(self) -> None:
        """Come back as any Food does, unless nothing comes back or no snake would want it."""
        if self.playfield.restocks and self.is_wanted():
            self.ticks_left = self.lifetime
            super().refresh()
        else:
            Piece.refresh(self)

    def meet(self, snake: snake.Snake) -> None:
        """Be eaten, and kill if it is deadly."""
        Piece.meet(self, snake)
        super().meet(snake)


class AdoptedMovingFruit(MovingFruit, AdoptedFood):  # type: ignore[misc]
    """A MovingFruit in a round."""


class AdoptedMonster(Monster, AdoptedPiece):  # type: ignore[misc]
    """A Monster in a round, likewise."""

    def refresh(self) -> None:
        """Come back as any Monster does, unless nothing comes back or a snake would want it."""
        if self.playfield.restocks and not self.is_wanted():
            self.ticks_left = self.lifetime
            super().refresh()
        else:
            Piece.refresh(self)
            self.face()


## The pieces that face each step before they take it.
Wanderer = AdoptedMonster | AdoptedMovingFruit
## What a class also inherits from in a round: the first whose plain class it has as a base.
BASES: Final = {MovingFruit: AdoptedMovingFruit, Food: AdoptedFood, Monster: AdoptedMonster}
_adopted: dict[type, type[AdoptedPiece]] = {}


def adopted(kind: type) -> type[AdoptedPiece]:
    """Return the class that a turtle of that class has in a round."""
    if issubclass(kind, AdoptedPiece):
        return kind
    if kind not in _adopted:
        base = next((BASES[plain] for plain in BASES if issubclass(kind, plain)), AdoptedPiece)
        bases = (base,) if issubclass(base, kind) else (kind, base)
        facts = {"__module__": kind.__module__, "made_from": kind}
        _adopted[kind] = type(kind.__name__, bases, facts)
    return _adopted[kind]


def plain_class(kind: type) -> type:
    """Return the class as its file has it, from which an adopted one was made."""
    plain: type = vars(kind).get("made_from", kind)
    return plain


def adopt(piece: Turtle) -> AdoptedPiece:
    """Give a turtle its adopted class, if it was made from a plain one."""
    piece.__class__ = kind = adopted(type(piece))
    whole = cast("AdoptedPiece", piece)
    whole.ticks_left = getattr(piece, "ticks_left", kind.lifetime)
    return whole


def check_course_classes() -> None:
    """Refuse a round if a learner's own file, in the place of ours, lacks what the round needs."""
    for kind, names in NEEDS.items():
        if lacking := [f"'{name}'" for name in names.split() if not hasattr(kind, name)]:
            raise Fault(
                f"{kind.__module__.rpartition('.')[2]}.py: the full game needs {kind.__name__} to "
                f"have {' and '.join(lacking)}; copy that from our file, or put ours back with "
                "'git restore src'"
            )
