"""The teleporters of hard mode."""

from turtle import Turtle

from snake_game.constants import MOVE_DISTANCE, TELEPORTER_COLOR, TELEPORTER_SHAPE
from snake_game.playfield import Position, ahead


class Teleporter(Turtle):
    """Whatever steps onto one of a pair comes out beyond the other, heading the same way."""

    def __init__(self, position: Position, partner: "Teleporter | None" = None) -> None:
        """Stand on that position. The second of a pair is given the first, and links the two."""
        super().__init__()
        self.shape(TELEPORTER_SHAPE)
        self.penup()
        self.color(TELEPORTER_COLOR, "")
        self.shapesize(outline=4)
        self.speed("fastest")
        self.goto(position)
        self.partner = self
        if partner:
            self.partner = partner
            partner.partner = self

    def way_out(self, position: Position, heading: float) -> Position:
        """Return the cell beyond the partner if `position` is on this one, else `position`."""
        if self.distance(position) < MOVE_DISTANCE / 2:
            return ahead(self.partner.position(), heading)
        return position

    def carry(self, piece: Turtle) -> bool:
        """Teleport the piece if it stands on this teleporter, and return whether it did."""
        position = self.way_out(piece.position(), piece.heading())
        if position == piece.position():
            return False
        piece.goto(position)
        return True
