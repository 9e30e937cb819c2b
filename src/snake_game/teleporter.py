"""The teleporters of hard mode."""

import math
from turtle import Turtle

from snake_game.constants import MOVE_DISTANCE, TELEPORTER_COLOR, TELEPORTER_SHAPE
from snake_game.playfield import LECTURE_PLAYFIELD, Playfield, Position, ahead


class Teleporter(Turtle):
    """One of a pair. Whatever steps onto it comes out beyond the other, with its heading kept."""

    def __init__(
        self,
        position: Position,
        partner: "Teleporter | None" = None,
        playfield: Playfield = LECTURE_PLAYFIELD,
    ) -> None:
        """Stand on that position. The second of a pair is given the first, and links the two."""
        super().__init__(TELEPORTER_SHAPE, undobuffersize=1, visible=playfield.is_drawn)
        self.penup()
        self.color(TELEPORTER_COLOR, "")
        self.shapesize(outline=4)
        self.speed("fastest")
        self.goto(position)
        self.partner = partner or self
        self.partner.partner = self

    def way_out(self, position: Position, heading: float) -> Position:
        """Return where a step onto that position really ends."""
        is_here = math.dist(position, self.position()) < MOVE_DISTANCE / 2
        return ahead(self.partner.position(), heading) if is_here else position

    def carry(self, piece: Turtle) -> bool:
        """Send the piece through if it has stepped onto this teleporter, and tell if it had."""
        position = self.way_out(piece.position(), piece.heading())
        if position == piece.position():
            return False
        piece.goto(position)
        return True
