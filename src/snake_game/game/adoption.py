"""Adoption mixes Piece into the course's classes, which are plain turtles, for the full game.

The adopted class inherits from both, and keeps its name. So `Food` stays what day 21 wrote, while
a fruit in a round can also run out, block the way or leave.
"""

from turtle import Turtle
from typing import Final, cast

from snake_game.constants import FOOD_COLLISION_DISTANCE
from snake_game.food import Food
from snake_game.game.undrawn import Writer
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.piece import Piece
from snake_game.snake import Snake


# Mypy finds fault with any turtle that has two bases.
class AdoptedPiece(Writer, Piece):  # type: ignore[misc]
    """The base of every piece in a round."""


class AdoptedFood(Food, AdoptedPiece):  # type: ignore[misc]
    """A Food with Piece mixed in, as a round of the full game uses it."""

    reach = FOOD_COLLISION_DISTANCE

    def __init__(self) -> None:
        """Set up without Food's first `refresh`, which a subclass may not be ready for yet."""
        self.refresh = lambda: None  # type: ignore[method-assign]
        super().__init__()
        del self.refresh

    def refresh(self) -> None:
        """Respawn as a Food if it is wanted and the level restocks; otherwise as a Piece."""
        if self.playfield.restocks and self.is_wanted():
            self.ticks_left = self.lifetime
            super().refresh()
        else:
            Piece.refresh(self)

    def meet(self, snake: Snake) -> None:
        """Be eaten as any Food is, and kill the snake if this fruit is deadly."""
        Piece.meet(self, snake)
        super().meet(snake)


class AdoptedMovingFruit(MovingFruit, AdoptedFood):  # type: ignore[misc]
    """A MovingFruit with Piece mixed in, as a round of the full game uses it."""


class AdoptedMonster(Monster, AdoptedPiece):  # type: ignore[misc]
    """A Monster with Piece mixed in, as a round of the full game uses it."""

    def refresh(self) -> None:
        """Respawn as a Monster if it is unwanted and the level restocks; else as a Piece."""
        if self.playfield.restocks and not self.is_wanted():
            self.ticks_left = self.lifetime
            super().refresh()
        else:
            Piece.refresh(self)
            self.face_next_step()


## The pieces that face each step before they take it.
Wanderer = AdoptedMonster | AdoptedMovingFruit
## The base that adoption adds to a class. The first key that the class inherits from decides.
BASES: Final = {MovingFruit: AdoptedMovingFruit, Food: AdoptedFood, Monster: AdoptedMonster}
_adopted: dict[type, type[AdoptedPiece]] = {}


def adopted(kind: type) -> type[AdoptedPiece]:
    """Return the class with Piece mixed in, under the same name. It is made only once."""
    if issubclass(kind, AdoptedPiece):
        return kind
    if kind not in _adopted:
        base = next((BASES[plain] for plain in BASES if issubclass(kind, plain)), AdoptedPiece)
        bases = (base,) if issubclass(base, kind) else (kind, base)
        facts = {"__module__": kind.__module__, "made_from": kind}
        _adopted[kind] = type(kind.__name__, bases, facts)
    return _adopted[kind]


def plain_class(kind: type) -> type:
    """Return the original class from which an adopted class was made."""
    plain: type = vars(kind).get("made_from", kind)
    return plain


def adopt(piece: Turtle) -> AdoptedPiece:
    """Change the turtle's class to the adopted one, in place, and return the turtle."""
    piece.__class__ = kind = adopted(type(piece))
    whole = cast("AdoptedPiece", piece)
    whole.ticks_left = getattr(piece, "ticks_left", kind.lifetime)
    return whole
