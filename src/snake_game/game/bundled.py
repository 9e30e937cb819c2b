"""Maps each kind of piece in core/kinds.py to the adopted class that a round makes it from."""

from importlib import import_module
from typing import Final

from snake_game.core.kinds import KINDS, Kind
from snake_game.game.adoption import AdoptedPiece, adopted


def _class_of(kind: Kind) -> type[AdoptedPiece]:
    by_its_name = f"{kind.name.lower().replace(' ', '_')}.{kind.name.title().replace(' ', '')}"
    module, name = (kind.piece or by_its_name).split(".")
    return adopted(getattr(import_module(f"snake_game.{module}"), name))


CLASSES: Final = {kind: _class_of(kind) for kind in KINDS}
