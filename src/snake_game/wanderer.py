"""What monsters and moving fruit have in common."""

from collections.abc import Sequence

from snake_game.piece import Piece
from snake_game.playfield import WAYS
from snake_game.teleporter import Teleporter


class Wanderer(Piece):
    """Roams at random, and faces each step one move ahead, so that a player can see it coming."""

    ## Whether it goes for the snakes. A pilot then keeps further off.
    chases = False
    ## False while it is boxed in, and None until it has first looked around.
    has_a_plan: bool | None = None

    def refresh(self) -> None:
        """Move to a random place, and face the first step from there."""
        super().refresh()
        self.face()

    def move(self, teleporters: Sequence[Teleporter] = ()) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        if self.has_a_plan is None:
            self.face()
        if self.has_a_plan:
            self.playfield.step(self)
            for teleporter in teleporters:
                teleporter.carry(self)
        self.face()

    def face(self) -> None:
        """Turn toward the next step."""
        ways = self.playfield.open_ways(self)
        self.has_a_plan = len(ways) > 0
        if self.has_a_plan:
            way = self.choose(ways)
            if way not in WAYS:
                raise ValueError(f"choose returned {way!r}; return one of the ways, {ways}")
            self.setheading(way)

    def choose(self, ways: list[int]) -> int:
        """Return one of the open ways: any one."""
        return self.playfield.pick(ways)
