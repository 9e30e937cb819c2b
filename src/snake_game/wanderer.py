"""What monsters and moving fruit have in common."""

from collections.abc import Sequence
from turtle import Turtle

from snake_game.playfield import Playfield, ahead
from snake_game.teleporter import Teleporter


class Wanderer(Turtle):
    """Roams at random, and faces each step one move ahead, so that a player can see it coming."""

    playfield: Playfield
    ## False while it is boxed in.
    has_a_plan = False

    def move(self, teleporters: Sequence[Teleporter] = ()) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        heading = self.heading()
        if self.has_a_plan and heading in self.playfield.open_ways(self):
            self.goto(ahead(self.position(), heading))
            for teleporter in teleporters:
                teleporter.carry(self)
        self.face()

    def face(self) -> None:
        """Turn toward the next step."""
        ways = self.playfield.open_ways(self)
        self.has_a_plan = bool(ways)
        if ways:
            self.setheading(self.choose(ways))

    def choose(self, ways: list[int]) -> int:
        """Return one of the open ways: any one."""
        return self.playfield.pick(ways)
