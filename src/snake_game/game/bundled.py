"""The class of each kind in the table."""

from importlib import import_module
from typing import Final

from snake_game.core.kinds import KINDS, Kind
from snake_game.piece import Piece


def _class_of(kind: Kind) -> type[Piece]:
    by_its_name = f"{kind.name.lower().replace(' ', '_')}.{kind.name.title().replace(' ', '')}"
    module, name = (kind.piece or by_its_name).split(".")
    found: type[Piece] = getattr(import_module(f"snake_game.{module}"), name)
    return found


CLASSES: Final = {kind: _class_of(kind) for kind in KINDS}
